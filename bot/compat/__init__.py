"""What the tables in rules/compat/ say about a reporter's machine."""
