from typing import get_args

import pygame
import pytest

from game.art.audio import MUSIC_CHANNELS, Audio
from game.present.names import SoundName


@pytest.fixture(autouse=True)
def closed_mixer(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.quit()
    yield
    pygame.mixer.quit()


def played(audio, name):
    audio.play(name)
    sound = pygame.mixer.Channel(MUSIC_CHANNELS).get_sound()
    pygame.mixer.stop()
    return sound


def test_without_a_device_it_is_silent(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no such driver")
    Audio().play("deal")
    assert pygame.mixer.get_init() is None


def test_the_device_stays_closed_until_something_is_to_be_heard():
    audio = Audio(volume=0)
    audio.play("win")
    assert pygame.mixer.get_init() is None
    audio.volume = 0.5
    assert played(audio, "win").get_volume() == 0.25


def test_every_name_has_a_sound_of_its_own():
    audio = Audio()
    names = get_args(SoundName.__value__)
    assert len({played(audio, name).get_raw() for name in names}) == len(names)


def test_cards_dealt_in_a_row_do_not_sound_the_same():
    audio = Audio()
    assert played(audio, "deal").get_raw() != played(audio, "deal").get_raw()
