"""What floats over a lobby or a table: three buttons in a corner, and a banner when one is due."""

from collections.abc import Callable, Iterator

import pygame

from game.app import App
from game.app.dialog import Dialog
from game.present.answer import Answer
from game.present.banner import Banner
from game.present.commands import Command
from game.present.names import IconName
from game.ui import keys, panels, text, theme
from game.ui.controls import Button
from game.ui.group import Group
from game.ui.i18n import _
from game.ui.widget import Icon, Label, Painted, Widget

_BUTTON, _BUTTON_GAP, _EDGE = 46, 8, 12
_BANNER_HEIGHT = 66
# While play goes on, a banner hides only the backs of the other players' cards.
_OVER_THE_FANS, _OVER_THE_TITLE = 144, 14
_OVER_THE_BOUT = 0.42  # of the window's height
_WIDEST_WORDS = 470
_ANSWER_WIDTH = 190
_CONNECTING_SHOWS_AFTER = 0.4


class Connecting(Dialog):
    """It holds off a second try at once, but shows only if the table is slow to answer."""

    def __init__(self, app: App, cancel: Callable[[], object]) -> None:
        words = _("Waiting for the table to answer.")
        super().__init__(app, _("Connecting…"), words, Answer(_("Cancel"), cancel))
        self._shows_at = app.now + _CONNECTING_SHOWS_AFTER
        self._showing = False

    def handle(self, event: pygame.Event) -> bool:
        return not self._showing or super().handle(event)

    def update(self, dt: float) -> None:
        self._showing = self.app.now > self._shows_at
        if self._showing:
            super().update(dt)

    def draw(self, surface: pygame.Surface, alpha: float) -> None:
        if self._showing:
            super().draw(surface, alpha)


class Toolbar:
    def __init__(self, app: App, has_chat: bool) -> None:
        self.app = app
        self.group = Group(keyboard=False)
        self._tools: dict[Command, tuple[IconName, Callable[[], None]]] = {
            Command.BACK: ("menu", app.go.table_menu),
            Command.RULES: ("rules", app.go.rules),
        }
        if has_chat:
            self._tools[Command.CHAT] = "chat", app.go.chat
        self._notice: Banner | None = None
        self._at_table = self._has_unread = False
        self._shown: object = None

    def show(self, notice: Banner | None, at_table: bool, has_unread: bool) -> None:
        if notice and notice.rings and not (self._notice and self._notice.words == notice.words):
            self.app.audio.play("turn")
            self.app.ask_attention()
        self._notice, self._at_table, self._has_unread = notice, at_table, has_unread

    def resize(self) -> None:
        self._shown = None
        self.update(bool(self.group.widgets))

    def update(self, in_view: bool) -> None:
        """Build the widgets again, unless they would be the same."""
        notice = self._notice
        wording = notice and (notice.words, [answer.words for answer in notice.answers])
        shown = (in_view, self.group.hint, self._at_table, self._has_unread, wording)
        if shown != self._shown:
            self._shown = shown
            widgets = [*self._buttons(), *(self._banner(notice) if notice else ())]
            self.group.set(widgets if in_view else [], self.app.scale)

    def handle(self, event: pygame.Event) -> bool:
        # Escape is first the scene's, which may have cards to put back.
        if (tool := keys.pick(event, self._tools)) and not keys.pressed(event, Command.BACK):
            tool[1]()
            return True
        return self.group.handle(event)

    def areas(self) -> list[pygame.Rect]:
        reach = 2 * panels.NOTICE.margin(self.app.scale)
        return [each.rect.inflate(reach, reach) for each in self.group.widgets]

    def _buttons(self) -> Iterator[Widget]:
        left = self.app.size[0] / self.app.scale - _EDGE - _BUTTON
        for command, (icon, action) in self._tools.items():
            hint, is_lit = _(command.words), command is Command.CHAT and self._has_unread
            panel = panels.RED if is_lit else panels.PLATE
            yield Button((left, _EDGE, _BUTTON, _BUTTON), "", action, panel, icon, hint=hint)
            if hint == self.group.hint:
                width = text.width(hint, theme.SMALL) + 2 * theme.GAP
                tip = (left + _BUTTON - width, _EDGE + _BUTTON + _BUTTON_GAP, width, 32)
                yield Painted(tip, panels.PLATE.draw)
                yield Label(tip, hint, theme.SMALL, align="center")
            left -= _BUTTON + _BUTTON_GAP

    def _banner(self, notice: Banner) -> Iterator[Widget]:
        room = min(text.width(notice.words, theme.BODY) + 2 * theme.GAP, _WIDEST_WORDS)
        width = 72 + room + len(notice.answers) * (_ANSWER_WIDTH + theme.GAP)
        across, down = (each / self.app.scale for each in self.app.size)
        x, y = (across - width) / 2, down * _OVER_THE_BOUT if notice.stops_play else _OVER_THE_FANS
        y = y if self._at_table else _OVER_THE_TITLE
        yield Painted((x, y, width, _BANNER_HEIGHT), panels.NOTICE.draw)
        yield Icon((x + 18, y + 18, 30, 30), notice.icon)
        yield Label((x + 62, y + 4, room, _BANNER_HEIGHT - 8), notice.words, wrap=True, middle=True)
        for index, answer in enumerate(notice.answers):
            box = (x + 72 + room + index * (_ANSWER_WIDTH + theme.GAP), y + 11, _ANSWER_WIDTH, 44)
            panel = panels.PLATE if index else panels.GOLD
            yield Button(box, answer.words, answer.action, panel, size=theme.SMALL)
