"""Games that start from a position: playing on from a replay, and solving a puzzle."""

from collections.abc import Iterator, Sequence
from copy import replace
from functools import partial

import pygame

from engine.cards import Seat
from engine.record import Record
from engine.study.puzzles import solver_view, still_wins
from game.app import App
from game.app.dialog import Answer, Dialog
from game.art import pictures
from game.i18n import _
from game.scenes.company.sitting import Sitting
from game.scenes.play.table import TableScene
from game.study import charts, puzzle_book
from game.study.analyst import analyst_for
from game.study.archive import Person
from game.study.puzzle_book import Progress, Puzzle
from game.table import signs
from game.table.aids import Aids
from game.table.buttons import Action
from game.table.canvas import Stamp
from game.table.layout import SIGNS
from game.ui import decor, keys, panels, theme
from game.ui.panels import Panel
from game.ui.widget import Painted, Widget
from net import BotSpec, Ended, Event, GameSpec, Moved, Settings

_PUZZLE_TABLE = Settings(level="expert", pace=0.8)  # `expert` plays endgames exactly
_OPPONENTS = {"easy": "kot", "medium": "lisa", "hard": "yaga", "fiendish": "koschei"}
_TITLE_CORNER = (116, 14)


def play_on(app: App, position: Record, seat: Seat, players: Sequence[Person]) -> None:
    """Against the same bots, and the player's usual ones in people's seats."""
    others = [person for place, person in enumerate(players) if place != seat]
    usual = app.settings.solo_table
    level = next((person.level for person in others if person.level), usual.level)
    cast = [person.avatar for person in others if person.level]
    settings = replace(usual, level=level)
    Sitting(
        app,
        app.launcher.solo(
            app.profile, GameSpec(settings, [*map(BotSpec, cast)], None, position, seat)
        ),
    )


def solve(app: App, puzzle: Puzzle, retry: Record | None = None) -> None:
    """`retry` is the puzzle with the good moves of an earlier try."""
    seat = solver_view(puzzle.record).seat
    cast = [pictures.AVATARS.index(_OPPONENTS.get(puzzle.grade or "", "volk"))]
    position = retry or puzzle.record
    session = app.launcher.solo(
        app.profile, GameSpec(_PUZZLE_TABLE, [*map(BotSpec, cast)], None, position, seat, False)
    )
    Sitting(app, session, table=partial(PuzzleTable, puzzle=puzzle, retried=retry is not None))


class _PuzzleAids(Aids):
    """Every card is face up, so there is nothing to count; a slip is taken back whole."""

    @property
    def counting(self) -> bool:
        return False

    @property
    def shows_known_cards(self) -> bool:
        return True

    def actions(self) -> list[Action]:
        return [action for action in super().actions() if action.icon in ("log", "hint")]


