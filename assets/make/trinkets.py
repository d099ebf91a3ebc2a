"""The things that charms are, each drawn about the origin and about 70 across."""

from assets.make import faces
from assets.make.costume import gem
from assets.make.ornament import daisy, leaf, pearls, petal, rose
from assets.make.palette import (
    BLUE,
    BLUSH,
    BROWN,
    CREAM,
    DARK_GOLD,
    DARK_RED,
    FLAX,
    FUR,
    GINGER,
    GOLD,
    GREEN,
    GREY,
    LACQUER,
    LIGHT_GOLD,
    LIGHT_RED,
    PLUM,
    RED,
    SILVER,
    SKIN,
    SKY,
    SLATE,
    TAN,
    TEAL,
    WHITE,
)
from assets.make.queens import onion_kokoshnik
from assets.make.suits import SIGNS
from assets.make.svg import around, box, cord, dot, inked, line, mirrored, oval, put, shape


def _boomerang() -> str:
    wood = inked(
        "M-33 14C-24-10-10-26 0-26C10-26 24-10 33 14Q28 23 21 16C14 2 6-8 0-8C-6-8-14 2-21 16Q-28 23-33 14Z",
        GINGER,
        2,
    )
    bands = mirrored(line("M18-12L10-3M28 3L18 9", CREAM, 3) + line("M24-4L14 3", DARK_RED, 3))
    return (
        wood
        + bands
        + put(daisy(), 0, -17, 0.6)
        + line("M-12 22Q0 32 12 22M6 21L12 22L11 28", WHITE, 2.6)
    )


def _pocket() -> str:
    card = inked(box(-11, -30, 22, 34, 3), WHITE) + put(shape(SIGNS["H"], RED), 0, -20, 0.6)
    cloth = inked("M-26-8H26V14Q24 28 0 34Q-24 28-26 14Z", BLUE, 2)
    stitches = line("M-21-2h6m5 0h7m5 0h7m5 0h7", CREAM, 1.5)
    return (
        put(card, -8, 0, turn=-14)
        + put(card, 8, 0, turn=14)
        + cloth
        + stitches
        + put(daisy(), 0, 15)
    )


def _shield() -> str:
    outline = "M0-32C14-32 27-26 27-14C27 8 12 26 0 35C-12 26-27 8-27-14C-27-26-14-32 0-32Z"
    rays = around(put(petal(), 0, -6, 0.85), 8)
    return (
        inked(outline, GOLD, 2)
        + put(inked(outline, RED, 1), scale=0.82)
        + put(rays + dot(0, 0, 6, SILVER, LACQUER), 0, -5)
    )


def _firebird() -> str:
    vane = "M0 26C-24 14-22-8-12-20L-10-10C-10-24-4-32 2-38C2-28 10-26 12-16L16-22C24-6 22 14 0 26Z"
    feather = inked(vane, LIGHT_RED, 1.8) + put(shape(vane, GOLD), 0, 7, 0.68)
    eye = inked(oval(0, 0, 6, 8), TEAL, 1) + dot(0, 1, 3, BLUE)
    return put(feather + cord("M0 36V12", CREAM, 2) + eye, turn=24)


def _hat() -> str:
    crown = inked("M-22 8C-24-18-4-34 16-30Q26-26 30-12L20-14Q24-2 22 8Z", PLUM, 2)
    star = shape("M0-6L1.6-1.6L6 0L1.6 1.6L0 6L-1.6 1.6L-6 0L-1.6-1.6Z", LIGHT_GOLD)
    fur = inked(box(-28, 6, 56, 18, 9), WHITE, 2) + line(
        "M-17 12l1 5M-6 13l1 5M5 12l1 5M16 13l1 5", GREY, 1.6
    )
    return (
        crown
        + dot(30, -10, 5, GOLD, LACQUER, 1.4)
        + put(star, -7, -7)
        + put(star, 8, -16, 0.7)
        + fur
    )


def _boots() -> str:
    boot = inked(
        "M-16-30L8-26L6 4Q18 14 28 8Q30 24 10 26H-4L-6 22V28H-17C-20 10-14-4-16-30Z", RED, 2
    )
    wing = inked("M-12-2Q-30-2-37-20Q-28-18-25-15L-28-25Q-14-18-12-2Z", WHITE, 1.5)
    return put(boot + cord("M-16-25L7-21", GOLD, 3) + put(daisy(), -4, -6, 0.6) + wing, 4, 0)


def _mirror() -> str:
    frame = cord("M0 12V34", GOLD, 6) + inked(oval(0, -9, 21, 25), GOLD, 2)
    return put(
        frame + inked(oval(0, -9, 15, 19), SKY, 1.2) + line("M-8-8L3-21M-5 2L9-14", WHITE, 2.6),
        turn=24,
    )


def _mouse() -> str:
    ear = dot(18, -17, 13, GREY, LACQUER, 1.8) + dot(18, -17, 8, BLUSH)
    head = inked("M0-16C16-16 24-4 20 8Q12 22 0 28Q-12 22-20 8C-24-4-16-16 0-16Z", GREY, 2)
    whiskers = mirrored(line("M8 19L31 13M8 22L30 25", WHITE, 1.4))
    return (
        mirrored(ear)
        + head
        + faces.button_eyes(9, 4)
        + whiskers
        + dot(0, 23, 4.5, BLUSH, LACQUER, 1.2)
    )


