"""Points, from the public moves and the charms alone, so that every table and replay agrees.

A card earns only the first time that it is played, so passing cards to and fro gains nothing.
"""

from collections.abc import Iterator
from copy import replace
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Final, NamedTuple

from engine.cards import (
    ACE,
    HEARTS,
    JACK,
    RANK_CARDS,
    SPADES,
    SUIT_CARDS,
    Card,
    Cards,
    Seat,
    each,
    rank_of,
    suit_of,
)
from engine.charms import Charm
from engine.evening import outcome
from engine.moves import Kind, Move
from engine.public import LAYING, Play, Public
from engine.start import public_at


class Merit(StrEnum):
    COVER = auto()
    TRUMP_COVER = auto()
    NARROW = auto()  # a cover by the very next card
    TRANSFER = auto()
    CATCH = auto()
    BEATEN_OFF = auto()  # for each cover in the bout
    UNLOADED = auto()  # for each card that a taker picks up
    ESCAPE = auto()
    FIRST_OUT = auto()  # of three or more
    SWIFT = auto()  # for each bout to spare
    TRUMPS_LEFT = auto()  # for each in the durak's hand
    EPAULETTES = auto()
    CHARM = auto()  # for a card that a charm is fond of


POINTS: Final = frozendict({
    Merit.COVER: 20, Merit.TRUMP_COVER: 10, Merit.NARROW: 20, Merit.TRANSFER: 30,
    Merit.BEATEN_OFF: 15, Merit.UNLOADED: 20, Merit.ESCAPE: 300, Merit.FIRST_OUT: 100,
    Merit.SWIFT: 40, Merit.TRUMPS_LEFT: 40, Merit.EPAULETTES: 200, Merit.CATCH: 100,
})  # fmt: skip
# What a charm pays for a card that it is fond of, or on top of its merit.
BONUSES: Final = frozendict({
    Charm.SPADE: 100, Charm.GINGERBREAD: 100, Charm.KOKOSHNIK: 70, Charm.MATRYOSHKA: 80,
    Charm.LAPTI: 120, Charm.NEEDLE: 500, Charm.BASKET: 80, Charm.TROIKA: 60, Charm.EGG: 250,
})  # fmt: skip
_ON_TOP_OF: Final = frozendict({
    Merit.COVER: Charm.LAPTI, Merit.NARROW: Charm.NEEDLE, Merit.UNLOADED: Charm.BASKET,
    Merit.SWIFT: Charm.TROIKA, Merit.ESCAPE: Charm.EGG,
})  # fmt: skip
MOST_MULTIPLIER: Final = 9
HEAD_START: Final = 5  # the balalaika's


class Award(NamedTuple):
    seat: Seat
    merit: Merit
    points: int  # before the multiplier
    multiplier: int
    card: Card | None = None  # that earned it
    charm: Charm | None = None  # that gave it

    @property
    def total(self) -> int:
        return self.points * self.multiplier


