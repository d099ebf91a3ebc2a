"""Plays the piece that is wanted, fading from the last, with its urgent layer as loud as asked."""

from typing import NamedTuple
lazy from concurrent.futures import Future, ThreadPoolExecutor

import pygame

from assets import ROOT
from game.art.audio import MUSIC_CHANNELS, Audio
from game.present.names import PieceName

STINGS = ("victory", "defeat")  # played once
_FADE_SECONDS = 0.35
_TIGHTENING_SECONDS = 3.0


class Backing(NamedTuple):
    piece: PieceName
    urgency: float = 0.0  # from 0 to 1


class Music:
    def __init__(self, audio: Audio) -> None:
        self.volume = 0.0  # from 0 to 1
        self.playing: PieceName | None = None
        self._audio = audio
        self._loading: Future[list[pygame.mixer.Sound]] | None = None
        self._level = self._urgency = 0.0
        self._volumes = (0.0, 0.0)

    def update(self, dt: float, wanted: Backing | None) -> None:
        piece = wanted.piece if wanted and self.volume > 0 else None
        if not (piece or self.playing) or not self._audio.has_device:
            return
        if piece != self.playing:
            self._level -= dt / _FADE_SECONDS
            if self._level <= 0:
                self._change_to(piece)
        elif wanted:
            self._level, step = 1.0, dt / _TIGHTENING_SECONDS
            self._urgency += min(max(wanted.urgency - self._urgency, -step), step)
        if self._loading and self._loading.done():
            layers, self._loading = self._loading.result(), None
            for number, sound in enumerate(layers):
                pygame.mixer.Channel(number).play(sound, 0 if self.playing in STINGS else -1)
            self._volumes = (-1.0, -1.0)  # a channel that starts is at full volume
        self._set_volumes()

    def _change_to(self, piece: PieceName | None) -> None:
        """Decoding takes a tenth of a second, so another thread does it."""
        for number in range(MUSIC_CHANNELS):
            pygame.mixer.Channel(number).stop()
        self.playing, self._level, self._urgency, self._loading = piece, 0.0, 0.0, None
        if piece:
            files = sorted((ROOT / "music").glob(f"{piece}*.ogg"), reverse=True)
            decoder = ThreadPoolExecutor(1, "music")
            self._loading = decoder.submit(lambda: [pygame.mixer.Sound(file) for file in files])
            decoder.shutdown(wait=False)

    def _set_volumes(self) -> None:
        calm = self._level * self.volume**2
        if (volumes := (calm, calm * self._urgency)) != self._volumes:
            self._volumes = volumes
            for number, volume in enumerate(volumes):
                pygame.mixer.Channel(number).set_volume(volume)
