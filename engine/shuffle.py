"""Shuffles that anyone can repeat from the seed, on any Python or in any other language."""

from collections.abc import Iterable
from hashlib import sha256

from engine.cards import Card


def pick(seed: bytes, purpose: str, count: int) -> int:
    """A number below `count`: SHA-256 of the seed and the purpose, big-endian, modulo `count`.

    Each purpose gives an unrelated number, so showing one says nothing of the others.
    """
    return int.from_bytes(sha256(seed + purpose.encode("ascii")).digest(), "big") % count


def shuffled(cards: Iterable[Card], seed: bytes, purpose: str) -> list[Card]:
    """Fisher-Yates from the last place down; place `i` swaps with `pick("purpose i", i + 1)`."""
    deck = list(cards)
    for place in range(len(deck) - 1, 0, -1):
        other = pick(seed, f"{purpose} {place}", place + 1)
        deck[place], deck[other] = deck[other], deck[place]
    return deck
