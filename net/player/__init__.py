"""A player's end of a table: following the game, checking it, and the line to the host."""
