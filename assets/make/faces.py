"""Parts of a human head. The origin is between the eyes, and the chin is 32 below it."""

from assets.make.ornament import Curve, along
from assets.make.palette import BLUSH, DARK_RED, DARK_SKIN, LACQUER, RED, SKIN, WHITE
from assets.make.svg import dot, faint, inked, line, mirrored, oval, put, shape, spread

MAN = "M-24-22H24V6C24 23 12 33 0 33C-12 33-24 23-24 6Z"
WOMAN = "M-23-8C-23-32 23-32 23-8C25 14 13 31 0 31C-13 31-25 14-23-8Z"
YOUTH = "M-23-22H23V2C23 18 12 32 0 32C-12 32-23 18-23 2Z"
ROUND = "M-26 0C-26-32 26-32 26 0C27 19 15 28 0 28C-15 28-27 19-26 0Z"

NECK = inked("M-10 22V37Q0 47 10 37V22Z", SKIN) + shape("M-9.4 26V33Q0 40 9.4 33V26Z", DARK_SKIN)
EARS = mirrored(inked(oval(24, 4, 4.5, 6.5), SKIN, 1.2) + line("M26 1.5Q24 4 25.5 7", DARK_SKIN))
BROAD_NOSE = inked("M-2.8 2C-3 8-7 10-6 13Q0 19 6 13C7 10 3 8 2.8 2", "#f2b98e", 1.1)
FINE_NOSE = line("M-2.6 3Q-2.6 8-3.6 10.5", DARK_SKIN, 1.3) + line(
    "M-3.4 12Q0 15 3.4 12", "#a5603c", 1.2
)
LIPS = shape("M-7 18.8Q-3 17 0 18.4Q3 17 7 18.8Q4 24.4 0 24.4Q-4 24.4-7 18.8Z", RED) + line(
    "M-7.6 18.4Q0 23.2 7.6 18.4", DARK_RED
)
SMILE = line("M-8 19.5Q0 25.5 8 19.5", width=1.3) + line("M-3 26Q0 27.2 3 26", DARK_SKIN, 1.4)
GRIN = inked("M-10 18Q0 21 10 18Q7 27 0 27Q-7 27-10 18Z", DARK_RED, 1.1) + shape(
    "M-8.6 19Q0 21.6 8.6 19L7.2 22Q0 24.4-7.2 22Z", WHITE
)


def head(outline: str) -> str:
    """Skin with rosy cheeks."""
    cheek = faint(dot(14.5, 11.5, 6.4, BLUSH), 0.45) + faint(dot(14.5, 11.5, 4.4, BLUSH), 0.7)
    return inked(outline, SKIN) + mirrored(cheek)


def eyes(iris: str, gaze: float = 0, lashes: bool = False) -> str:
    """Almond eyes that look `gaze` to the right."""
    white = shape("M4.8 1.4Q10.5-7.4 18 .4Q11.5 6 4.8 1.4Z", WHITE, "#a5603c", 0.6)
    ball = dot(0, 0, 3.3, iris) + dot(0, 0, 1.9, LACQUER) + dot(-1.1, -1, 0.9, WHITE)
    lid = line("M4.8 1.2Q10.5-7.6 18.4 .4", width=1.6)
    if lashes:
        lid += shape("M11-4Q17-2.5 21.5-3.6Q20.5 0 17.6 1Z", LACQUER)
    return mirrored(white) + put(ball, gaze - 11, -0.1) + put(ball, gaze + 11, -0.1) + mirrored(lid)


def arched_brows(colour: str) -> str:
    return mirrored(shape("M4.5-7Q12-13.5 20-6.5Q12-10.2 4.8-5.6Z", colour, colour, 0.5))


def bushy_brows(colour: str, frown: float = 0) -> str:
    """Brows whose inner ends drop by `frown` degrees."""
    return mirrored(put(inked("M-8 1Q0-7.5 11 2.5Q1-.5-8 3Z", colour, 0.9), 12, -8.5, turn=-frown))


def parted_hair(colour: str, shine: str) -> str:
    """Hair combed from the middle of the brow down over the ears."""
    half = inked("M0-29C16-30 29-18 26 8Q24 12 22 10C21-4 10-9 0-20Z", colour, 1.2)
    return mirrored(half + line("M4-23Q19-16 23-3", shine))


def braid(curve: Curve, colour: str, links: int, size: float = 1) -> str:
    """A plait that hangs along a curve."""
    link = inked("M0 6C-8 4-8-4-5-7C-1-5 2 0 0 6Z", colour, 1) + inked(
        "M-1 2C7 0 8-8 5-11C1-9-3-4-1 2Z", colour, 1
    )
    places = [along(curve, share) for share in spread(1, 0, links)]
    return "".join(put(link, at.real, at.imag, size, heading - 180) for at, heading in places)


def ringlets(colour: str, shade: str, *centres: complex) -> str:
    lock = dot(0, 0, 6.5, colour, LACQUER, 1.1) + line("M-3 1A3 3 0 1 1 1 3", shade, 1.1)
    return "".join(put(lock, at.real, at.imag) for at in centres)


def button_eyes(x: float, y: float, size: float = 1) -> str:
    """A toy's eyes, which still read in an avatar 40 pixels across."""
    eye = shape(oval(0, 0, 3.4, 4.3), LACQUER) + dot(-1.1, -1.5, 1.3, WHITE)
    return put(eye, -x, y, size) + put(eye, x, y, size)
