"""What each sound is made of, and how loud it is beside the others."""

from collections.abc import Callable

import numpy as np

from assets.make.synth import Samples, bell, horn, knock, mix, pluck, rustle, swell, times, wav

TAKES = 3  # of the sounds heard most often, so that a run of them is not mechanical
RISING = (72, 74, 76, 79, 81, 84, 86, 88, 91)  # points are counted up this scale
TREMOLO = 0.066  # seconds between a balalaika player's strokes


def _deal(take: int) -> Samples:
    slide = rustle(take, 2100 + 250 * take, 0.022, 0.014)
    return mix((0, slide), (0.035, 0.22 * knock(230 + 15 * take, 0.009)))


def _pick(take: int) -> Samples:
    return mix(
        (0, rustle(10 + take, 2500 + 200 * take, 0.014, 0.01)), (0, 0.15 * knock(520, 0.006))
    )


def _place(take: int) -> Samples:
    pat = rustle(20 + take, 1300 + 150 * take, 0.003, 0.017)
    return mix((0, pat), (0.002, 0.6 * knock(165 + 12 * take, 0.018)))


def _cover(take: int) -> Samples:
    snap = rustle(30 + take, 2300 + 200 * take, 0.002, 0.011)
    return mix((0, 0.8 * snap), (0.006, _place(take + TAKES)))


def _trump() -> Samples:
    # Laptop speakers give little under 200 hertz, so the weight is also in a knock above that.
    thump = 0.5 * knock(110, 0.06) + 0.4 * knock(245, 0.06)
    slap = rustle(35, 900, 0.003, 0.04)
    return mix(
        (0, _cover(0)),
        (0, slap),
        (0.004, thump),
        (0.02, 0.2 * bell(81, 0.1)),
        (0.05, 0.14 * bell(88, 0.1)),
    )


def _flip() -> Samples:
    return mix((0, 0.5 * rustle(40, 1500, 0.03, 0.012)), (0.05, rustle(41, 2600, 0.002, 0.009)))


def _take() -> Samples:
    gathered = [(0.055 * n, rustle(50 + n, 1900 - 250 * n, 0.035, 0.025)) for n in range(4)]
    return mix(*gathered, (0.26, 0.55 * knock(140, 0.028)))


def _discard() -> Samples:
    return mix((0, rustle(60, 1100, 0.09, 0.04)), (0.06, 0.6 * rustle(61, 2200, 0.08, 0.04)))


def _shuffle() -> Samples:
    """A riffle that gathers speed, and then two taps to square the deck."""
    riffle = [
        (0.03 * n**0.84, (0.5 + 0.15 * (n % 3)) * rustle(70 + n, 1700 + 25 * n, 0.002, 0.007))
        for n in range(30)
    ]
    return mix(*riffle, (0.5, 0.5 * _discard()), (0.76, 0.6 * _place(0)), (0.88, 0.5 * _place(1)))


def _strum(*notes: int, decay: float = 0.22) -> Samples:
    return mix(*((0.009 * order, pluck(note, decay)) for order, note in enumerate(notes)))


def _tremolo(strokes: int, *notes: int) -> Samples:
    """Down and up strokes in turn, the up strokes lighter."""
    down, up = _strum(*notes, decay=0.1), 0.7 * _strum(*reversed(notes), decay=0.1)
    return mix(*((TREMOLO * stroke, up if stroke % 2 else down) for stroke in range(strokes)))


def _out() -> Samples:
    run = [(0.07 * order, pluck(note, 0.14)) for order, note in enumerate((64, 69, 73, 76))]
    return mix(*run, (0.3, 0.6 * _tremolo(4, 73, 81)), (0.58, 0.7 * _strum(64, 73, 81)))


