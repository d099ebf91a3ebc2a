"""A game as one seat knows it: all that a client, a bot or the table scene is ever given."""

from dataclasses import dataclass

from engine.cards import Cards, Seat
from engine.legal import grouped_moves, legal_moves
from engine.moves import Move
from engine.public import Public
from engine.refusal import Refusal, refusal


@dataclass(slots=True)
class View:
    public: Public
    seat: Seat
    hand: Cards

    @property
    def unseen(self) -> Cards:
        """The cards that may be in the talon or in any other hand."""
        return self.public.hidden & ~self.hand

    def honest(self) -> View:
        return View(self.public.honest(), self.seat, self.hand) if self.public.is_watched else self

    def legal(self) -> list[Move]:
        """The seat's moves, with attacks and transfers as single cards."""
        return legal_moves(self.public, self.seat, self.hand)

    def all_legal(self) -> list[Move]:
        """The seat's moves, those of several cards included."""
        singles = self.legal()
        return singles + grouped_moves(self.public, self.seat, singles)

    def refusal(self, move: Move) -> Refusal | None:
        return refusal(self.public, self.seat, self.hand, move)
