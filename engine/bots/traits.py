"""What a good player notices about each card in the hand, whatever its rank and suit."""

from typing import Final, NamedTuple

from engine.cards import ACE, SUIT_CARDS, Cards

_SUIT: Final[int] = SUIT_CARDS[0]
_RANK: Final = 4  # bits: shifting a set right by this lowers each of its cards by one rank
_ACES_FROM: Final = ACE * _RANK


class Traits(NamedTuple):
    """The cards of a hand that have each trait. The network reads them in this order."""

    paired: Cards
    paired_without_trump: Cards
    tripled: Cards
    under_own_card: Cards
    rank_on_table: Cards
    rank_known_at_rival: Cards
    rank_unlikely_at_rival: Cards
    rank_twice_unseen: Cards
    under_known_card: Cards
    highest_unseen: Cards
    highest_likely: Cards
    under_three_unseen: Cards


TRAITS: Final = len(Traits._fields)


def traits(
    hand: Cards, table: Cards, known: Cards, unseen: Cards, likely: Cards, upstarts: Cards = 0
) -> Traits:
    """Trumps are the first suit here.

    The rival holds the `known` cards, and no tell speaks against their holding the `likely` ones.
    The `upstarts` are the lowest rank, where that beats an ace.
    """
    under_one = below(unseen, upstarts)
    under_two = below(unseen & under_one)
    return Traits(
        paired=hand & ranks_with(hand, 2),
        paired_without_trump=hand & ranks_with(hand & ~_SUIT, 2),
        tripled=hand & ranks_with(hand, 3),
        under_own_card=hand & below(hand),
        rank_on_table=hand & ranks_with(table, 1),
        rank_known_at_rival=hand & ranks_with(known, 1),
        rank_unlikely_at_rival=hand & ~ranks_with(likely, 1),
        rank_twice_unseen=hand & ranks_with(unseen, 2),
        under_known_card=hand & below(known, upstarts),
        highest_unseen=hand & ~under_one,
        highest_likely=hand & ~below(likely, upstarts),
        under_three_unseen=hand & below(unseen & under_two),
    )


def ranks_with(cards: Cards, fewest: int) -> Cards:
    """Every card of each rank that the set has at least this often."""
    # Each rank's four bits hold its count. Adding 8 - fewest carries into the top one if it is
    # high enough, and multiplying by 15 spreads that answer over the rank's four cards.
    counts = (cards & _SUIT) + (cards >> 1 & _SUIT) + (cards >> 2 & _SUIT) + (cards >> 3 & _SUIT)
    often_enough = (counts + (8 - fewest) * _SUIT) >> 3 & _SUIT
    return often_enough * 15


def below(cards: Cards, upstarts: Cards = 0) -> Cards:
    """Every card that one of these beats in its own suit."""
    aces = (cards & upstarts) << _ACES_FROM - upstarts.bit_length() + _RANK
    # Each step doubles how many ranks down the set has been smeared: 2, 4, 8, then all 12.
    cards = cards >> _RANK | cards >> 2 * _RANK
    cards |= cards >> 2 * _RANK
    cards |= cards >> 4 * _RANK
    return cards | cards >> 8 * _RANK | aces
