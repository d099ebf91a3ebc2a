"""Four jacks: the guardsman, the balalaika player, the falconer and the archer."""

from assets.make import faces
from assets.make.costume import HAND_X, Figure, fist, fur_band, gem, lozenge, robe, staff
from assets.make.ornament import daisy, leaf, pearls, rose, strung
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
    GOLD,
    GREEN,
    GREY,
    LACQUER,
    LIGHT_GOLD,
    LIGHT_RED,
    RED,
    SILVER,
    SKIN,
    SLATE,
    TAN,
    TEAL,
    WHITE,
)
from assets.make.suits import badge, sign
from assets.make.svg import around, cord, dot, inked, line, mirrored, oval, put, shape


def _portrait(brows: str, iris: str, gaze: float, mouth: str) -> str:
    """A young man whose face turns a little the way he looks."""
    nose = line("M-2 2Q-2.4 8-4.6 11.5Q-4 15 0 15Q3 15 4.4 12.6", "#a5603c", 1.2)
    features = faces.eyes(iris, gaze) + brows + mouth + nose
    return faces.EARS + faces.head(faces.YOUTH) + put(features, gaze)


def _roundel(colour: str) -> str:
    """A jack has no halo, only a ring of beads behind his head."""
    beads = around(dot(0, -51, 1.7, GOLD), 36)
    return put(beads + dot(0, 0, 46, colour, GOLD, 1.2), 0, -10)


def _frogging(colour: str) -> str:
    """The braided fastenings across a kaftan's chest."""
    bars = "".join(
        cord(f"M0 {y}H{width}", colour, 2.6) + lozenge(width + 2, y, 0.65, colour)
        for y, width in ((138, 32), (148, 29), (158, 26))
    )
    return line("M0 130V175") + mirrored(bars) + gem(0, 138, 3, colour) + gem(0, 148, 3, colour)


def _high_collar(colour: str) -> str:
    wing = inked("M0 132L12 112L33 100Q40 116 30 126Z", colour)
    return mirrored(wing + pearls((8 + 127j, 28 + 122j, 34 + 120j, 32 + 106j), 7, 1.5))


def _spades() -> Figure:
    hair = "#2b2638"
    moustache = mirrored(inked("M0 16C8 13 14 20 23 12C21 24 8 24 0 19.5Z", hair, 0.8))
    mouth = line("M-4.5 25Q0 27 4.5 25", DARK_RED, 1.6) + moustache
    hat = (
        inked("M-26-26C-26-52-8-68 14-64C32-61 44-48 44-30C36-36 32-40 26-42V-26Z", BLUE)
        + shape("M26-42Q20-50 10-52C26-54 38-44 43-32Z", DARK_BLUE)
        + inked("M44-31L38-13H50Z", GOLD, 1)
        + gem(44, -30, 3.2, GOLD)
        + put(badge("S"), -4, -44, 0.75)
        + fur_band(SILVER, SLATE)
    )
    head = (
        mirrored(inked("M18-18H29Q34 4 27 20H18Z", hair))
        + _portrait(faces.bushy_brows(hair, 12), BLUE, 1.5, mouth)
        + hat
    )
    axe = (
        inked("M80 48H88Q92 30 84 16C112 34 114 84 83 108Q94 88 88 70H80Z", SILVER)
        + line("M91 27C107 46 106 78 93 95", WHITE, 2)
        + "".join(dot(x, y, 1.7, SLATE) for x, y in ((94, 48), (95, 59), (94, 70)))
    )
    held = axe + staff(40, BROWN) + cord("M77 52H83M77 66H83", GOLD, 3) + fist(DARK_BLUE)
    body = (
        robe(BLUE, DARK_BLUE, daisy(SILVER, DARK_BLUE))
        + _frogging(SILVER)
        + _high_collar(DARK_BLUE)
    )
    return Figure(_roundel(DARK_PLUM), body, head, held)


