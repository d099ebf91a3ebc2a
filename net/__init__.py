"""Sharing a table. A program starts at `net.launcher` and then holds a `net.connection`."""
