"""The four suit signs, each 20 across and centred on the origin."""

from assets.make.palette import CREAM, GOLD, SUIT_TINTS
from assets.make.svg import shape

SIGNS = {
    "S": "M0-10C3-5.5 9.2-2.5 9.2 2.4C9.2 7 3.6 8.2 1 4.6Q1.3 8.2 3.8 10H-3.8Q-1.3 8.2-1 4.6"
    "C-3.6 8.2-9.2 7-9.2 2.4C-9.2-2.5-3-5.5 0-10Z",
    "H": "M0 9.8C-3.5 4.8-9.7 1-9.7-4.1C-9.7-10-2-11 0-5C2-11 9.7-10 9.7-4.1C9.7 1 3.5 4.8 0 9.8Z",
    "D": "M0-10Q3.6-4.4 8.3 0Q3.6 4.4 0 10Q-3.6 4.4-8.3 0Q-3.6-4.4 0-10Z",
    "C": "M-2.3-1.5A4.5 4.5 0 1 1 2.3-1.5A4.5 4.5 0 1 1 1 4.2Q1.2 8.2 3.8 10H-3.8"
    "Q-1.2 8.2-1 4.2A4.5 4.5 0 1 1-2.3-1.5Z",
}


def sign(suit: str) -> str:
    return shape(SIGNS[suit], SUIT_TINTS[suit].ink)


def badge(suit: str) -> str:
    """The sign with a rim that lifts it off a coloured ground."""
    return shape(SIGNS[suit], GOLD, GOLD, 4) + shape(SIGNS[suit], CREAM, CREAM, 1.8) + sign(suit)
