"""Finds the failures that keep coming back in a dump, with what the project answered, and drafts rules for them."""