@dataclass(frozen=True, slots=True)
class Standing:
    """A game's score after some move."""

    points: tuple[int, ...]
    multipliers: tuple[int, ...]
    awards: tuple[Award, ...] = ()  # for that move
    escaped: tuple[Seat, ...] = ()  # in order
    spent: Cards = 0  # on the table before

    @staticmethod
    def at_the_deal(public: Public) -> Standing:
        held = public.rules.charms
        starts = tuple(HEAD_START if Charm.BALALAIKA in charms else 1 for charms in held)
        return Standing((0,) * len(held), starts)

    def after(self, before: Public, seat: Seat, move: Move) -> Standing:
        public = before.copy()
        closes = public.advance(seat, move) is not None
        standing = replace(self, awards=())._paid(public, self._for_cards(before, seat, move))
        if closes:
            return standing._after_bout(before, (seat, move), public)
        returned = before.table & ~public.table
        catches = _Earning(seat, Merit.CATCH, bool(returned), next(iter(move.cards), None))
        return replace(standing, spent=self.spent | returned)._paid(public, iter([catches]))

    def _for_cards(self, before: Public, seat: Seat, move: Move) -> Iterator[_Earning]:
        charms = before.rules.charms[seat]
        for card in each(move.mask & ~self.spent if move.laid else 0):
            if move.kind is Kind.TRANSFER:
                yield _Earning(seat, Merit.TRANSFER, 1, card)
            elif move.target is not None:
                is_trump = suit_of(card) == before.trump
                yield _Earning(seat, Merit.TRUMP_COVER if is_trump else Merit.COVER, 1, card)
                if card == move.target + 4:
                    yield _Earning(seat, Merit.NARROW, 1, card)
            beside = before.table | move.mask ^ 1 << card
            fond = {
                Charm.SPADE: suit_of(card) == SPADES,
                Charm.GINGERBREAD: suit_of(card) == HEARTS,
                Charm.KOKOSHNIK: JACK <= rank_of(card) < ACE,
                Charm.MATRYOSHKA: move.kind in LAYING and beside & RANK_CARDS[rank_of(card)],
            }
            for charm in charms:
                if fond.get(charm):
                    yield _Earning(seat, Merit.CHARM, 1, card, charm)

    def _after_bout(self, before: Public, last: Play, public: Public) -> Standing:
        defender, plays = before.defender, (*before.plays, last)
        is_taken = before.taking or last[1].kind is Kind.TAKE
        fresh = [0] * public.seats
        for seat, move in plays:
            if move.laid and (move.kind in LAYING) == is_taken:
                fresh[seat] += (move.mask & ~self.spent).bit_count()
        if is_taken:
            fresh[defender] = 0
        merit = Merit.UNLOADED if is_taken else Merit.BEATEN_OFF
        paid = self._paid(public, (_Earning(seat, merit, n) for seat, n in enumerate(fresh)))

        multipliers = [
            min(times + bool(count), MOST_MULTIPLIER)
            for times, count in zip(self.multipliers, fresh, strict=True)
        ]
        if is_taken and Charm.SAMOVAR not in public.rules.charms[defender]:
            multipliers[defender] = max(1, multipliers[defender] // 2)
        seats = (seat for seat in range(public.seats) if seat not in self.escaped)
        escaped = (*self.escaped, *(seat for seat in seats if public.fate(seat) == 1))
        spent = self.spent | before.table | last[1].mask
        later = replace(paid, multipliers=tuple(multipliers), escaped=escaped, spent=spent)
        return later._paid(public, later._for_escapes(public, len(self.escaped)))

    def _for_escapes(self, public: Public, earlier: int) -> Iterator[_Earning]:
        for seat in self.escaped[earlier:]:
            yield _Earning(seat, Merit.ESCAPE, 1)
            if not (earlier or public.rules.teams) and public.seats > 2:
                yield _Earning(seat, Merit.FIRST_OUT, 1)
            yield _Earning(seat, Merit.SWIFT, max(0, par(public) - public.bouts))
        if public.durak:
            # The talon is empty, so whatever has not been discarded is the durak's.
            trumps = public.rules.cards & ~public.discard & SUIT_CARDS[public.trump]
            yield _Earning(public.lead, Merit.EPAULETTES, outcome(public).epaulettes)
            for seat in self.escaped:
                yield _Earning(seat, Merit.TRUMPS_LEFT, trumps.bit_count())

    def _paid(self, public: Public, earnings: Iterator[_Earning]) -> Standing:
        awards: list[Award] = []
        for seat, merit, count, card, fond in earnings:
            pay = {fond: BONUSES[fond] if fond else POINTS[merit]}
            if (charm := _ON_TOP_OF.get(merit)) and charm in public.rules.charms[seat]:
                pay[charm] = BONUSES[charm]
            awards += [
                Award(seat, merit, worth * count, self.multipliers[seat], card, by)
                for by, worth in pay.items()
                if count
            ]
        points = list(self.points)
        for award in awards:
            points[award.seat] += award.total
        return replace(self, points=tuple(points), awards=(*self.awards, *awards))


class _Earning(NamedTuple):
    seat: Seat
    merit: Merit
    how_many: int
    card: Card | None = None
    charm: Charm | None = None


def par(public: Public) -> int:
    """An escape in fewer bouts than this is swift."""
    return public.rules.deck // 2


def standings(end: Public) -> Iterator[Standing]:
    """At the deal, and after each move of a game that lists its charms."""
    public = public_at(end.opening)
    standing = Standing.at_the_deal(public)
    yield standing
    for seat, move in end.log:
        standing = standing.after(public, seat, move)
        public.advance(seat, move)
        yield standing


def standing_of(public: Public) -> Standing:
    return list(standings(public))[-1]
