"""The small cached images that say what is going on: pills, badges, slots and bubbles."""

import math
from collections.abc import Callable
from functools import wraps

import pygame
from pygame import Rect, Surface

from engine.cards import Suit
from game.art import pictures
from game.art.cache import MIB, SurfaceCache
from game.art.cards import CardStyle, suit_symbol
from game.present.names import IconName
from game.table.geometry import CARD_SHAPE
from game.ui import decor, panels, text, theme
from game.ui.panels import Panel
from game.ui.theme import Colour

DARK = Panel(theme.LACQUER_LIGHT, theme.LACQUER, theme.BRONZE, 1.2, 99, shadow=2)
GOLD = Panel(panels.GOLD.top, panels.GOLD.bottom, theme.GOLD_LIGHT, 1.2, 99, shadow=3, gloss=0.3)
RED = Panel(panels.RED.top, panels.RED.bottom, theme.GOLD, 1.2, 99, shadow=2, gloss=0.2)
BLUE = Panel((52, 116, 200), (28, 66, 138), (170, 205, 250), 1.2, 99, shadow=2, gloss=0.2)
PAPER = Panel(theme.CREAM, (236, 218, 180), theme.GOLD, 1.5, 99, shadow=3)
SHADE = panels.flat((6, 30, 20), opacity=0.62)

CLOCK_STEPS = 60

_cache = SurfaceCache(14 * MIB)


def cached[**P](paint: Callable[P, Surface]) -> Callable[P, Surface]:
    """The same arguments give the very same surface, which is how the canvas sees no change."""

    @wraps(paint)
    def lookup(*args: P.args, **named: P.kwargs) -> Surface:
        return _cache.get((paint, args, *named.items()), lambda: paint(*args, **named))

    return lookup


def plate(panel: Panel, width: float, height: float, unit: float) -> tuple[Surface, Rect]:
    """A clear image with a panel of that size in pixels on it, and where the panel lies."""
    margin = panel.margin(unit)
    rect = Rect(margin, margin, round(width), round(height))
    image = Surface(rect.inflate(2 * margin, 2 * margin).size, pygame.SRCALPHA)
    panel.draw(image, rect, unit)
    return image, rect


def ink(panel: Panel) -> Colour:
    return theme.LACQUER if panel in (GOLD, PAPER) else theme.CREAM


@cached
def pill(
    words: str,
    panel: Panel,
    size: float,
    unit: float,
    icon: IconName | None = None,
    widest: float = 900,
) -> Surface:
    """One line on a rounded plate, no wider than `widest` units."""
    side = round(size * 1.05 * unit) if icon else 0
    gap, ends = round(5 * unit) if icon and words else 0, round(size * 0.62 * unit)
    line = text.render(words, size * unit, ink(panel), "bold", widest * unit - side - 2 * ends)
    image, rect = plate(panel, side + gap + line.width + 2 * ends, size * 1.56 * unit, unit)
    if icon:
        mark = pictures.icon(icon, side, ink(panel))
        image.blit(mark, mark.get_rect(midleft=(rect.left + ends, rect.centery)))
    image.blit(line, line.get_rect(midright=(rect.right - ends, rect.centery)))
    return image


@cached
def seal(words: str, is_damning: bool, unit: float) -> Surface:
    """A verdict, as a rubber stamp leaves it."""
    colour = theme.RED if is_damning else theme.TEAL
    line = text.render(words.upper(), 62 * unit, colour, "display")
    paper = Panel(theme.CREAM, theme.CREAM, colour, 7, 14, shadow=6)
    image, rect = plate(paper, line.width + 64 * unit, 96 * unit, unit)
    decor.draw_centred(image, line, rect)
    return pygame.transform.rotozoom(image, 7, 1)


@cached
def badge(words: str, panel: Panel, unit: float, icon: IconName | None = None) -> Surface:
    """A number or an icon on a small disc."""
    image, rect = plate(panel, 30 * unit, 30 * unit, unit)
    if icon:
        decor.draw_centred(image, pictures.icon(icon, round(19 * unit), ink(panel)), rect)
    else:
        text.draw(image, words, rect.move(0, unit), 16 * unit, ink(panel), "display", "center")
    return image


@cached
def medallion(suit: Suit, size: float, style: CardStyle, unit: float) -> Surface:
    image, rect = plate(PAPER, size * unit, size * unit, unit)
    decor.draw_centred(image, suit_symbol(suit, round(size * 0.62 * unit), style), rect)
    return image


@cached
def slot(height: int, lit: bool, unit: float, icon: IconName | None, words: str) -> Surface:
    """The outline of a place where a card may go."""
    colour = theme.GOLD_LIGHT if lit else theme.MINT
    outline = Panel(colour, colour, colour, 3 if lit else 2, 9, opacity=0.3 if lit else 0.1)
    image, rect = plate(outline, height * CARD_SHAPE, height, unit)
    if icon:
        mark = pictures.icon(icon, round(height * 0.28), colour)
        decor.draw_centred(image, mark, rect.move(0, -height * 0.1 * bool(words)))
    label = Rect(
        rect.left + 4 * unit, rect.top + height * 0.6, rect.width - 8 * unit, height * 0.32
    )
    text.draw_wrapped(image, words, label, 17 * unit, colour, "bold", "center")
    return image


@cached
def halo(size: int, colour: Colour) -> Surface:
    """A soft light for a disc of that size to stand in."""
    small = Surface((48, 48), pygame.SRCALPHA)
    small.fill((*colour, 0))
    pygame.draw.circle(small, colour, (24, 24), 16)
    side = round(size * 48 / 26)
    return pygame.transform.smoothscale(pygame.transform.gaussian_blur(small, 4), (side, side))


@cached
def clock_ring(size: int, steps_left: int) -> Surface:
    """What is left of a clock, as an arc to go round an avatar of that size."""
    fine = round(size * 1.2) * 2
    image = Surface((fine, fine), pygame.SRCALPHA)
    colour = theme.CORAL if steps_left < CLOCK_STEPS / 3 else theme.CREAM
    image.fill((*colour, 0))
    turns = [math.tau * step / CLOCK_STEPS for step in range(steps_left + 1)]
    outline = [
        (fine / 2 - math.sin(turn) * radius, fine / 2 - math.cos(turn) * radius)
        for radius, run in ((fine / 2 - 1, turns), (size + 1, turns[::-1]))
        for turn in run
    ]
    pygame.draw.polygon(image, colour, outline)
    return pygame.transform.smoothscale_by(image, 0.5)
