"""Time, and a process to think in."""
