"""The host's end of a table, without I/O: messages and the time go in, and messages come out."""
