"""Choosing a puzzle: those that come with the game by grade, and those from one's own games."""

import math
from collections.abc import Iterator
from functools import partial

from pygame import Rect, Surface

from engine.record import Record
from engine.study.puzzles import Theme, missed_win, solver_view
from game.app import App
from game.app.analyst import analyst_for
from game.app.page import Page
from game.present import wording
from game.present.coach_words import THEMES, rating_words
from game.present.study_words import PUZZLE_GRADES
from game.scenes.study import charts
from game.store import archive
from game.store.ladder import Ladder
from game.store.puzzle_book import Progress, Puzzle, all_shipped, shipped
from game.ui import decor, panels, theme
from game.ui.controls import Button, Choice, Stepper
from game.ui.i18n import _
from game.ui.pen import Pen
from game.ui.widget import Icon, Label, Painted, Widget, note

_BOARD = (90, 100, 1100, 670)
_LEFT, _WIDTH = 130, 1020
_COLUMNS, _ROWS = 6, 5
_TILE, _PITCH = (160, 76), (172, 86)
_A_PAGE = _COLUMNS * _ROWS
_GRID_TOP = 236
_OWN = "own"
# How far back to look for missed wins: each lost game takes the solver up to two seconds.
_GAMES_SEARCHED = 200
_SOLVED = panels.Panel((34, 104, 84), (20, 70, 58), theme.TEAL, shadow=4, gloss=0.08)


