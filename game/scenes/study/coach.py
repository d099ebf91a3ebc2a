"""The coach's page: how accurately the latest games were played, and what goes wrong most."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from statistics import fmean

from pygame import Rect, Surface

from engine.record import Record
from engine.study.faults import Fault, Report, report
from game.app import App
from game.app.analyst import analyst_for
from game.present import study_words
from game.present.coach_words import FAULTS
from game.scenes.study import charts
from game.scenes.study.archive_page import ArchivePage
from game.store import archive
from game.store.report_book import Assessment, ReportBook
from game.ui import decor, panels, theme
from game.ui.controls import Button
from game.ui.i18n import _
from game.ui.pen import Pen
from game.ui.widget import Label, Painted, Widget, columns, heading

GAMES, LATELY = 20, 5
_BOARD = (50, 100, 1180, 680)
_KINDS_SHOWN, _KIND_ROW = 5, 46
_NOTICEABLE = 0.02  # a change in accuracy


class CoachScene(ArchivePage):
    """It reviews the latest games one by one, the newest first, and remembers each."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.book, self.analyst = ReportBook(), analyst_for(app)
        self._asked: set[str] = set()
        self._looked: archive.Scan | None = None  # through which there is nothing left to ask

    @property
    def games(self) -> list[archive.Entry]:
        """The player's own, the newest first."""
        own = (each for each in self.scan.entries if each.seat is not None)
        return [each for each in own if not {"hints", "position"} & set(each.marks)][:GAMES]

    def leave(self) -> None:
        self.analyst.close()

    def update(self, dt: float) -> None:
        self.analyst.poll()
        if self.scan.progress == 1 and not self.analyst.busy and self._looked is not self.scan:
            self._ask()
        super().update(dt)

    def build(self) -> Iterator[Widget]:
        yield from self.header(_("Coach"))
        yield Painted(_BOARD, decor.draw_board)
        games = self.games if self.scan.progress == 1 else []
        known = [found for each in games if (found := self.book.games.get(each.name))]
        line = _("From your latest games, leaving out those with hints.")
        if self.analyst.busy:
            line = _("Reviewing your games: {done} of {all}…").format(
                done=len(known), all=len(games)
            )
        yield from self.status((86, 718, 1108, 40), line)
        if self.scan.progress == 1 and not games:
            line = _("Finish a game with no help, and your record begins.")
            yield from self.nothing_yet(_("Nothing to count here yet"), line)
        if shares := [each.accuracy for each in reversed(known) if each.accuracy is not None]:
            yield from self._accuracy(shares)
            yield from self._faults(Counter(fault for each in known for fault in each.faults))

    def _accuracy(self, shares: list[float]) -> Iterator[Widget]:
        x, width = 100, 520
        yield heading((x, 134, width, 36), _("Accuracy"), "center")
        lately, earlier = fmean(shares[-LATELY:]), shares[:-LATELY]
        figures = (shares[-1], _("The last game")), (lately, _("Lately"))
        for box, (share, caption) in zip(columns((x, 184, width, 104), 2), figures, strict=True):
            yield Painted(box, panels.TILE.draw)
            figure = study_words.percent(_, share)
            yield Label((box[0], 194, box[2], 52), figure, 42, theme.MINT, "display", "center")
            yield Label(
                (box[0], 248, box[2], 30), caption, theme.SMALL, theme.MUTED, align="center"
            )
        points = [(at / max(len(shares) - 1, 1), share) for at, share in enumerate(shares)]
        yield Painted((x, 304, width, 250), partial(charts.draw_curve, points=points))
        if earlier:
            change = lately - fmean(earlier)
            words = _("You are getting better.") if change > 0 else _("You have slipped a little.")
            words = words if abs(change) >= _NOTICEABLE else _("You are holding steady.")
            yield Label((x, 566, width, 32), words, face="bold", align="center")
        words = _("The best move is 100%. One that gives away three chances in a hundred is 50%.")
        yield Label((x, 610, width, 60), words, theme.TINY, theme.MUTED, align="center", wrap=True)

    def _faults(self, counts: Counter[Fault]) -> Iterator[Widget]:
        x, width = 670, 510
        yield heading((x, 134, width, 36), _("Your commonest mistake"), "center")
        if not counts:
            yield Label((x, 200, width, 40), _("None yet"), theme.HEADING, align="center")
            return
        ranked = counts.most_common(_KINDS_SHOWN)
        fault, most = ranked[0]
        name, _reason, advice = FAULTS[fault]
        yield Label((x, 184, width, 44), _(name), 30, theme.CORAL, "display", "center")
        yield Label((x, 234, width, 84), _(advice), align="center", wrap=True)
        for place, (each, count) in enumerate(ranked):
            row = (x, 340 + place * _KIND_ROW, width, _KIND_ROW)
            yield Painted(row, partial(_paint_kind, _(FAULTS[each].name), count, most))
        books = self.book.games
        latest = next(g for g in self.games if g.name in books and fault in books[g.name].faults)
        show = partial(self.app.go.open_record, archive.folder() / latest.name)
        yield Button(
            (x + 60, 610, width - 120, 56), _("Show me one"), show, panels.RED, default=True
        )

    def _ask(self) -> None:
        known = self.book.games.keys() | self._asked
        if entry := next((each for each in self.games if each.name not in known), None):
            self._asked.add(entry.name)
            record = archive.load(archive.folder() / entry.name)
            if isinstance(record, Record) and entry.seat is not None:
                self.analyst.ask(
                    partial(report, record, entry.seat), partial(self._keep, entry.name)
                )
            self.refresh()
        else:
            self._looked = self.scan

    def _keep(self, name: str, found: Report) -> None:
        self.book.add(name, Assessment(*found))
        self.refresh()


def _paint_kind(
    name: str, count: int, most: int, surface: Surface, rect: Rect, scale: float
) -> None:
    pen = Pen(surface, rect, scale)
    pen.line(name, (0, 0, pen.width - 60, 28), theme.SMALL)
    pen.line(str(count), (pen.width - 50, 0, 50, 28), theme.SMALL, face="bold", align="right")
    charts.draw_bar(surface, pen.at((0, 29, pen.width, 8)), scale, [(count / most, theme.CORAL)])
