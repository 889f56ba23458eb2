"""What went wrong in a report, as objects: tracebacks, installer and compiler errors, warnings, quoted lines."""
