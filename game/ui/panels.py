"""Antialiased lacquer panels of any size, made of two cached ends and a repeated middle."""

import io
import math
from copy import replace
from dataclasses import dataclass
from functools import lru_cache

import pygame

from game.ui import theme
from game.ui.theme import Colour

_MIDDLE = 96
_SHADOW_RINGS = 7
_SHADOW_OPACITY = 0.075
_INLAY_INSET = 7
# A hover fades through this few looks, so that each is rasterised once.
_LIGHT_STEPS = 4


@dataclass(frozen=True, slots=True)
class Panel:
    """A rounded plate, shaded from `top` to `bottom`. Lengths are in units."""

    top: Colour
    bottom: Colour
    rim: Colour | None = None
    rim_width: float = 1.5
    radius: float = 12
    shadow: float = 0
    opacity: float = 1.0
    gloss: float = 0.0
    inlay: Colour | None = None

    def lit(self, amount: float) -> Panel:
        """The same plate under the pointer, `amount` from 0 to 1."""
        amount = round(amount * _LIGHT_STEPS) / _LIGHT_STEPS
        if not amount:
            return self
        return replace(
            self,
            top=theme.mix(self.top, theme.GOLD_LIGHT, 0.16 * amount),
            bottom=theme.mix(self.bottom, theme.GOLD, 0.1 * amount),
            rim=self.rim and theme.mix(self.rim, theme.GOLD_LIGHT, amount),
        )

    def draw(self, surface: pygame.Surface, rect: pygame.Rect, scale: float) -> None:
        """Paint it over `rect`, in pixels. Its shadow reaches `margin(scale)` further."""
        if rect.width < 2 or rect.height < 2:
            return
        margin = self.margin(scale)
        end = math.ceil(min(self.radius * scale, rect.height / 2) + _INLAY_INSET * scale) + margin
        width = min(rect.width, 2 * end + _MIDDLE)
        image = _rasterise(self, width, rect.height, scale)
        top, tall = rect.top - margin, image.get_height()
        if width == rect.width:
            surface.blit(image, (rect.left - margin, top))
            return
        cap, stop = margin + end, rect.right - end
        surface.blit(image, (rect.left - margin, top), (0, 0, cap, tall))
        for x in range(rect.left + end, stop, _MIDDLE):
            surface.blit(image, (x, top), (cap, 0, min(_MIDDLE, stop - x), tall))
        surface.blit(image, (stop, top), (cap + _MIDDLE, 0, cap, tall))

    def margin(self, scale: float) -> int:
        return math.ceil(self.shadow * 1.5 * scale)


def flat(colour: Colour, radius: float = 99, opacity: float = 1.0) -> Panel:
    """A plain pill or disc."""
    return Panel(colour, colour, radius=radius, opacity=opacity)


def ring(colour: Colour, radius: float, width: float = 2.5) -> Panel:
    """An outline with nothing inside."""
    return Panel(colour, colour, colour, width, radius, opacity=0)


BOARD = Panel((44, 25, 29), theme.LACQUER_DEEP, theme.GOLD, 2.5, 22, 14, inlay=theme.BRONZE)
PLATE = Panel(theme.LACQUER_LIGHT, theme.LACQUER, theme.BRONZE, shadow=4, gloss=0.1)
RED = Panel((222, 54, 44), theme.RED_DEEP, theme.GOLD, 2, shadow=5, gloss=0.22)
GOLD = Panel((255, 208, 92), (222, 150, 30), theme.GOLD_LIGHT, shadow=4, gloss=0.4)
TILE = Panel((60, 37, 39), (45, 27, 30), (84, 56, 44), 1)
WELL = Panel((10, 5, 7), (24, 13, 16), (84, 56, 44), 1.2, 10)
NOTICE = Panel(theme.LACQUER_LIGHT, theme.LACQUER, theme.GOLD, radius=14, shadow=8)
DISABLED = Panel((46, 34, 35), (38, 27, 29), (70, 54, 50), 1)


@lru_cache(maxsize=160)
def _rasterise(panel: Panel, width: int, height: int, scale: float) -> pygame.Surface:
    margin = panel.margin(scale)
    radius = min(panel.radius * scale, width / 2, height / 2)

    def shape(inset: float, paint: str, drop: float = 0) -> str:
        return (
            f'<rect x="{margin + inset}" y="{margin + inset + drop}" width="{width - 2 * inset}" '
            f'height="{height - 2 * inset}" rx="{max(radius - inset, 1)}" {paint}/>'
        )

    def stroke(colour: Colour, thickness: float) -> str:
        return f'fill="none" stroke="rgb{colour}" stroke-width="{thickness}"'

    # The SVG reader has no blur, so a soft shadow is a stack of faint outlines, each wider.
    reach = panel.shadow * scale
    parts = []
    for step in range(_SHADOW_RINGS if reach else 0):
        spread = reach * step / _SHADOW_RINGS
        outline = f'{stroke((0, 0, 0), spread + reach)} stroke-opacity="{_SHADOW_OPACITY}"'
        parts.append(shape((reach - spread) / 2, outline, drop=reach / 2))
    rim = max(panel.rim_width * scale, 1) if panel.rim else 0
    if panel.opacity:
        parts.append(shape(rim / 2, 'fill="url(#shade)"'))
    if panel.rim:
        parts.append(shape(rim / 2, stroke(panel.rim, rim)))
    if panel.inlay:
        parts.append(shape(round(_INLAY_INSET * scale) + 0.5, stroke(panel.inlay, max(scale, 1))))
    size = (width + 2 * margin, height + 2 * margin)
    shades = {0: theme.mix(panel.top, theme.WHITE, panel.gloss), 0.2: panel.top, 1: panel.bottom}
    stops = "".join(
        f'<stop offset="{at}" stop-color="rgb{colour}" stop-opacity="{panel.opacity}"/>'
        for at, colour in shades.items()
    )
    svg = (
        f'<svg width="{size[0]}" height="{size[1]}"><linearGradient id="shade" '
        f'gradientUnits="userSpaceOnUse" x1="0" x2="0" y1="{margin}" y2="{margin + height}">'
        f"{stops}</linearGradient>{''.join(parts)}</svg>"
    )
    return pygame.image.load(io.BytesIO(svg.encode()), "panel.svg").convert_alpha()


def forget() -> None:
    """Drop the plates of a window size that has gone."""
    _rasterise.cache_clear()