def _peaked_cap(colour: str) -> str:
    """A village dandy's cap, with a flower in it."""
    return (
        inked("M-26-26C-40-34-32-54-2-54C24-54 38-38 26-26Z", colour)
        + line("M-3-52Q-16-46-18-35M-1-52V-36M1-52Q14-46 16-36", DARK_CREAM, 1.4)
        + inked("M-26-31Q0-37 26-31V-20H-26Z", TEAL)
        + pearls((-21 - 27j, -8 - 30j, 8 - 30j, 21 - 27j), 7, 1.6, GOLD)
        + inked("M-27-21Q0-28 27-21Q18-10 0-11Q-18-10-27-21Z", FUR)
        + line("M-15-19Q-6-22 4-21", TAN, 1.4)
        + put(leaf(GREEN, TEAL), 26, -34, 1, 30)
        + put(rose(LIGHT_RED, RED), 25, -30, 0.55)
    )


def _hearts() -> Figure:
    curls = faces.ringlets(FLAX, DARK_GOLD, -28 - 5j, 27 - 7j, -31 - 15j, 26 - 15j, -22 - 16j)
    head = _portrait(faces.arched_brows(BROWN), BLUE, 1.2, faces.GRIN) + curls
    head += put(_peaked_cap(CREAM), 1, -5, 1.04, 7)
    stitches = strung(
        shape("M0-3L3 0L0 3L-3 0Z", RED), (-15 + 131j, -15 + 140j, -15 + 150j, -15 + 160j), 5
    )
    waistcoat = inked("M26 116Q44 119 56 126Q48 150 54 175H22Q30 146 26 116Z", DARK_TEAL)
    body = (
        robe(LIGHT_RED, RED)
        + mirrored(waistcoat + put(daisy(), 39, 138, 0.7) + gem(32, 156, 2.4, GOLD))
        + inked("M-20 122H-10V170H-20Z", CREAM, 1)
        + stitches
        + cord("M-15 118Q0 132 15 118", CREAM, 7)
        + pearls((-14 + 119j, -6 + 127j, 6 + 127j, 14 + 119j), 6, 1.6, RED)
    )
    balalaika = (
        cord("M0 0V-74", FUR, 5)
        + mirrored(gem(7, -84, 2, CREAM) + gem(7, -77, 2, CREAM))
        + inked("M-5-72V-90L5-94V-72Z", GOLD, 1.1)
        + inked("M-3-18Q-12 8-30 32Q0 40 30 32Q12 8 3-18Z", FLAX)
        + mirrored(shape("M29 32L23 23Q16 27 16 34Z", BROWN))
        + put(sign("H"), 0, 12, 0.75)
        + line("M-1.5-72L-2.5 28M1.5-72L2.5 28", CREAM, 0.6)
        + cord("M-6 28H6", FUR, 1.4)
    )
    hand = put(
        inked(oval(0, 0, 8, 9), SKIN) + line("M-7-4H1M-8 0H1M-7 4H1", width=0.9), 85, 84, turn=10
    )
    arm = inked("M88 88Q108 104 104 132L88 150L84 118Z", LIGHT_RED) + cord("M87 97L96 92", GOLD, 4)
    return Figure(_roundel(DARK_RED), body, head, arm + put(balalaika, 76, 126, turn=10) + hand)


def _falcon() -> str:
    """Perched on the origin, looking left."""
    speckles = "".join(
        line(f"M{x} {y}l1.5 2l1.5-2", BROWN, 0.9) for x, y in ((-11, -34), (-9, -26), (-6, -18))
    )
    return (
        inked("M4-14L22 12L12 14L0-6Z", FUR, 1.1)
        + cord("M-3-8V1M3-8V1", GOLD, 2)
        + inked("M-11-54C-8-66 9-64 9-50C20-36 16-10 2-5C-12-8-19-28-12-44Z", WHITE)
        + speckles
        + inked("M2-44C18-46 23-20 21-2C6-10-6-30 2-44Z", BROWN, 1.2)
        + line("M5-34Q8-22 16-13M11-37Q16-28 18-19", TAN, 1.2)
        + shape("M-10-56C-6-65 9-63 8.4-49Q2-46-1-51Q-5-56-10-56Z", BROWN)
        + inked("M-10-56Q-20-55-18-46Q-15-50-10-49Z", GOLD, 1)
        + gem(-4.5, -53.5, 2, LACQUER)
    )


