"""Going back to a game that was left, and choosing which when there are several."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial

import pygame

from game.app import App
from game.app.dialog import Dialog
from game.app.page import Sheet
from game.present import wording
from game.present.answer import Answer
from game.present.commands import Command
from game.present.names import IconName
from game.scenes.sitting.sitting import keep_record
from game.ui import keys, theme
from game.ui.i18n import _
from game.ui.listbox import ListBox
from game.ui.pen import Pen
from game.ui.widget import Point, Widget, cell
from net import RoleName, Saved, delete

_ICONS: dict[RoleName, IconName] = {
    RoleName.SOLO: "bot",
    RoleName.HOST: "host",
    RoleName.GUEST: "network",
}
_ROW_HEIGHT = 66
_MOST_ROWS = 6
_BIN = (576, 0, 54, 60)


@dataclass(eq=False)
class _SaveList(ListBox):
    """The bin at the end of a row, or the Delete key, gives that row to `remove`."""

    remove: Callable[[int], object] = field(kw_only=True)

    def click(self, position: Point) -> None:
        for row in range(self.count):
            if cell(self.row_rect(row), self.scale, _BIN).collidepoint(position):
                self.remove(row)
                return
        super().click(position)

    def key(self, event: pygame.Event) -> bool:
        if keys.pressed(event, Command.DELETE, Command.RUB_OUT):
            self.remove(self.selected)
            return True
        return super().key(event)


class SavesSheet(Sheet):
    """`changed` is called when a save has been deleted."""

    def __init__(self, app: App, changed: Callable[[], object]) -> None:
        super().__init__(app)
        self.saves, self._changed = app.launcher.saved(), changed

    def build(self) -> Iterator[Widget]:
        count = len(self.saves)
        tall = _ROW_HEIGHT * min(count, _MOST_ROWS)
        yield from self.board(720, tall + 196, _("Which game?"))
        x, y, width, _height = self.inside
        box = (x, y, width, tall)
        yield _SaveList(box, count, _ROW_HEIGHT, self._paint, self._pick, remove=self._ask)
        yield self.done_button(_("Cancel"))

    def _pick(self, row: int) -> None:
        self.back()
        self.app.go.resume(self.saves[row])

    def _ask(self, row: int) -> None:
        saved = self.saves[row]
        answers = Answer(_("Delete"), partial(self._delete, saved)), Answer(_("Cancel"))
        question = _("Delete this unfinished game?")
        if saved.role is RoleName.SOLO:
            question = _("Give this game up? If you have made a move, it counts as a loss.")
        self.app.open(Dialog(self.app, _name(saved), question, *answers))

    def _delete(self, saved: Saved) -> None:
        if saved.role is not RoleName.SOLO:
            delete(saved)
        elif record := self.app.launcher.resume(saved).leave():
            keep_record(self.app, record)
        self.saves = self.app.launcher.saved()
        self._changed()
        self.refresh()
        if not self.saves:
            self.back()

    def _paint(self, surface: pygame.Surface, rect: pygame.Rect, scale: float, row: int) -> None:
        pen, saved = Pen(surface, rect, scale), self.saves[row]
        pen.icon(_ICONS[saved.role], (16, 0, 30, 60))
        pen.line(_name(saved), (62, 0, 330, 60), face="bold")
        when = f"{wording.day(_, saved.when)} · {datetime.fromtimestamp(saved.when):%H:%M}"
        pen.line(when, (396, 0, 176, 60), theme.SMALL, theme.MUTED, align="right")
        pen.icon("trash", (_BIN[0], 18, _BIN[2], 24), theme.MUTED)


def _name(saved: Saved) -> str:
    return _("Against bots") if saved.role is RoleName.SOLO else saved.name or _("A damaged save")
