"""One program's place at one table, where it is in exactly one role."""
