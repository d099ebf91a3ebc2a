"""The order in which a careful player parts with cards: plain ones by rank, then trumps."""

from typing import Final

from engine.cards import SUIT_CARDS, Card, Cards, Suit, mask_of

TRUMP_PRICE: Final = 13
PRICES: Final = 2 * TRUMP_PRICE


def price(card: Card, trump: Suit) -> int:
    return (card >> 2) + TRUMP_PRICE if card & 3 == trump else card >> 2


def cheapest(cards: Cards, trump: Suit) -> Card:
    cards = cards & ~SUIT_CARDS[trump] or cards
    return (cards & -cards).bit_length() - 1


def dearest(cards: Cards, trump: Suit) -> Card:
    return (cards & SUIT_CARDS[trump] or cards).bit_length() - 1


def by_price(cards: Cards, trump: Suit) -> list[Card]:
    ordered = []
    while cards:
        ordered.append(cheapest(cards, trump))
        cards ^= 1 << ordered[-1]
    return ordered


# CHEAPER[trump][card] is every card of a lower price.
CHEAPER: Final = tuple(
    tuple(
        mask_of(other for other in range(52) if price(other, trump) < price(card, trump))
        for card in range(52)
    )
    for trump in range(4)
)
