"""Setting a table before and between games: its seats, its rules and its lobby."""
