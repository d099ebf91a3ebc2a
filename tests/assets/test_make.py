"""The committed art and sounds are what their generators make, and are fit to use."""

import io
import re
import wave

import numpy as np
import pytest

from assets import ROOT
from assets.make.__main__ import files

FULL_SCALE = 32768


@pytest.fixture(scope="module")
def made():
    return files()


def of_kind(made, suffix):
    return {name: contents for name, contents in made.items() if name.endswith(suffix)}


def samples(contents):
    with wave.open(io.BytesIO(contents)) as file:
        return np.frombuffer(file.readframes(file.getnframes()), np.int16).astype(int)


def test_no_file_is_missing_or_left_over(made):
    found = [*ROOT.glob("art/**/*.svg"), *ROOT.glob("sounds/*.wav")]
    assert {path.relative_to(ROOT).as_posix() for path in found} == set(made)


def test_the_drawings_are_up_to_date(made):
    stale = [
        name
        for name, contents in of_kind(made, ".svg").items()
        if (ROOT / name).read_text(encoding="utf-8") != contents.decode()
    ]
    assert not stale, "run `python -m assets.make`"


def test_the_sounds_are_up_to_date(made):
    for name, contents in of_kind(made, ".wav").items():
        # Another system's sines may round a sample the other way.
        difference = samples((ROOT / name).read_bytes()) - samples(contents)
        assert np.abs(difference).max() <= 1, name


def test_drawings_use_nothing_that_the_renderer_silently_ignores(made):
    understood = {"svg", "g", "path", "circle", "linearGradient", "radialGradient", "stop"}
    for name, contents in of_kind(made, ".svg").items():
        assert set(re.findall(r"<(\w+)", contents.decode())) <= understood, name


def test_sounds_are_audible_leave_headroom_and_start_and_end_in_silence(made):
    for name, contents in of_kind(made, ".wav").items():
        sound = np.abs(samples(contents)) / FULL_SCALE
        assert 0.03 < sound.max() < 0.75, name
        assert max(*sound[:2], *sound[-20:]) < 0.002, name
