"""The public state under the `cheating` option: false cards, catches, and time to look.

Whether a card is false is public too. Anybody can work it out, and the game is to notice.
"""

from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass, fields
from typing import ClassVar

from engine.cards import RANK_CARDS, Card, Cards, Seat, rank_of
from engine.moves import Kind, Move
from engine.public import Draws, Play, Public

# All that a catch puts back as it was. What has been seen stays seen, and a swap stands.
_OF_THE_BOUT = (
    "counts", "lead", "defender", "attackers", "turn", "reach", "plays", "table", "ranks",
    "uncovered", "attacks", "taking", "said_done", "shown", "false",
)  # fmt: skip


@dataclass(slots=True)
class Watched(Public):
    is_watched: ClassVar[bool] = True

    caught: int = 0  # a bit for each seat, for the rest of the game
    mistaken: int = 0  # and for each that has accused an honest card in this bout
    false: Cards = 0  # on the table
    bout_began: Public | None = None  # as it stood before this bout's first move

    def copy(self) -> Watched:
        twin = copy(self)
        twin.counts, twin.known = self.counts[:], self.known[:]
        return twin

    def honest(self) -> Public:
        public = Public.copy(self)
        if public.settled:
            public.turn = next(iter(public.waiting()), public.defender)
        return public

    def may_cheat(self, seat: Seat) -> bool:
        return not self.caught >> seat & 1

    def suspects(self, seat: Seat) -> Cards:
        """The cards that the seat may catch."""
        if self.mistaken >> seat & 1 or not (self.bout_began and self.bout_began.counts[seat]):
            return 0
        return sum(move.mask for by, move in self.plays if move.laid and by != seat)

    def owner(self, card: Card) -> Seat:
        """Who laid a card that is on the table."""
        return next(by for by, move in self.plays if move.laid and card in move.cards)

    def false_in(self, move: Move) -> Cards:
        """Those of a move's cards that the usual rules would refuse now."""
        if move.target is not None:
            return move.mask & ~self.beaters[move.target]
        false, ranks = 0, self.ranks
        for card in move.cards if move.kind is Kind.ATTACK else ():
            if ranks and not ranks >> card & 1:
                false |= 1 << card
            ranks |= RANK_CARDS[rank_of(card)]
        return false

    def can_add(self, attacker: Seat) -> bool:
        """With no room or no cards, it is still given time to look."""
        return True

    def waiting(self) -> list[Seat]:
        seats = (*self.attackers, self.defender) if self.taking else self.attackers
        return [seat for seat in seats if self.is_waiting(seat)]

    def advance(self, seat: Seat, move: Move) -> Draws | None:
        self.bout_began = self.bout_began or self.honest()
        if move.kind is Kind.CATCH:
            self._catch(seat, move)
            return None
        self.false |= self.false_in(move)
        if self.taking and move.laid:
            self.said_done &= ~(1 << self.defender)
        draws = Public.advance(self, seat, move)
        if draws is None and move.kind is Kind.TAKE:
            self.said_done |= 1 << seat  # it has seen all that it takes, so far
        return draws

    def _close(self) -> Draws | None:
        if self.taking and self.rules.pile_on and self.is_waiting(self.defender):
            self.turn = self.defender
            return None
        self.mistaken = self.false = 0
        self.bout_began = None
        return Public._close(self)

    def _catch(self, seat: Seat, move: Move) -> None:
        card, began = move.cards[0], self.bout_began
        if not self.false >> card & 1:
            self.plays += ((seat, move),)
            self.mistaken |= 1 << seat
            return
        assert began
        earlier = Watched(*(getattr(began, each.name) for each in fields(began))).copy()
        for play in _before(card, self.plays):
            earlier.advance(*play)
        for by, played in self.plays:
            self.known[by] |= played.mask & self.table & ~earlier.table if played.laid else 0
        self.caught |= 1 << self.owner(card)
        self.past, self.restated = (*self.log, (seat, move)), len(earlier.plays)
        for name in _OF_THE_BOUT:
            setattr(self, name, getattr(earlier, name))


def _before(card: Card, plays: tuple[Play, ...]) -> Iterator[Play]:
    """The moves that shaped the bout, up to the laying of that card."""
    for seat, move in plays:
        if move.laid and card in move.cards:
            if sooner := move.cards[: move.cards.index(card)]:
                yield seat, Move(move.kind, sooner)
            return
        if move.kind not in (Kind.DONE, Kind.SWAP, Kind.CATCH):
            yield seat, move
