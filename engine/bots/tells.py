"""What each seat's play suggests that it does not hold, for as long as that stays likely."""

from typing import Final

from engine.bots.prices import CHEAPER, dearest
from engine.cards import Cards, Seat
from engine.moves import Kind, Move
from engine.public import Draws, Public
from engine.start import public_at

# The share of a seat's hidden cards that it already held when it gave the tell.
FRESH: Final = 0.99
RECENT: Final = 0.5
STALE: Final = 0.2


class _Tell:
    """The cards that a seat passed over between two of its draws."""

    def __init__(self, unplayed: Cards = 0, unused: Cards = 0, trust: float = 1.0) -> None:
        self.unplayed = unplayed  # It would have attacked with one of these.
        self.unused = unused  # It would have defended with one of these.
        self.trust = trust

    def copy(self) -> _Tell:
        return _Tell(self.unplayed, self.unused, self.trust)


class Tells:
    """Call `watch` before each move, and `fade` after one that made seats draw."""

    def __init__(self, seats: int) -> None:
        self._tells = [[_Tell()] for _ in range(seats)]

    def watch(self, public: Public, seat: Seat, move: Move) -> None:
        tell, trump = self._tells[seat][-1], public.trump
        if not public.table:
            if move.laid:
                tell.unplayed |= CHEAPER[trump][move.cards[0]]
        elif move.target is not None:
            tell.unused |= public.beaters[move.target] & CHEAPER[trump][move.cards[0]]
        elif move.kind is Kind.DONE:
            tell.unplayed |= public.ranks
        elif move.kind is Kind.TAKE:
            tell.unused |= public.beaters[dearest(public.uncovered, trump)]

    def fade(self, public: Public, draws: Draws) -> None:
        for seat, drawn in draws:
            hidden = max(drawn, public.counts[seat] - public.known[seat].bit_count())
            for tell in self._tells[seat]:
                tell.trust *= 1 - drawn / hidden
            self._tells[seat] = [tell for tell in self._tells[seat] if tell.trust >= STALE]
            self._tells[seat].append(_Tell())

    def doubted(self, seat: Seat) -> list[Cards]:
        """The cards unplayed and the cards unused: fresh, then recent, then stale."""
        planes = [0] * 6
        for tell in self._tells[seat]:
            age = 0 if tell.trust >= FRESH else 2 if tell.trust >= RECENT else 4
            planes[age] |= tell.unplayed
            planes[age + 1] |= tell.unused
        return planes

    def copy(self) -> Tells:
        twin = Tells(0)
        twin._tells = [[tell.copy() for tell in tells] for tells in self._tells]
        return twin


def recall(public: Public) -> Tells:
    """The tells of the game so far."""
    past, tells = public_at(public.opening), Tells(public.seats)
    for seat, move in public.log:
        tells.watch(past, seat, move)
        if draws := past.advance(seat, move):
            tells.fade(past, draws)
    return tells