class _Solved(Dialog):
    extra_height = 150

    def __init__(self, app: App, starred: bool, *answers: Answer) -> None:
        message = _("Solve it with no hint and no second try to earn its star.")
        if starred:
            message = _("No hint and no second try: the star is yours.")
        super().__init__(app, _("Solved!"), message, *answers)
        self._starred = starred

    def build(self) -> Iterator[Widget]:
        yield from super().build()
        x, y, width, height = self.inside
        yield Painted((x, y + height - 222, width, self.extra_height), self._paint_prize)

    def _paint_prize(self, surface: pygame.Surface, rect: pygame.Rect, scale: float) -> None:
        decor.draw_centred(surface, pictures.picture("wreath", rect.height), rect)
        decor.draw_centred(surface, charts.solved_mark(self._starred, rect.height * 2 // 5), rect)


class PuzzleTable(TableScene):
    """Any move that keeps the win is right. After a slip the game goes on, to show why it fails."""

    def __init__(self, app: App, sitting: Sitting, puzzle: Puzzle, retried: bool) -> None:
        super().__init__(app, sitting)
        self.aids = _PuzzleAids(self.board, self.session)
        self.puzzle, self.progress = puzzle, Progress()
        self.analyst = analyst_for(app)
        self.slipped = False
        self._retried = retried
        self._seat = solver_view(puzzle.record).seat
        # How many moves had been made when the win was last proven.
        self._sound = len(self.session.public.log) if self.session.public else 0

    def receive(self, event: Event) -> None:
        super().receive(event)
        match event:
            case Moved(view=view) if view and event.seat == self._seat and not self.slipped:
                checked = partial(self._checked, len(view.public.log))
                self.analyst.ask(partial(still_wins, view), checked)
            case Ended() if self._has_won():
                helped = self._retried or "hints" in event.record.about.marks
                self.progress.record(self.puzzle, "helped" if helped else "unaided")
                if self.progress.problem:
                    self.app.toast(self.progress.problem, alarm=True)

    def handle(self, event: pygame.Event) -> bool:
        busy = self.controller.chosen or self.pointer.is_down
        if keys.pressed(event, pygame.K_ESCAPE) and not busy:
            self.sitting.leave()
            return True
        return super().handle(event)

    def update(self, dt: float) -> None:
        self.analyst.poll()
        super().update(dt)

    def leave(self) -> None:
        super().leave()
        self.analyst.close()

    def notes(self) -> Iterator[Stamp]:
        yield from super().notes()
        unit = self.app.scale
        title = signs.pill(puzzle_book.title(self.puzzle), signs.DARK, theme.BODY, unit, "puzzle")
        yield Stamp(SIGNS, title, *(round(along * unit) for along in _TITLE_CORNER))

    def prompt(self) -> tuple[str, Panel]:
        line, panel = super().prompt()
        if self.controller.chosen or panel not in (signs.GOLD, signs.SHADE) or self.ended:
            return line, panel
        if self.slipped:
            return _("That lets the win go. Try again, or play on to see why"), signs.RED
        public = self.session.public
        if not public or panel is not signs.GOLD or self.analyst.busy:
            return line, panel
        if len(public.log) > len(self.puzzle.record.moves):
            return _("Right so far. Keep the win"), panel
        if not self.puzzle.grade:
            return _("You could have won from here. Find how"), panel
        if public.table:
            return _("You defend, and only one move wins"), panel
        return _("Your lead, and only one card wins"), panel

    def show_result(self) -> None:
        app, back = self.app, Answer(_("Back"), self.sitting.leave)
        if not self._has_won():
            app.audio.play("draw")
            message = _("This endgame can be won. Go back to the move that let it slip?")
            app.open(
                Dialog(app, _("Not solved"), message, Answer(_("Try again"), self._retry), back)
            )
            return
        app.audio.play("win")
        following = self.progress.next_unsolved(self.puzzle) if self.puzzle.grade else None
        onward = [Answer(_("Next puzzle"), partial(self._start, following))] if following else []
        starred = self.progress.solved.get(self.puzzle.key) == "unaided"
        app.open(_Solved(app, starred, *onward, back))

    def moves(self) -> list[Action]:
        again = Action(_("Try again"), "u", self._retry, "undo", panel=panels.GOLD)
        moves = super().moves()
        return [*moves, again] if self.slipped and not self.ended else moves

    def _has_won(self) -> bool:
        durak = self.ended.outcome.durak if self.ended else ()
        return bool(durak) and self._seat not in durak

    def _checked(self, moves: int, wins: bool | None) -> None:
        if wins is False:
            self.slipped = True
            self.app.audio.play("refuse")
        else:
            self._sound = moves
        self.invalidate()

    def _retry(self) -> None:
        """From the player's first move that is not known to be good."""
        log = self.session.public.log if self.session.public else ()
        own = (number for number in range(self._sound, len(log)) if log[number][0] == self._seat)
        good = log[: next(own, len(self.puzzle.record.moves))]
        self._start(self.puzzle, replace(self.puzzle.record, moves=good))

    def _start(self, puzzle: Puzzle, retry: Record | None = None) -> None:
        self.sitting.leave()
        solve(self.app, puzzle, retry)