def _diamonds() -> Figure:
    hair = "#8f3f1a"
    bob = inked("M-26-22C-40-6-30 10-38 22Q-26 32-16 22H16Q26 32 38 22C30 10 40-6 26-22Z", hair)
    fringe = inked("M-26-20H26L25-4Q18-10 17-15Q8-9 2-15Q-8-8-15-15Q-18-8-25-4Z", hair, 1.1)
    feather = inked("M-6-28C-34-34-48-52-44-66C-22-64-8-48-6-28Z", WHITE, 1.2)
    hat = (
        inked("M-25-24C-24-46-6-58 6-63C14-52 26-44 25-24Z", TEAL)
        + line("M6-60Q10-44 9-32", DARK_TEAL, 1.6)
        + feather
        + line("M-8-31Q-20-52-39-62", GREY)
        + mirrored(
            inked("M0-18L7-34Q22-36 33-30L29-14Q14-20 0-18Z", GOLD)
            + pearls((11 - 27j, 16 - 28j, 22 - 27j, 27 - 24j), 4)
        )
        + lozenge(0, -28, 1.2, RED)
    )
    head = bob + _portrait(faces.arched_brows(hair), GREEN, 2, faces.SMILE) + fringe + hat
    body = robe(CREAM, DARK_CREAM, daisy(RED, GOLD)) + _frogging(RED) + _high_collar(TEAL)
    glove = inked("M70 175L73 140Q66 126 74 122H90Q96 128 92 140L100 175Z", TAN) + line(
        "M76 123V131M81 123V131M86 123V131", FUR
    )
    held = glove + cord("M72 148H95", TEAL, 6) + put(_falcon(), HAND_X + 2, 121, 1.12)
    return Figure(_roundel(LIGHT_GOLD), body, head, held)


def _clubs() -> Figure:
    hair = "#d9a04a"
    fleece = "".join(
        line(f"M{x + 4 * (row % 2)} {-47 + 8 * row}a2.4 2.4 0 1 1 3 2", BROWN, 1)
        for row in range(4)
        for x in range(-25, 22, 9)
    )
    hat = (
        inked("M-16-52Q6-70 26-54Q42-44 38-24L24-40Z", GREEN)
        + inked("M-28-14Q-35-34-30-53Q0-60 30-53Q35-34 28-14Q0-21-28-14Z", FUR)
        + fleece
        + put(badge("C"), 8, -36, 0.8)
    )
    forelock = faces.ringlets(hair, FUR, -29 - 5j, -29 - 14j, -19 - 15j)
    head = (
        inked("M16-18H28Q31-6 25 2Z", hair, 1.1)
        + _portrait(faces.bushy_brows(hair), BROWN, -1.6, faces.SMILE)
        + dot(26, 14, 3.4, "none", GOLD, 1.5)
        + forelock
        + put(hat, 1, -1, turn=7)
    )
    arrow = cord("M0 0V-44", TAN, 1.6) + inked("M0-30L-4-35V-48L0-44L4-48V-35Z", RED, 0.9)
    quiver = "".join(put(arrow, -34, 46, turn=turn) for turn in (-24, -13, -2))
    strap = cord("M-42 124L30 168", FUR, 9) + pearls(
        (-39 + 126j, -20 + 138j, 0 + 150j, 14 + 158j), 7, 2, GOLD
    )
    body = robe(GREEN, TEAL) + strap + _high_collar(DARK_TEAL) + put(rose(), 30, 143, 0.6)
    bow = line("M101 32V170", CREAM, 1) + cord(
        "M104 22C104 46 76 52 76 96Q76 124 80 146V170", GOLD, 4.4
    )
    bow += cord("M79 68L85 71M73 96H79", RED, 2.6)
    return Figure(_roundel(DARK_TEAL) + quiver, body, head, bow + fist(DARK_TEAL))


def figures() -> dict[str, Figure]:
    return {"S": _spades(), "H": _hearts(), "D": _diamonds(), "C": _clubs()}
