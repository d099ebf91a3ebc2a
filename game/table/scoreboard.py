"""An arcade game's points as they are counted up, and everyone's charms."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import pygame
from pygame import Surface, Vector2

from engine.arcade.acts import Act
from engine.arcade.score import MOST_MULTIPLIER, Award, Standing
from engine.cards import Seat
from engine.charms import Charm
from game.art import pictures
from game.present.arcade_words import award_name, figure
from game.present.picture import Picture, Sitter
from game.present.touch import Point
from game.table import signs
from game.table.canvas import Stamp, centred
from game.table.geometry import Geometry
from game.table.layout import PLATES, SIGNS
from game.ui import decor, panels, text, theme
from game.ui.i18n import _

# In seconds.
_BETWEEN_AWARDS, _HOVER, _FLIGHT = 0.2, 0.75, 0.3
_FLASH, _PULSE = 0.9, 0.45
_CHAIN_ENDS = 1.6  # after this long a silence, the pitch starts low again
_ROLL_RATE = 9.0
_STEPS = 6  # a swelling picture is drawn at this few sizes
_COUNTER = (206, 48)
_STACK, _STACK_PITCH = 4, 36


@dataclass
class _Flight:
    award: Award
    start: Point
    age: float = 0.0


class Scoreboard:
    """The bottom seat's awards fly to its counter one by one. The others' counters only roll."""

    def __init__(self) -> None:
        self.standing: Standing | None = None
        self._rolled: list[float] = []
        self._waiting: deque[_Flight] = deque()
        self._flying: list[_Flight] = []
        self._flashes: dict[Act, float] = {}  # each with the time that it has left
        self._pulse = self._since_award = 0.0
        self._chain = 0

    @property
    def at_rest(self) -> bool:
        return not (self._waiting or self._flying)

    def follow(self, standing: Standing, seat: Seat) -> None:
        if not self.standing or len(self._rolled) != len(standing.points):
            self._rolled = list(map(float, standing.points))
        elif change := standing.multipliers[seat] - self.standing.multipliers[seat]:
            self._pulse = _PULSE
            if change < 0:
                decor.audio.play("sink")
        self.standing = standing

    def settle(self) -> None:
        self._waiting.clear()
        self._flying, self._flashes, self._pulse = [], {}, 0.0
        self._rolled = list(map(float, self.standing.points)) if self.standing else []

    def count(self, award: Award, start: Point) -> None:
        """Several cards that earn alike in one move share a label."""
        last = self._waiting[-1].award if self._waiting else None
        if last and last._replace(points=0, card=None) == award._replace(points=0, card=None):
            self._waiting[-1].award = last._replace(points=last.points + award.points)
        else:
            self._waiting.append(_Flight(award, start))

    def flash(self, act: Act) -> None:
        if not self._flashes:
            decor.audio.play("charm")
        self._flashes.setdefault(act, _FLASH)

    def update(self, dt: float, unit: float) -> bool:
        """Let time pass; true if the picture changed."""
        if not self.standing:
            return False
        changed = bool(self._flying or self._flashes or self._pulse)
        self._since_award += dt
        if self._waiting and self._since_award >= _BETWEEN_AWARDS:
            self._launch(self._waiting.popleft(), unit)
        for flight in self._flying:
            flight.age += dt
        self._flying = [each for each in self._flying if each.age < _HOVER + _FLIGHT]
        self._flashes = {act: left - dt for act, left in self._flashes.items() if left > dt}
        self._pulse = max(0.0, self._pulse - dt)
        goals = list(self.standing.points)
        for flight in (*self._waiting, *self._flying):
            goals[flight.award.seat] -= flight.award.total
        if goals == self._rolled:
            return changed
        self._rolled = [
            goal if abs(goal - now) < 1 else now + (goal - now) * min(1, _ROLL_RATE * dt)
            for goal, now in zip(goals, self._rolled, strict=True)
        ]
        return True

    def stamps(
        self, picture: Picture, sitters: Sequence[Sitter], geometry: Geometry, is_still: bool
    ) -> Iterator[Stamp]:
        if not self.standing or len(self._rolled) != picture.seats:
            return
        unit, own = geometry.unit, geometry.bottom
        for act, at, size in charm_places(picture, geometry):
            swell = _swell(self._flashes.get(act, 0) / _FLASH)
            if swell:
                yield centred(PLATES + 4, signs.halo(round(size * 1.15), theme.GOLD_LIGHT), at)
            yield centred(
                PLATES + 5 + bool(swell), _charm(act[1], round(size), 0 if is_still else swell), at
            )
        points = [
            round(now) + (each.banked or 0)
            for now, each in zip(self._rolled, sitters, strict=False)
        ]
        for seat, total in enumerate(points):
            if seat != own and sitters[seat].banked is not None:
                x, y = geometry.stations[seat].avatar
                label = signs.pill(figure(_, total), signs.GOLD, 14, unit)
                yield centred(PLATES + 4, label, (x + 30 * unit + label.width / 2, y + 22 * unit))
        x, y = home = _counter_place(geometry)
        yield centred(PLATES + 4, _counter(figure(_, points[own]), unit), home)
        swell = 0 if is_still else _swell(self._pulse / _PULSE)
        yield centred(
            PLATES + 5, _multiplier(self.standing.multipliers[own], swell, unit), (x + 76 * unit, y)
        )
        for flight in self._flying:
            flown = 0.0 if is_still else min(max(0.0, flight.age - _HOVER) / _FLIGHT, 1) ** 2
            rise = 0.0 if is_still else 14 * unit * theme.ease_out(flight.age / 0.2)
            now = (Vector2(flight.start) - (0, rise)).lerp(home, flown)
            award = flight.award
            words = f"+{figure(_, award.total)}  {award_name(_, award)}"
            label = signs.pill(words, _CHARMED if award.charm else signs.GOLD, 21, unit)
            yield centred(SIGNS + 3, label, (now.x, now.y))

    def _launch(self, flight: _Flight, unit: float) -> None:
        self._chain = 0 if self._since_award > _CHAIN_ENDS else self._chain + 1
        self._since_award = 0.0
        flight.start = flight.start[0], flight.start[1] - self._chain % _STACK * _STACK_PITCH * unit
        self._flying.append(flight)
        decor.audio.play("point", self._chain)
        if flight.award.charm:
            self._flashes[flight.award.seat, flight.award.charm] = _FLASH


_CHARMED = panels.Panel((150, 84, 176), (92, 42, 118), theme.GOLD_LIGHT, 1.5, 99, shadow=3)


def charm_places(picture: Picture, geometry: Geometry) -> Iterator[tuple[Act, Point, float]]:
    """Each charm's centre and size: beside a seat if there is room, or else on its cards' backs."""
    unit, area = geometry.unit, geometry.area
    for seat, charms in enumerate(picture.charms):
        (x, y), fan, _width = geometry.stations[seat]
        for place, charm in enumerate(charms):
            if seat == geometry.bottom:
                at, size = (area.left + (38 + 56 * place) * unit, area.top + 92 * unit), 52
            elif picture.seats <= 3 or picture.faces[seat]:
                size = 46 if picture.seats == 2 else 30
                at = x - (90 + (size + 3) * place) * unit, y - 6 * unit
            else:
                at, size = (
                    (fan[0] + (place - (len(charms) - 1) / 2) * 35 * unit, fan[1] - 6 * unit),
                    33,
                )
            yield (seat, charm), at, size * unit


def _counter_place(geometry: Geometry) -> Point:
    (x, y), unit = geometry.stations[geometry.bottom].avatar, geometry.unit
    return (x + 10 * unit, y - 68 * unit) if geometry.viewer is not None else (x - 190 * unit, y)


def _swell(left: float) -> int:
    """In steps: quickly up, and slowly down."""
    return round(_STEPS * min(left * 1.25, (1 - left) * 5)) if left > 0 else 0


@signs.cached
def _charm(charm: Charm, size: int, swell: int) -> Surface:
    drawn = pictures.charm(charm, round(size * 1.4))
    side = round(size * (1 + 0.4 * swell / _STEPS))
    return pygame.transform.smoothscale(drawn, (side, side))


@signs.cached
def _counter(points: str, unit: float) -> Surface:
    image, rect = signs.plate(panels.NOTICE, _COUNTER[0] * unit, _COUNTER[1] * unit, unit)
    room = pygame.Rect(rect.left + 8 * unit, rect.top, 134 * unit, rect.height)
    text.draw(image, points, room, 27 * unit, theme.GOLD_LIGHT, "display", "right")
    return image


@signs.cached
def _multiplier(times: int, swell: int, unit: float) -> Surface:
    """It glows hotter as it grows."""
    panel = signs.DARK if times == 1 else signs.GOLD if times == MOST_MULTIPLIER else signs.RED
    grown = unit * (1 + 0.5 * swell / _STEPS)
    image, rect = signs.plate(panel, 56 * grown, 56 * grown, unit)
    text.draw(image, f"×{times}", rect, 25 * grown, signs.ink(panel), "display", "center")
    return image
