"""Going back to a game that was left, and choosing which when there are several."""

from collections.abc import Iterator
from datetime import datetime

import pygame

from game.app import App
from game.app.page import Sheet
from game.art import pictures
from game.i18n import _
from game.scenes.company.sitting import Sitting
from game.ui import decor, text, theme
from game.ui.listbox import ListBox
from game.ui.widget import Widget, cell
from net.saving.entries import Role
from net.saving.saves import Saved

_ICONS: dict[Role, pictures.IconName] = {Role.SOLO: "bot", Role.HOST: "host", Role.GUEST: "network"}
_ROW_HEIGHT = 66
_MOST_ROWS = 6


def resume(app: App, saved: Saved) -> None:
    Sitting(app, app.launcher.resume(saved))


class SavesSheet(Sheet):
    def __init__(self, app: App, saves: list[Saved]) -> None:
        super().__init__(app)
        self.saves = saves

    def build(self) -> Iterator[Widget]:
        tall = _ROW_HEIGHT * min(len(self.saves), _MOST_ROWS)
        yield from self.board(720, tall + 196, _("Which game?"))
        x, y, width, _height = self.inside
        yield ListBox((x, y, width, tall), len(self.saves), _ROW_HEIGHT, self._paint, self._pick)
        yield self.done_button(_("Cancel"))

    def _pick(self, row: int) -> None:
        self.back()
        resume(self.app, self.saves[row])

    def _paint(self, surface: pygame.Surface, rect: pygame.Rect, scale: float, row: int) -> None:
        saved = self.saves[row]
        icon = pictures.icon(_ICONS[saved.role], round(30 * scale), theme.GOLD)
        decor.draw_centred(surface, icon, cell(rect, scale, (16, 0, 30, 60)))
        name = _("Against bots") if saved.role is Role.SOLO else saved.name or _("A damaged save")
        text.draw(
            surface, name, cell(rect, scale, (62, 0, 380, 60)), theme.BODY * scale, face="bold"
        )
        when = f"{datetime.fromtimestamp(saved.when):%Y-%m-%d %H:%M}"
        place = cell(rect, scale, (450, 0, 164, 60))
        text.draw(surface, when, place, theme.SMALL * scale, theme.MUTED, align="right")
