"""Scenes made of widgets: a page that fills the window, and a sheet that lies over one."""

from collections.abc import Iterable, Iterator

import pygame

from game.app.app import App
from game.app.scene import Scene
from game.present.commands import Command
from game.ui import decor, keys, panels, text, theme
from game.ui.controls import Button
from game.ui.field import TextField
from game.ui.group import Group
from game.ui.i18n import _
from game.ui.widget import Box, Label, Painted, Widget, cell

_RISE = 16
_RISE_SECONDS = 0.28
_DIM = (84, 84, 88)
_TITLE_BOX = (260, 26, 760, 56)
_BACK_BOX = (40, 30, 170, 48)
# Any of these may have changed what the page shows.
_ACTS = (pygame.KEYDOWN, pygame.TEXTINPUT, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


class Page(Scene):
    """`build` lists the widgets on a centred canvas of 1280 by 800 units.

    It runs again after every press and after `refresh`, so a page is a picture of its own fields.
    """

    # Where the hint of the widget under the pointer is written, if anywhere.
    hint_box: Box | None = None
    is_menu = True

    def __init__(self, app: App) -> None:
        self.app = app
        self.group = Group()
        self._stale = True
        self._age = _RISE_SECONDS if app.settings.reduced_motion else 0.0
        self._hint = ""

    def build(self) -> Iterable[Widget]:
        raise NotImplementedError

    def back(self) -> None:
        """What Escape and the Back button do."""
        self.app.pop()

    def refresh(self) -> None:
        self._stale = self.dirty = True

    def header(self, title: str, back: str = "") -> Iterator[Widget]:
        """A title, and a Back button."""
        yield Label(_TITLE_BOX, title, theme.TITLE, theme.GOLD, "display", "center")
        yield Button(_BACK_BOX, back or _("Back"), self.back, icon="back", size=theme.SMALL)

    def resize(self) -> None:
        self.refresh()

    def handle(self, event: pygame.Event) -> bool:
        self._rebuild()
        focus = self.group.focus
        if (
            isinstance(focus, TextField)
            and keys.is_pad(event)
            and keys.pressed(event, Command.CONFIRM)
        ):
            self.app.go.keyboard(focus, self.refresh)
            return True
        used = self.group.handle(event)
        if used and event.type in (*_ACTS, pygame.MOUSEMOTION):
            self.refresh()
        elif keys.pressed(event, Command.BACK):
            self.back()
            return True
        elif event.type == pygame.MOUSEMOTION:
            self.dirty |= self.group.hovering or self.group.hint != self._hint
        return used

    def update(self, dt: float) -> None:
        self._rebuild()
        if self._age < _RISE_SECONDS:
            self._age += dt
            self.group.place(self.app.scale, self.origin)
        self.dirty |= self.group.update(dt)

    def draw(self, surface: pygame.Surface, alpha: float) -> None:
        self._rebuild()
        self.group.by_keys |= keys.device.is_pad
        self.draw_ground(surface)
        self.group.draw(surface)
        self._hint = self.group.hint
        if self.hint_box:
            rect, size = self.to_pixels(self.hint_box), theme.SMALL * self.app.scale
            text.draw_wrapped(surface, self._hint, rect, size, theme.MUTED, "body", "center", True)

    def draw_ground(self, surface: pygame.Surface) -> None:
        surface.blit(decor.cloth(self.app.size, self.app.settings.cloth), (0, 0))

    @property
    def origin(self) -> tuple[float, float]:
        """The canvas's corner in pixels; a new page rises into place."""
        (width, height), scale = self.app.size, self.app.scale
        rise = _RISE * (1 - theme.ease_out(self._age / _RISE_SECONDS))
        x, y = (width - theme.CANVAS[0] * scale) / 2, (height - theme.CANVAS[1] * scale) / 2
        return round(x), round(y + rise * scale)

    def to_pixels(self, box: Box) -> pygame.Rect:
        return cell(pygame.Rect(self.origin, (0, 0)), self.app.scale, box)

    def _rebuild(self) -> None:
        if self._stale:
            self._stale = False
            self.group.set(self.build(), self.app.scale, self.origin)


class Sheet(Page):
    """A page for `App.open`: it dims what is under it, and a click outside closes it."""

    dims = True
    outlives_scene = False  # at a table, when the next game or the lobby comes
    closes_outside = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._board: Box = (0, 0, *theme.CANVAS)

    def back(self) -> None:
        self.app.close(self)

    def board(self, width: float, height: float, title: str) -> Iterator[Widget]:
        """A centred board with a title. Its contents go `inside`."""
        x, y = (theme.CANVAS[0] - width) / 2, (theme.CANVAS[1] - height) / 2
        return self.board_at((x, y, width, height), title)

    def board_at(self, box: Box, title: str) -> Iterator[Widget]:
        x, y, width, _height = self._board = box
        yield Painted(self._board, decor.draw_board)
        yield Label((x + 96, y + 24, width - 192, 44), title, 30, theme.GOLD, "display", "center")

    @property
    def inside(self) -> Box:
        x, y, width, height = self._board
        return x + theme.PADDING, y + 92, width - 2 * theme.PADDING, height - 92 - theme.PADDING

    def done_button(self, words: str = "") -> Button:
        """The button at the foot of the board that closes it."""
        x, y, width, height = self.inside
        box = (x + width / 2 - 120, y + height - 50, 240, 50)
        return Button(box, words or _("Close"), self.back, panels.RED)

    def handle(self, event: pygame.Event) -> bool:
        if super().handle(event):
            return True
        clicked = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        if (
            clicked
            and self.closes_outside
            and not self.to_pixels(self._board).collidepoint(event.pos)
        ):
            self.back()
        return True

    def areas(self) -> list[pygame.Rect]:
        if self.dims:
            return super().areas()
        self._rebuild()
        reach = 2 * panels.BOARD.margin(self.app.scale) + 2
        return [self.to_pixels(self._board).inflate(reach, reach)]

    def draw_ground(self, surface: pygame.Surface) -> None:
        if self.dims:
            surface.fill(_DIM, special_flags=pygame.BLEND_RGB_MULT)
