"""What the courts wear and hold. Heights count down from the top of the card to its belt at 175."""

from typing import NamedTuple

from assets.make.ornament import Curve, daisy, pearls, strung
from assets.make.palette import FUR, GOLD, LACQUER, SKIN, WHITE
from assets.make.svg import cord, dot, inked, line, mirrored, put, shape

HAND_X = 80


class Figure(NamedTuple):
    """A court's parts, from back to front. Those of the head are drawn about its own origin."""

    behind_head: str
    body: str
    head: str
    held: str


def robe(colour: str, shade: str, flower: str = daisy()) -> str:
    """A man's broad shoulders."""
    sleeve = shape("M60 134Q56 155 61 175H51Q50 155 60 134Z", shade) + put(flower, 73, 154, 0.95)
    return inked("M-90 175C-92 136-64 119-22 114H22C64 119 92 136 90 175Z", colour) + mirrored(
        sleeve
    )


def gown(colour: str, sleeves: str, shade: str, trim: str = GOLD) -> str:
    """A sarafan over a blouse with full sleeves."""
    sleeve = (
        inked("M0 120H14Q34 126 50 128C72 128 86 150 82 175H0Z", sleeves)
        + line("M50 150Q53 162 50 175M62 153Q67 163 65 175", shade, 1.6)
        + cord("M45 131Q66 134 75 148", trim, 5)
        + pearls((46 + 131j, 57 + 133j, 68 + 137j, 75 + 148j), 6, 1.5, colour)
    )
    return (
        mirrored(sleeve)
        + inked("M-40 175L-38 127L-27 124L-24 146Q0 153 24 146L27 124L38 127L40 175Z", colour)
        + cord("M-27 125L-24 146Q0 153 24 146L27 125", trim, 3)
        + mirrored(put(daisy(trim, colour), 26, 158, 0.65))
    )


def necklace(colour: str = WHITE) -> str:
    return pearls((-13 + 122j, -9 + 134j, 9 + 134j, 13 + 122j), 8, 2.1, colour) + pearls(
        (-19 + 124j, -14 + 145j, 14 + 145j, 19 + 124j), 11, 2.5, colour
    )


def gem(x: float, y: float, size: float, colour: str) -> str:
    shine = size * 0.3
    return dot(x, y, size, colour, LACQUER) + dot(x - shine, y - shine, shine * 0.9, WHITE)


def lozenge(x: float, y: float, size: float, colour: str) -> str:
    cut = inked("M0-7L5 0L0 7L-5 0Z", colour, 1) + line("M-.5-3.6L-2.6-.5", WHITE, 0.8)
    return put(cut, x, y, size)


def fur_band(colour: str = FUR, tufts: str = "#a87552") -> str:
    """The brim of a hat, in the head's own space."""
    middle: Curve = (-27 - 21j, -9 - 24j, 9 - 24j, 27 - 21j)
    band = inked("M-30-29Q0-35 30-29Q39-21 31-13Q0-19-31-13Q-39-21-30-29Z", colour)
    return band + strung(line("M-.5-3.5L1 0L0 3.5", tufts), middle, 11)


def cross(y: float) -> str:
    return put(cord("M0 0V-12M-4.5-7.5H4.5", GOLD, 2.4), 0, y)


def staff(top: float, colour: str = GOLD, width: float = 4.2) -> str:
    return cord(f"M{HAND_X} 170V{top}", colour, width)


def fist(cuff: str, size: float = 1) -> str:
    """A hand closed round whatever stands at `HAND_X`."""
    hand = (
        inked("M5-3Q20 2 19 26H0Z", cuff)
        + line("M11 2Q15 10 14 24", GOLD, 1.6)
        + inked("M-5-10Q8-14 9-5V7Q2 13-6 9Q-11 7-8 4Q-12 1-8-1Q-12-5-8-6Q-9-9-5-10Z", SKIN)
        + line("M-8-5.5H1M-8-1H1M-8 4H1", width=0.9)
    )
    return put(hand, HAND_X, 146, size)


def shoulders(colour: str) -> str:
    """The bottom of an avatar, whose origin is the centre of its circle."""
    return inked("M-33 34Q-26 22 0 22Q26 22 33 34A47.4 47.4 0 0 1-33 34Z", colour)
