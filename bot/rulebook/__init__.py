"""The format of rules and configs: reading them, and refusing what is wrong with its line."""
