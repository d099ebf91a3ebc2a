"""Four queens: of the night, of the rose, of the firebird and of the orchard."""

from assets.make import faces
from assets.make.costume import HAND_X, Figure, fist, gem, gown, lozenge, necklace, staff
from assets.make.ornament import curl, daisy, grass, leaf, pearls, petal, rose, scallops, trace
from assets.make.palette import (
    BLUE,
    BROWN,
    CREAM,
    DARK_BLUE,
    DARK_CREAM,
    DARK_GOLD,
    DARK_PLUM,
    DARK_RED,
    DARK_TEAL,
    FLAX,
    FUR,
    GINGER,
    GOLD,
    GREEN,
    LACQUER,
    LIGHT_GOLD,
    LIGHT_RED,
    PLUM,
    RED,
    SILVER,
    SKY,
    TAN,
    TEAL,
    WHITE,
)
from assets.make.suits import badge
from assets.make.svg import (
    around,
    cord,
    dot,
    inked,
    line,
    mirrored,
    oval,
    polar,
    polygon,
    put,
    shape,
)

HAND_SIZE = 0.85


def portrait(hair: str, shine: str, iris: str, gaze: float = 0) -> str:
    """A young woman's face and hair."""
    features = faces.eyes(iris, gaze, lashes=True) + faces.FINE_NOSE + faces.LIPS
    brows = faces.arched_brows(FUR)
    return (
        faces.head(faces.WOMAN) + put(features + brows, gaze * 0.6) + faces.parted_hair(hair, shine)
    )


def onion_kokoshnik(colour: str, flower: str) -> str:
    """A headdress shaped like a church's dome, to go behind the head."""
    edge = (27 + 8j, 58 - 2j, 56 - 34j, 30 - 48j, 18 - 55j, 6 - 58j, -66j)
    outline = "M-27 8C-58-2-56-34-30-48C-18-55-6-58 0-66C6-58 18-55 30-48C56-34 58-2 27 8Z"
    side = (
        put(curl(), 20, -25, 0.85, 22)
        + put(daisy(GOLD, flower), 37, -17, 0.8)
        + put(grass(), 6, -32, 0.7, 20)
    )
    return (
        shape(outline, colour, LACQUER, 8)
        + shape(outline, colour, GOLD, 5.6)
        + mirrored(pearls(edge, 17, 2.2) + side)
        + put(petal(), 0, -36, 1.35)
        + lozenge(0, -45, 0.8, flower)
    )


def diadem(colour: str = GOLD) -> str:
    """The band that holds a headdress, with a fringe of pearls on the brow."""
    band = (-26 - 12j, -20 - 34j, 20 - 34j, 26 - 12j)
    fringe = (-22 - 10j, -15 - 27j, 15 - 27j, 22 - 10j)
    return cord(trace(band), colour, 5) + pearls(band, 7, 1.5, RED) + pearls(fringe, 13, 1.8)


def _pendants(colour: str) -> str:
    """Strings of pearls that hang beside the cheeks."""
    return mirrored(
        pearls((28 + 0j, 29 + 8j, 29 + 14j, 29 + 21j), 6, 1.9) + lozenge(29, 28, 0.7, colour)
    )


def _spades() -> Figure:
    hair, shine = "#2b2638", "#77738c"
    points = [polar(47 if step % 2 else 58 - abs(step) * 0.8, 15 * step) for step in range(-8, 9)]
    stars = "".join(
        put(put(daisy(WHITE, SKY), 0, -38, 0.52), turn=30 * step) for step in range(-3, 4) if step
    )
    tips = "".join(gem(at.real, at.imag, 2.4, WHITE) for at in points[::2])
    crest = shape(polygon(points), SILVER, LACQUER) + put(
        shape(polygon(points), DARK_BLUE), scale=0.92
    )
    tall = put(crest + stars + tips, 0, -9)
    tresses = inked("M20-14C40-4 30 16 40 30C48 44 38 52 42 64C24 62 22 46 18 30Z", hair)
    behind = tall + inked("M-24 0H24V44H-24Z", hair)
    moon = inked("M-8-52A11 11 0 1 0 8-52A8.2 8.2 0 1 1-8-52Z", LIGHT_GOLD, 1)
    head = (
        mirrored(tresses + line("M29 10Q28 24 34 34Q39 44 35 55", shine))
        + portrait(hair, shine, PLUM, -1.4)
        + dot(12, 18, 0.9, LACQUER)
        + diadem(SILVER)
        + moon
        + _pendants(SKY)
    )
    mirror = (
        put(badge("S"), 0, -66, 1)
        + inked(oval(0, -30, 19, 26), GOLD)
        + inked(oval(0, -30, 13, 20), SKY, 1)
        + line("M-7-28L4-42M-5-21L8-37", WHITE, 2)
        + mirrored(pearls((-53j, 21 - 52j, 21 - 8j, -7j), 9, 1.5))
    )
    held = staff(120) + put(mirror, HAND_X, 128) + fist(PLUM, HAND_SIZE)
    body = gown(DARK_BLUE, PLUM, DARK_PLUM, SILVER) + necklace()
    return Figure(behind, body, head, held)


