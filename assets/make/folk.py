"""The people among the avatars, each drawn about the centre of its circle."""

from assets.make import faces
from assets.make.costume import gem, shoulders
from assets.make.moods import Mood
from assets.make.ornament import daisy
from assets.make.palette import (
    BLUE,
    BROWN,
    DARK_BLUE,
    DARK_GOLD,
    DARK_PLUM,
    DARK_RED,
    DARK_SKIN,
    FLAX,
    FUR,
    GOLD,
    GREEN,
    GREY,
    LACQUER,
    LIGHT_RED,
    PLUM,
    RED,
    SILVER,
    TAN,
    TEAL,
    WHITE,
)
from assets.make.queens import diadem, onion_kokoshnik
from assets.make.svg import cord, dot, inked, line, mirrored, oval, polar, put, shape

SNUB_NOSE = line("M-3 9.5Q0 12.5 3 9.5", "#a5603c", 1.4)
FRECKLES = mirrored(dot(11, 9, 0.8, BROWN) + dot(15, 11.5, 0.8, BROWN) + dot(17, 8, 0.8, BROWN))


def _kerchief(colour: str, print_: str) -> str:
    """A scarf round the head, knotted under the chin, with a print along its edge."""
    ends = mirrored(inked("M0 30Q14 27 21 39Q8 44 0 32Z", colour))
    hood = inked(
        "M0-39C24-37 36-16 35 2C34 20 16 31 0 32C-16 31-34 20-35 2C-36-16-24-37 0-39Z", colour
    )
    places = (polar(29.5, turn) - 2j for turn in range(-120, 121, 30))
    return (
        hood
        + "".join(put(print_, at.real, at.imag) for at in places)
        + ends
        + dot(0, 31, 4, colour, LACQUER, 1.2)
    )


def _masha(mood: Mood) -> str:
    face = (
        faces.head(faces.ROUND)
        + mood.eyes(faces.button_eyes(11, 2, 1.15), 11, 2)
        + mood.brows(mirrored(line("M14 -1L17.5-3", width=1.3)), 10, -5)
        + FRECKLES
        + SNUB_NOSE
        + mood.mouth(put(faces.GRIN, 0, -1, 0.9), 17, 0.9)
        + mirrored(
            inked("M0-26C18-27 28-14 26.5 3C18-2 6-8 0-18Z", FLAX, 1.2)
            + line("M5-20Q16-15 21-6", DARK_GOLD)
        )
    )
    return shoulders(WHITE) + _kerchief(RED, dot(0, 0, 2.4, WHITE)) + put(face, 0, 1, 0.9)


def _vanya(mood: Mood) -> str:
    mop = (
        "M-28 4C-36-14-28-32-10-34L-12-40L-2-35L4-41L7-34C28-32 36-14 28 4L23-9L19-5L13-14L8-8"
        "L1-15L-5-8L-12-14L-18-5L-23-9Z"
    )
    face = (
        faces.EARS
        + faces.head(faces.ROUND)
        + mood.eyes(faces.button_eyes(11, 1), 11, 1)
        + FRECKLES
        + SNUB_NOSE
        + mood.mouth(put(faces.GRIN, 0, -6, 1.15), 17)
        + inked(mop, FLAX)
        + mood.brows("", 11, -6, BROWN)
        + line("M-4-29Q-16-26-21-16M2-28L2-21M8-29Q18-25 21-16", DARK_GOLD, 1.2)
        + put(daisy(WHITE, GOLD), 26, -13, 0.8)
    )
    collar = cord("M-14 25Q0 37 14 25M-8 32V45", GOLD, 4)
    return shoulders(RED) + collar + put(face, 0, 1, 0.96)


def _babushka(mood: Mood) -> str:
    squint = mirrored(line("M7 3.5Q11.5-2.5 16 3.5", width=2))
    face = (
        faces.head(faces.ROUND)
        + mirrored(
            inked("M0-26C18-27 28-14 26.5 0C18-6 6-10 0-19Z", SILVER, 1.2)
            + line("M5-21Q16-17 21-9", GREY)
            + dot(11.5, 2, 8.6, "#fff3e0", FUR, 1.8)
            + line("M11 15Q13 18 11.5 21", DARK_SKIN, 1.2)
        )
        + mood.eyes(squint if mood is Mood.CALM else faces.button_eyes(11.5, 2.5, 0.8), 11.5, 2)
        + mood.brows("", 11, -7, FUR)
        + line("M-3 1Q0-1 3 1", FUR, 1.8)
        + inked(oval(0, 10, 4.2, 3.5), "#f2a584", 1)
        + mood.mouth(line("M-7.5 17.5Q0 24.5 7.5 17.5", DARK_RED, 2), 18, 0.8)
    )
    return (
        shoulders(PLUM) + _kerchief(DARK_BLUE, put(daisy(GOLD), scale=0.45)) + put(face, 0, 1, 0.9)
    )


