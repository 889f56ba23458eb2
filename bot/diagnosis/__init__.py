"""From a report to a failure class, by the rules."""
