"""Being at a table: what lasts from the first dial to leaving, under the lobby and the games."""
