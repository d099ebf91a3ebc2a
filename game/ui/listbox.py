"""A scrolling list that draws only the rows in sight, however many it has."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar, Self

import pygame

from game.present.commands import Command
from game.ui import decor, keys, panels, theme
from game.ui.widget import Point, Widget

type RowPainter = Callable[[pygame.Surface, pygame.Rect, float, int], object]

_BAR_ROOM = 18
_BAR_WIDTH = 7
_SHORTEST_THUMB = 36
_ROW_GAP = 6
_WHEEL_UNITS = 70
_GLIDE_RATE = 22


@dataclass(eq=False)
class ListBox(Widget):
    """`paint(surface, rect, scale, index)` draws a row. With `pick`, rows are buttons.

    `selected` is the row that the keyboard is on. A list that `follows` keeps its end in sight.
    """

    count: int
    row_height: float
    paint: RowPainter
    pick: Callable[[int], object] | None = None
    selected: int = 0
    follows: bool = False

    interactive: ClassVar[bool] = True

    def __post_init__(self) -> None:
        super().__post_init__()
        self.offset = self._goal = self._furthest if self.follows else 0.0
        self._on_bar = False
        self._reveal()
        self.offset = self._goal

    @property
    def _furthest(self) -> float:
        return max(0.0, self.count * self.row_height - self.box[3])

    def inherit(self, old: Self) -> None:
        super().inherit(old)
        self.offset, self._on_bar = min(old.offset, self._furthest), old._on_bar
        self.selected = max(0, min(old.selected, self.count - 1))
        if not (self.follows and old._goal >= old._furthest):
            self._scroll_to(old._goal)

    def update(self, dt: float) -> bool:
        gap = self._goal - self.offset
        self.offset = self._goal if abs(gap) < 0.5 else self.offset + gap * _GLIDE_RATE * dt
        return super().update(dt) or gap != 0

    def scroll(self, notches: float) -> None:
        self._scroll_to(self._goal - notches * _WHEEL_UNITS)

    def press(self, position: Point) -> None:
        self._on_bar = bool(self._furthest) and position[0] >= self.rect.right - self.px(_BAR_ROOM)
        self.drag(position)

    def drag(self, position: Point) -> None:
        if self._on_bar:
            thumb = self._thumb().height
            share = (position[1] - self.rect.top - thumb / 2) / max(self.rect.height - thumb, 1)
            self._scroll_to(share * self._furthest)

    def click(self, position: Point) -> None:
        index = int(((position[1] - self.rect.top) / self.scale + self.offset) // self.row_height)
        if not self._on_bar:
            self._pick(index)

    def key(self, event: pygame.Event) -> bool:
        if keys.pressed(event, Command.CONFIRM) and self.pick:
            self._pick(self.selected)
            return True
        page = max(1, int(self.box[3] // self.row_height))
        steps = {
            Command.UP: -1,
            Command.DOWN: 1,
            Command.PAGE_UP: -page,
            Command.PAGE_DOWN: page,
            Command.HOME: -self.count,
            Command.END: self.count,
        }
        if not (step := keys.pick(event, steps)):
            return False
        before = self.selected, self._goal
        if self.pick:
            self.selected = max(0, min(self.selected + step, self.count - 1))
            self._reveal()
        else:
            self._scroll_to(self._goal + step * self.row_height)
        # At either end the key is left for the focus to move on.
        return before != (self.selected, self._goal)

    def row_rect(self, index: int) -> pygame.Rect:
        top = self.rect.top + self.px(index * self.row_height - self.offset)
        width = self.rect.width - (self.px(_BAR_ROOM) if self._furthest else 0)
        height = self.px(self.row_height - (_ROW_GAP if self.pick else 0))
        return pygame.Rect(self.rect.left, top, width, height)

    def _pick(self, index: int) -> None:
        if self.pick and 0 <= index < self.count:
            decor.audio.play("click")
            self.selected = index
            self.pick(index)

    def _scroll_to(self, offset: float) -> None:
        self._goal = min(max(offset, 0.0), self._furthest)

    def _reveal(self) -> None:
        if self.pick:
            top = self.selected * self.row_height
            self._scroll_to(max(min(self._goal, top), top + self.row_height - self.box[3]))

    def _thumb(self) -> pygame.Rect:
        share = self.box[3] / (self.box[3] + self._furthest)
        height = max(round(self.rect.height * share), self.px(_SHORTEST_THUMB))
        top = self.rect.top + round((self.rect.height - height) * self.offset / self._furthest)
        return pygame.Rect(self.rect.right - self.px(_BAR_WIDTH), top, self.px(_BAR_WIDTH), height)

    def draw(self, surface: pygame.Surface) -> None:
        clip = surface.get_clip()
        surface.set_clip(self.rect)
        last = min(self.count, int((self.offset + self.box[3]) // self.row_height) + 1)
        for index in range(int(self.offset // self.row_height), last):
            row = self.row_rect(index)
            if self.pick:
                pointed = self.pointer is not None and row.collidepoint(self.pointer)
                panels.TILE.lit(pointed).draw(surface, row, self.scale)
            self.paint(surface, row, self.scale, index)
        surface.set_clip(clip)
        if self._furthest:
            thumb = self._thumb()
            track = pygame.Rect(thumb.left, self.rect.top, thumb.width, self.rect.height)
            panels.flat(theme.LACQUER_LIGHT).draw(surface, track, self.scale)
            panels.flat(theme.GOLD_DEEP).draw(surface, thumb, self.scale)

    def draw_focus(self, surface: pygame.Surface) -> None:
        if self.pick and self.count:
            row = self.row_rect(self.selected).clip(self.rect)
            panels.ring(theme.CREAM, panels.TILE.radius).draw(surface, row, self.scale)
        else:
            super().draw_focus(surface)
