"""Finds the files that a report links to, and turns their bytes into text. It uses no network."""
