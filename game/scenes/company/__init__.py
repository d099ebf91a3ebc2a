"""Being at a table with others: the connection, its banners, chat and the menu over it all."""
