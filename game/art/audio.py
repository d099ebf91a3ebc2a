"""Plays the game's sounds, or stays silent where there is no device."""

from functools import cache, cached_property

import pygame

from assets import ROOT
from game.present.names import SoundName

CHANNELS = 20  # a quick deal overlaps more sounds than the default eight
MUSIC_CHANNELS = 2


class Audio:
    """Opens the device at the first sound, so launching never waits for it."""

    def __init__(self, volume: float = 0.7) -> None:
        self.volume = volume  # from 0 to 1
        self._played: dict[SoundName, int] = {}
        self._takes = cache(_load)

    def play(self, name: SoundName, take: int | None = None) -> None:
        """Start a sound. Its takes are played in turn, unless one is asked for."""
        if self.volume <= 0 or not self.has_device:
            return
        takes = self._takes(name)
        turn = self._played[name] = self._played.get(name, -1) + 1
        sound = takes[turn % len(takes) if take is None else min(take, len(takes) - 1)]
        sound.set_volume(self.volume**2)  # the ear finds a squared scale even
        sound.play()

    @cached_property
    def has_device(self) -> bool:
        try:
            pygame.mixer.init()
        except pygame.error:
            return False
        pygame.mixer.set_num_channels(CHANNELS)
        pygame.mixer.set_reserved(MUSIC_CHANNELS)
        return True


def _load(name: SoundName) -> list[pygame.mixer.Sound]:
    return [pygame.mixer.Sound(file) for file in sorted((ROOT / "sounds").glob(f"{name}-*.wav"))]
