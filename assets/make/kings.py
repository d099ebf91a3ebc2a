"""Four kings: the dread tsar, the kind old tsar, the merry merchant king and the warrior prince."""

from assets.make import faces
from assets.make.costume import HAND_X, Figure, cross, fist, fur_band, gem, lozenge, robe, staff
from assets.make.ornament import daisy, pearls, petal, strung
from assets.make.palette import (
    BLUE,
    BROWN,
    CREAM,
    DARK_BLUE,
    DARK_CREAM,
    DARK_GOLD,
    DARK_RED,
    DARK_TEAL,
    FUR,
    GINGER,
    GOLD,
    GREEN,
    GREY,
    LACQUER,
    LIGHT_GOLD,
    LIGHT_RED,
    RED,
    SILVER,
    SLATE,
    TEAL,
    WHITE,
)
from assets.make.suits import badge
from assets.make.svg import around, cord, dot, inked, line, mirrored, put, shape

MOUTH = inked("M-7 23Q0 33 7 23Z", RED, 1)


def _halo(disc: str, rays: str) -> str:
    """Rays about the head, which mark a king at a glance."""
    fan = "".join(
        put(put(petal(rays if step % 2 else GOLD), 0, -45, 0.82), turn=10 * step)
        for step in range(-13, 14)
    )
    return put(fan + dot(0, 0, 45, disc, GOLD, 1.4), 0, -10)


def _collar(colour: str, first: str, second: str) -> str:
    rim = (52 + 127j, 48 + 148j, 28 + 160j, 6 + 161j)
    jewels = pearls(rim, 11) + gem(41, 129, 4.2, first) + gem(31, 144, 4.2, second)
    return inked("M-58 125C-46 111 46 111 58 125C54 181-54 181-58 125Z", colour) + mirrored(jewels)


def _spades() -> Figure:
    hair, shine = "#34303f", "#77738c"
    tail = shape("M0-4Q3 2 0 5Q-3 2 0-4Z", LACQUER)
    ermine = inked(
        "M-60 127C-46 111 46 111 60 127Q62 150 40 156Q24 172 0 168Q-24 172-40 156Q-62 150-60 127Z",
        WHITE,
    )
    tails = "".join(
        put(tail, x, y) for x, y in ((50, 131), (37, 126), (43, 144), (30, 141), (27, 156))
    )
    beard = "M-24 4C-30 22-27 44-12 72Q-4 66 0 56Q4 66 12 72C27 44 30 22 24 4C20 22-20 22-24 4Z"
    points = "M-27-20L-36-52L-22-39L-17-60L-7-42L0-68L7-42L17-60L22-39L36-52L27-20Z"
    head = (
        mirrored(
            inked("M20-20C36-16 32 10 39 30Q30 38 18 32Z", hair) + line("M28-6Q29 14 33 28", shine)
        )
        + faces.head(faces.MAN)
        + inked(beard, hair)
        + mirrored(line("M20 34Q19 48 13 60M12 36Q12 46 8 54", shine, 1.1))
        + MOUTH
        + mirrored(
            inked("M0 16C10 12 22 20 24 38C16 28 8 26 0 22Z", hair, 1.1)
            + line("M5 18.5Q14 20 19 28", shine)
        )
        + faces.eyes(GREY, -1)
        + faces.bushy_brows(hair, 20)
        + inked("M-2.4 0C-2 8-6 11-5 13.5L0 18.5L5 13.5C6 11 2 8 2.4 0", "#f2b98e", 1.1)
        + inked(points, GOLD)
        + mirrored(gem(36, -53, 2.8, WHITE) + gem(17, -60, 2.8, WHITE) + gem(17, -37, 2.8, BLUE))
        + lozenge(0, -41, 1.1, BLUE)
        + inked("M-29-27Q0-33 29-27L27-14Q0-20-27-14Z", DARK_GOLD)
        + pearls((-23 - 21j, -8 - 24.5j, 8 - 24.5j, 23 - 21j), 8, 2.4)
    )
    sword = (
        inked("M-6 126V36L0 20L6 36V126Z", SILVER)
        + shape("M0 23L5.3 36V126H0Z", GREY)
        + cord("M0 128V160", FUR, 4.5)
        + cord("M-17 123Q-12 130 0 128Q12 130 17 123", GOLD, 4)
        + put(badge("S"), 0, 124, 0.72)
    )
    body = robe(DARK_BLUE, LACQUER, daisy(SILVER, BLUE)) + ermine + mirrored(tails)
    return Figure(_halo(DARK_BLUE, SILVER), body, head, put(sword, HAND_X) + fist(BLUE))


