"""From the text of an issue to its regions and facts."""
