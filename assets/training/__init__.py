"""Trains the `master` bot's network by self-play. It needs PyTorch; the game does not."""
