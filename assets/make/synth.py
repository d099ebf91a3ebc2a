"""Instruments for the sounds: filtered noise for paper, and strings, reeds, bells and a horn."""

import io
import wave

import numpy as np
from numpy.typing import NDArray

type Samples = NDArray[np.float64]
RATE = 44100
FADE_OUT = 0.02  # seconds; a sound that stops abruptly clicks


def times(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def hertz(note: float) -> float:
    """The pitch of a MIDI note: 60 is middle C."""
    return float(440 * 2 ** ((note - 69) / 12))


def swell(seconds: float, rise: float, decay: float) -> Samples:
    """An envelope that rises smoothly, dies away and ends at zero."""
    t = times(seconds)
    attack = np.sin(np.minimum(t / rise, 1) * np.pi / 2) ** 2
    release = np.minimum((t[-1] - t) / min(FADE_OUT, seconds / 4), 1)
    envelope: Samples = attack * np.exp(-np.maximum(t - rise, 0) / decay) * release
    return envelope


def rustle(seed: int, centre: float, rise: float, decay: float) -> Samples:
    """Paper: noise in a band around `centre` hertz."""
    envelope = swell(rise + 6 * decay, rise, decay)
    # The legacy generator is the one whose stream numpy promises never to change.
    spectrum = np.fft.rfft(np.random.RandomState(seed).standard_normal(len(envelope)))
    octaves = np.log2(np.maximum(np.fft.rfftfreq(len(envelope), 1 / RATE), 1) / centre)
    noise = np.fft.irfft(spectrum * np.exp(-0.8 * octaves**2), len(envelope))
    paper: Samples = noise / noise.std() / 3 * envelope
    return paper


def knock(pitch: float, decay: float) -> Samples:
    """A tap on wood: a tone that sags as it dies."""
    t = times(6 * decay)
    phase = 2 * np.pi * pitch * (t + 0.5 * decay * (1 - np.exp(-t / decay)))
    tone = np.sin(phase) + 0.4 * np.sin(2.3 * phase) * np.exp(-t / decay)
    tap: Samples = tone * swell(6 * decay, 0.0015, decay)
    return tap


def _ring(note: float, seconds: float, partials: list[tuple[float, float, float]]) -> Samples:
    """Partials, each a ratio to the note, a strength and a decay in seconds."""
    t = times(seconds)
    tone = np.zeros_like(t)
    for ratio, strength, decay in partials:
        tone += strength * np.sin(2 * np.pi * hertz(note) * ratio * t) * np.exp(-t / decay)
    return tone * swell(seconds, 0.002, seconds)


def bell(note: float, decay: float = 0.2) -> Samples:
    return _ring(note, 5 * decay, [(1, 1, decay), (2, 0.2, decay / 2), (4.02, 0.08, decay / 5)])


def pluck(note: float, decay: float = 0.22) -> Samples:
    """A balalaika's string: plucked a fifth of the way along, its high partials dying first."""
    partials = [
        (n * (1 + 0.0002 * n * n), float(np.sin(n * np.pi / 5.3)) / n**1.15, decay / n**0.65)
        for n in range(1, 12)
    ]
    return _ring(note, 5 * decay, partials)


def horn(note: float, seconds: float, droop: float = 0) -> Samples:
    """A muted horn that says "wah". A note that droops, by semitones, also wobbles."""
    t = times(seconds)
    share = t / seconds
    bend = droop * (0.3 * share * np.sin(2 * np.pi * 6 * t) - share**2)
    phase = 2 * np.pi * np.cumsum(hertz(note) * 2 ** (bend / 12)) / RATE
    mouth = 350 + 900 * np.sin(np.pi * share**0.6)
    tone = np.zeros_like(t)
    for n in range(1, 14):
        tone += np.sin(n * phase) / n * (0.25 + np.exp(-(((n * hertz(note) - mouth) / 380) ** 2)))
    return tone * swell(seconds, 0.03, 2 * seconds) * np.minimum((1 - share) * 5, 1)


def reed(note: float, seconds: float) -> Samples:
    """A bayan: two reeds a few cents apart, which beat gently against each other."""
    t = times(seconds)
    tone = np.zeros_like(t)
    for cents in (-5, 5):
        phase = 2 * np.pi * hertz(note + cents / 100) * t
        for n in range(1, 9):
            tone += np.sin(n * phase + n * n) / n**1.25 * (1 if n % 2 else 0.6)
    return tone / 2 * swell(seconds, 0.025, 4.0)


def mix(*parts: tuple[float, Samples]) -> Samples:
    """Sounds laid over each other, each from its start in seconds."""
    placed = [(round(start * RATE), sound) for start, sound in parts]
    total = np.zeros(max(start + len(sound) for start, sound in placed))
    for start, sound in placed:
        total[start : start + len(sound)] += sound
    return total


def wav(sound: Samples, peak_decibels: float) -> bytes:
    """A 16-bit mono file whose loudest sample is at `peak_decibels` of full scale."""
    scaled = sound / np.abs(sound).max() * 10 ** (peak_decibels / 20)
    buffer = io.BytesIO()
    with wave.open(buffer, "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(np.round(scaled * 32767).astype(np.int16).tobytes())
    return buffer.getvalue()
