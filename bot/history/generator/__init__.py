"""Makes the tables from git clones. It reads their source and runs none of it."""
