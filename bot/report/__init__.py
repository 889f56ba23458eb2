"""From the text of an issue to its sources, failures, packages and machine."""
