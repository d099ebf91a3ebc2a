"""Cards as small ints and sets of cards as bit masks, with their text notation."""

from collections.abc import Iterable, Iterator
from typing import Final

type Rank = int  # an index into RANKS
type Suit = int  # an index into SUITS
type Card = int  # rank * 4 + suit, so a lower card has a lower number
type Cards = int  # bit `card` is set for each card held
type Seat = int  # numbered clockwise from 0

RANKS: Final = "23456789TJQKA"
SUITS: Final = "SHDC"
SPADES, HEARTS, DIAMONDS, CLUBS = range(4)
JACK, ACE = RANKS.index("J"), RANKS.index("A")
ALL_CARDS: Final = (1 << 52) - 1

SUIT_CARDS: Final = tuple(sum(1 << rank * 4 + suit for rank in range(13)) for suit in range(4))
RANK_CARDS: Final = tuple(15 << rank * 4 for rank in range(13))

_NAMES: Final = tuple(rank + suit for rank in RANKS for suit in SUITS)
_BY_NAME: Final = {name: card for card, name in enumerate(_NAMES)}
# Phones add a variation selector after a suit symbol, to draw it as an emoji or as text.
_PLAIN: Final = str.maketrans("♠♥♦♣", SUITS, "\ufe0e\ufe0f")


class NotationError(ValueError):
    """Text that names no card, suit or move."""


def rank_of(card: Card) -> Rank:
    return card >> 2


def suit_of(card: Card) -> Suit:
    return card & 3


def each(cards: Cards) -> Iterator[Card]:
    """The cards of a set, lowest rank first."""
    while cards:
        lowest = cards & -cards
        yield lowest.bit_length() - 1
        cards ^= lowest


def mask_of(cards: Iterable[Card]) -> Cards:
    mask = 0
    for card in cards:
        mask |= 1 << card
    return mask


def card_name(card: Card) -> str:
    return _NAMES[card]


def card_names(cards: Cards) -> list[str]:
    return [_NAMES[card] for card in each(cards)]


def parse_card(text: str) -> Card:
    """Reads `TH`, and also `th`, `10h` and `10♥`."""
    card = _BY_NAME.get(text.strip().upper().translate(_PLAIN).replace("10", "T"))
    if card is None:
        raise NotationError(f"{text[:20]!r} is not a card")
    return card


def parse_cards(names: Iterable[str]) -> Cards:
    return mask_of(map(parse_card, names))


def parse_suit(text: str) -> Suit:
    letter = text.strip().upper().translate(_PLAIN)
    if letter not in tuple(SUITS):
        raise NotationError(f"{text[:20]!r} is not a suit: use S, H, D or C")
    return SUITS.index(letter)
