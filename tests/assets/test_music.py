"""The shipped music, checked by analysis: pitch, loudness, clipping and the seams of its loops."""

from functools import cache

import numpy as np
import pytest

from assets import ROOT
from assets.make import tunes
from assets.make.synth import RATE, hertz

soundfile = pytest.importorskip("soundfile", exc_type=(ImportError, OSError))
from assets.make.music import LOUDNESS, PIECES  # noqa: E402


@cache
def shipped(name):
    sound, rate = soundfile.read(ROOT / "music" / f"{name}.ogg")
    assert rate == RATE
    return sound


def mixes(name):
    """As it is heard with a long talon, and with none."""
    calm = shipped(name)
    return [calm, calm + shipped(f"{name}-urgent")] if PIECES[name].tightens else [calm]


def decibels(sound):
    return 10 * np.log10(np.mean(sound**2))


def test_it_all_fits_in_three_megabytes():
    assert 0 < sum(file.stat().st_size for file in (ROOT / "music").iterdir()) < 3_000_000


def test_every_melody_fills_its_bars():
    for tune in (each for each in vars(tunes).values() if isinstance(each, tunes.Tune)):
        start, _note, length = list(tune.notes())[-1]
        assert start + length == tune.quavers, tune


@pytest.mark.parametrize("name", PIECES)
def test_each_note_sounds_at_its_pitch_and_not_a_semitone_off(name):
    sound = shipped(name)
    for start, note, seconds, _voice in PIECES[name].notes():
        part = sound[round(start * RATE) : round((start + min(seconds, 0.25)) * RATE)]
        part, t = part * np.hanning(len(part)), np.arange(len(part)) / RATE
        flat, true, sharp = (
            abs(part @ np.exp(2j * np.pi * hertz(note + n) * t)) for n in (-1, 0, 1)
        )
        assert true > max(flat, sharp), (start, note)


@pytest.mark.parametrize("name", PIECES)
def test_it_is_as_loud_as_the_others_and_never_clips(name):
    calm, *urgent = mixes(name)
    assert decibels(calm) == pytest.approx(LOUDNESS, abs=1)
    assert all(0.5 < decibels(each) - decibels(calm) < 4 for each in urgent)
    assert all(np.abs(each).max() < 0.9 for each in mixes(name))


@pytest.mark.parametrize("name", PIECES)
def test_a_loop_has_no_click_or_gap_and_a_sting_dies_away(name):
    piece = PIECES[name]
    for sound in mixes(name):
        if piece.loops:
            assert len(sound) == round(piece.seconds * RATE)
            assert abs(sound[0] - sound[-1]) < np.percentile(np.abs(np.diff(sound)), 99)
            assert decibels(sound[-RATE // 20 :]) > LOUDNESS - 20
        else:
            assert np.abs(sound[-20:]).max() < 0.002
