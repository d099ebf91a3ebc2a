"""The scenes of a game in progress, from naming trumps to the result."""
