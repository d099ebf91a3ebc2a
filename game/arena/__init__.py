"""Bots against bots, with no window: the referee, its line protocol and its scores."""
