"""The music player, on SDL's silent device."""

import time

import pygame
import pytest

from game.art.audio import Audio
from game.art.music import Backing, Music


def levels(music, seconds, backing):
    """Of the calm layer and the urgent one, once that piece has played so long."""
    for _ in range(round(seconds * 10)):
        music.update(0.1, backing)
    deadline = time.monotonic() + 10
    while music.playing and not pygame.mixer.Channel(0).get_busy():
        assert time.monotonic() < deadline
        music.update(0, backing)
    return [pygame.mixer.Channel(number).get_volume() for number in range(2)]


def test_it_tightens_changes_piece_and_has_a_volume_of_its_own(driver):
    music = Music(Audio(volume=0))
    music.volume = 1
    assert levels(music, 1, Backing("table")) == [1, 0]
    assert levels(music, 1.5, Backing("table", 1)) == pytest.approx([1, 0.5], abs=0.02)
    music.volume = 0.5
    assert levels(music, 1, Backing("boss")) == [0.25, 0]
    assert music.playing == "boss"
    music.volume = 0
    levels(music, 1, Backing("boss"))
    assert not pygame.mixer.Channel(0).get_busy()
