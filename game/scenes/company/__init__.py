"""The sheets over a lobby or a table: its menu, and the chat."""
