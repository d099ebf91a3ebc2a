"""Cached text that fits the room it is given and that no string can crash. Sizes are pixels."""

import math
import unicodedata
from functools import lru_cache
from typing import Literal

import pygame

from game.ui import fonts, theme
from game.ui.fonts import Face
from game.ui.theme import Colour

type Align = Literal["left", "center", "right"]


# Controls, zero-width marks and lone surrogates make SDL_ttf raise or break the line.
_UNPRINTABLE = {"Cc", "Cf", "Cs", "Zl", "Zp"}
_AS_EMOJI = "\ufe0f"
_LONGEST_LINE = 400
_SMALLEST_SHARE = 0.74
_SPACE = 0.25  # of the size
LINE_SPACING = 1.24


def printable(text: str) -> str:
    return "".join(
        c for c in text if unicodedata.category(c) not in _UNPRINTABLE and c != _AS_EMOJI
    )


@lru_cache(maxsize=4096)
def width(text: str, size: float, face: Face = "body") -> int:
    words = printable(text[:_LONGEST_LINE]).split(" ")
    if len(words) == 1:
        return fonts.word_width(words[0], round(size), face)
    return sum(width(word, size, face) for word in words) + _space(size) * (len(words) - 1)


def _space(size: float) -> int:
    """Words are set one by one: at small sizes the font's kerning all but closes its spaces."""
    return math.ceil(round(size) * _SPACE)


@lru_cache(maxsize=512)
def render(
    text: str,
    size: float,
    colour: Colour = theme.CREAM,
    face: Face = "body",
    room: float | None = None,
) -> pygame.Surface:
    """One line. Wider than `room`, it shrinks a little, and then ends in an ellipsis.

    The surface is shared: copy it before changing it.
    """
    text, size = printable(text[:_LONGEST_LINE]), round(size)
    if room is not None:
        smallest = size * _SMALLEST_SHARE
        while size - 1 >= smallest and width(text, size, face) > room:
            size -= 1
        if width(text, size, face) > room:
            text = shorten(text, size, face, room)
    tall, left = fonts.line_height(size, face), 0
    line = pygame.Surface((width(text, size, face), tall), pygame.SRCALPHA)
    for word in text.split(" "):
        for image in fonts.word_images(word, size, colour, face):
            line.blit(image, (left, (tall - image.height) // 2))
            left += image.width
        left += _space(size)
    return line


def shorten(text: str, size: float, face: Face, room: float) -> str:
    while text and width(text + "…", size, face) > room:
        text = text[:-1]
    return text.rstrip() + "…"


@lru_cache(maxsize=512)
def wrap(text: str, size: float, room: float, face: Face = "body") -> tuple[str, ...]:
    """Lines no wider than `room`, broken at spaces, or anywhere in a word that is too long."""
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            joined = f"{line} {word}" if line else word
            if width(joined, size, face) <= room:
                line = joined
                continue
            if line:
                lines.append(line)
            line = ""
            for letter in word:
                if line and width(line + letter, size, face) > room:
                    lines.append(line)
                    line = ""
                line += letter
        lines.append(line)
    return tuple(lines)


def draw(
    surface: pygame.Surface,
    text: str,
    rect: pygame.Rect,
    size: float,
    colour: Colour = theme.CREAM,
    face: Face = "body",
    align: Align = "left",
) -> pygame.Rect:
    """One line fitted to `rect` and centred on its height. Returns where it landed."""
    image = render(text, size, colour, face, rect.width)
    place = image.get_rect(center=rect.center)
    if align == "left":
        place.left = rect.left
    elif align == "right":
        place.right = rect.right
    surface.blit(image, place)
    return place


def draw_wrapped(
    surface: pygame.Surface,
    text: str,
    rect: pygame.Rect,
    size: float,
    colour: Colour = theme.CREAM,
    face: Face = "body",
    align: Align = "left",
    middle: bool = False,
) -> None:
    """A paragraph fitted to `rect`, from its top or about its middle."""
    smallest, size = size * _SMALLEST_SHARE, round(size)
    while size - 1 >= smallest and height(text, size, rect.width, face) > rect.height:
        size -= 1
    step = round(size * LINE_SPACING)
    lines = list(wrap(text, size, rect.width, face))
    most = max(1, rect.height // step)
    if len(lines) > most:
        lines[most - 1 :] = [shorten(" ".join(lines[most - 1 : most + 1]), size, face, rect.width)]
    top = rect.centery - step * len(lines) // 2 if middle else rect.top
    for index, line in enumerate(lines):
        row = pygame.Rect(rect.left, top + index * step, rect.width, step)
        draw(surface, line, row, size, colour, face, align)


def height(text: str, size: float, room: float, face: Face = "body") -> int:
    """The height of `text` wrapped to `room`."""
    return len(wrap(text, size, room, face)) * round(size * LINE_SPACING)


def forget() -> None:
    """Drop the fonts and all that was drawn with them; they die with `pygame.quit`."""
    fonts.forget()
    for cache in (width, render, wrap):
        cache.cache_clear()