def _hearts() -> Figure:
    locks = inked("M22-16C37-14 42-2 37 7C45 13 42 26 33 28C33 36 18 36 11 30Z", DARK_CREAM)
    beard = (
        "M-24 5C-35 18-35 32-28 41C-29 51-21 57-16 59C-14 67-6 69 0 76C6 69 14 67 16 59"
        "C21 57 29 51 28 41C35 32 35 18 24 5C22 21-22 21-24 5Z"
    )
    head = (
        mirrored(locks + line("M32-3Q35 5 31 10M36 17Q35 23 30 23", width=0.9))
        + faces.head(faces.MAN)
        + inked(beard, WHITE)
        + mirrored(line("M23 33Q24 43 17 49M12 35Q15 49 8 58M0 37V65", "#b3a68f", 1.1))
        + MOUTH
        + mirrored(inked("M0 16C9 10 16 20 24 19Q30 18 31 14C33 28 9 30 0 21Z", WHITE))
        + faces.eyes(BLUE)
        + faces.bushy_brows(WHITE, -6)
        + faces.BROAD_NOSE
        + cross(-56)
        + inked("M-30-28C-32-44-11-51 0-57C11-51 32-44 30-28Z", GOLD)
        + mirrored(line("M1-55Q12-44 11-30", DARK_GOLD, 1.4) + gem(20, -37.5, 3.3, TEAL))
        + lozenge(0, -41, 1, RED)
        + fur_band()
    )
    sceptre = staff(70) + gem(HAND_X, 104, 4.4, TEAL) + gem(HAND_X, 76, 5, GOLD)
    held = sceptre + put(badge("H"), HAND_X, 55, 1.5) + fist(TEAL)
    return Figure(
        _halo(TEAL, LIGHT_RED), robe(RED, DARK_RED) + _collar(GOLD, TEAL, RED), head, held
    )


def _diamonds() -> Figure:
    hair, shade = "#c9571a", "#7d300e"
    curls = (29 - 7j, 31 + 4j, 31 + 16j, 29 + 28j, 24 + 39j, 15 + 47j, 5 + 51j, 18 + 33j, 7 + 40j)
    lobe = inked("M4-26V-54C16-66 40-58 34-38L28-24Z", GOLD) + line(
        "M11-33V-50Q22-56 28-45", DARK_GOLD, 1.3
    )
    head = (
        faces.head(faces.MAN)
        + inked("M-24 6C-38 30-22 54 0 54C22 54 38 30 24 6C20 22-20 22-24 6Z", hair)
        + mirrored(faces.ringlets(hair, shade, *curls))
        + put(faces.GRIN, 0, 4)
        + mirrored(
            inked("M0 16C8 10 14 19 21 16Q26 13 23 8C34 10 30 25 18 25Q7 25 0 20Z", GINGER, 1.2)
        )
        + faces.eyes(GREEN, 1.2)
        + put(faces.bushy_brows(GINGER, -10), 0, -1)
        + inked("M-3 3C-4 7-8 8-7.5 12.5C-6 19 6 19 7.5 12.5C8 8 4 7 3 3", "#f2a584", 1.1)
        + inked("M-8-26V-54H8V-26Z", RED)
        + mirrored(
            lobe + pearls((7 - 55j, 17 - 64j, 36 - 58j, 33 - 40j), 8, 2.3) + gem(20, -41, 4, TEAL)
        )
        + pearls((-34j, -40j, -46j, -52j), 4, 2.4)
        + lozenge(0, -62, 1.15, RED)
        + fur_band(WHITE, GREY)
    )
    orb = (
        put(badge("D"), 0, -34, 1.4)
        + dot(0, 0, 19, GOLD, LACQUER, 1.4)
        + line("M-13-7Q-11-13-6-15", LIGHT_GOLD, 2.2)
        + cord("M-17 1Q0 8 17 1M0 4V-17", TEAL, 4)
        + pearls((-15 + 2j, -5 + 5.5j, 5 + 5.5j, 15 + 2j), 6, 1.5)
    )
    held = staff(110) + put(orb, HAND_X, 104) + fist(RED)
    body = robe(GOLD, DARK_GOLD, daisy(RED, GOLD)) + _collar(TEAL, RED, GOLD)
    return Figure(_halo(DARK_TEAL, CREAM), body, head, held)


