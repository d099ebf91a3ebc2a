"""Tells the board of a live game's events, as one seat or a spectator sees them."""

from engine.cards import Cards, Seat
from engine.public import Public
from engine.view import View
from game.present.beats import Beat, ceremony_beats, deal_beats, move_beats
from game.present.picture import Picture, picture_of
from game.table.board import Board
from net import Dealt, Ended, Moved


class Narrator:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.public: Public | None = None
        self._view: View | None = None
        self._counting = False

    @property
    def seat(self) -> Seat | None:
        return self._view.seat if self._view else None

    def dealt(self, event: Dealt) -> None:
        self.public, self._view = event.public, event.view
        picture = self._picture(event.public)
        if not event.fresh:
            self.board.show(picture, self.seat)
            return
        beats = deal_beats(event.public, picture)
        if event.ceremony:
            beats = ceremony_beats(event.public, event.ceremony.rounds, event.ceremony.cut) + beats
        self.board.show(beats[0].picture, self.seat)
        self.board.play(beats)

    def moved(self, event: Moved) -> None:
        assert self.public
        before, faces = self.public, self._faces(self.public)
        self.public, self._view = event.public, event.view
        after = self._faces(event.public)
        self.board.play(move_beats(before, event.seat, event.move, faces, after, self.seat))

    def ended(self, event: Ended) -> None:
        """Everyone sees what the durak was left with."""
        world = event.record.world()
        self.board.play([Beat(picture_of(world.public, world.hands), 0.9, "flip")])

    def count_cards(self, on: bool) -> None:
        """Show the cards that everyone has seen go into a hand, as a perfect memory would."""
        if on != self._counting:
            self._counting = on
            if self.public and self.public.durak is None:
                self.board.play([Beat(self._picture(self.public))])

    def _picture(self, public: Public) -> Picture:
        return picture_of(public, self._faces(public), self.seat)

    def _faces(self, public: Public) -> list[Cards]:
        faces = list(public.known) if self._counting else [0] * public.seats
        if self._view:
            faces[self._view.seat] = self._view.hand
        return faces
