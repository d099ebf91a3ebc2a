"""Where things stand on a table of a given size. Constants are in units, results in pixels."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from pygame import Rect

from engine.cards import Seat
from game.present.touch import Point
from game.ui import theme

CARD_SHAPE = 5 / 7
HAND_CARD = 204
TABLE_CARD = 156
PILE_CARD = 132
AVATAR = 70

_CORNER_ZONE = 230  # either side of the hand: the player's plate, and the buttons
_FIELD_INSET = 246
_PILE_X = 98
_SEAT_TOP = 68
_FAN_DROP = 112  # from an avatar's centre to that of its fan
_SIDE_SEAT = (104, 158)
_TOP_SEATS_INSET = 300
_WIDEST_PITCH, _WIDEST_PITCH_BETWEEN_SIDE_SEATS = 370, 270
_SEATS_ARC = 26
_SLOT_PITCH = 0.85  # of a card's height
_ROW_PITCH = 1.14
_SLOTS_IN_A_ROW = 6
_SPECTATOR_ZOOM = 1.45


class Station(NamedTuple):
    """An avatar's centre, the centre of its cards, and how wide those may spread."""

    avatar: Point
    fan: Point
    width: float


class Slot(NamedTuple):
    x: float
    y: float
    height: float

    @property
    def rect(self) -> Rect:
        rect = Rect(0, 0, round(self.height * CARD_SHAPE), round(self.height))
        rect.center = round(self.x), round(self.y)
        return rect


@dataclass(frozen=True)
class Geometry:
    box: tuple[int, int, int, int]
    seats: int
    viewer: Seat | None  # None for a spectator, whose table has large cards in place of a hand

    @property
    def bottom(self) -> Seat:
        return self.viewer or 0

    @property
    def _zoom(self) -> float:
        return _SPECTATOR_ZOOM if self.viewer is None else 1

    @cached_property
    def area(self) -> Rect:
        return Rect(self.box)

    @cached_property
    def unit(self) -> float:
        return theme.scale_of(self.area.size)

    @cached_property
    def middle(self) -> Point:
        return self.area.centerx, self.area.centery + (
            TABLE_CARD * (self._zoom - 1) / 2 - 18
        ) * self.unit

    @cached_property
    def talon(self) -> Point:
        return self.area.left + self._pile_inset, self._piles_y

    @cached_property
    def discard(self) -> Point:
        return self.area.right - self._pile_inset - 14 * self.unit, self._piles_y

    @property
    def room(self) -> Point:
        return self.area.centerx, self.middle[1] + (TABLE_CARD * 0.6 * self._zoom + 20) * self.unit

    @property
    def prompt(self) -> Point:
        return self.area.centerx, self.area.bottom - (
            188 if self.viewer is None else 262
        ) * self.unit

    @cached_property
    def field(self) -> Rect:
        """Where a dropped card counts as played: all between the seats' names and the hand."""
        top, bottom = self.area.top + 120 * self.unit, self.area.bottom - 236 * self.unit
        inset = self._pile_inset + 110 * self.unit
        return Rect(self.area.left + inset, top, self.area.width - 2 * inset, bottom - top)

    @cached_property
    def stations(self) -> tuple[Station, ...]:
        """For each seat; clockwise from the bottom means up the left side first."""
        unit, area = self.unit, self.area
        own = Station(
            (area.left + 108 * unit, area.bottom - 136 * unit),
            (area.centerx, area.bottom - 112 * unit),
            area.width - 2 * _CORNER_ZONE * unit,
        )
        if self.viewer is None:
            y = area.bottom - 112 * unit
            own = Station(
                (area.centerx - 120 * unit, y - 8 * unit),
                (area.centerx + 90 * unit, y + 20 * unit),
                230 * unit,
            )
        others = self.seats - 1
        if self._has_side_seats:
            x, y = _SIDE_SEAT[0] * unit, area.top + _SIDE_SEAT[1] * unit
            left, right = (
                self._station(at, y, 190 * unit) for at in (area.left + x, area.right - x)
            )
            around = [own, left, *self._top_row(others - 2), right]
        else:
            around = [own, *self._top_row(others)]
        return tuple(around[(seat - self.bottom) % self.seats] for seat in range(self.seats))

    def slot(self, index: int, count: int) -> Slot:
        """The place of an attack card among `count` centred ones; further ones go on rightwards."""
        rows = 1 if count <= _SLOTS_IN_A_ROW + 1 else 2
        columns = max(1, math.ceil(count / rows))
        width = self.area.width - 2 * _FIELD_INSET * self.unit
        height = min(
            TABLE_CARD * self._zoom * self.unit * (1, 0.66)[rows - 1], width / columns / _SLOT_PITCH
        )
        pitch = min(width / columns, height * 0.98)
        row = min(index // columns, rows - 1)
        x = self.middle[0] + (index - row * columns - (columns - 1) / 2) * pitch
        y = self.middle[1] + (row - (rows - 1) * 0.62) * height * _ROW_PITCH
        return Slot(x, y, height)

    @property
    def _has_side_seats(self) -> bool:
        return self.seats > 5

    @property
    def _pile_inset(self) -> float:
        """On a very wide window the piles stay near the play."""
        return max(_PILE_X * self.unit, self.area.width / 2 - 680 * self.unit)

    @property
    def _piles_y(self) -> float:
        return self.area.centery + (54 if self._has_side_seats else -18) * self.unit

    def _top_row(self, count: int) -> list[Station]:
        unit = self.unit
        span = self.area.width - 2 * _TOP_SEATS_INSET * unit
        widest = _WIDEST_PITCH_BETWEEN_SIDE_SEATS if self._has_side_seats else _WIDEST_PITCH
        pitch = min(span / max(count - 1, 1), widest * unit)
        width = pitch - 14 * unit if count > 1 else span
        steps = [index - (count - 1) / 2 for index in range(count)]
        return [
            self._station(
                self.area.centerx + step * pitch,
                self.area.top + (_SEAT_TOP + _SEATS_ARC * (2 * step * pitch / span) ** 2) * unit,
                width,
            )
            for step in steps
        ]

    def _station(self, x: float, y: float, width: float) -> Station:
        return Station((x, y), (x, y + _FAN_DROP * self.unit), width)