def _brush() -> str:
    tip = inked("M-7-12C-14-24-2-28 0-40C6-30 14-24 7-12Z", RED, 1.6)
    brush = (
        inked("M-5-4H5L3 36Q0 40-3 36Z", TAN, 1.6) + inked(box(-7, -13, 14, 10, 2), SILVER) + tip
    )
    suits = put(inked(SIGNS["H"], RED, 1), -20, -13) + put(inked(SIGNS["D"], RED, 1), 20, 16)
    return put(brush, turn=38) + suits


def _horseshoe() -> str:
    nails = mirrored(dot(18, -14, 1.8, FUR) + dot(22, 1, 1.8, FUR) + dot(15, 18, 1.8, FUR))
    return cord("M-22-26H-13C-28 0-24 25 0 25C24 25 28 0 13-26H22", GOLD, 11) + nails


def _pike() -> str:
    fins = inked("M20 0L37-12L33 1L37 14ZM2-10L12-20L16-7ZM0 9L9 19L12 7Z", LIGHT_RED)
    body = inked("M-37-2C-20-14 8-14 26 0C8 14-18 13-35 5L-25 2Z", GREEN, 1.8)
    spots = "".join(
        dot(x, y, 1.6, LIGHT_GOLD) for x, y in ((-4, -4), (3, 3), (9, -3), (-7, 5), (15, 1))
    )
    crown = inked("M-25-9L-28-22L-21-17L-17-25L-13-17L-6-22L-9-10Z", GOLD, 1.2)
    return put(
        fins + body + spots + dot(-21, -3, 3, WHITE, LACQUER) + dot(-21, -3, 1.4, LACQUER) + crown,
        0,
        3,
        turn=14,
    )


def _magpie() -> str:
    tail = inked("M6 6L36 22L33 29L2 17Z", BLUE, 1.5)
    body = inked("M-22-18C-18-32 0-30 0-16C14-10 18 4 14 14C0 24-22 12-20-8Z", LACQUER, 1.5)
    breast = shape("M-19-4Q-6-6 4 18C-10 18-19 8-19-4ZM-3-9Q8-8 12 5Q0 2-3-9Z", WHITE)
    beak = inked("M-21-21L-33-16L-20-13Z", GOLD, 1) + dot(-13, -20, 2.4, WHITE)
    return (
        line("M-6 18V31M2 18V31", LACQUER, 2.4)
        + tail
        + body
        + breast
        + dot(-29, -8, 6, "none", LIGHT_GOLD, 2.6)
        + beak
    )


def _saucer() -> str:
    plate = inked(oval(0, 15, 35, 15), WHITE, 2) + line(oval(0, 14, 26, 9.5), BLUE, 2.4)
    apple = inked("M0-16C22-28 26 14 6 15H-6C-26 14-22-28 0-16Z", RED, 1.8)
    return (
        plate
        + apple
        + line("M-12-8Q-14-2-11 4", WHITE, 2.4)
        + line("M0-16L-2-26", FUR, 2.4)
        + put(leaf(GREEN, TEAL), 0, -18, 0.9, 50)
    )


def _turnip() -> str:
    tops = "".join(put(leaf(GREEN, TEAL), 0, -8, 1.45, turn) for turn in (-48, 36, -8))
    root = inked("M0-11C30-14 32 18 6 24Q2 28 3 36Q-4 30-6 24C-32 18-30-14 0-11Z", LIGHT_GOLD, 2)
    return tops + root + line("M-17 4Q-10 8-4 7M6 14Q13 13 17 8M-9 16L-3 17", DARK_GOLD, 1.6)


def _lapti() -> str:
    shoe = inked("M-34 14C-36-4-18-10-4-6L6-2Q18 0 26-14Q36-8 33 14Q0 26-34 14Z", FLAX, 2)
    weave = line(
        "M-28 0L-14 18M-18-6L0 19M-6-6L12 19M8 0L23 16M-30 12L-14-7M-20 17L-2-4M-8 19L9 0M5 19L31-6",
        BROWN,
        1.5,
    )
    return shoe + weave + cord("M27-13Q20-30 8-24M27-13Q34-24 26-30", CREAM, 1.8)


def _samovar() -> str:
    belly = inked("M-14-18H14C28-10 24 14 6 20L14 32H-14L-6 20C-24 14-28-10-14-18Z", GOLD, 2)
    pot = (
        inked("M-9-20Q-13-33 0-33Q13-33 9-20Z", WHITE)
        + dot(0, -26, 2.6, BLUE)
        + cord("M-15-18H15", DARK_GOLD, 3)
    )
    tap = cord("M0 6V13", DARK_GOLD, 3) + dot(0, 3, 3.6, RED, LACQUER)
    return (
        mirrored(cord("M20-10Q33-12 30 0Q28 5 22 4", FUR, 3))
        + belly
        + line("M-13-9Q-17 0-11 9", WHITE, 2.6)
        + pot
        + tap
    )


