"""The viewer: a kept game on the table, with its moves, its review and a graph to scrub along."""

from collections.abc import Callable, Iterator
from functools import partial

import pygame
from pygame import Rect, Surface

from engine.cards import Seat
from engine.record import Record
from engine.study.review import ERRORS
from game.app import App
from game.app.analyst import Analyst
from game.app.page import Page
from game.present.commands import Command
from game.present.tableau import Cue, Tone
from game.scenes.study import commentary
from game.scenes.study.playback import Playback
from game.scenes.study.review import Review
from game.scenes.study.timeline import timeline
from game.scenes.study.widgets import MoveList
from game.store.puzzle_book import Puzzle
from game.ui import keys, panels, theme
from game.ui.controls import Button, Stepper, Toggle
from game.ui.i18n import _
from game.ui.widget import Widget

_SIDE, _FOOT = 300, 178  # the panel on the right, and the one under the table
_EDGE = 12
_MOVE_ROW = 38
_COMMENT_HEIGHT = 230


class ReplayScene(Page):
    """Without `may_play` it starts no game: a LAN table lies under it, and may deal at any time.

    `then` is called when the player goes back.
    """

    def __init__(
        self, app: App, record: Record, may_play: bool, then: Callable[[], object]
    ) -> None:
        super().__init__(app)
        self.playback = Playback(app, record)
        self.board = self.playback.board
        self.analyst = Analyst(self._give_up)
        self._may_play, self._then = may_play, then
        self._reviews: dict[Seat, Review] = {}
        self._failed = False
        self._shown: tuple[object, ...] = ()
        # The process takes longer to start than the cards take to paint.
        self.review.advance(self.analyst)

    @property
    def review(self) -> Review:
        seat = self.playback.seat
        if seat not in self._reviews:
            self._reviews[seat] = Review(self.playback.record, seat)
        return self._reviews[seat]

    @property
    def origin(self) -> tuple[float, float]:
        return 0, 0

    def resize(self) -> None:
        super().resize()
        (width, height), scale = self.app.size, self.app.scale
        self.board.dress(sitters=self.playback.sitters())
        self.board.resize(Rect(0, 0, width - round(_SIDE * scale), height - round(_FOOT * scale)))

    def back(self) -> None:
        super().back()
        self._then()

    def leave(self) -> None:
        self.analyst.close()

    def handle(self, event: pygame.Event) -> bool:
        playback = self.playback
        if action := keys.pick(event, self._shortcuts()):
            action()
        elif event.type == pygame.MOUSEWHEEL and event.y and not self._points_at_the_list():
            playback.back() if event.y > 0 else playback.forward()
        else:
            used = super().handle(event)
            self.group.dirty |= self.group.hovering
            return used
        self.refresh()
        return True

    def update(self, dt: float) -> None:
        playback, review = self.playback, self.review
        playback.update(dt)
        self.analyst.poll()
        if not (self.analyst.busy or review.is_done or self._failed):
            review.advance(self.analyst)
        if (now := (playback.at, playback.playing, review.progress, self._failed)) != self._shown:
            self._shown = now
            self.refresh()
        super().update(dt)
        cue = commentary.cue(playback, review)
        advice = commentary.better_move(playback, review)
        # Whoever steps with the mouse keeps it over a button, and must still see the advice.
        if self.group.hint and not advice:
            cue = Cue(self.group.hint, Tone.TIP)
        self.board.dress(advice=advice, cue=cue)
        self.dirty |= self.board.dirty

    def draw(self, surface: Surface, alpha: float) -> None:
        """The table repaints only what moved, and the panels only when they have changed."""
        self._rebuild()
        self.board.draw(surface, alpha)
        if self.group.dirty:
            table, (width, height) = self.board.geometry.area, self.app.size
            rim = max(1, round(1.5 * self.app.scale))
            side = Rect(table.right, 0, width - table.right, height)
            surface.fill(theme.LACQUER, side)
            surface.fill(theme.LACQUER, (0, table.bottom, width, height))
            surface.fill(theme.GOLD_DEEP, (table.right, 0, rim, table.bottom + rim))
            surface.fill(theme.GOLD_DEEP, (0, table.bottom, table.right, rim))
            self.group.draw(surface)

    def build(self) -> Iterator[Widget]:
        width, height = (side / self.app.scale for side in self.app.size)
        foot = (_EDGE, height - _FOOT + _EDGE, width - _SIDE - _EDGE, _FOOT - 2 * _EDGE)
        yield from timeline(foot, self.playback, self.review, self._failed)
        yield from self._side(width - _SIDE + _EDGE + 2, _SIDE - 2 * _EDGE - 2, height)

    def _side(self, x: float, width: float, height: float) -> Iterator[Widget]:
        playback, review = self.playback, self.review
        yield Button((x, _EDGE, 52, 44), "", self.back, icon="back", hint=_("Back"))
        yield Stepper(
            (x + 60, _EDGE, width - 60, 44),
            dict(enumerate(sitter.name for sitter in playback.sitters())),
            playback.seat,
            self._look_from,
            hint=_("Whose game to see and review (S)"),
        )
        yield Toggle(
            (x + 4, 62, width - 4, 40),
            _("All hands open"),
            playback.open_hands,
            partial(playback.look, playback.seat),
            hint=_("Show every hand, or only what this player could know (O)"),
        )
        buttons = list(self._buttons())
        y = height - _EDGE - len(buttons) * 52 + 8
        comment = y - _COMMENT_HEIGHT - 10
        yield MoveList(
            (x, 108, width, comment - 116),
            len(playback.stops),
            _MOVE_ROW,
            partial(commentary.paint_row, playback, review),
            lambda row: playback.go_to(playback.stops[row]),
            playback.stop,
        )
        box = (x, comment, width, _COMMENT_HEIGHT)
        yield from commentary.comment(box, playback, review, self._show_better)
        for place, button in enumerate(buttons):
            yield button((x, y + place * 52, width, 44), size=theme.SMALL)

    def _buttons(self) -> Iterator[Callable[..., Button]]:
        if not self._may_play:
            return
        if self.review.is_done and self.review.mistakes():
            yield partial(
                Button,
                words=_("Retry my mistakes"),
                action=self._retry,
                panel=panels.RED,
                hint=_("Play each turning point again (M)"),
            )
        if self.review.puzzle:
            yield partial(
                Button,
                words=_("Find the missed win"),
                action=self._try_puzzle,
                panel=panels.GOLD,
                icon="puzzle",
                hint=_("This endgame could have been won: try it as a puzzle (F)"),
            )
        yield partial(
            Button,
            words=_("Play on from here"),
            action=self._play_on,
            enabled=self._can_play_on,
            hint=_("Take this seat, and finish the game against bots (P)"),
        )

    def _shortcuts(self) -> dict[Command, Callable[[], object]]:
        playback = self.playback
        return {
            Command.LEFT: playback.back,
            Command.RIGHT: playback.forward,
            Command.UP: lambda: playback.go_round(self.review.marks(), -1),
            Command.DOWN: lambda: playback.go_round(self.review.marks(), 1),
            Command.PAGE_UP: partial(playback.to_bout, -1),
            Command.PAGE_DOWN: partial(playback.to_bout, 1),
            Command.HOME: partial(playback.go_to, 0),
            Command.END: partial(playback.go_to, playback.end),
            Command.PLAY_OR_PAUSE: playback.toggle_playing,
            Command.OPEN_HANDS: partial(playback.look, playback.seat, not playback.open_hands),
            Command.NEXT_SEAT: partial(
                self._look_from, (playback.seat + 1) % len(playback.players)
            ),
            Command.BETTER_MOVE: self._show_better,
            Command.WHY: self._show_why,
            Command.RETRY: self._retry,
            Command.PLAY_ON: self._play_on,
            Command.MISSED_WIN: self._try_puzzle,
        }

    def _points_at_the_list(self) -> bool:
        return any(each.pointer for each in self.group.widgets if isinstance(each, MoveList))

    def _look_from(self, seat: Seat) -> None:
        self.analyst.drop()
        self.playback.look(seat, self.playback.open_hands)

    def _show_better(self) -> None:
        if self.playback.is_aside:
            self.playback.go_to(self.playback.at)
        elif better := commentary.better_move(self.playback, self.review):
            self.playback.show_instead(better)

    def _show_why(self) -> None:
        if explained := commentary.explanation(self.playback, self.review):
            self.playback.show_punishment(explained.line)

    def _retry(self) -> None:
        playback, record = self.playback, self.playback.record
        if self._may_play and self.review.is_done and (mistakes := self.review.mistakes()):
            playback.playing, usual = False, self.app.settings.solo_table
            self.app.go.retry([
                (playback.spec_from(Record(record.deal, record.moves[:number]), usual), better)
                for number, better in mistakes
            ])  # fmt: skip

    @property
    def _position(self) -> Record:
        """As far as it is shown; but at a mistake, just before it."""
        position = self.playback.position()
        judged = commentary.last_judgement(self.playback, self.review)
        is_mistake = judged and judged.grade in ERRORS and not self.playback.alternative
        return Record(position.deal, position.moves[:-1]) if is_mistake else position

    @property
    def _can_play_on(self) -> bool:
        public = self._position.world().public
        return public.durak is None and bool(public.counts[self.playback.seat] or public.talon)

    def _play_on(self) -> None:
        playback = self.playback
        if self._may_play and self._can_play_on:
            playback.playing = False
            self.app.go.play(playback.spec_from(self._position, self.app.settings.solo_table))

    def _try_puzzle(self) -> None:
        if self._may_play and self.review.puzzle:
            self.playback.playing = False
            self.app.go.puzzle(Puzzle.of(self.review.puzzle))

    def _give_up(self) -> None:
        self._failed = True