def _dedushka(mood: Mood) -> str:
    flap = inked("M22-18Q36-22 37-6L36 14Q30 22 24 12Z", TAN)
    beard = (
        "M-24 4C-32 18-24 32-16 35Q-12 43-5 41L0 45L5 41Q12 43 16 35C24 32 32 18 24 4"
        "C18 16-18 16-24 4Z"
    )
    face = (
        inked("M-28-16C-30-48 30-48 28-16Z", FUR)
        + faces.head(faces.ROUND)
        + inked(beard, WHITE)
        + mirrored(line("M14 26Q13 31 10 34M0 31V38", GREY))
        + mood.mouth(inked("M-6 19Q0 30 6 19Z", RED, 1), 23, 0.9)
        + mirrored(inked("M0 12C10 8 14 16 24 14C22 24 6 24 0 17Z", WHITE, 1.2))
        + mood.eyes(faces.button_eyes(11, 1, 0.85), 11, 1)
        + put(faces.bushy_brows(WHITE, {Mood.SAD: -24, Mood.CROSS: 30}.get(mood, -8)), 0, 2)
        + inked(oval(0, 9, 6, 5), "#f0907a", 1.1)
        + mirrored(flap + line("M30-8l2 3M31 3l2 3", BROWN))
        + inked("M-24-13Q-28-24-22-31Q0-36 22-31Q28-24 24-13Q0-18-24-13Z", TAN)
        + mirrored(line("M5-27l1 5M12-27l1 5M19-26l1 5", BROWN))
    )
    return shoulders(TEAL) + put(face, 0, 0, 0.97)


def _yaga(mood: Mood) -> str:
    skin, shade = "#d9d09a", "#a8a064"
    hair = inked("M18-16L36-12L30-6L41 2L32 5L39 17L29 15L31 27L18 16Z", SILVER, 1.2)
    stare = mirrored(dot(11, -2, 6, WHITE, LACQUER, 1.1))
    leer = inked("M-16 14Q0 24 15 14Q10 29 0 29Q-11 29-16 14Z", LACQUER, 1)
    knot = inked("M0-28Q6-44 20-39Q16-28 0-28Z", RED)
    return (
        shoulders(FUR)
        + mirrored(hair)
        + inked("M-23-14H23C28 10 14 24 8 33Q0 40-8 33C-14 24-28 10-23-14Z", skin)
        + mirrored(line("M8 6.5Q13 8 17 5", shade, 1.2))
        + mood.eyes(stare + dot(-9.5, -1.5, 2.7, LACQUER) + dot(12.5, -1.5, 2.7, LACQUER), 11, -2)
        + mood.brows(mirrored(line("M4-7L19-11", width=2.6)), 11, -9)
        + mood.mouth(leer + shape("M-10 18L-5 19.6L-7.5 25.5Z", WHITE), 21, 1.15)
        + inked("M-2-3C8-2 18 8 15 21C10 15 4 15-3 13Q-7 11-4 7", "#cbbf82", 1.2)
        + dot(9, 7, 1.7, BROWN)
        + dot(-26, 12, 4, "none", GOLD, 1.8)
        + mirrored(knot)
        + inked("M-26-6C-30-38 30-38 26-6Q0-24-26-6Z", RED)
        + mirrored(dot(19, -17, 1.8, GOLD) + dot(10, -22, 1.8, GOLD))
        + dot(0, -29, 4.4, DARK_RED, LACQUER, 1.2)
    )


def _vasilisa(mood: Mood) -> str:
    plait = faces.braid((-22 + 14j, -28 + 24j, -26 + 34j, -20 + 44j), FLAX, 5)
    face = (
        faces.head(faces.WOMAN)
        + mood.eyes(faces.eyes(BLUE, lashes=True), 11, 0)
        + faces.FINE_NOSE
        + mood.mouth(faces.LIPS, 19, 0.8)
        + mood.brows(faces.arched_brows(FUR), 12, -8, FUR)
    )
    head = faces.NECK + plait + face + faces.parted_hair(FLAX, DARK_GOLD) + diadem()
    return put(onion_kokoshnik(RED, TEAL), 0, 4, 0.7) + shoulders(BLUE) + put(head, 0, 7, 0.78)


def _koschei(mood: Mood) -> str:
    bone, shade = "#eee8d2", "#bdb594"
    collar = inked("M0 40L10 14L41 2Q38 24 26 32Z", DARK_PLUM)
    skull = "M-22-14H22C27 0 24 10 16 15L13 28Q0 38-13 28L-16 15C-24 10-27 0-22-14Z"
    hollow = "M4-6L21 0C19 12 1 10 4-6Z" if mood is Mood.SAD else "M3-1L19-7C23 8 6 12 3-1Z"
    spark = dot(12, 1.5, 3.8, LIGHT_RED) if mood is Mood.CROSS else dot(12, 1.5, 2.8, "#a6f56a")
    teeth = inked("M-12 17Q0 22 12 17L10 24Q0 30-10 24Z", WHITE, 1.1)
    return (
        shoulders(LACQUER)
        + mirrored(collar)
        + inked(skull, bone)
        + mirrored(shape(hollow, LACQUER) + line("M19 11Q13 11 11 15", shade, 1.4))
        + mood.eyes(mirrored(spark), 12, 2, "#a6f56a")
        + shape("M0 6L4 14L0 12.5L-4 14Z", LACQUER)
        + mood.mouth(teeth + line("M-6 19V26M0 20V27M6 19V26", width=0.9), 20, 1.1)
        + inked(
            "M-23-10L-27-33L-17-23L-13-39L-6-25L0-44L6-25L13-39L17-23L27-33L23-10Q0-16-23-10Z", GOLD
        )
        + gem(0, -19, 3.4, GREEN)
        + mirrored(gem(14, -17, 2.3, PLUM))
        + gem(0, 40, 3.6, GOLD)
    )


def portraits(mood: Mood) -> dict[str, str]:
    return {
        "masha": _masha(mood),
        "vanya": _vanya(mood),
        "babushka": _babushka(mood),
        "dedushka": _dedushka(mood),
        "yaga": _yaga(mood),
        "vasilisa": _vasilisa(mood),
        "koschei": _koschei(mood),
    }
