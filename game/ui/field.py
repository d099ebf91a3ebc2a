"""A line of text that the player types, in any script."""

import contextlib
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar, Self

import pygame

from game.present.commands import ARROWS, SIDEWAYS, TABS, Command
from game.ui import keys, panels, text, theme
from game.ui.widget import Point, Widget

_BLINK_SECONDS = 0.55
# The caret stops blinking after this long, so that a forgotten window draws nothing.
_BLINKS_FOR = 6.0
_INSET = 14


@dataclass(eq=False)
class TextField(Widget):
    """Typing comes from text events, so dead keys and input methods work."""

    value: str
    change: Callable[[str], object]
    limit: int
    placeholder: str = ""
    submit: Callable[[], object] | None = None
    secret: bool = False

    interactive: ClassVar[bool] = True
    focus_radius: ClassVar[float] = 13

    def __post_init__(self) -> None:
        super().__post_init__()
        self.caret = self.anchor = len(self.value)
        self.composing = ""
        self._idle = 0.0
        self._commanding = False

    def inherit(self, old: Self) -> None:
        super().inherit(old)
        if old.value == self.value:
            self.caret, self.anchor = old.caret, old.anchor
        self.composing, self._idle, self._commanding = old.composing, old._idle, old._commanding

    def update(self, dt: float) -> bool:
        lit = self._caret_lit()
        self._idle = self._idle + dt if self.focused else 0.0
        return super().update(dt) or lit != self._caret_lit()

    def press(self, position: Point) -> None:
        self._move(self._index_at(position[0]), select=False)

    def drag(self, position: Point) -> None:
        self._move(self._index_at(position[0]), select=True)

    def key(self, event: pygame.Event) -> bool:
        if event.type == pygame.TEXTEDITING:
            self.composing = event.text
        elif event.type == pygame.TEXTINPUT:
            self.composing = ""
            # On a Russian layout Ctrl+V also types its letter.
            if not self._commanding:
                self._replace(event.text)
        else:
            self._commanding = keys.commanding(event)
            if keys.pressed(event, Command.SELECT_ALL):
                self.anchor, self.caret = 0, len(self.value)
            elif keys.pressed(event, Command.PASTE, Command.COPY, Command.CUT):
                with contextlib.suppress(pygame.error, UnicodeError):  # the clipboard is not ours
                    self._use_clipboard(event)
            elif not self.composing:
                return self._edit(event)
        return True

    def _use_clipboard(self, event: pygame.Event) -> None:
        start, end = sorted((self.anchor, self.caret))
        if keys.pressed(event, Command.PASTE):
            self._replace(" ".join(pygame.scrap.get_text()[: 4 * self.limit].split()))
        elif start < end and not self.secret:
            pygame.scrap.put_text(self.value[start:end])
            if keys.pressed(event, Command.CUT):
                self._replace("")

    def _edit(self, event: pygame.Event) -> bool:
        if keys.is_pad(event):  # it types on a keyboard of its own, so here it only moves on
            return False
        if step := keys.pick(
            event, {**SIDEWAYS, Command.HOME: -self.limit, Command.END: self.limit}
        ):
            self._move(self.caret + step, select=keys.shifted(event))
        elif step := keys.pick(event, {Command.RUB_OUT: -1, Command.DELETE: 1}):
            if self.anchor == self.caret:
                self._move(self.caret + step, select=True)
            self._replace("")
        elif keys.pressed(event, Command.SUBMIT) and self.submit:
            self.submit()
        else:
            # Letters are the field's, or typing one would also be the page's shortcut.
            return not keys.pressed(event, Command.BACK, *TABS, *ARROWS)
        return True

    def _move(self, index: int, select: bool) -> None:
        self.caret = min(max(index, 0), len(self.value))
        self.anchor = self.anchor if select else self.caret
        self._idle = 0.0

    def _replace(self, typed: str) -> None:
        start, end = sorted((self.anchor, self.caret))
        tail = self.value[end:]
        head = unicodedata.normalize("NFC", self.value[:start] + text.printable(typed))
        head = head[: max(self.limit - len(tail), start)]
        self.value = head + tail
        self._move(len(head), select=False)
        self.change(self.value)

    def _caret_lit(self) -> bool:
        return self._idle > _BLINKS_FOR or int(self._idle / _BLINK_SECONDS) % 2 == 0

    def _shown(self) -> str:
        shown = self.value[: self.caret] + self.composing + self.value[self.caret :]
        return "•" * len(shown) if self.secret else shown

    def _x_of(self, index: int) -> int:
        """Where that letter starts, with the line slid left to keep the caret in sight."""
        size, shown = theme.BODY * self.scale, self._shown()
        caret = text.width(shown[: self.caret + len(self.composing)], size)
        slide = max(0, caret - self.rect.width + 2 * self.px(_INSET))
        return self.rect.left + self.px(_INSET) + text.width(shown[:index], size) - slide

    def _index_at(self, x: int) -> int:
        return min(range(len(self.value) + 1), key=lambda index: abs(self._x_of(index) - x))

    def draw(self, surface: pygame.Surface) -> None:
        panels.WELL.lit(self.glow / 2).draw(surface, self.rect, self.scale)
        size = theme.BODY * self.scale
        inner = self.rect.inflate(-2 * self.px(_INSET), self.px(26) - self.rect.height)
        if not self._shown():
            text.draw(surface, self.placeholder, inner, size, theme.FAINT)
        clip = surface.get_clip()
        surface.set_clip(self.rect.inflate(-self.px(_INSET), 0))
        caret = self._x_of(self.caret + len(self.composing))
        if self.focused and self.anchor != self.caret:
            left, right = sorted((self._x_of(self.anchor), caret))
            surface.fill(theme.RED_DEEP, (left, inner.top, right - left, inner.height))
        line = text.render(self._shown(), size)
        surface.blit(line, line.get_rect(midleft=(self._x_of(0), inner.centery)))
        if self.focused and self._caret_lit():
            surface.fill(theme.GOLD, (caret, inner.top, max(self.px(2), 1), inner.height))
        surface.set_clip(clip)
        if self.focused:
            panels.ring(theme.GOLD, panels.WELL.radius, 1.5).draw(surface, self.rect, self.scale)
            pygame.key.set_text_input_rect(self.rect)
