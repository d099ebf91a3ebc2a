"""What a second of thought buys. Bots count positions and read no clock, so moves reproduce."""

# Both are about what one 2.4 GHz core does in a second.
SOLVER_POSITIONS = 120_000
NETWORK_POSITIONS = 10_000
