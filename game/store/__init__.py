"""All that is kept in a player's home folder, apart from the journals of unfinished games."""
