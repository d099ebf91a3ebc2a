"""The viewer: a kept game on the table, with its moves, its review and a graph to scrub along."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import pygame
from pygame import Rect, Surface

from engine.cards import Seat
from engine.record import Record
from engine.study.review import ERRORS, Grade
from game.app import App
from game.app.dialog import Dialog
from game.app.page import Page
from game.art.pictures import IconName
from game.i18n import _
from game.scenes import practice
from game.study import archive, charts, commentary, words
from game.study.analyst import Analyst
from game.study.playback import Playback
from game.study.puzzle_book import Puzzle
from game.study.review import Review
from game.study.widgets import Graph, MoveList
from game.table import signs
from game.ui import keys, panels, theme
from game.ui.controls import Button, Stepper, Toggle
from game.ui.widget import Label, Painted, Widget

_SIDE, _FOOT = 300, 178  # the panel on the right, and the one under the table
_EDGE = 12
_TOOL = (50, 44)
_MOVE_ROW = 38
_COMMENT_HEIGHT = 204


def open_file(app: App, path: Path) -> archive.Damage | None:
    """Show the record, or say why it cannot be shown and return that."""
    record = archive.load(path)
    if isinstance(record, Record):
        replacing = isinstance(app.scene, ReplayScene)
        app.unwind(len(app.scenes) - replacing)
        app.push(ReplayScene(app, record))
        return None
    app.open(Dialog(app, _("This record cannot be read"), f"{record.name}\n{record.cause}"))
    return record


def open_dropped(app: App, path: Path) -> None:
    # Only a sitting floats a layer, and a slip of the hand must not hide a game under way.
    if app.layers:
        app.toast(_("Leave the table first, and then drop the record again."))
    else:
        open_file(app, path)


class ReplayScene(Page):
    """Without `may_play` it starts no game: a LAN table lies under it, and may deal at any time.

    `then` is called when the player goes back.
    """

    def __init__(
        self,
        app: App,
        record: Record,
        may_play: bool = True,
        then: Callable[[], object] = lambda: None,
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
        if event.type == pygame.KEYDOWN and (action := self._shortcut(event)):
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
        line, panel = commentary.prompt(playback, review)
        if self.group.hint:
            line, panel = self.group.hint, signs.DARK
        advice = commentary.better_move(playback, review)
        self.board.dress(advice=advice, prompt=line, prompt_panel=panel)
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
        yield from self._foot(height - _FOOT, width - _SIDE - _EDGE)
        yield from self._side(width - _SIDE + _EDGE + 2, _SIDE - 2 * _EDGE - 2, height)

    def _foot(self, top: float, width: float) -> Iterator[Widget]:
        playback, review = self.playback, self.review
        name = playback.sitters()[playback.seat].name
        yield Graph(
            (_EDGE, top + _EDGE, width, _FOOT - _TOOL[1] - 3 * _EDGE + 2),
            _("Chance of escaping: {name}").format(name=name),
            review.chances(),
            {number + 1: grade for number, grade in review.turning_points.items()},
            playback.at,
            playback.end,
            playback.go_to,
        )
        y = top + _FOOT - _EDGE - _TOOL[1]
        tools: tuple[tuple[IconName, str, Callable[[], None]], ...] = (
            ("first", _("To the start (Home)"), partial(playback.go_to, 0)),
            ("step-back", _("Back one move (left arrow)"), playback.back),
            (
                "pause" if playback.playing else "play",
                _("Play or pause (Space)"),
                playback.toggle_playing,
            ),
            ("step-forward", _("On one move (right arrow)"), playback.forward),
            ("last", _("To the end (End)"), partial(playback.go_to, playback.end)),
        )
        for place, (icon, hint, action) in enumerate(tools):
            panel = panels.RED if icon in ("play", "pause") else panels.PLATE
            box = (_EDGE + place * (_TOOL[0] + 6), y, *_TOOL)
            yield Button(box, "", action, panel, icon, hint=hint, default=panel is panels.RED)
        yield from self._summary(310, y, _EDGE + width - 310)

    def _summary(self, x: float, y: float, width: float) -> Iterator[Widget]:
        review = self.review
        if self._failed:
            yield Label((x, y, width, _TOOL[1]), words.thinking_failed(), theme.SMALL, theme.CORAL)
            return
        if not review.is_done:
            yield Label((x, y, 190, _TOOL[1]), _("Reviewing…"), theme.SMALL, theme.MUTED)
            bar = (x + 200, y + 17, width - 200, 10)
            yield Painted(bar, partial(charts.draw_progress, review.progress))
            return
        grades = list(review.turning_points.values())
        each = min(width / len(ERRORS), 240)
        for place, grade in enumerate(ERRORS):
            yield Button(
                (x + width - (len(ERRORS) - place) * each + 8, y, each - 8, _TOOL[1]),
                commentary.count_of(grade, grades.count(grade)),
                partial(self._turn, 1, grade),
                paint=partial(commentary.paint_count, grade, grades.count(grade)),
                enabled=grade in grades,
                hint=_("The up and down arrows go through the turning points"),
            )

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
            enabled=self._position() is not None,
            hint=_("Take this seat, and finish the game against bots (P)"),
        )

    def _shortcut(self, event: pygame.Event) -> Callable[[], object] | None:
        playback = self.playback
        by_key: dict[int | str, Callable[[], object]] = {
            pygame.K_LEFT: playback.back,
            pygame.K_RIGHT: playback.forward,
            pygame.K_UP: partial(self._turn, -1),
            pygame.K_DOWN: partial(self._turn, 1),
            pygame.K_PAGEUP: partial(playback.to_bout, -1),
            pygame.K_PAGEDOWN: partial(playback.to_bout, 1),
            pygame.K_HOME: partial(playback.go_to, 0),
            pygame.K_END: partial(playback.go_to, playback.end),
            pygame.K_SPACE: playback.toggle_playing,
            "o": partial(playback.look, playback.seat, not playback.open_hands),
            "s": partial(self._look_from, (playback.seat + 1) % len(playback.players)),
            "b": self._show_better,
            "p": self._play_on,
            "f": self._try_puzzle,
        }
        return by_key.get(keys.letter(event) or event.key)

    def _points_at_the_list(self) -> bool:
        return any(each.pointer for each in self.group.widgets if isinstance(each, MoveList))

    def _look_from(self, seat: Seat) -> None:
        self.analyst.drop()
        self.playback.look(seat, self.playback.open_hands)

    def _turn(self, direction: int, grade: Grade | None = None) -> None:
        """To the next turning point that way, going round."""
        points = self.review.turning_points
        stops = [number + 1 for number, each in points.items() if grade in (None, each)]
        stops.sort(reverse=direction < 0)
        if stops:
            beyond = (stop for stop in stops if (stop - self.playback.at) * direction > 0)
            self.playback.go_to(next(beyond, stops[0]))

    def _show_better(self) -> None:
        if self.playback.alternative:
            self.playback.go_to(self.playback.at)
        elif better := commentary.better_move(self.playback, self.review):
            self.playback.show_instead(better)

    def _position(self) -> Record | None:
        playback = self.playback
        moves = playback.record.moves[: playback.at]
        if playback.alternative:
            moves = (*moves[:-1], (playback.seat, playback.alternative))
        return practice.playable(Record(playback.record.deal, moves), playback.seat)

    def _play_on(self) -> None:
        if self._may_play and (position := self._position()):
            self.playback.playing = False
            practice.play_on(self.app, position, self.playback.seat, self.playback.players)

    def _try_puzzle(self) -> None:
        if self._may_play and self.review.puzzle:
            self.playback.playing = False
            practice.solve(self.app, Puzzle.of(self.review.puzzle))

    def _give_up(self) -> None:
        self._failed = True
