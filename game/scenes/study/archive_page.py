"""A page about the kept games. It reads them a share at a time, and names any that it skips."""

import time
from collections.abc import Iterator
from functools import partial

from pygame import Rect, Surface

from game.app import App
from game.app.page import Page, Sheet
from game.present import wording
from game.scenes.study import charts
from game.store import archive
from game.ui import panels, text, theme
from game.ui.controls import Button
from game.ui.i18n import _
from game.ui.listbox import ListBox
from game.ui.widget import Box, Icon, Label, Painted, Widget, cell, note

# Seconds of reading: before the page first shows, and then between two frames.
_FIRST_SHARE, _SHARE = 0.1, 0.08


class ArchivePage(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.scan = archive.Scan()
        self._drawn = False
        self._read(_FIRST_SHARE)

    def resize(self) -> None:
        """Games may have been played since the page was last in view."""
        super().resize()
        if self.scan.is_stale:
            self.scan = archive.Scan()
            self._read(_FIRST_SHARE)

    def update(self, dt: float) -> None:
        if self.scan.progress < 1 and self._drawn:
            self._read(_SHARE)
        super().update(dt)

    def draw(self, surface: Surface, alpha: float) -> None:
        super().draw(surface, alpha)
        self._drawn = True

    def status(self, box: Box, otherwise: str) -> Iterator[Widget]:
        """The reading's progress, or what it skipped, or else a note."""
        x, y, width, height = box
        damaged = self.scan.damaged
        if self.scan.progress < 1:
            yield Label((x, y, 260, height), _("Reading the games…"), theme.SMALL, theme.MUTED)
            bar = (x + 270, y + height / 2 - 5, width - 270, 10)
            yield Painted(bar, partial(charts.draw_progress, self.scan.progress))
        elif damaged:
            line = _.ngettext(
                "Skipped {count} damaged record: {name}",
                "Skipped {count} damaged records, such as {name}",
                len(damaged),
            ).format(count=len(damaged), name=damaged[0].name)
            yield Icon((x, y + height / 2 - 12, 24, 24), "warning", theme.CORAL)
            yield Label((x + 34, y, width - 220, height), line, theme.SMALL, theme.CORAL)
            explain = partial(self.app.open, DamageSheet(self.app, damaged))
            yield Button((x + width - 170, y, 170, height), _("Details"), explain, size=theme.SMALL)
        else:
            yield Label(box, otherwise, theme.TINY, theme.MUTED, "body", "center", True, True)

    def nothing_yet(self, title: str, line: str) -> Iterator[Widget]:
        yield Icon((608, 290, 64, 64), "log")
        yield Label((240, 366, 800, 40), title, theme.HEADING, align="center")
        yield note((290, 412, 700, 56), line, "center")
        play = self.app.go.solo_set_up
        box = (470, 490, 340, theme.BUTTON_HEIGHT)
        yield Button(box, _("Play against bots"), play, panels.RED, "play", default=True)

    def _read(self, seconds: float) -> None:
        deadline = time.perf_counter() + seconds
        while self.scan.read_one() and time.perf_counter() < deadline:
            pass
        self._drawn = False
        self.refresh()


class DamageSheet(Sheet):
    def __init__(self, app: App, damaged: list[archive.Damage]) -> None:
        super().__init__(app)
        self.damaged = damaged

    def build(self) -> Iterator[Widget]:
        tall = 76 * min(len(self.damaged), 5)
        yield from self.board(900, tall + 250, _("Damaged records"))
        x, y, width, _height = self.inside
        line = _("They are left as they are, in {folder}").format(folder=archive.folder())
        yield note((x, y, width, 50), line, "center")
        yield ListBox((x, y + 56, width, tall), len(self.damaged), 76, self._paint)
        yield self.done_button()

    def _paint(self, surface: Surface, rect: Rect, scale: float, row: int) -> None:
        name, error = self.damaged[row]
        cause = wording.error_words(_, error)
        at = partial(cell, rect, scale)
        text.draw(surface, name, at((0, 0, 800, 28)), theme.SMALL * scale, face="bold")
        text.draw_wrapped(surface, cause, at((0, 28, 800, 44)), theme.TINY * scale, theme.CORAL)
