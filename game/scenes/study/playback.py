"""A record on the board: stepping with full animation, jumping, and whose cards are seen."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from copy import replace

from engine.arcade.score import standings
from engine.cards import Cards, Seat
from engine.moves import DONE, Move
from engine.public import Play
from engine.record import Record
from game.app import App
from game.present import flair
from game.present import study_words as words
from game.present.beats import Beat, move_beats
from game.present.picture import Picture, Sitter, picture_of
from game.store.archive import players_of
from game.table.board import Board
from game.ui.i18n import _
from net import BotSpec, GameSpec, Settings

_AUTOPLAY_PAUSE = 0.55


class Playback:
    """`at` is the number of moves made, and always one of `stops`."""

    def __init__(self, app: App, record: Record) -> None:
        self.record = record
        self.worlds = list(record.worlds())
        seats, end = len(record.deal.hands), self.worlds[-1].public
        self._standings = list(standings(end)) if end.rules.charms else []
        self.players = players_of(seats, record.players, record.about)
        self.seat = (record.about.seat or 0) % seats
        self.open_hands = True
        self.playing = False
        self.alternative: Move | None = None  # shown in place of the last move
        self.is_punishing = False  # what would follow the last move is being shown
        self.at = 0
        moves = range(len(record.moves))
        self.stops = [0, *(number + 1 for number in moves if not self._is_formality(number))]
        self.board = Board(app, self._picture(), self.sitters(), self.seat)
        self._rested = 0.0

    @property
    def end(self) -> int:
        return len(self.record.moves)

    @property
    def stop(self) -> int:
        """Where `at` is among the stops."""
        return bisect_left(self.stops, self.at)

    @property
    def is_aside(self) -> bool:
        """Whether the board shows something that did not happen."""
        return bool(self.alternative) or self.is_punishing

    def position(self) -> Record:
        """The game as far as it is shown."""
        moves = self.record.moves[: self.at]
        if self.alternative:
            moves = (*moves[:-1], (self.seat, self.alternative))
        return Record(self.record.deal, moves)

    def spec_from(self, position: Record, usual: Settings) -> GameSpec:
        """Against the same bots, and the player's `usual` ones in people's seats."""
        bots = [each for seat, each in enumerate(self.players) if each.level and seat != self.seat]
        settings = replace(usual, level=next((bot.level for bot in bots if bot.level), usual.level))
        cast = [BotSpec(bot.avatar) for bot in bots]
        return GameSpec(settings, cast, position=position, seat=self.seat)

    def sitters(self) -> tuple[Sitter, ...]:
        return tuple(
            Sitter(words.name_of(_, person, seat), person.avatar, is_bot=bool(person.level))
            for seat, person in enumerate(self.players)
        )

    def go_to(self, moves: int) -> None:
        """To the first stop with at least that many moves made."""
        goal = self.stops[bisect_left(self.stops, min(moves, self.end))]
        self.playing = False
        if goal != self.at or self.is_aside:
            self.at, self.alternative, self.is_punishing = goal, None, False
            self.board.show(self._picture(), self.seat)

    def back(self) -> None:
        self.go_to(self.stops[max(0, self.stop - 1)])

    def forward(self) -> None:
        self.playing = False
        self._play_next()

    def to_bout(self, direction: int) -> None:
        """To the next start of a bout in that direction, or the end."""
        starts = [at for at, world in enumerate(self.worlds) if not world.public.plays] + [self.end]
        index = bisect_right(starts, self.at) if direction > 0 else bisect_left(starts, self.at) - 1
        self.go_to(starts[min(max(index, 0), len(starts) - 1)])

    def go_round(self, stops: Iterable[int], direction: int) -> None:
        """To the nearest of these in that direction, or round to the furthest behind."""
        if ordered := sorted(stops, reverse=direction < 0):
            ahead = (stop for stop in ordered if (stop - self.at) * direction > 0)
            self.go_to(next(ahead, ordered[0]))

    def toggle_playing(self) -> None:
        playing = not self.playing
        self.go_to(0 if playing and self.at == self.end else self.at)
        self.playing, self._rested = playing and self.at < self.end, _AUTOPLAY_PAUSE

    def look(self, seat: Seat, open_hands: bool) -> None:
        self.seat, self.open_hands = seat, open_hands
        self.alternative, self.is_punishing = None, False
        self.board.show(self._picture(), seat)

    def show_instead(self, move: Move) -> None:
        """Take the last move back and make this one, but draw no cards after it."""
        before = self.at - 1
        public, faces = self.worlds[before].public, self._faces(before)
        seat = self.record.moves[before][0]
        later = [cards & ~move.mask for cards in faces]
        made = move_beats(public, seat, move, faces, later, self.seat)[0]
        self.playing, self.alternative, self.is_punishing = False, move, False
        self.board.show(self._picture(before), self.seat)
        self.board.play([Beat(self.board.picture, _AUTOPLAY_PAUSE), replace(made, seconds=0)])

    def show_punishment(self, line: Iterable[Play]) -> None:
        """From just before the last move, with every hand open."""
        world = self.worlds[self.at - 1].copy()
        world.public = world.public.honest()
        beats = [Beat(picture_of(world.public, world.hands, self.seat), _AUTOPLAY_PAUSE)]
        for seat, move in line:
            before = world.copy()
            world.play(seat, move)
            beats += move_beats(before.public, seat, move, before.hands, world.hands, self.seat)
            beats.append(Beat(beats[-1].picture, _AUTOPLAY_PAUSE * (move != DONE)))
        self.playing, self.alternative, self.is_punishing = False, None, True
        self.board.show(beats[0].picture, self.seat)
        self.board.play(beats)

    def update(self, dt: float) -> None:
        self.board.update(dt)
        if self.playing and self.board.at_rest:
            self._rested += dt * self.board.app.settings.animation_speed
            if self._rested >= _AUTOPLAY_PAUSE:
                self._play_next()
                self.playing, self._rested = self.at < self.end, 0.0

    def _play_next(self) -> None:
        if self.is_aside:
            self.go_to(self.at)
        if self.at == self.end:
            return
        # Whoever steps faster than the cards fly must not be kept waiting by them.
        self.board.skip()
        self.at = self.stops[self.stop + 1]
        number = self.at - 1
        faces = self._faces(number), self._faces(self.at)
        play = self.worlds[number].public, *self.record.moves[number]
        beats = move_beats(*play, *faces, self.seat)
        if self._standings:
            scores = self._standings[number], self._standings[self.at]
            cast = [sitter.character for sitter in self.board.dressing.sitters]
            beats = flair.with_move(beats, *play, scores, cast)
        self.board.play(beats)

    def _is_formality(self, number: int) -> bool:
        """A Done from a seat with nothing to add, which leaves the table as it is."""
        seat, is_last = self.record.moves[number][0], number + 1 == len(self.record.moves)
        stays = self.worlds[number + 1].public.table and not is_last
        return bool(stays) and self.worlds[number].legal(seat) == [DONE]

    def _picture(self, at: int | None = None) -> Picture:
        at = self.at if at is None else at
        picture = picture_of(self.worlds[at].public, self._faces(at), self.seat)
        return replace(picture, standing=self._standings[at] if self._standings else None)

    def _faces(self, at: int) -> list[Cards]:
        world = self.worlds[at]
        if self.open_hands or world.public.durak is not None:
            return world.hands
        faces = list(world.public.known)
        faces[self.seat] = world.hand(self.seat)
        return faces
