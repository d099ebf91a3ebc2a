"""The layer over a lobby or a table: three buttons in a corner, and a banner when one is due."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

import pygame

from game.app import App, Scene
from game.app.dialog import Answer, Dialog
from game.art.pictures import IconName
from game.i18n import _
from game.scenes.company.banner import Banner
from game.scenes.setup.rules_sheet import opens_rules
from game.ui import keys, panels, text, theme
from game.ui.controls import Button
from game.ui.group import Group
from game.ui.widget import Icon, Label, Painted, Widget
from net import Stage

if TYPE_CHECKING:
    from game.scenes.company.sitting import Sitting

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
        return self._showing and super().handle(event)

    def update(self, dt: float) -> None:
        self._showing = self.app.now > self._shows_at
        if self._showing:
            super().update(dt)

    def draw(self, surface: pygame.Surface, alpha: float) -> None:
        if self._showing:
            super().draw(surface, alpha)


class SittingBar(Scene):
    """Its updates are the sitting's clock, and the connection ends when it is taken away."""

    def __init__(self, app: App, sitting: Sitting) -> None:
        super().__init__(app)
        self.sitting = sitting
        self.group = Group(keyboard=False)
        self._shown: object = None
        self._looks = (False, "")

    def resize(self) -> None:
        self._shown = None
        self.refresh()

    def refresh(self) -> None:
        """Build the widgets again, unless they would be the same: the state changes every move."""
        notice = self.sitting.banner()
        sitting = self.sitting
        wording = notice and (notice.words, [answer.words for answer in notice.answers])
        self._looks = (sitting.in_view, self.group.hint)
        shown = (self._looks, sitting.at_table, sitting.chat.unread, wording)
        if shown != self._shown:
            self._shown, self.dirty = shown, True
            widgets = [*self._buttons(), *(self._banner(notice) if notice else ())]
            self.group.set(widgets if sitting.in_view else [], self.app.scale)

    def update(self, dt: float) -> None:
        self.sitting.poll()
        if self._looks != (self.sitting.in_view, self.group.hint):
            self.refresh()
        self.dirty |= self.group.update(dt)

    def handle(self, event: pygame.Event) -> bool:
        if not self.sitting.in_view:
            return False
        state = self.sitting.session.state
        if opens_rules(event):
            self.sitting.open_rules()
        elif keys.letter(event) == "c" and not state.solo:
            self.sitting.open_chat()
        elif keys.letter(event) == "p" and state.table and state.table.stage is not Stage.LOBBY:
            self.sitting.session.pause(not state.table.pause)
        else:
            return self.group.handle(event)
        return True

    def areas(self) -> list[pygame.Rect]:
        reach = 2 * panels.NOTICE.margin(self.app.scale)
        return [each.rect.inflate(reach, reach) for each in self.group.widgets]

    def draw(self, surface: pygame.Surface, alpha: float) -> None:
        self.group.draw(surface)

    def leave(self) -> None:
        self.sitting.session.close()

    def _buttons(self) -> Iterator[Widget]:
        sitting = self.sitting
        tools: list[tuple[IconName, str, Callable[[], None]]] = [
            ("menu", _("Menu"), sitting.open_menu),
            ("rules", _("Rules"), sitting.open_rules),
        ]
        if not sitting.session.state.solo:
            tools.append(("chat", _("Chat"), sitting.open_chat))
        left = self.app.size[0] / self.app.scale - _EDGE - _BUTTON
        for icon, hint, action in tools:
            panel = panels.RED if icon == "chat" and sitting.chat.unread else panels.PLATE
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
        y = y if self.sitting.at_table else _OVER_THE_TITLE
        yield Painted((x, y, width, _BANNER_HEIGHT), panels.NOTICE.draw)
        yield Icon((x + 18, y + 18, 30, 30), notice.icon)
        yield Label((x + 62, y + 4, room, _BANNER_HEIGHT - 8), notice.words, wrap=True, middle=True)
        for index, answer in enumerate(notice.answers):
            box = (x + 72 + room + index * (_ANSWER_WIDTH + theme.GAP), y + 11, _ANSWER_WIDTH, 44)
            panel = panels.PLATE if index else panels.GOLD
            yield Button(box, answer.words, answer.action, panel, size=theme.SMALL)
