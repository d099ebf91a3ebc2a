"""The family record: totals, a chart of form, and the score against each level and person."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect, Surface

from game.app import App
from game.art import pictures
from game.present import study_words as words
from game.present import wording
from game.scenes.study import charts
from game.scenes.study.archive_page import ArchivePage
from game.store.archive import Scan
from game.store.statistics import Result, Statistics, form, form_window, people, statistics
from game.ui import decor, panels, text, theme
from game.ui.controls import Choice, Stepper
from game.ui.i18n import _
from game.ui.listbox import ListBox
from game.ui.pen import Pen
from game.ui.theme import Colour
from game.ui.widget import Label, Painted, Widget, cell, columns

_BOARD = (50, 100, 1180, 680)
_LEFT, _WIDTH = 86, 1108
_CHART_WIDTH = 440
_LIST_LEFT = _LEFT + _CHART_WIDTH + 28
_LIST_WIDTH = _LEFT + _WIDTH - _LIST_LEFT
_ROW = 58
_LATEST = 15
_COLOURS = {Result.ESCAPED: theme.MINT, Result.DRAW: theme.FAINT, Result.DURAK: theme.RED}
# The list's columns of figures: the left edge of each, and their width.
_FIGURES, _FIGURE_WIDTH = (262, 352, 442, 532), 88


class StatisticsScene(ArchivePage):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.name: str | None = None
        self.apart = False
        self._counted: Scan | None = None
        self._people: list[str] = []
        self._found: dict[tuple[str | None, bool], Statistics] = {}

    @property
    def found(self) -> Statistics:
        entries, key = self.scan.entries, (self.name, self.apart)
        if self._counted is not self.scan:
            self._counted, self._people, self._found = self.scan, people(entries), {}
        if key not in self._found:
            self._found[key] = statistics(entries, *key)
        return self._found[key]

    def build(self) -> Iterator[Widget]:
        yield from self.header(_("Statistics"))
        yield Painted(_BOARD, decor.draw_board)
        line = _("Games with help, from a position, or upset by a fault are counted apart.")
        yield from self.status((_LEFT, 718, _WIDTH, 40), line)
        if self.scan.progress < 1:
            return
        found = self.found
        if self.scan.entries:
            yield from self._filters()
        if not found.results:
            line = "" if self.apart else _("Finish a game with no help, and your record begins.")
            yield from self.nothing_yet(_("Nothing to count here yet"), line)
            return
        yield from self._totals(found)
        yield from self._form(found)
        yield from self._opponents(found)

    def _filters(self) -> Iterator[Widget]:
        kinds = {False: _("Unaided games"), True: _("Counted apart")}
        choose, several = partial(setattr, self, "apart"), len(self._people) > 1
        yield Choice((600 if several else 400, 126, 480, 46), kinds, self.apart, choose)
        if several:
            names: dict[str | None, str] = {None: _("You")}
            names |= {name: name for name in self._people}
            yield Stepper((200, 126, 380, 46), names, self.name, partial(setattr, self, "name"))

    def _totals(self, found: Statistics) -> Iterator[Widget]:
        total = found.total
        share = words.percent(_, total.durak / total.games)
        figures: tuple[tuple[int, str, Colour], ...] = (
            (total.games, _("Games"), theme.CREAM),
            (total.durak, _("Times the durak: {share}").format(share=share), theme.CORAL),
            (total.streak, _("In a row without the cap"), theme.MINT),
            (total.best_streak, _("Longest streak"), theme.MINT),
            (total.epaulettes, _("Epaulettes"), theme.GOLD),
        )
        for box, (number, caption, colour) in zip(
            columns((_LEFT, 192, _WIDTH, 104), len(figures)), figures, strict=True
        ):
            x, y, width, _height = box
            yield Painted(box, panels.TILE.draw)
            yield Label((x, y + 10, width, 52), str(number), 42, colour, "display", "center")
            room = (x + 8, y + 60, width - 16, 38)
            yield Label(room, caption, theme.TINY, theme.MUTED, "body", "center", True, True)

    def _form(self, found: Statistics) -> Iterator[Widget]:
        window = form_window(len(found.results))
        yield Label((_LEFT, 312, _CHART_WIDTH, 32), _("Form"), theme.BODY, theme.GOLD, "display")
        yield Painted((_LEFT, 350, _CHART_WIDTH, 232), partial(_paint_form, found.results))
        line = _("The share of games without the cap, among the last {count}.")
        yield Label(
            (_LEFT, 588, _CHART_WIDTH, 42),
            line.format(count=window),
            theme.TINY,
            theme.MUTED,
            wrap=True,
        )
        title = _("The latest games")
        yield Label((_LEFT, 638, _CHART_WIDTH, 32), title, theme.BODY, theme.GOLD, "display")
        for place, result in enumerate(found.results[-_LATEST:]):
            dot = (_LEFT + place * _CHART_WIDTH / _LATEST, 676, 26, 28)
            yield Painted(dot, partial(_paint_result, result))

    def _opponents(self, found: Statistics) -> Iterator[Widget]:
        yield Label((_LIST_LEFT, 312, 250, 32), _("Against"), theme.BODY, theme.GOLD, "display")
        titles = _("Games"), _("Durak"), _("Streak"), _("Epaulettes")
        for left, title in zip(_FIGURES, titles, strict=True):
            box = (_LIST_LEFT + left, 316, _FIGURE_WIDTH, 28)
            yield Label(box, title, theme.TINY, theme.MUTED, align="center")
        box = (_LIST_LEFT, 350, _LIST_WIDTH, 6 * _ROW + 8)
        yield ListBox(box, len(found.opponents), _ROW, partial(_paint_opponent, found))


def _paint_form(results: list[Result], surface: Surface, rect: Rect, scale: float) -> None:
    axis = round(46 * scale)
    well = Rect(rect.left + axis, rect.top, rect.width - axis, rect.height)
    charts.draw_curve(surface, well, scale, form(results))
    for share in (0, 0.5, 1):
        y = charts.locate(charts.plot_area(well, scale), 0, share)[1]
        place = Rect(rect.left - 4 * scale, y - 10 * scale, axis - 2 * scale, 20 * scale)
        text.draw(surface, words.percent(_, share), place, 15 * scale, theme.MUTED, align="right")


def _paint_result(result: Result, surface: Surface, rect: Rect, scale: float) -> None:
    """Shape tells the results apart as well as colour."""
    if result is Result.DURAK:
        decor.draw_centred(surface, pictures.picture("cap", round(23 * scale)), rect)
    else:
        dot = cell(rect, scale, (5, 7, 16, 16) if result is Result.ESCAPED else (5, 13, 16, 4))
        panels.flat(_COLOURS[result]).draw(surface, dot, scale)


def _paint_opponent(
    found: Statistics, surface: Surface, rect: Rect, scale: float, row: int
) -> None:
    pen, (person, tally) = Pen(surface, rect, scale), found.opponents[row]
    panels.TILE.draw(surface, pen.at((0, 0, pen.width, _ROW - 6)), scale)
    if person.level:
        pen.icon("bot", (13, 0, 30, 52))
    else:
        pen.avatar(person.avatar, (8, 0, 40, 52))
    name = wording.level_name(_, person.level) if person.level else person.name
    pen.line(name, (58, 4, 196, 28), 19, face="bold")
    escaped = tally.games - tally.durak - tally.draws
    counts = zip((escaped, tally.draws, tally.durak), _COLOURS.values(), strict=True)
    parts = [(count / tally.games, colour) for count, colour in counts]
    charts.draw_bar(surface, pen.at((58, 35, 196, 8)), scale, parts)
    figures = (
        (tally.games, ""),
        (tally.durak, words.percent(_, tally.durak / tally.games)),
        (tally.streak, _("best: {count}").format(count=tally.best_streak)),
        (tally.epaulettes, ""),
    )
    for left, (number, detail) in zip(_FIGURES, figures, strict=True):
        box = (left, 3 if detail else 12, _FIGURE_WIDTH, 28)
        pen.line(str(number), box, face="bold", align="center")
        pen.line(detail, (left, 28, _FIGURE_WIDTH, 20), 15, theme.MUTED, align="center")
