"""The verified shuffle: everyone commits to a random value, and the deal follows from them all."""

from typing import Annotated

from msgspec import Meta

from engine.deal import Deal, cut_at, deal_game
from engine.evening import DrawRound, draw_for_dealer
from engine.rules import Rules
from net.protocol import limits
from net.protocol.values import Card, Count, Digest, Packed, Seat, Suit, digest

VALUE_SIZE = 32
# The host's first, and then one for each player who took part, in seat order.
type Digests = Annotated[tuple[Digest, ...], Meta(min_length=1, max_length=limits.SEATS + 1)]
type _Round = Annotated[tuple[tuple[Seat, Card], ...], Meta(min_length=2, max_length=limits.SEATS)]
_MOST_TIES = 64


def commitment(value: bytes) -> bytes:
    return digest(b"durak commit " + value)


def seed_from(values: tuple[bytes, ...]) -> bytes:
    return digest(b"durak seed " + b"".join(values))


class Ceremony(Packed, frozen=True):
    """The draw for the first dealer, round by round, and how many cards were cut."""

    rounds: Annotated[tuple[_Round, ...], Meta(min_length=1, max_length=_MOST_TIES)]
    cut: Annotated[int, Meta(ge=0, le=52)]


class Terms(Packed, frozen=True):
    """All that shapes a deal besides its seed. The host fixes it before it can know the seed."""

    rules: Rules
    seats: Count
    dealer: Seat | None  # None: the players draw for it
    lead: Seat | None  # None: the lowest trump
    redeal: bool
    game: Count
    players: Annotated[tuple[Count, ...], Meta(max_length=limits.SEATS)]  # their ids, by seat
    # Where trumps are named, that comes first, and so must the draw for the dealer.
    trump: Suit | None = None  # None: the seed names it
    draw_seed: Digest | None = None

    def __post_init__(self) -> None:
        self.rules.check_seats(self.seats)
        if max(self.dealer or 0, self.lead or 0) >= self.seats:
            raise ValueError("no such seat")

    def draw(self, seed: bytes) -> tuple[Seat, tuple[DrawRound, ...]]:
        if self.dealer is None:
            return draw_for_dealer(self.rules, self.seats, self.draw_seed or seed)
        return self.dealer, ()

    def ceremony(self, seed: bytes) -> Ceremony | None:
        _, rounds = self.draw(seed)
        return Ceremony(rounds, cut_at(self.rules, seed)) if rounds else None

    def deal(self, seed: bytes) -> Deal:
        dealer, _ = self.draw(seed)
        return deal_game(self.rules, self.seats, seed, dealer, self.trump, self.lead, self.redeal)


class Seal(Packed, frozen=True):
    """What is fixed before any value is revealed."""

    terms: Terms
    commitments: Digests

    def proves(self, values: tuple[bytes, ...], deal: Deal) -> bool:
        opened = tuple(map(commitment, values)) == self.commitments
        return opened and self.terms.deal(seed_from(values)) == deal
