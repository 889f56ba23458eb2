"""The text classifier, for reports that no rule decides."""
