"""The animals among the avatars, each drawn about the centre of its circle."""

from assets.make.costume import shoulders
from assets.make.faces import button_eyes
from assets.make.moods import Mood
from assets.make.ornament import pearls
from assets.make.palette import (
    BLUSH,
    BROWN,
    CREAM,
    DARK_GOLD,
    DARK_RED,
    FUR,
    GINGER,
    GOLD,
    LACQUER,
    LIGHT_GOLD,
    RED,
    SILVER,
    SLATE,
    TAN,
    TEAL,
    WHITE,
)
from assets.make.svg import cord, dot, faint, inked, line, mirrored, oval, put, shape

FOX = "#ee7d28"


def _whole(half: str, colour: str) -> str:
    """A symmetrical shape from the open path of its right half, with no line down its middle."""
    return mirrored(line(half, width=2.8)) + mirrored(shape(half, colour, colour, 0.4))


def _nose(mood: Mood, y: float, size: float, colour: str = LACQUER) -> str:
    """A nose with a smile beneath it."""
    smile = mirrored(line("M0 3V6Q4 11 9 6.5", width=1.3))
    tip = inked("M-5-2Q0-4.5 5-2Q4 3 0 3.6Q-4 3-5-2Z", colour, 1) + line("M-2.4-1.6H0", WHITE)
    return put(mood.mouth(smile, 8.5, 0.7) + tip, 0, y, size)


def _misha(mood: Mood) -> str:
    return (
        shoulders(RED)
        + cord("M-17 28Q0 41 17 28", GOLD, 4)
        + mirrored(dot(23, -23, 11, BROWN, LACQUER, 1.4) + dot(23, -23, 6, TAN))
        + _whole("M0-30C18-30 28-18 30-4L35 6L31 7L33 14C26 26 14 31 0 31", BROWN)
        + inked("M0-2C12-2 18 10 16 17C13 30-13 30-16 17C-18 10-12-2 0-2Z", "#ecc996", 1)
        + mirrored(faint(dot(23, 7, 5, BLUSH), 0.5))
        + mood.eyes(button_eyes(13, -7, 1.05), 13, -7)
        + mood.brows(mirrored(line("M9-16Q14-19 19-15", FUR, 2.2)), 13, -15)
        + (inked("M-5 17Q0 29 5 17L0 14Z", RED, 1) if mood is Mood.CALM else "")
        + _nose(mood, 7, 1.3)
    )


def _lisa(mood: Mood) -> str:
    ear = inked("M6-20Q14-34 27-37Q33-22 27-6Z", GINGER) + shape(
        "M14-19Q18-28 24.5-31Q27-22 24-13Z", FUR
    )
    eye = (
        inked("M6 1Q11-8 21-6Q18 3 6 1Z", WHITE, 1)
        + dot(13, -2.4, 3, LACQUER)
        + line("M6 1Q11-8 24-7", width=2)
    )
    return (
        shoulders(GINGER)
        + shape("M-14 22H14Q12 40 0 46Q-12 40-14 22Z", WHITE)
        + pearls((-20 + 26j, -12 + 42j, 12 + 42j, 20 + 26j), 9, 2.6, RED)
        + mirrored(ear)
        + _whole("M0-24C16-24 26-14 29-3L39 6L32 9L35 14C22 20 10 23 6 28Q3 30 0 30", FOX)
        + mirrored(
            shape("M-.3 20H4C8 6 22 2 37.5 5.5L31 9L34 14C22 20 10 23 6 28Q3 30-.3 30Z", WHITE)
        )
        + mood.eyes(mirrored(eye + dot(12, -3.4, 1, WHITE)), 13, -3)
        + mood.brows(mirrored(line("M9-12Q14-16 19-13", FUR, 1.2)), 13, -11, FUR)
        + mood.mouth(mirrored(line("M3 23Q10 22 14 15", width=1.2)), 25, 0.75)
        + inked(oval(0, 20, 4.8, 3.6), LACQUER)
        + dot(-1.5, 19, 1, WHITE)
    )


