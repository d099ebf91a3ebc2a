"""The scenes about games that are over: the list, the viewer, statistics and puzzles."""
