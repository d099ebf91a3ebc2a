"""The scoreboard that ends an evening."""

from collections.abc import Iterator

import pygame

from game.app import App
from game.app.page import Sheet
from game.art import pictures
from game.present import results, wording
from game.table import signs
from game.ui import theme
from game.ui.i18n import _
from game.ui.listbox import ListBox
from game.ui.pen import Pen
from game.ui.widget import Label, Widget, note
from net import Score, Table

_ROW_HEIGHT, _MOST_ROWS = 60, 8


class EveningSheet(Sheet):
    """It has everyone who played, those who have left included."""

    def __init__(self, app: App, table: Table, last_words: str) -> None:
        super().__init__(app)
        self.table, self.rows, self.last_words = table, results.evening(table), last_words

    def build(self) -> Iterator[Widget]:
        tall = _ROW_HEIGHT * min(len(self.rows), _MOST_ROWS)
        yield from self.board(820, tall + 270, _("The evening's scoreboard"))
        x, y, width, _height = self.inside
        yield note((x, y - 18, width, 26), wording.games_played(_, self.table), "center")
        yield ListBox((x, y + 20, width, tall), len(self.rows), _ROW_HEIGHT, self._paint)
        box = (x, y + tall + 30, width, 50)
        yield Label(box, self.last_words, theme.SMALL, align="center", wrap=True, middle=True)
        done = self.done_button()
        done.default = True
        yield done

    def _paint(self, surface: pygame.Surface, rect: pygame.Rect, scale: float, at: int) -> None:
        pen, row, tall = Pen(surface, rect, scale), self.rows[at], _ROW_HEIGHT - 6
        place = 1 + sum(_share(each) < _share(row) for each in self.rows)
        if row.durak and _share(row) == _share(self.rows[-1]):
            pen.image(pictures.picture("cap", round(34 * scale)), (0, 0, 56, tall))
        else:
            panel = signs.GOLD if place == 1 else signs.DARK
            pen.image(signs.badge(str(place), panel, scale), (0, 0, 56, tall))
        pen.avatar(row.avatar, (58, 3, 48, tall - 6))
        pen.line(wording.player_name(_, row), (118, 0, 290, tall), face="bold")
        box = (410, 0, pen.width - 430, tall)
        pen.line(wording.tally_words(_, row), box, theme.SMALL, theme.GOLD, align="right")


def _share(row: Score) -> float:
    return row.durak / row.games