def _clubs() -> Figure:
    hair, shade = "#c5c3bd", "#85827c"
    scale = inked("M-5.5-6V1Q0 9 5.5 1V-6Z", SILVER, 0.9)
    armour = "".join(
        put(scale, 11 * column + 5.5 * (row % 2), 162 - 8 * row)
        for row in range(5)
        for column in range(-4, 5 - row % 2)
    )
    cloak = cord("M34 121Q56 134 50 170", GOLD, 5) + gem(44, 129, 7, GOLD) + gem(44, 129, 3.6, RED)
    mail = inked("M24-18Q38 4 41 34Q30 42 16 38Z", SLATE) + "".join(
        pearls((x - 12j, x + 4 + 2j, x + 8 + 16j, x + 9 + 31j), 10, 1.7, SILVER) for x in (23, 27.5)
    )
    beard = (
        "M-24 5C-30 20-29 40-22 56Q-17 53-14 60Q-8 56-5 63Q0 59 5 63Q8 56 14 60Q17 53 22 56"
        "C29 40 30 20 24 5C20 21-20 21-24 5Z"
    )
    head = (
        mirrored(mail)
        + faces.head(faces.MAN)
        + inked(beard, hair)
        + mirrored(line("M13 40L12 54M4 36V56", shade, 1.1))
        + MOUTH
        + mirrored(inked("M0 15C14 11 24 22 20 46C14 34 13 25 0 22Z", WHITE, 1.2))
        + faces.eyes(BROWN)
        + faces.bushy_brows(WHITE, 9)
        + faces.BROAD_NOSE
        + inked("M1-69L20-65L13-62L19-58L1-59Z", RED, 1)
        + inked("M-28-20C-30-44-6-46-1.5-62V-69H1.5V-62C6-46 30-44 28-20Z", SILVER)
        + shape("M1-60C6-45 29-44 27-20H12C14-40 3-44 1-60Z", GREY)
        + strung(
            inked("M-5 0Q-7-8 0-14Q7-8 5 0Z", GOLD, 1.1),
            (-25 - 24j, -9 - 29j, 9 - 29j, 25 - 24j),
            5,
        )
        + inked("M-30-25Q0-32 30-25V-13Q12-19 4-17L0-8L-4-17Q-12-19-30-13Z", GOLD)
        + mirrored(gem(23, -20.5, 2.6, TEAL) + gem(12, -22.5, 2.6, RED))
        + gem(0, -22, 3.4, TEAL)
    )
    spikes = around(inked("M-5-15L0-26L5-15Z", SILVER, 1.1), 8, 22.5)
    mace = spikes + dot(0, 0, 18, GOLD, LACQUER, 1.4) + put(badge("C"), 0, -0.5, 1.1)
    held = staff(70, BROWN, 5) + cord("M76 92H84M76 99H84", GOLD, 3) + put(mace, HAND_X, 66, 0.9)
    body = robe(TEAL, DARK_TEAL) + armour + mirrored(cloak)
    return Figure(_halo(DARK_TEAL, GREEN), body, head, held + fist(DARK_TEAL))


def figures() -> dict[str, Figure]:
    return {"S": _spades(), "H": _hearts(), "D": _diamonds(), "C": _clubs()}