class PuzzlesScene(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.progress = Progress()
        following = self.progress.next_unsolved()
        self.tab = (following and following.grade) or _OWN
        self.page = (following.number - 1) // _A_PAGE if following else 0
        self.theme: Theme | None = None
        self.own: list[tuple[Puzzle, float]] = []  # each with the time of its game
        self.analyst = analyst_for(app)
        self._lost: list[archive.Entry] | None = None  # still to be searched, the newest last
        self._lost_count = 0

    @property
    def searching(self) -> bool:
        has_room = len(self.own) < _COLUMNS * _ROWS
        return has_room and (self._lost != [] or self.analyst.busy)

    def resize(self) -> None:
        super().resize()
        self.progress, self.rating = Progress(), Ladder().now.rating

    def leave(self) -> None:
        self.analyst.close()

    def update(self, dt: float) -> None:
        self.analyst.poll()
        if self.tab == _OWN and self.searching and not self.analyst.busy:
            self._search()
            self.refresh()
        super().update(dt)

    def build(self) -> Iterator[Widget]:
        yield from self.header(_("Puzzles"))
        yield Painted(_BOARD, decor.draw_board)
        tabs = {grade: _(name) for grade, name in PUZZLE_GRADES.items()} | {
            _OWN: _("From your games")
        }
        yield Choice((200, 128, 880, 48), tabs, self.tab, partial(self._filter, "tab"))
        yield Button((1030, 30, 210, 48), _("Rush"), self.app.go.rush_sheet, panels.GOLD, "flame")
        if self.tab == _OWN:
            line = _("Endgames that you could have won, and lost.")
            yield note((_LEFT, 194, _WIDTH, 28), line, "center")
            tiles = [(puzzle, wording.day(_, time)) for puzzle, time in self.own]
        else:
            yield from self._filters()
            page = self._listed[self.page * _A_PAGE :][:_A_PAGE]
            tiles = [(puzzle, str(puzzle.number)) for puzzle in page]
        for place, (puzzle, name) in enumerate(tiles):
            row, column = divmod(place, _COLUMNS)
            yield Button(
                (_LEFT + column * _PITCH[0], _GRID_TOP + row * _PITCH[1], *_TILE),
                name,
                partial(self.app.go.puzzle, puzzle),
                _SOLVED if puzzle.key in self.progress.solved else panels.PLATE,
                paint=partial(self._paint_tile, puzzle, name),
            )
        if not tiles and self.tab == _OWN and not self.searching:
            yield Icon((608, 340, 64, 64), "puzzle")
            line = _("No missed win in your latest games.")
            yield Label((_LEFT, 416, _WIDTH, 36), line, theme.HEADING, align="center")
        yield from self._foot()

    @property
    def _listed(self) -> list[Puzzle]:
        if self.tab == _OWN:
            return [puzzle for puzzle, _time in self.own]
        return [puzzle for puzzle in shipped(self.tab) if self.theme in (None, puzzle.theme)]

    def _filter(self, name: str, value: object) -> None:
        setattr(self, name, value)
        self.page = 0

    def _filters(self) -> Iterator[Widget]:
        themes: dict[Theme | None, str] = {None: _("All themes")}
        themes |= {each: _(name) for each, name in THEMES.items()}
        yield Stepper((_LEFT, 186, 290, 40), themes, self.theme, partial(self._filter, "theme"))
        line = _("Both hands are open, and only one first move wins.")
        yield note((_LEFT + 300, 192, _WIDTH - 470, 28), line, "center")
        count = math.ceil(len(self._listed) / _A_PAGE)
        pages = {page: f"{page + 1} / {count}" for page in range(count)}
        box, turn = (_LEFT + _WIDTH - 160, 186, 160, 40), partial(setattr, self, "page")
        yield Stepper(box, pages, self.page, turn, enabled=count > 1)

    def _foot(self) -> Iterator[Widget]:
        book = all_shipped()
        solved = [self.progress.solved.get(puzzle.key) for puzzle in book]
        count = len(book) - solved.count(None)
        line = _("Solved: {solved} of {total}. Stars: {stars}").format(
            solved=count, total=len(book), stars=solved.count("unaided")
        )
        line, share = f"{line}  ·  {rating_words(_, self.rating)}", count / len(book)
        if self.tab == _OWN and self.searching:
            line = _("Looking through your lost games…")
            share = 1 - len(self._lost) / self._lost_count if self._lost else 0
        if trouble := self.progress.trouble:
            box, line = (_LEFT, 676, 700, 72), wording.trouble(_, trouble)
            yield Label(box, line, theme.SMALL, theme.CORAL, wrap=True, middle=True)
        else:
            yield Label((_LEFT, 682, 700, 30), line, theme.SMALL, face="bold")
            yield Painted((_LEFT, 720, 676, 12), partial(charts.draw_progress, share))
        if following := self._next():
            start = partial(self.app.go.puzzle, following)
            box = (_LEFT + 4 * _PITCH[0] + 32, 682, 300, theme.BUTTON_HEIGHT)
            yield Button(box, _("Next puzzle"), start, panels.RED, "play", default=True)

    def _next(self) -> Puzzle | None:
        unsolved = (puzzle for puzzle in self._listed if puzzle.key not in self.progress.solved)
        return next(unsolved, None) or self.progress.next_unsolved()

    def _search(self) -> None:
        if self._lost is None:
            scan = archive.Scan()
            while len(scan.entries) < _GAMES_SEARCHED and scan.read_one():
                pass
            self._lost = [each for each in scan.entries[::-1] if each.seat in (each.durak or ())]
            self._lost_count = len(self._lost)
        else:
            entry = self._lost.pop()
            record = archive.load(archive.folder() / entry.name)
            if isinstance(record, Record) and entry.seat is not None:
                found = partial(self._found, entry.time)
                self.analyst.ask(partial(missed_win, record, entry.seat), found)

    def _found(self, time: float, record: Record | None) -> None:
        if record and all(record != puzzle.record for puzzle, _time in self.own):
            self.own.append((Puzzle.of(record), time))
        self.refresh()

    def _paint_tile(
        self, puzzle: Puzzle, name: str, surface: Surface, rect: Rect, scale: float
    ) -> None:
        pen, view = Pen(surface, rect, scale), solver_view(puzzle.record)
        pen.line(name, (14, 7, 108, 36), 27 if puzzle.grade else theme.SMALL, face="display")
        own = view.hand.bit_count()
        hands = _("{own} against {other}").format(own=own, other=sum(view.public.counts) - own)
        pen.line(hands, (36, 44, 116, 24), theme.TINY, theme.MUTED)
        defends = view.seat == view.public.defender
        pen.icon("defend" if defends else "attack", (14, 44, 17, 24), theme.MUTED)
        if how := self.progress.solved.get(puzzle.key):
            pen.image(decor.solved_mark(how == "unaided", round(26 * scale)), (122, 9, 30, 30))
