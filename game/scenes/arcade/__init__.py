"""The arcade: its hall, the road, a stage at the table, and what follows each."""
