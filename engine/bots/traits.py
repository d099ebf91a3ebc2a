"""What a good player notices about each card in the hand, whatever its rank and suit."""

from typing import Final

from engine.cards import SUIT_CARDS, Cards

TRAITS: Final = 12
_SUIT: Final[int] = SUIT_CARDS[0]


def ranks_with(cards: Cards, fewest: int) -> Cards:
    """Every card of each rank that the set has at least this often."""
    # Each rank has four bits, in which its count carries into the top one.
    counts = (cards & _SUIT) + (cards >> 1 & _SUIT) + (cards >> 2 & _SUIT) + (cards >> 3 & _SUIT)
    return (counts + (8 - fewest) * _SUIT >> 3 & _SUIT) * 15


def below(cards: Cards) -> Cards:
    """Every card that one of these beats in its own suit."""
    cards = cards >> 4 | cards >> 8
    cards |= cards >> 8
    cards |= cards >> 16
    return cards | cards >> 32


def traits(hand: Cards, table: Cards, rivals: Cards, unseen: Cards, likely: Cards) -> list[Cards]:
    """`TRAITS` parts of the hand. Trumps are the first suit.

    `rivals` are known to be in the rival's hand, and no tell speaks against the `likely` ones.
    """
    beaten = below(unseen)
    return [
        hand & ranks_with(hand, 2),
        hand & ranks_with(hand & ~_SUIT, 2),
        hand & ranks_with(hand, 3),
        hand & below(hand),
        hand & ranks_with(table, 1),
        hand & ranks_with(rivals, 1),
        hand & ~ranks_with(likely, 1),
        hand & ranks_with(unseen, 2),
        hand & below(rivals),
        hand & ~beaten,
        hand & ~below(likely),
        hand & below(unseen & below(unseen & beaten)),
    ]
