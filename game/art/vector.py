"""Turns an SVG file in `assets/art` into a surface that blits quickly."""

import io
from collections.abc import Iterable

import pygame
from pygame import Surface

from assets import ROOT

# The loader keeps a drawing's proportions, so a width that is never reached lets the height rule.
ANY_WIDTH = 1 << 15


def render(name: str, height: int, recolour: Iterable[tuple[str, str]] = ()) -> Surface:
    """The drawing `name`, `height` pixels high, with each (old, new) pair of colours swapped."""
    text = (ROOT / "art" / f"{name}.svg").read_text(encoding="utf-8")
    for old, new in recolour:
        text = text.replace(old, new)
    drawing = pygame.image.load_sized_svg(io.BytesIO(text.encode()), (ANY_WIDTH, max(1, height)))
    # The loader's order of channels blits forty times slower than that of a plain surface.
    return drawing.convert(Surface((1, 1), pygame.SRCALPHA))
