"""The order of the cards in a hand."""

from collections.abc import Iterable, Sequence

from engine.cards import Card, Cards, Suit, each, rank_of, suit_of
from game.store.settings import HandOrder

_SUIT_ORDER = (0, 1, 3, 2)  # black and red by turns


def arrange(cards: Iterable[Card], trump: Suit | None, order: HandOrder) -> list[Card]:
    """From left to right, given in the order in which they came. Trumps go last."""
    if order == "dealt":
        return list(cards)

    def place(card: Card) -> tuple[int, ...]:
        rank, suit = rank_of(card), _SUIT_ORDER[suit_of(card)]
        return suit_of(card) == trump, *((rank, suit) if order == "rank" else (suit, rank))

    return sorted(cards, key=place)


def refilled(hand: Sequence[Card], now: Cards, trump: Suit | None, order: HandOrder) -> list[Card]:
    """What is kept stays as the player has put it. A new card follows its sorted neighbour."""
    kept = [card for card in hand if now >> card & 1]
    sorted_hand = arrange([*kept, *(card for card in each(now) if card not in kept)], trump, order)
    for place, card in enumerate(sorted_hand):
        if card not in kept:
            kept.insert(kept.index(sorted_hand[place - 1]) + 1 if place else 0, card)
    return kept
