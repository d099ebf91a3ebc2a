"""The menu, and the ways from it to a table."""
