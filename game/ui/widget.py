"""What every widget is, and the ones that only show something."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from typing import ClassVar, Self

import pygame

from game.art import pictures
from game.present.names import IconName
from game.ui import panels, text, theme
from game.ui.fonts import Face
from game.ui.theme import Colour

type Box = tuple[float, float, float, float]
type Point = tuple[int, int]
type Painter = Callable[[pygame.Surface, pygame.Rect, float], object]

_FOCUS_GAP = 4


@dataclass(eq=False)
class Widget:
    """Something in a `box` of units. A `Group` places it, and brings it the pointer and keys."""

    box: Box
    _: KW_ONLY
    enabled: bool = True
    hint: str = ""
    # The widget that has the keyboard when its page opens.
    default: bool = False

    interactive: ClassVar[bool] = False
    focusable: ClassVar[bool] = True
    focus_radius: ClassVar[float] = 15

    def __post_init__(self) -> None:
        self.rect = pygame.Rect(self.box)
        self.scale = 1.0
        self.glow = 0.0
        self.pointer: Point | None = None
        self.held = False
        self.focused = False

    def place(self, scale: float, origin: tuple[float, float]) -> None:
        x, y, width, height = self.box
        self.scale = scale
        self.rect = pygame.Rect(
            round(origin[0] + x * scale),
            round(origin[1] + y * scale),
            round(width * scale),
            round(height * scale),
        )

    def px(self, units: float) -> int:
        return round(units * self.scale)

    def inherit(self, old: Self) -> None:
        """Carry on from the widget that stood here before the page was built again."""
        self.glow, self.pointer, self.held = old.glow, old.pointer, old.held

    def update(self, dt: float) -> bool:
        """Let time pass; true if the picture changed."""
        goal = 1.0 if self.pointer and self.enabled else 0.0
        if self.glow == goal:
            return False
        step = dt / theme.HOVER_SECONDS
        self.glow = min(self.glow + step, 1.0) if goal else max(self.glow - step, 0.0)
        return True

    def press(self, position: Point) -> None:
        """The pointer went down on it."""

    def drag(self, position: Point) -> None:
        """The pointer moved while holding it."""

    def click(self, position: Point) -> None:
        """The pointer went down and came up on it."""

    def scroll(self, notches: float) -> None:
        """The wheel turned over it."""

    def key(self, event: pygame.Event) -> bool:
        """A key or typed text came while it had the focus; true if it was used."""
        return False

    def draw(self, surface: pygame.Surface) -> None:
        raise NotImplementedError

    def draw_focus(self, surface: pygame.Surface) -> None:
        gap = 2 * self.px(_FOCUS_GAP)
        halo = panels.ring(theme.CREAM, self.focus_radius)
        halo.draw(surface, self.rect.inflate(gap, gap), self.scale)


@dataclass(eq=False)
class Label(Widget):
    """Text fitted to its box: one line, or with `wrap` a paragraph."""

    words: str
    size: float = theme.BODY
    colour: Colour = theme.CREAM
    face: Face = "body"
    align: text.Align = "left"
    wrap: bool = False
    middle: bool = False

    def draw(self, surface: pygame.Surface) -> None:
        look = (self.size * self.scale, self.colour, self.face, self.align)
        if self.wrap:
            text.draw_wrapped(surface, self.words, self.rect, *look, self.middle)
        else:
            text.draw(surface, self.words, self.rect, *look)


@dataclass(eq=False)
class Painted(Widget):
    """Whatever `paint(surface, rect, scale)` draws; a panel's `draw` will do."""

    paint: Painter

    def draw(self, surface: pygame.Surface) -> None:
        self.paint(surface, self.rect, self.scale)


@dataclass(eq=False)
class Icon(Widget):
    name: IconName
    colour: Colour = theme.GOLD

    def draw(self, surface: pygame.Surface) -> None:
        image = pictures.icon(self.name, self.rect.height, self.colour)
        surface.blit(image, image.get_rect(center=self.rect.center))


def heading(box: Box, words: str, align: text.Align = "left") -> Label:
    return Label(box, words, theme.HEADING, theme.GOLD, "display", align)


def note(box: Box, words: str, align: text.Align = "left", size: float = theme.SMALL) -> Label:
    return Label(box, words, size, theme.MUTED, align=align, wrap=True)


def columns(box: Box, count: int, gap: float = theme.GAP) -> list[Box]:
    """`box` cut into equal parts, left to right."""
    x, y, width, height = box
    each = (width - gap * (count - 1)) / count
    return [(x + index * (each + gap), y, each, height) for index in range(count)]


def cell(rect: pygame.Rect, scale: float, box: Box) -> pygame.Rect:
    """The pixels of `box`, which is in units from the corner of `rect`."""
    return pygame.Rect([round(each * scale) for each in box]).move(rect.topleft)
