"""A game as one seat knows it: all that a client, a bot or the table scene is ever given."""

from dataclasses import dataclass

from engine.cards import Cards, Seat
from engine.legal import grouped_moves, legal_moves
from engine.moves import Move
from engine.public import Draws, Public
from engine.refusal import Refusal, refusal


@dataclass(slots=True)
class View:
    public: Public
    seat: Seat
    hand: Cards

    def copy(self) -> "View":
        return View(self.public.copy(), self.seat, self.hand)

    @property
    def unseen(self) -> Cards:
        """The cards that may be in the talon or in any other hand."""
        return self.public.hidden & ~self.hand

    def legal(self) -> list[Move]:
        """The seat's moves, with attacks and transfers as single cards."""
        return legal_moves(self.public, self.seat, self.hand)

    def all_legal(self) -> list[Move]:
        """The seat's moves, those of several cards included."""
        singles = self.legal()
        return singles + grouped_moves(self.public, self.seat, singles)

    def refusal(self, move: Move) -> Refusal | None:
        return refusal(self.public, self.seat, self.hand, move)

    def advance(self, seat: Seat, move: Move, drawn: Cards = 0) -> Draws | None:
        """Follows anyone's legal move. `drawn` is what this seat drew if it closed the bout."""
        draws = self.public.advance(seat, move)
        self.hand = self.public.held(self.seat, self.hand | drawn)
        return draws