def _hearts() -> Figure:
    veil = inked("M-34-4C-44 14-48 32-56 48H56C48 32 44 14 34-4Z", CREAM) + mirrored(
        line("M37 14Q40 30 46 42", DARK_CREAM, 1.5)
    )
    plait = faces.braid((-23 + 14j, -32 + 30j, -36 + 50j, -33 + 76j), FLAX, 9, 1.1)
    head = plait + portrait(FLAX, DARK_GOLD, BLUE) + diadem() + _pendants(RED)
    stem = cord("M80 168C78 130 84 110 81 80", GREEN, 2.4)
    leaves = put(leaf(GREEN, TEAL), 81, 120, 1.15, 42) + put(leaf(GREEN, TEAL), 81, 110, 1.05, -48)
    held = stem + leaves + put(rose(LIGHT_RED, RED), 82, 72, 1) + fist(WHITE, HAND_SIZE)
    body = gown(RED, WHITE, DARK_CREAM) + necklace(LIGHT_RED)
    return Figure(veil + onion_kokoshnik(TEAL, RED), body, head, held)


def _diamonds() -> Figure:
    hair, shine = "#9c3d18", GINGER
    spoke = lozenge(0, -38, 0.8, RED) + put(
        dot(0, -43, 1.8, TEAL) + line("M0-26V-38", GOLD, 1.2), turn=11.25
    )
    sun = (
        inked(scallops(51, 24, 1.13), GOLD)
        + dot(0, 0, 47, CREAM, LACQUER, 1)
        + around(spoke, 16)
        + around(dot(0, -51.5, 1.9, WHITE, LACQUER, 0.6), 24)
    )
    behind = put(sun, 0, -11) + inked("M-27 0Q-40 26-24 40H24Q40 26 27 0Z", hair)
    locks = mirrored(faces.ringlets(hair, shine, 29 + 10j, 31 + 20j, 28 + 30j, 31 + 40j))
    head = locks + portrait(hair, shine, GREEN, 1.4) + diadem(TEAL) + lozenge(0, -30, 1.2, RED)
    plume = (
        inked("M0 0C-6-14-20-30-17-52C-15-70-2-76 6-92C8-76 20-66 19-48C18-28 6-16 0 0Z", GOLD)
        + mirrored(line("M1-14L8-24M1-24L13-38", DARK_GOLD, 1.2))
        + inked("M1-34C-16-44-10-62 3-74C14-60 16-44 1-34Z", TEAL, 1)
        + put(badge("D"), 1.5, -52, 0.85)
        + line("M0 40V0L1-34", CREAM, 2)
    )
    body = gown(TEAL, LIGHT_GOLD, DARK_GOLD, RED) + necklace()
    return Figure(behind, body, head, put(plume, HAND_X + 1, 128) + fist(GOLD, HAND_SIZE))


def _clubs() -> Figure:
    hair, shine = "#6b4026", TAN
    horns = (
        "M-26-8C-44-20-50-42-42-62C-34-50-24-46-16-47Q-6-52 0-62Q6-52 16-47C24-46 34-50 42-62"
        "C50-42 44-20 26-8Z"
    )
    shawl = inked("M-36-24C-52 0-46 26-58 48H58C46 26 52 0 36-24Z", GREEN) + mirrored(
        put(daisy(CREAM), 39, 4, 0.55) + put(daisy(CREAM), 44, 28, 0.55)
    )
    behind = (
        shawl
        + inked("M-24 0H24V44H-24Z", DARK_TEAL)
        + inked(horns, GOLD)
        + mirrored(
            put(curl(DARK_RED), 24, -22, 0.9, 6)
            + gem(42, -62, 3, WHITE)
            + pearls((29 - 13j, 40 - 23j, 45 - 38j, 41 - 53j), 9, 1.8)
        )
        + put(badge("C"), 0, -43, 0.8)
        + gem(0, -64, 3, WHITE)
    )
    plaits = mirrored(faces.braid((24 + 14j, 28 + 30j, 34 + 50j, 32 + 76j), hair, 10, 0.95))
    head = plaits + portrait(hair, shine, BROWN) + diadem(TEAL)
    apple = inked("M0-11C12-19 21-6 14 7Q8 17 0 13Q-8 17-14 7C-21-6-12-19 0-11Z", RED) + line(
        "M-11-3Q-10-9-5-9", CREAM, 2
    )
    goblet = (
        put(leaf(GREEN, TEAL), 0, -42, 0.9, 40)
        + put(apple, 0, -31, 0.95)
        + cord("M0 0V44", GOLD, 4)
        + inked("M-19-25H19C19-8 8-2 0 0C-8-2-19-8-19-25Z", GOLD)
        + cord("M-19-24H19", LIGHT_GOLD, 2.6)
        + gem(0, -12, 3.8, TEAL)
        + mirrored(gem(10, -15, 2.2, RED))
        + gem(0, 4, 4.5, GOLD)
    )
    body = gown(DARK_TEAL, CREAM, DARK_CREAM) + necklace(GOLD)
    return Figure(behind, body, head, put(goblet, HAND_X, 122) + fist(TEAL, HAND_SIZE))


def figures() -> dict[str, Figure]:
    return {"S": _spades(), "H": _hearts(), "D": _diamonds(), "C": _clubs()}
