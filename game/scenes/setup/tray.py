"""A table seen from above, before the deal: a lacquer tray with the seats around it."""

import math
from collections.abc import Callable
from copy import replace
from dataclasses import dataclass
from typing import ClassVar

import pygame

from game.art import pictures
from game.present.names import IconName
from game.table.plates import TEAM_PANELS, portrait
from game.ui import decor, panels, text, theme
from game.ui.controls import Control
from game.ui.theme import Colour
from game.ui.widget import Box, Label, Painted, Widget

CENTRE = (420, 420)
MIDDLE: Box = (CENTRE[0] - 190, CENTRE[1] - 102, 380, 170)
_TRAY: Box = (CENTRE[0] - 310, CENTRE[1] - 248, 620, 464)
_REACH = (305, 236)
_SEAT = (156, 138)
_FACE = 88
_PANEL = replace(
    panels.BOARD,
    top=(150, 28, 30),
    bottom=(84, 12, 20),
    radius=232,
    rim_width=5,
    inlay=theme.GOLD_DEEP,
)
_INLAY = replace(panels.BOARD, radius=200, shadow=0, inlay=None)
_BORDER = 34
_MARKS_A_SIDE, _MARKS_AN_END = 8, 34
_BEADS = (
    (12, panels.Panel(theme.GOLD_LIGHT, theme.GOLD_DEEP, radius=99)),
    (6, panels.flat(theme.CREAM)),
)
_VACANT = panels.Panel(theme.LACQUER_LIGHT, theme.LACQUER, theme.BRONZE, 2, 99, 4)
_TEAM_PLATES = tuple(
    replace(panels.PLATE, top=theme.mix(team.top, theme.LACQUER, 0.3), bottom=team.bottom)
    for team in TEAM_PANELS
)


def tray() -> Widget:
    return Painted(_TRAY, _paint_tray)


def _paint_tray(surface: pygame.Surface, rect: pygame.Rect, scale: float) -> None:
    _PANEL.draw(surface, rect, scale)
    _INLAY.draw(surface, rect.inflate(-2 * _BORDER * scale, -2 * _BORDER * scale), scale)
    # Beads run round the border: along its two straight sides and its two round ends.
    radius, straight = (rect.height - (_BORDER + 6) * scale) / 2, rect.width - rect.height
    marks = [(straight * (n / _MARKS_A_SIDE - 0.5), -radius) for n in range(_MARKS_A_SIDE)]
    for step in range(_MARKS_AN_END):
        angle = math.pi * step / _MARKS_AN_END
        marks.append((straight / 2 + radius * math.sin(angle), -radius * math.cos(angle)))
    for index, (x, y) in enumerate(marks + [(-x, -y) for x, y in marks]):
        side, bead = _BEADS[index % len(_BEADS)]
        place = pygame.Rect(0, 0, round(side * scale), round(side * scale))
        bead.draw(surface, place.move_to(center=rect.move(x, y).center), scale)


def seat_box(place: int, seats: int) -> Box:
    """Place 0 is at the bottom, and the others follow clockwise."""
    angle = math.tau * place / seats
    x, y = CENTRE[0] - _REACH[0] * math.sin(angle), CENTRE[1] + _REACH[1] * math.cos(angle)
    return round(x - _SEAT[0] / 2), round(y - _SEAT[1] / 2), *_SEAT


@dataclass(eq=False)
class SeatBadge(Control):
    """A face over a name plate. With no `avatar` it shows `icon` in an empty ring."""

    words: str
    status: str
    action: Callable[[], object] | None = None
    avatar: int | None = None
    icon: IconName | None = None
    status_colour: Colour = theme.MUTED
    team: int | None = None
    durak: int = 0  # times this evening
    epaulettes: int = 0

    focus_radius: ClassVar[float] = 18

    def __post_init__(self) -> None:
        super().__post_init__()
        self.enabled = self.action is not None

    def activate(self) -> None:
        if self.action:
            decor.audio.play("click")
            self.action()

    def draw(self, surface: pygame.Surface) -> None:
        face = pygame.Rect(0, 0, self.px(_FACE), self.px(_FACE))
        face.midtop = (self.rect.centerx, self.rect.top - self.px(4 * self.glow))
        _VACANT.lit(self.glow).draw(surface, face, self.scale)
        if self.avatar is not None:
            decor.draw_centred(surface, portrait(self.avatar, face.height, self.epaulettes), face)
        elif self.icon:
            decor.draw_centred(surface, pictures.icon(self.icon, self.px(40), theme.GOLD), face)
        plate = pygame.Rect(self.rect.left, 0, self.rect.width, self.px(54))
        plate.bottom = self.rect.bottom
        panel = panels.PLATE if self.team is None else _TEAM_PLATES[self.team]
        panel.lit(self.glow).draw(surface, plate, self.scale)
        line = plate.inflate(-self.px(14), self.px(26) - plate.height)
        name, status = line.move(0, -self.px(11)), line.move(0, self.px(12))
        text.draw(surface, self.words, name, self.px(19), face="bold", align="center")
        size = theme.TINY * self.scale
        text.draw(surface, self.status, status, size, self.status_colour, align="center")
        self._draw_tally(surface, face)

    def _draw_tally(self, surface: pygame.Surface, face: pygame.Rect) -> None:
        if self.durak:
            corner = face.move(self.px(52), -self.px(24))
            decor.draw_centred(surface, pictures.picture("cap", self.px(40)), corner)
            count = pygame.Rect(0, 0, self.px(36), self.px(24))
            count.center = (corner.centerx + self.px(8), corner.centery + self.px(28))
            panels.GOLD.draw(surface, count, self.scale)
            size = theme.TINY * self.scale
            text.draw(surface, f"×{self.durak}", count, size, theme.LACQUER, "bold", "center")


def emblem(words: str) -> list[Widget]:
    """Words between two vines, for the middle of the tray."""
    x, y, width, _height = MIDDLE
    return [
        Painted((x, y + 24, width, 30), decor.draw_divider),
        Label((x, y + 62, width, 46), words, 30, theme.GOLD, "display", "center"),
        Painted((x, y + 116, width, 30), decor.draw_divider),
    ]
