"""The logo, ornaments, avatars, emotes and icons."""

from typing import Literal

import pygame
from pygame import Color, Surface
from pygame.typing import ColorLike

from assets.make.moods import Mood
from engine.charms import Charm
from game.art.cache import MIB, SurfaceCache
from game.art.vector import render
from game.present.names import AVATARS, EMOTES, IconName

# fmt: off
type PictureName = Literal[
    "logo", "logo-ru", "icon", "cap", "epaulette", "corner", "divider", "wreath", "road", "nose",
]
# fmt: on

_cache = SurfaceCache(24 * MIB)


def picture(name: PictureName, height: int) -> Surface:
    return _drawing(name, height)


def avatar(index: int, size: int, mood: Mood = Mood.CALM) -> Surface:
    return _drawing(f"avatars/{AVATARS[index]}-{mood}", size)


def charm(which: Charm, size: int) -> Surface:
    return _drawing(f"charms/{which}", size)


def emote(index: int, size: int) -> Surface:
    return _drawing(f"emotes/{EMOTES[index]}", size)


def icon(name: IconName, size: int, colour: ColorLike) -> Surface:
    """A square icon in one colour, which may be translucent."""
    tint = Color(colour)

    def paint() -> Surface:
        white = render(f"icons/{name}", size)
        white.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
        return white

    return _cache.get((name, size, int(tint)), paint)


def _drawing(name: str, height: int) -> Surface:
    return _cache.get((name, height), lambda: render(name, height))
