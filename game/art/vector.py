"""Turns an SVG file in `assets/art` into a surface that blits quickly."""

import io
from collections.abc import Iterable

import pygame
from pygame import Surface

from assets import ROOT


def render(name: str, height: int, recolour: Iterable[tuple[str, str]] = ()) -> Surface:
    """The drawing `name`, `height` pixels high, with each (old, new) pair of colours swapped."""
    text = (ROOT / "art" / f"{name}.svg").read_text(encoding="utf-8")
    for old, new in recolour:
        text = text.replace(old, new)
    # `load_sized_svg` is often a pixel out, so the size is written into the drawing instead.
    across, down = map(int, text.split('viewBox="0 0 ', 1)[1].split('"', 1)[0].split())
    size = f'width="{max(1, round(height * across / down))}" height="{max(1, height)}"'
    text = text.replace("<svg ", f'<svg {size} preserveAspectRatio="none" ', 1)
    drawing = pygame.image.load(io.BytesIO(text.encode()), "drawing.svg")
    # The loader's order of channels blits forty times slower than that of a plain surface.
    return drawing.convert(Surface((1, 1), pygame.SRCALPHA))
