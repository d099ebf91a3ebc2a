"""Carrying messages: links, and under them asyncio, TLS and zeroconf."""
