"""Five moods of a kolobok, the round loaf of the folk tale, and a raised thumb."""

from assets.make.ornament import daisy
from assets.make.palette import (
    BLUSH,
    DARK_RED,
    GOLD,
    LACQUER,
    LIGHT_GOLD,
    LIGHT_RED,
    RED,
    SKY,
    WHITE,
)
from assets.make.svg import box, document, dot, glow, inked, line, mirrored, oval, put, shape

STROKE = 4


def _loaf(*features: str, colours: tuple[str, ...] = (LIGHT_GOLD, GOLD, "#e8962a")) -> str:
    return (
        glow("crust", -12, -18, 70, *colours)
        + dot(0, 0, 46, "url(#crust)", LACQUER, 3)
        + mirrored(shape(oval(29, 9, 9, 7), BLUSH))
        + "".join(features)
    )


def _eyes(y: float = -8) -> str:
    return "".join(
        shape(oval(x, y, 5.5, 8), LACQUER) + dot(x - 1.6, y - 3, 2.1, WHITE) for x in (-16, 16)
    )


def drawings() -> dict[str, str]:
    tear = inked("M0-10C3-4 7 0 7 4A7 7 0 0 1-7 4C-7 0-3-4 0-10Z", SKY, 2)
    hand = (
        "M-20-4C-10-12-7-24-5-39C-3-47 11-46 11-32Q11-22 8-13H33C44-13 44 0 36 1C44 4 42 14 34 14"
        "C41 18 38 27 30 27C35 31 32 40 24 40H-4Q-12 40-20 35Z"
    )
    emotes = {
        "smile": _loaf(_eyes(), line("M-20 15Q0 36 20 15", width=STROKE)),
        "laugh": _loaf(
            mirrored(line("M8-9Q17-23 27-9", width=STROKE)),
            inked("M-26 5H26C24 42-24 42-26 5Z", DARK_RED, 3),
            shape("M-24 6.5H24L22.5 13H-22.5Z", WHITE),
            shape("M-13 28Q0 16 13 28Q0 35.5-13 28Z", LIGHT_RED),
            mirrored(put(tear, 39, 0, 0.9, -40)),
        ),
        "wow": _loaf(
            mirrored(inked(oval(16, -8, 10, 12), WHITE, 2.5) + dot(15, -7, 4.6, LACQUER)),
            mirrored(line("M8-29Q17-35 26-26", width=3.4)),
            inked(oval(0, 23, 9, 12), DARK_RED, 3),
        ),
        "sad": _loaf(
            _eyes(-3),
            mirrored(line("M8-23Q15-15 27-14", width=3.4)),
            line("M-15 28Q0 13 15 28", width=STROKE),
            put(tear, 25, 17, 1.1),
        ),
        "angry": _loaf(
            _eyes(-2),
            mirrored(line("M6-8L29-20", width=6)),
            inked("M-19 29C-19 12 19 12 19 29Q0 25-19 29Z", WHITE, 3),
            line("M-7 18V27M7 18V27", width=2),
            colours=("#ff9a5a", LIGHT_RED, RED),
        ),
        "thumbs-up": inked(hand, GOLD, 3)
        + line("M36 1H20M34 14H19M30 27H18", width=2.6)
        + line("M0-36Q0-24-4-16", LIGHT_GOLD, 3)
        + inked(box(-43, -9, 25, 52, 5), RED, 3)
        + put(daisy(), -30.5, 17, 0.9),
    }
    return {f"emotes/{name}": document(100, 100, put(art, 50, 50)) for name, art in emotes.items()}
