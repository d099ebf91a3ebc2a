"""What a resize costs in art, beside the floor of filling the window once."""

import itertools

import pygame
import pytest

from game.art.cards import CardStyle, card_face
from game.art.cloth import cloth

WINDOWS = {"1080p": (1920, 1080), "4K": (3840, 2160)}
CARDS = {"nine": 29, "king": 45, "ace": 49}


@pytest.mark.parametrize("window", WINDOWS)
def test_baseline_fill(benchmark, window):
    benchmark(lambda: pygame.Surface(WINDOWS[window], depth=32).fill("darkgreen"))


@pytest.mark.parametrize("window", WINDOWS)
def test_cloth(benchmark, window):
    benchmark(cloth, WINDOWS[window])


@pytest.mark.parametrize("name", CARDS)
def test_a_face_at_a_new_size(benchmark, name):
    heights = itertools.count(220)
    benchmark.pedantic(lambda: card_face(CARDS[name], next(heights), CardStyle()), rounds=40)
