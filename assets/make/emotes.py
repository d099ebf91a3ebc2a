"""What players say at the table, acted by a kolobok: the round loaf of the folk tale."""

from assets.make.ornament import daisy
from assets.make.palette import (
    BLUSH,
    CREAM,
    DARK_RED,
    GOLD,
    LACQUER,
    LIGHT_GOLD,
    LIGHT_RED,
    RED,
    SKY,
    WHITE,
)
from assets.make.suits import SIGNS
from assets.make.svg import box, cord, document, dot, glow, inked, line, mirrored, oval, put, shape

STROKE = 4
TEAR = inked("M0-10C3-4 7 0 7 4A7 7 0 0 1-7 4C-7 0-3-4 0-10Z", SKY, 2)
SHUT_EYE = line("M8-7Q17-20 26-7", width=STROKE)
SMILE = line("M-19 15Q0 34 19 15", width=STROKE)
LAUGH = (
    inked("M-26 5H26C24 42-24 42-26 5Z", DARK_RED, 3)
    + shape("M-24 6.5H24L22.5 13H-22.5Z", WHITE)
    + shape("M-13 28Q0 16 13 28Q0 35.5-13 28Z", LIGHT_RED)
)


def _loaf(*features: str, crust: tuple[str, ...] = (LIGHT_GOLD, GOLD, "#e8962a")) -> str:
    return (
        glow("crust", -12, -18, 70, *crust)
        + dot(0, 0, 46, "url(#crust)", LACQUER, 3)
        + mirrored(shape(oval(29, 9, 9, 7), BLUSH))
        + "".join(features)
    )


def _with(face: str, prop: str) -> str:
    """A face that has moved up and left to make room for something beside it."""
    return put(face, -7, -6, 0.88) + put(prop, 27, 26)


def _eye(x: float, y: float) -> str:
    return shape(oval(x, y, 5.5, 8), LACQUER) + dot(x - 1.6, y - 3, 2.1, WHITE)


def _wide_eyes(look: complex) -> str:
    whites = mirrored(inked(oval(16, -8, 10, 12), WHITE, 2.5))
    return whites + put(mirrored(dot(16, -8, 4.8, LACQUER)), look.real, look.imag)


def _thumb() -> str:
    hand = (
        "M-20-4C-10-12-7-24-5-39C-3-47 11-46 11-32Q11-22 8-13H33C44-13 44 0 36 1C44 4 42 14 34 14"
        "C41 18 38 27 30 27C35 31 32 40 24 40H-4Q-12 40-20 35Z"
    )
    return (
        inked(hand, GOLD, 3)
        + line("M36 1H20M34 14H19M30 27H18", width=2.6)
        + line("M0-36Q0-24-4-16", LIGHT_GOLD, 3)
        + inked(box(-43, -9, 25, 52, 5), RED, 3)
        + put(daisy(), -30.5, 17, 0.9)
    )


def _props() -> tuple[str, str, str]:
    """A waving hand, an alarm clock and a cup."""
    fingers = "M-6 6L-16-1M-5 0L-8-17M1-1L1-20M6 0L9-17M8 5L15-10"
    hand = line(fingers, width=11) + dot(1, 6, 13, LACQUER) + line(fingers, CREAM, 6)
    clock = (
        mirrored(dot(12, -14, 6.5, GOLD, LACQUER, 2.4))
        + dot(0, 2, 18, WHITE, LACQUER, 3)
        + line("M0-9V2L8 6", RED, 3.4)
    )
    cup = (
        mirrored(cord("M12-14C24-16 20 0 8 1", GOLD, 2.6))
        + inked("M-13-20H13C14-4 9 3 3 6V13H11V21H-11V13H-3V6C-9 3-14-4-13-20Z", RED, 2.6)
        + put(daisy(), 0, -9, 0.75)
    )
    return hand + dot(1, 6, 10.5, CREAM), clock, cup


def drawings() -> dict[str, str]:
    hand, clock, cup = _props()
    puzzled = line("M-26-24H-9M8-27Q17-36 27-28M-12 23Q0 17 10 21", width=3.4)
    question = cord("M-10-11C-9-24 12-23 11-10C10-3 1-3 1 5", SKY, 6) + dot(
        1, 17, 4.6, SKY, LACQUER, 1.4
    )
    scowl = mirrored(line("M6-8L29-20", width=6)) + line("M-15 25Q-2 14 11 25", width=STROKE)
    emotes = {
        "hello": _with(_loaf(_eye(-16, -8), _eye(16, -8), SMILE), put(hand, 1, 1, turn=14)),
        "well-played": _thumb(),
        "thanks": _with(_loaf(mirrored(SHUT_EYE), SMILE), put(inked(SIGNS["H"], RED), scale=2)),
        "oops": _loaf(
            _wide_eyes(1j),
            mirrored(line("M8-32Q17-26 26-24", width=3.4)),
            inked(oval(0, 23, 9, 11), DARK_RED, 3),
            put(TEAR, 37, -22, 1.4),
        ),
        "laugh": _loaf(mirrored(put(SHUT_EYE, 0, -2) + put(TEAR, 39, 0, 0.9, -40)), LAUGH),
        "thinking": _with(_loaf(_wide_eyes(3.5 - 5j), puzzled), put(question, 5, -1)),
        "hurry": _with(
            _loaf(_eye(-16, -2), _eye(16, -2), scowl, crust=("#ff9a5a", LIGHT_RED, RED)), clock
        ),
        "good-game": _with(_loaf(_eye(-16, -10), SHUT_EYE, put(LAUGH, 0, 5, 0.8)), cup),
    }
    return {f"emotes/{name}": document(100, 100, put(art, 50, 50)) for name, art in emotes.items()}
