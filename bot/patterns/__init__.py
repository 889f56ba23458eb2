"""The one dialect of regular expressions that every file in rules/ and every config is written in."""
