"""The cloth that everything lies on."""

import random

import pygame
from pygame import Surface

from assets.make.palette import CLOTHS, DARK_GOLD, RED
from game.art.vector import render

GLOW_SIZE = 128  # the light is so smooth that a small drawing, stretched, is enough
GRAIN_TILE = 192
GRAIN_DEPTH = 7  # in levels of brightness; it also hides the bands of the glow
ORNAMENT_SHARE = 0.62  # of the cloth's shorter side
ORNAMENT_ALPHA = 20


def cloth(size: tuple[int, int], colour: str = "green") -> Surface:
    """Opaque felt, lit in the middle, with a wreath woven in. It is not cached."""
    width, height = size
    # The cloth is symmetrical, so one quarter is painted and then mirrored.
    half = ((width + 1) // 2, (height + 1) // 2)
    glow = Surface((GLOW_SIZE, GLOW_SIZE), depth=32)
    glow.blit(render("cloth-glow", GLOW_SIZE, zip(CLOTHS["green"], CLOTHS[colour], strict=True)))
    quarter = pygame.transform.smoothscale(glow, half)
    ornament = render("cloth-ornament", round(min(half) * ORNAMENT_SHARE), [(RED, DARK_GOLD)])
    ornament.set_alpha(ORNAMENT_ALPHA)
    quarter.blit(ornament, ornament.get_rect(bottomright=half))

    felt = Surface(size, depth=32)
    for right in (False, True):
        for lower in (False, True):
            corner = (right * (width // 2), lower * (height // 2))
            felt.blit(pygame.transform.flip(quarter, right, lower), corner)
    grain = _grain()
    for x in range(0, width, GRAIN_TILE):
        for y in range(0, height, GRAIN_TILE):
            felt.blit(grain, (x, y), special_flags=pygame.BLEND_RGB_ADD)
    return felt


def _grain() -> Surface:
    noise = random.Random(0).randbytes(GRAIN_TILE * GRAIN_TILE)
    speckles = pygame.image.frombytes(noise, (GRAIN_TILE, GRAIN_TILE), "P")
    levels = [value * GRAIN_DEPTH // 255 for value in range(256)]
    speckles.set_palette([(level // 2, level, level * 3 // 4) for level in levels])
    grain = Surface(speckles.size, depth=32)
    grain.blit(speckles)
    return grain