def _spade() -> str:
    blade = put(shape(SIGNS["S"], SLATE, LACQUER, 0.9), 0, -14, 2.2)
    return put(
        cord("M0 0V30M-8 32H8", TAN, 5) + blade + line("M-10-10Q-8-18-2-24", SILVER, 2), turn=28
    )


def _gingerbread() -> str:
    heart = put(shape(SIGNS["H"], BROWN, LACQUER, 0.6), 0, 2, 3.3) + put(
        line(SIGNS["H"], WHITE, 0.9), 0, 1.5, 2.6
    )
    return heart + put(rose(), 0, -1, 0.52) + mirrored(dot(14, -11, 2, LIGHT_GOLD))


def _kokoshnik() -> str:
    beads = pearls((-22 + 10j, -14 - 14j, 14 - 14j, 22 + 10j), 9, 3.2)
    return put(
        onion_kokoshnik(RED, TEAL)
        + inked("M-22 10Q0-22 22 10Z", LACQUER)
        + beads
        + gem(0, -18, 5, TEAL),
        0,
        20,
        0.72,
    )


def _doll() -> str:
    body = inked(
        "M0-34C18-34 19-16 14-9C27 4 24 26 14 32H-14C-24 26-27 4-14-9C-19-16-18-34 0-34Z", RED, 2
    )
    face = (
        dot(0, -19, 10, SKIN, LACQUER)
        + faces.button_eyes(4, -20, 0.42)
        + line("M-3-14Q0-12 3-14", RED, 1.4)
    )
    return body + face + inked(oval(0, 13, 14, 15), LIGHT_GOLD, 1) + put(rose(), 0, 13, 0.5)


def _needle() -> str:
    thread = line("M0-27C26-36 30-6 16 0C2 8 30 14 20 28", RED, 2.6)
    return put(
        inked("M0-38Q6-38 5-24L0 38L-5-24Q-6-38 0-38Z", SILVER, 1.6)
        + inked(oval(0, -27, 1.6, 6), LACQUER, 0.5)
        + thread,
        -4,
        0,
        turn=24,
    )


def _basket() -> str:
    card = inked(box(-9, -22, 18, 26, 3), WHITE, 1.3) + put(shape(SIGNS["C"], LACQUER), 0, -13, 0.5)
    cards = "".join(put(card, turn / 2.4, 2, turn=turn) for turn in (-26, 26, 0))
    wicker = inked("M-29 0H29L22 28H-22Z", TAN, 2) + line(
        "M-26 10H26M-24 19H24M-13 0L-10 28M0 0V28M13 0L10 28", BROWN, 1.6
    )
    return cord("M-25 0C-26-42 26-42 25 0", TAN, 3) + cards + wicker


def _balalaika() -> str:
    neck = inked("M-3.5-6V-30L-6-40H6L3.5-30V-6Z", FUR, 1.4)
    body = inked("M0-10L26 26Q0 33-26 26Z", FLAX, 2) + mirrored(shape("M24 25L17 15L12 28Z", RED))
    return put(
        body
        + neck
        + dot(0, 9, 4.5, LACQUER)
        + line("M-2-34L-3 23M0-34V23M2-34L3 23", WHITE, 0.7)
        + line("M-7 23H7", FUR, 2.4),
        3,
        -2,
        turn=32,
    )


def _troika() -> str:
    mane = inked("M2-26C22-28 32-2 28 28L14 26Z", GOLD, 1.6)
    horse = inked("M-4-24L-3-35L5-25C18-18 22 6 20 29H-14Q-10 12-2 2L-20 8Q-30 8-29-2Z", WHITE, 2)
    harness = line("M-20-9L-15 6M-18-3L4-14M-9 15L20 10", RED, 2.6)
    return mane + horse + harness + dot(-7, -14, 2, LACQUER) + dot(2, 19, 5, GOLD, LACQUER, 1.2)


def _egg() -> str:
    shell = inked(
        "M0-33C16-33 25-8 25 7C25 24 13 32 0 32C-13 32-25 24-25 7C-25-8-16-33 0-33Z", GOLD, 2
    )
    band = inked("M-25 1Q0 9 25 1L24.6 13Q0 21-24.6 13Z", DARK_RED, 1.2)
    return (
        shell
        + band
        + gem(0, 11, 4, SKY)
        + mirrored(dot(14, 9.6, 2.2, WHITE))
        + line("M-14-9Q-12-20-5-25", WHITE, 3)
    )


def trinkets() -> dict[str, str]:
    """By the charm's name."""
    single = (
        _boomerang, _pocket, _shield, _firebird, _hat, _boots, _mirror, _mouse, _brush, _horseshoe,
        _pike, _magpie, _saucer, _turnip, _lapti, _samovar, _spade, _gingerbread, _kokoshnik,
        _needle, _basket, _balalaika, _troika, _egg,
    )  # fmt: skip
    dolls = put(_doll(), -11, 0, 0.95) + put(_doll(), 20, 11, 0.58)
    return {draw.__name__[1:]: draw() for draw in single} | {"matryoshka": dolls}
