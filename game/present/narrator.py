"""Tells the board of a live game's events, as one seat or a spectator sees them."""

from copy import replace

from engine.arcade.score import Standing, standing_of
from engine.cards import Cards, Seat
from engine.public import Public
from engine.view import View
from game.present import flair
from game.present.beats import Beat, ceremony_beats, deal_beats, move_beats
from game.present.picture import Picture, deck_picture, picture_of
from game.present.tableau import Tableau
from net import Dealt, Ended, Moved, Table


class Narrator:
    def __init__(self, board: Tableau) -> None:
        self.board = board
        self.public: Public | None = None
        self._view: View | None = None
        self._counting = False
        self._standing: Standing | None = None

    @property
    def seat(self) -> Seat | None:
        return self._view.seat if self._view else None

    def await_deal(self, table: Table, seat: Seat | None) -> None:
        """With no game to show, the deck lies in the middle."""
        rules = table.settings.rules
        self.public = None
        self.board.show(deck_picture(len(table.seats), rules.deck, rules.teams, table.namer), seat)

    def dealt(self, event: Dealt, is_shown: bool) -> None:
        """If it `is_shown`, the cards are dealt out one by one."""
        self.public, self._view = event.public, event.view
        self._standing = standing_of(event.public) if event.public.rules.charms else None
        picture = self._picture(event.public)
        if not is_shown:
            self.board.show(picture, self.seat)
            return
        beats = deal_beats(event.public, picture)
        if event.ceremony:
            beats = ceremony_beats(event.public, event.ceremony.rounds, event.ceremony.cut) + beats
        if self._standing:
            beats = flair.with_deal(beats, event.public, self._cast)
        self.board.show(beats[0].picture, self.seat)
        self.board.play(beats)

    def moved(self, event: Moved) -> None:
        assert self.public
        before, faces = self.public, self._faces(self.public)
        self.public, self._view = event.public, event.view
        after = self._faces(event.public)
        play = before, event.seat, event.move
        beats = move_beats(*play, faces, after, self.seat)
        if earlier := self._standing:
            self._standing = earlier.after(*play)
            beats = flair.with_move(beats, *play, (earlier, self._standing), self._cast)
        self.board.play(beats)

    def ended(self, event: Ended) -> None:
        """Everyone sees what the durak was left with."""
        world = event.record.world()
        picture = replace(picture_of(world.public, world.hands), standing=self._standing)
        self.board.play([Beat(picture, 0.9, "flip")])

    def count_cards(self, on: bool) -> None:
        """Show the cards that everyone has seen go into a hand, as a perfect memory would."""
        if on != self._counting:
            self._counting = on
            if self.public and self.public.durak is None:
                self.board.play([Beat(self._picture(self.public))])

    def _picture(self, public: Public) -> Picture:
        return replace(picture_of(public, self._faces(public), self.seat), standing=self._standing)

    @property
    def _cast(self) -> flair.Cast:
        return [sitter.character for sitter in self.board.dressing.sitters]

    def _faces(self, public: Public) -> list[Cards]:
        faces = list(public.known) if self._counting else flair.face_up(public)
        if self._view:
            faces[self._view.seat] = self._view.hand
        return faces
