"""Plays the game's sounds, or stays silent where there is no device."""

from collections.abc import Iterator
from functools import cached_property
from itertools import cycle

import pygame

from assets import ROOT
from game.present.names import SoundName

CHANNELS = 16  # a quick deal overlaps more sounds than the default eight


class Audio:
    """Opens the device at the first sound, so launching never waits for it."""

    def __init__(self, volume: float = 0.7) -> None:
        self.volume = volume  # from 0 to 1
        self._takes: dict[SoundName, Iterator[pygame.mixer.Sound]] = {}

    def play(self, name: SoundName) -> None:
        """Start a sound. One that has several takes plays them in turn."""
        if self.volume <= 0 or not self._has_device:
            return
        if name not in self._takes:
            files = sorted((ROOT / "sounds").glob(f"{name}-*.wav"))
            self._takes[name] = cycle([pygame.mixer.Sound(file) for file in files])
        sound = next(self._takes[name])
        sound.set_volume(self.volume**2)  # the ear finds a squared scale even
        sound.play()

    @cached_property
    def _has_device(self) -> bool:
        try:
            pygame.mixer.init()
        except pygame.error:
            return False
        pygame.mixer.set_num_channels(CHANNELS)
        return True
