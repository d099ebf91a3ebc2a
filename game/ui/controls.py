"""The widgets that a player presses and slides."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import ClassVar, Self

import pygame

from game.art import pictures
from game.present.commands import SIDEWAYS, Command
from game.present.names import IconName
from game.ui import decor, keys, panels, text, theme
from game.ui.panels import Panel
from game.ui.widget import Painter, Point, Widget

_SINK = 2
_KNOB = Panel(theme.CREAM, (224, 200, 160), radius=99, shadow=3)
_GROOVE = Panel(panels.WELL.top, panels.WELL.bottom, theme.BRONZE, 1.2, 99)
_FILLED = Panel(theme.RED_DEEP, theme.RED, theme.GOLD, 1.2, 99)
_CHOSEN = Panel(panels.GOLD.top, panels.GOLD.bottom, radius=8, gloss=0.2)


@dataclass(eq=False)
class Control(Widget):
    """A widget that a click, Enter or Space activates."""

    interactive: ClassVar[bool] = True

    def activate(self) -> None:
        """Do what it is for."""

    def click(self, position: Point) -> None:
        self.activate()

    def key(self, event: pygame.Event) -> bool:
        confirmed = keys.pressed(event, Command.CONFIRM)
        if confirmed:
            self.activate()
        return confirmed


@dataclass(eq=False)
class Button(Control):
    """A lacquer button with words, an icon or both, or a face that `paint` draws."""

    words: str
    action: Callable[[], object]
    panel: Panel = panels.PLATE
    icon: IconName | None = None
    size: float = theme.BODY
    paint: Painter | None = None

    def activate(self) -> None:
        decor.audio.play("click")
        self.action()

    def draw(self, surface: pygame.Surface) -> None:
        sunk = self.held and self.pointer is not None
        rect = self.rect.move(0, self.px(_SINK if sunk else -self.glow))
        panel = self.panel.lit(0 if sunk else self.glow) if self.enabled else panels.DISABLED
        panel.draw(surface, rect, self.scale)
        if self.paint:
            self.paint(surface, rect, self.scale)
            return
        colour = theme.CREAM if self.enabled else theme.FAINT
        tint = theme.GOLD if self.enabled else theme.FAINT
        if self.enabled and self.panel is panels.GOLD:
            colour = tint = theme.LACQUER
        side = self.px(self.size * 1.2) if self.icon else 0
        gap = self.px(10) if self.icon and self.words else 0
        room = rect.width - self.px(24) - side - gap if self.words else None
        words = text.render(self.words, self.size * self.scale, colour, "display", room)
        left = rect.centerx - (side + gap + words.get_width()) // 2
        if self.icon:
            surface.blit(pictures.icon(self.icon, side, tint), (left, rect.centery - side // 2))
        surface.blit(words, words.get_rect(midleft=(left + side + gap, rect.centery)))


@dataclass(eq=False)
class Toggle(Control):
    """Words on the left, and a switch on the right."""

    words: str
    value: bool
    change: Callable[[bool], object]
    knob: float = field(init=False)

    def __post_init__(self) -> None:
        super().__post_init__()
        self.knob = float(self.value)

    def inherit(self, old: Self) -> None:
        super().inherit(old)
        self.knob = old.knob

    def activate(self) -> None:
        decor.audio.play("tick")
        self.value = not self.value
        self.change(self.value)

    def update(self, dt: float) -> bool:
        before, step = self.knob, dt / theme.HOVER_SECONDS
        self.knob = min(before + step, 1.0) if self.value else max(before - step, 0.0)
        return super().update(dt) or self.knob != before

    def draw(self, surface: pygame.Surface) -> None:
        track = pygame.Rect(0, 0, self.px(56), self.px(30))
        track.midright = self.rect.midright
        room = self.rect.copy()
        room.width -= track.width + self.px(theme.GAP)
        colour = theme.mix(theme.CREAM, theme.GOLD_LIGHT, round(self.glow))
        size = theme.BODY * self.scale
        text.draw(surface, self.words, room, size, colour if self.enabled else theme.FAINT)
        groove = _FILLED if self.knob > 0.5 and self.enabled else _GROOVE
        groove.lit(self.glow).draw(surface, track, self.scale)
        inset = self.px(4)
        side = track.height - 2 * inset
        left = track.left + inset + round(self.knob * (track.width - track.height))
        knob = _KNOB if self.enabled and self.knob > 0.5 else panels.flat(theme.FAINT)
        knob.draw(surface, pygame.Rect(left, track.top + inset, side, side), self.scale)


@dataclass(eq=False)
class Choice[T](Control):
    """One of a few `options`, all in sight. Those in `barred` are shown but cannot be chosen."""

    options: Mapping[T, str]
    value: T
    change: Callable[[T], object]
    barred: frozenset[T] = frozenset()

    def choose(self, value: T) -> None:
        if value != self.value and value not in self.barred:
            decor.audio.play("tick")
            self.value = value
            self.change(value)

    def step(self, direction: int) -> None:
        """Choose the next open option that way, going round."""
        order = [value for value in self.options if value not in self.barred or value == self.value]
        at = order.index(self.value) if self.value in order else -1
        self.choose(order[(at + direction) % len(order)])

    def activate(self) -> None:
        self.step(1)

    def click(self, position: Point) -> None:
        for value, cell in self._cells():
            if cell.left <= position[0] < cell.right:
                self.choose(value)

    def key(self, event: pygame.Event) -> bool:
        if direction := keys.pick(event, SIDEWAYS):
            self.step(direction)
            return True
        return super().key(event)

    def _cells(self) -> list[tuple[T, pygame.Rect]]:
        """Longer words get more of the width."""
        inner = self.rect.inflate(-self.px(4) * 2, -self.px(4) * 2)
        shares = [text.width(words, theme.SMALL, "bold") + 30 for words in self.options.values()]
        cells, left = [], float(inner.left)
        for value, share in zip(self.options, shares, strict=True):
            right = left + inner.width * share / sum(shares)
            width = round(right) - round(left)
            cells.append((value, pygame.Rect(round(left), inner.top, width, inner.height)))
            left = right
        return cells

    def draw(self, surface: pygame.Surface) -> None:
        panels.WELL.draw(surface, self.rect, self.scale)
        for value, cell in self._cells():
            colour = theme.CREAM
            if value == self.value:
                (_CHOSEN if self.enabled else panels.DISABLED).draw(surface, cell, self.scale)
                colour = theme.LACQUER if self.enabled else theme.MUTED
            elif value in self.barred or not self.enabled:
                colour = theme.mix(theme.FAINT, theme.LACQUER, 0.35)
            elif self.pointer and cell.collidepoint(self.pointer):
                panels.flat(theme.LACQUER_LIGHT, 8).draw(surface, cell, self.scale)
            room, size = cell.inflate(-self.px(8), 0), theme.SMALL * self.scale
            text.draw(surface, self.options[value], room, size, colour, "bold", "center")


@dataclass(eq=False)
class Stepper[T](Choice[T]):
    """One of many `options`, between two arrows."""

    def click(self, position: Point) -> None:
        self.step(-1 if position[0] < self.rect.left + self.rect.width // 3 else 1)

    def draw(self, surface: pygame.Surface) -> None:
        panels.WELL.lit(self.glow / 2).draw(surface, self.rect, self.scale)
        end = self.px(30)
        colour = theme.CREAM if self.enabled else theme.FAINT
        room, size = self.rect.inflate(-2 * end, 0), theme.SMALL * self.scale
        text.draw(surface, self.options.get(self.value, ""), room, size, colour, "bold", "center")
        if self.enabled:
            for sign, left in (("‹", self.rect.left), ("›", self.rect.right - end)):
                place = pygame.Rect(left, self.rect.top - self.px(2), end, self.rect.height)
                text.draw(surface, sign, place, self.px(28), theme.GOLD, "display", "center")


@dataclass(eq=False)
class Slider(Control):
    """A share from 0 to 1, in `steps` notches."""

    value: float
    change: Callable[[float], object]
    steps: int = 20

    def slide(self, value: float) -> None:
        value = round(min(max(value, 0.0), 1.0) * self.steps) / self.steps
        if value != self.value:
            self.value = value
            self.change(value)
            decor.audio.play("tick")

    def press(self, position: Point) -> None:
        self.drag(position)

    def drag(self, position: Point) -> None:
        track = self._track()
        self.slide((position[0] - track.left) / track.width)

    def key(self, event: pygame.Event) -> bool:
        if direction := keys.pick(event, SIDEWAYS):
            self.slide(self.value + direction / self.steps)
        return bool(direction)

    def _track(self) -> pygame.Rect:
        return self.rect.inflate(-self.px(28), self.px(12) - self.rect.height)

    def draw(self, surface: pygame.Surface) -> None:
        track = self._track()
        _GROOVE.draw(surface, track, self.scale)
        track.width = round(track.width * self.value)
        _FILLED.draw(surface, track, self.scale)
        side = self.px(24 + 4 * round(self.glow))
        knob = pygame.Rect(0, 0, side, side)
        knob.center = track.midright
        _KNOB.draw(surface, knob, self.scale)
