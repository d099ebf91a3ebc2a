"""Things that appear for a moment: speech bubbles, the ring of a trump, and confetti."""

import math
import random
from collections.abc import Iterator
from dataclasses import dataclass

import pygame
from pygame import Surface, Vector2

from game.present.touch import Point
from game.table import signs
from game.table.canvas import Stamp, centred
from game.table.layout import SIGNS, TABLE
from game.ui import theme

_POP_SECONDS = 0.16
_RING_SECONDS, _RING_FRAMES = 0.34, 10
_GRAVITY, _DRAG = 620, 1.6
_CONFETTI = (theme.GOLD, theme.RED, theme.CREAM, theme.MINT, theme.GOLD_LIGHT)
_TWIRL_FRAMES = 6


@dataclass
class Effect:
    at: Point
    seconds: float
    age: float

    def stamp(self, unit: float) -> Stamp:
        raise NotImplementedError

    @property
    def is_still(self) -> bool:
        return False


@dataclass
class Bubble(Effect):
    image: Surface

    def stamp(self, unit: float) -> Stamp:
        rise = 12 * unit * (1 - theme.ease_out(self.age / _POP_SECONDS))
        return centred(SIGNS + 1, self.image, (self.at[0], self.at[1] + rise))

    @property
    def is_still(self) -> bool:
        return self.age > 2 * _POP_SECONDS


@dataclass
class Ring(Effect):
    size: int

    def stamp(self, unit: float) -> Stamp:
        frame = int(self.age / self.seconds * _RING_FRAMES)
        return centred(TABLE - 1, _ring(self.size, frame), self.at)


@dataclass
class Speck(Effect):
    speed: Vector2  # units a second
    colour: theme.Colour

    def stamp(self, unit: float) -> Stamp:
        flown = self.speed * (1 - math.exp(-_DRAG * self.age)) / _DRAG
        fallen = _GRAVITY * self.age**2 / 4
        size = round(13 * unit * min(1.0, 3 * (1 - self.age / self.seconds)))
        frame = int(self.age * 14 + self.speed.x) % _TWIRL_FRAMES
        at = self.at[0] + flown.x * unit, self.at[1] + (flown.y + fallen) * unit
        return centred(SIGNS, _petal(self.colour, max(size, 2), frame), at)


class Effects:
    def __init__(self) -> None:
        self._live: list[Effect] = []
        self._rng = random.Random(0)

    def clear(self) -> None:
        self._live = []

    def bubble(self, image: Surface, at: Point, seconds: float) -> None:
        """It replaces any bubble in the same place."""
        self._live = [each for each in self._live if each.at != at]
        self._live.append(Bubble(at, seconds, 0, image))

    def ring(self, at: Point, size: float, delay: float) -> None:
        self._live.append(Ring(at, _RING_SECONDS, -delay, round(size)))

    def confetti(
        self, at: Point, count: int, force: float, seconds: float, delay: float = 0
    ) -> None:
        rng = self._rng
        for _ in range(count):
            speed = Vector2(force * rng.uniform(0.35, 1), 0).rotate(rng.uniform(0, 360))
            speed.y -= force * 0.25
            life = seconds * rng.uniform(0.7, 1)
            self._live.append(Speck(at, life, -delay, speed, rng.choice(_CONFETTI)))

    def update(self, dt: float) -> bool:
        """Let time pass; true if the picture changed."""
        for effect in self._live:
            effect.age += dt
        changed = any(each.age >= each.seconds or not each.is_still for each in self._live)
        self._live = [each for each in self._live if each.age < each.seconds]
        return changed

    def draw(self, surface: Surface, unit: float) -> None:
        """Where there is no canvas."""
        for stamp in self.stamps(unit):
            assert isinstance(stamp.image, Surface)
            surface.blit(stamp.image, stamp.rect)

    def stamps(self, unit: float) -> Iterator[Stamp]:
        return (effect.stamp(unit) for effect in self._live if effect.age >= 0)


@signs.cached
def _ring(size: int, frame: int) -> Surface:
    progress = (frame + 1) / _RING_FRAMES
    radius = round(size * (0.45 + 0.4 * theme.ease_out(progress)))
    image = Surface((2 * radius + 2, 2 * radius + 2), pygame.SRCALPHA)
    colour = (*theme.GOLD_LIGHT, round(230 * (1.05 - progress)))
    width = max(2, round(size * 0.07 * (1.1 - progress)))
    pygame.draw.circle(image, colour, image.get_rect().center, radius, width)
    return image


@signs.cached
def _petal(colour: theme.Colour, size: int, frame: int) -> Surface:
    image = Surface((2 * size, 2 * size), pygame.SRCALPHA)
    image.fill((*colour, 0))
    pygame.draw.ellipse(image, colour, (0, size // 2, 2 * size, size))
    return pygame.transform.rotozoom(image, frame * 180 / _TWIRL_FRAMES, 0.5)
