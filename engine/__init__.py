"""Durak itself: no I/O, clock, thread, pygame or global randomness."""
