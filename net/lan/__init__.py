"""The real network: asyncio in one background thread, TLS and zeroconf. Solo never imports it."""
