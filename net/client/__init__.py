"""A player's end of a table, without I/O: following the game, and checking it."""
