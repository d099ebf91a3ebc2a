"""What a seat can do, as values and as text."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import Final

from engine.cards import (
    ALL_CARDS,
    RANK_CARDS,
    Card,
    Cards,
    NotationError,
    card_name,
    mask_of,
    parse_card,
    rank_of,
)


class Kind(IntEnum):
    ATTACK = 0
    COVER = 1
    TAKE = 2
    DONE = 3
    TRANSFER = 4
    SHOW = 5
    SWAP = 6
    DECLINE = 7
    CATCH = 8


# The fewest and the most cards that each kind plays; the other kinds play none.
_CARD_COUNTS: Final = {
    Kind.ATTACK: (1, 52),
    Kind.COVER: (1, 1),
    Kind.TRANSFER: (1, 52),
    Kind.SHOW: (1, 1),
    Kind.CATCH: (1, 1),
}


@dataclass(frozen=True, slots=True)
class Move:
    """A well-formed move, which may still be illegal. Any other raises `NotationError`."""

    kind: Kind
    cards: tuple[Card, ...] = ()  # in the order played; a catch names one on the table
    target: Card | None = None  # the attack card that a cover goes on
    mask: Cards = field(init=False, compare=False, repr=False)  # from the mover's hand
    others: Cards = field(init=False, compare=False, repr=False)  # every card but these
    laid: int = field(init=False, compare=False, repr=False)  # how many go on the table
    ranks: Cards = field(init=False, compare=False, repr=False)  # all cards of the ranks played

    def __post_init__(self) -> None:
        fewest, most = _CARD_COUNTS.get(self.kind, (0, 0))
        has_target = self.target is not None
        if not fewest <= len(self.cards) <= most or has_target != (self.kind is Kind.COVER):
            raise NotationError(f"wrong number of cards for {self.kind.name.lower()}")
        if not all(0 <= card < 52 for card in (*self.cards, self.target or 0)):
            raise NotationError("no such card")
        if len(set(self.cards)) < len(self.cards):
            raise NotationError("the move names a card twice")
        own = () if self.kind is Kind.CATCH else self.cards
        object.__setattr__(self, "mask", mask_of(own))
        object.__setattr__(self, "others", ALL_CARDS ^ self.mask)
        object.__setattr__(self, "laid", 0 if self.kind is Kind.SHOW else len(own))
        object.__setattr__(self, "ranks", sum({RANK_CARDS[rank_of(card)] for card in own}))

    def __str__(self) -> str:
        named = self.cards if self.target is None else (self.target, *self.cards)
        return " ".join([self.kind.name.lower(), *map(card_name, named)])


TAKE: Final = Move(Kind.TAKE)
DONE: Final = Move(Kind.DONE)
SWAP: Final = Move(Kind.SWAP)
DECLINE: Final = Move(Kind.DECLINE)


def attack(*cards: Card) -> Move:
    return Move(Kind.ATTACK, cards)


def cover(target: Card, card: Card) -> Move:
    return Move(Kind.COVER, (card,), target)


def transfer(*cards: Card) -> Move:
    return Move(Kind.TRANSFER, cards)


def show(card: Card) -> Move:
    return Move(Kind.SHOW, (card,))


def catch(card: Card) -> Move:
    return Move(Kind.CATCH, (card,))


def parse_move(text: str) -> Move:
    """Reads `attack 7S 7C`, `cover 7S TH`, `take` and the rest."""
    word, *names = text.split() or [""]
    kind = Kind.__members__.get(word.upper())
    if kind is None:
        known = ", ".join(name.lower() for name in Kind.__members__)
        raise NotationError(f"{word[:20]!r} is not a move: use {known}")
    cards = tuple(parse_card(name) for name in names)
    if kind is Kind.COVER and cards:
        return Move(kind, cards[1:], cards[0])
    return Move(kind, cards)