def _win() -> Samples:
    """A dance tune's cadence in A major, over a plucked bass."""
    beat = 2 * TREMOLO
    tune = ((69, 73), (73, 76), (76, 81), (73, 76), (74, 78), (78, 81), (76, 80), (80, 83))
    melody = [(beat * order, _strum(*notes, decay=0.12)) for order, notes in enumerate(tune)]
    bass = [(2 * beat * order, pluck(note)) for order, note in enumerate((57, 52, 50, 52, 57))]
    ending = mix((0, _strum(57, 64, 73, 81, decay=0.3)), (0.02, 0.4 * bell(93, 0.25)))
    return mix(*melody, *bass, (8 * beat, 0.8 * _tremolo(6, 73, 76, 81)), (11 * beat, ending))


def _durak() -> Samples:
    """A horn loses heart, and the bells on the cap have the last word."""
    sighs = [(0.3 * order, horn(note, 0.29)) for order, note in enumerate((58, 57, 56))]
    bells = [(1.85 + 0.06 * n, 0.22 * bell(note, 0.07)) for n, note in enumerate((93, 96, 93, 98))]
    return mix(*sighs, (0.9, horn(55, 0.95, droop=1.6)), *bells)


def _whistle() -> Samples:
    """A constable's: a short blast and a long one, with the pea rattling."""
    blasts = []
    for start, seconds in (0, 0.11), (0.16, 0.5):
        t = times(seconds)
        trill = np.sin(2 * np.pi * 2350 * t + 3.2 * np.sin(2 * np.pi * 34 * t))
        blasts.append((start, trill * swell(seconds, 0.02, 0.45)))
    return mix(*blasts)


def _boing() -> Samples:
    """A spring let go, rising as it wobbles."""
    t = times(0.32)
    return np.sin(2 * np.pi * (190 * t + 420 * t**2) + 4 * np.sin(2 * np.pi * 21 * t)) * swell(
        0.32, 0.005, 0.16
    )


def recordings() -> dict[str, bytes]:
    """Every WAV file by its name, which ends in the number of the take."""
    varied: dict[str, tuple[Callable[[int], Samples], int]] = {
        "deal": (_deal, -14),
        "pick": (_pick, -18),
        "place": (_place, -9),
        "cover": (_cover, -7),
    }
    single = {
        "flip": (_flip(), -12),
        "trump": (_trump(), -3),
        "take": (_take(), -13),
        "discard": (_discard(), -16),
        "shuffle": (_shuffle(), -11),
        "refuse": (mix((0, knock(330, 0.026)), (0.1, knock(247, 0.034))), -11),
        "click": (mix((0, knock(620, 0.011)), (0, 0.3 * rustle(1, 2400, 0.001, 0.004))), -13),
        "hover": (knock(900, 0.006), -27),
        "turn": (mix((0, 0.8 * bell(76, 0.13)), (0.11, bell(81, 0.18))), -15),
        "tick": (knock(1050, 0.008), -16),
        "chat": (mix((0, bell(83, 0.035)), (0.06, bell(88, 0.05))), -18),
        "out": (_out(), -8),
        "win": (_win(), -6),
        "durak": (_durak(), -9),
        "draw": (mix((0, _strum(57, 62, 69)), (0.26, _strum(57, 64, 69, decay=0.3))), -9),
    }
    single |= {
        "charm": (
            mix(*((0.05 * n, bell(note, 0.09)) for n, note in enumerate((84, 88, 91, 96)))),
            -15,
        ),
        "boom": (
            mix(
                (0, knock(62, 0.2)), (0, 0.7 * knock(210, 0.09)), (0, rustle(90, 500, 0.004, 0.12))
            ),
            -4,
        ),
        "whistle": (_whistle(), -14),
        "boing": (_boing(), -9),
        "sink": (mix(*((0.07 * n, pluck(note, 0.1)) for n, note in enumerate((69, 64, 60)))), -15),
    }
    files = {f"{name}-1": wav(sound, peak) for name, (sound, peak) in single.items()}
    for name, (make, peak) in varied.items():
        files |= {f"{name}-{take + 1}": wav(make(take), peak) for take in range(TAKES)}
    for step, note in enumerate(RISING):
        files[f"point-{step + 1}"] = wav(
            mix((0, bell(note, 0.05)), (0, 0.3 * pluck(note, 0.05))), -17
        )
    return files
