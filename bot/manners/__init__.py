"""What should be on an issue, given the issue as it is now. Nothing here writes."""
