"""Arranges the tunes for balalaika, bayan and drums.

A piece is a calm layer, and for the table an urgent one of the same length to be laid over it.
"""

import io
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

import numpy as np
import soundfile

from assets import ROOT
from assets.make import tunes
from assets.make.synth import RATE, Samples, bell, knock, mix, pluck, reed, rustle, times
from assets.make.tunes import CHORDS, Tune

LOUDNESS = -21  # of the calm layer: its mean power, in decibels of full scale
_STROKE = 0.075  # seconds between the strokes of a tremolo
_ECHOES = ((0.071, 0.16), (0.113, 0.12), (0.197, 0.08), (0.293, 0.05))  # of a wooden room

type Voice = Callable[[int, float], Samples]
type Sounds = Iterator[tuple[float, Samples]]

_pluck = cache(pluck)


@cache
def balalaika(note: int, seconds: float) -> Samples:
    """A long note is a tremolo."""
    if seconds < 0.45:
        return _pluck(note)
    strokes = range(int(seconds * 0.9 / _STROKE))
    return mix(*((n * _STROKE, (0.45 if n % 2 else 0.7) * _pluck(note, 0.1)) for n in strokes))


@cache
def bayan(note: int, seconds: float) -> Samples:
    return 0.5 * reed(note, seconds * 0.92)


def low_bayan(note: int, seconds: float) -> Samples:
    return bayan(note - 12, seconds) + 0.6 * bayan(note, seconds)


class Piece(NamedTuple):
    quaver: float  # in seconds
    verses: list[tuple[Tune, Voice]]
    loops: bool = True
    tightens: bool = False

    @property
    def seconds(self) -> float:
        return self.quaver * sum(tune.quavers for tune, _voice in self.verses)

    def notes(self) -> Iterator[tuple[float, int, float, Voice]]:
        """The melody, with its times in seconds."""
        begins = 0
        for tune, voice in self.verses:
            for start, note, length in tune.notes():
                yield (begins + start) * self.quaver, note, length * self.quaver, voice
            begins += tune.quavers

    def beats(self) -> Iterator[tuple[float, bool, tuple[int, ...]]]:
        """Each crotchet's time, whether it opens a bar, and its chord."""
        names = (name for tune, _voice in self.verses for name in tune.chords.split())
        for beat, name in enumerate(names):
            yield 2 * beat * self.quaver, beat % 2 == 0, CHORDS[name]


type _Verses = list[tuple[Tune, Voice]]

_CHORUS: _Verses = [(tunes.KALINKA, balalaika), (tunes.KALINKA, bayan)]
_PINE: _Verses = [(tunes.UNDER_THE_PINE, bayan), (tunes.UNDER_THE_PINE, balalaika)]
_BIRCH: _Verses = [(tunes.BIRCH, balalaika), (tunes.BIRCH, bayan)]
_PORCH: _Verses = [(tunes.PORCH, balalaika), (tunes.PORCH, bayan)]
_HAUL: _Verses = [(tunes.BOATMEN, low_bayan), (tunes.HEAVE, balalaika)]
_ECHO: _Verses = [(tunes.BOATMEN, balalaika), (tunes.HEAVE, low_bayan)]
PIECES = {
    "menu": Piece(0.25, _CHORUS + _PINE + _CHORUS),
    "table": Piece(0.3, _BIRCH + _PORCH + _BIRCH[::-1] + _PORCH[::-1], tightens=True),
    "boss": Piece(0.36, _HAUL + _ECHO, tightens=True),
    "victory": Piece(0.17, [(tunes.CHEER, balalaika)], loops=False),
    "defeat": Piece(0.33, [(tunes.LAMENT, low_bayan)], loops=False),
}


def _calm(piece: Piece) -> Sounds:
    """The melody over an oom-pah: the bass on the beat, and the chord after it."""
    for start, note, seconds, voice in piece.notes():
        yield start, voice(note, seconds)
    for start, opens_bar, (bass, *chord) in piece.beats():
        yield start, 0.6 * _pluck(bass if opens_bar else bass + 7, 0.3)
        for note in chord:
            yield start + piece.quaver, 0.22 * bayan(note, piece.quaver * 0.6)
        if opens_bar:
            yield start, 0.2 * knock(95, 0.05)


def _urgent(piece: Piece) -> Sounds:
    """Drums, spoons and a tambourine, with the chord strummed four times to the beat."""
    jingle = 0.25 * mix((0, rustle(7, 7000, 0.002, 0.03)), (0, 0.1 * bell(103, 0.03)))
    for start, opens_bar, (_bass, *chord) in piece.beats():
        yield start, 0.75 * knock(78, 0.07) if opens_bar else 0.5 * rustle(8, 1500, 0.002, 0.04)
        yield start + piece.quaver, jingle
        yield start + 1.5 * piece.quaver, 0.22 * knock(880, 0.012)
        for stroke in range(4):
            for string, note in enumerate(chord):
                when = start + stroke * piece.quaver / 2 + 0.006 * string
                yield when, (0.09 if stroke % 2 else 0.14) * _pluck(note + 12, 0.07)


def _recorded(piece: Piece, sounds: Sounds) -> Samples:
    """In a loop, whatever rings on past the end is heard over the beginning."""
    dry = mix(*sounds)
    wet = mix((0, dry), *((delay, share * dry) for delay, share in _ECHOES))
    if not piece.loops:
        return wet
    length = len(times(piece.seconds))
    folded: Samples = np.pad(wet, (0, -len(wet) % length)).reshape(-1, length).sum(axis=0)
    return folded


def layers() -> dict[str, Samples]:
    """By the name of the file."""
    made = {}
    for name, piece in PIECES.items():
        calm = _recorded(piece, _calm(piece))
        gain = 10 ** (LOUDNESS / 20) / np.sqrt(np.mean(calm**2))
        made[name] = gain * calm
        if piece.tightens:
            made[f"{name}-urgent"] = gain * _recorded(piece, _urgent(piece))
    return made


def ogg(sound: Samples) -> bytes:
    buffer = io.BytesIO()
    with soundfile.SoundFile(buffer, "w", RATE, 1, format="OGG", compression_level=0.75) as file:
        for second in np.array_split(sound, 1 + len(sound) // RATE):  # the encoder's stack is small
            file.write(second)
    return buffer.getvalue()


if __name__ == "__main__":
    (ROOT / "music").mkdir(exist_ok=True)
    for name, sound in layers().items():
        (ROOT / "music" / f"{name}.ogg").write_bytes(ogg(sound))