def _kot(mood: Mood) -> str:
    coat, glints = "#3d3848", dot(-15.5, -6, 1.4, WHITE) + dot(12.5, -6, 1.4, WHITE)
    ear = inked("M6-22Q16-34 28-36Q32-22 28-6Z", coat) + shape(
        "M15-21Q19-28 25-30Q27-22 25-14Z", BLUSH
    )
    eye = inked("M5 0C6-13 22-13 23-4C22 5 10 6 5 0Z", "#cfe04a", 1.2) + shape(
        oval(14, -3.4, 2.6, 6), LACQUER
    )
    return (
        shoulders(coat)
        + shape("M-12 22H12Q10 40 0 46Q-10 40-12 22Z", WHITE)
        + pearls((-22 + 25j, -12 + 39j, 12 + 39j, 22 + 25j), 11, 2.4, GOLD)
        + mirrored(ear)
        + _whole("M0-25C18-25 30-14 31 0L36 7L31 9L33 15C24 25 12 28 0 28", coat)
        + mirrored(shape("M-.3-4Q3 5 10 7C20 12 14 27-.3 27Z", WHITE))
        + mood.eyes(mirrored(eye) + glints, 14, -4, "#cfe04a")
        + mood.brows("", 14, -12, SILVER)
        + mirrored(
            line("M16 12L40 7M17 15L40 16M16 18L35 24", CREAM, 0.9)
            + line("M7-22L6-16M0-23V-14", SLATE, 2)
        )
        + _nose(mood, 10, 0.95, BLUSH)
    )


def _petya(mood: Mood) -> str:
    eye = dot(0, 0, 6.6, WHITE, LACQUER, 1.1) + dot(1.4, 0, 3.8, LACQUER) + dot(0, -1.5, 1.3, WHITE)
    slant = {Mood.SAD: -22, Mood.CROSS: 32}.get(mood, 0)
    comb = "M-16-10C-32-14-28-30-17-26C-22-42-4-45-2-32C2-45 18-40 13-27C24-30 26-15 12-10Z"
    hackles = (
        "M-18-6C-24 8-32 16-36 28L-27 26L-26 37L-17 31L-12 43L-4 34L3 44L8 33L17 39L17 29L24 30"
        "C18 20 14 10 14 0Z"
    )
    head = "M-23 12C-22 0-20-21 0-21C16-21 20-6 17 6L15 21L8 16L3 25L-3 17L-10 24L-13 15L-22 20Z"
    return (
        shoulders(TEAL)
        + inked(comb, RED)
        + inked(hackles, GOLD)
        + line("M-24 20L-26 24M-13 27L-13 34M2 28L2 36M12 24L14 31", GINGER, 1.6)
        + inked(head, FOX)
        + inked("M12 6C5 16 9 26 15 23C23 27 27 15 18 6Z", RED)
        + put(inked("M2-2L19 4Q9 9 0 4Z", DARK_GOLD, 1.2), 11, 3, turn=28 * (mood is Mood.GLAD))
        + inked("M13-8Q28-9 35 1L11 3Z", LIGHT_GOLD, 1.2)
        + dot(-5, 6, 4, RED)
        + put(mood.eyes(eye, 0, 0), 2, -5)
        + put(line("M-6 1Q0-2.5 7 1", FUR, 2.4), 1, -14 + slant / 12, turn=slant)
    )


def _volk(mood: Mood) -> str:
    coat = "#8d97a5"
    ear = inked("M7-22Q13-35 24-39Q31-26 27-8Z", coat) + shape(
        "M14-21Q17-29 22.5-32Q26-24 24-15Z", SLATE
    )
    eye = inked("M6-3L20-9C21 1 10 3 6-3Z", GOLD, 1.1) + dot(13.5, -3.4, 2.4, LACQUER)
    jaws = inked("M-16 14Q0 26 16 14Q10 29 0 29Q-10 29-16 14Z", DARK_RED, 1.2)
    return (
        shoulders(SLATE)
        + inked("M-22 25H22L0 45Z", RED)
        + mirrored(ear)
        + _whole("M0-26C16-26 26-16 28-6L37 3L31 5L37 14L28 15L29 23L14 24Q8 33 0 33", coat)
        + mirrored(shape("M-.3 2L8 4Q20 2 30 7L34 13L26 14L27 21.5L13 23Q8 32-.3 32Z", SILVER))
        + shape("M-9-25H9L4-8L5 10H-5L-4-8Z", SLATE)
        + mood.eyes(mirrored(eye), 13, -3)
        + mood.brows(mirrored(line("M4-6L21-13", width=2.6)), 13, -11)
        + mood.mouth(jaws + mirrored(shape("M6 19.5L12 17L9.5 25Z", WHITE)), 20, 1.15)
        + line("M0 14V20", width=1.3)
        + inked("M-7 8Q0 4 7 8Q6 15 0 15Q-6 15-7 8Z", LACQUER)
        + line("M-3 8.4H0", WHITE, 1.2)
    )


def portraits(mood: Mood) -> dict[str, str]:
    beasts = {"misha": _misha, "lisa": _lisa, "kot": _kot, "petya": _petya, "volk": _volk}
    return {name: draw(mood) for name, draw in beasts.items()}
