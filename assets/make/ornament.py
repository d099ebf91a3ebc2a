"""Khokhloma motifs: leaves, grass, berries, flowers and vines. Each grows up from the origin."""

import cmath
import math
from collections.abc import Sequence

from assets.make.palette import CREAM, DARK_GOLD, DARK_RED, GOLD, LACQUER, LIGHT_GOLD, RED, WHITE
from assets.make.svg import around, dot, flipped, line, mirrored, pair, polar, put, shape, spread

# Cubic Bézier segments end to end: a start, then two handles and an end for each.
Curve = Sequence[complex]


def trace(curve: Curve) -> str:
    return f"M{pair(curve[0])}C" + " ".join(map(pair, curve[1:]))


def along(curve: Curve, share: float) -> tuple[complex, float]:
    """The point this far along a curve, and its heading in degrees clockwise from up."""
    segments = len(curve) // 3
    segment = min(int(share * segments), segments - 1)
    a, b, c, d = curve[3 * segment : 3 * segment + 4]
    t = share * segments - segment
    u = 1 - t
    point = u**3 * a + 3 * u * u * t * b + 3 * u * t * t * c + t**3 * d
    heading = u * u * (b - a) + 2 * u * t * (c - b) + t * t * (d - c)
    return point, math.degrees(cmath.phase(heading)) + 90


def strung(part: str, curve: Curve, count: int) -> str:
    """Copies of `part` along a curve, each with its top to the curve's left."""
    places = (along(curve, share) for share in spread(0, 1, count))
    return "".join(put(part, at.real, at.imag, turn=heading - 90) for at, heading in places)


def pearls(curve: Curve, count: int, radius: float = 2, colour: str = WHITE) -> str:
    points = (along(curve, share)[0] for share in spread(0, 1, count))
    return "".join(dot(at.real, at.imag, radius, colour, LACQUER, 0.6) for at in points)


def scallops(radius: float, count: int, depth: float = 1.25) -> str:
    """The path of a disc with a rim of round petals."""
    step = 360 / count
    path = f"M{pair(polar(radius, -step / 2))}"
    for petal in range(count):
        handles = (polar(radius * depth, step * (petal + side)) for side in (-0.45, 0.45))
        path += f"C{' '.join(map(pair, handles))} {pair(polar(radius, step * (petal + 0.5)))}"
    return path + "Z"


def petal(colour: str = GOLD) -> str:
    return shape("M0 0C-5-5-4-11 0-16C4-11 5-5 0 0Z", colour)


def leaf(colour: str = GOLD, shade: str = DARK_GOLD) -> str:
    """A curved leaf, 20 long, shaded on one side of its rib."""
    return shape("M0 0C-8-5-6-15 3-20C3-14 9-6 0 0Z", colour) + shape(
        "M0 0C-1-7-1-13 3-20C3-14 9-6 0 0Z", shade
    )


def currant_leaf(colour: str = GOLD, vein: str = DARK_RED) -> str:
    """A broad leaf with five lobes, 28 long."""
    outline = (
        "M0 0C-4 3-11 2-14-3Q-11-4-9-6C-14-8-16-13-15-18Q-10-18-7-15C-8-21-4-25 0-28"
        "C4-25 8-21 7-15Q10-18 15-18C16-13 14-8 9-6Q11-4 14-3C11 2 4 3 0 0Z"
    )
    veins = "M0 0V-22M0-3Q-5-10-11-14M0-3Q5-10 11-14M0-1.5L-9-2M0-1.5L9-2"
    return shape(outline, colour) + line(veins, vein, 0.9)


def grass(colour: str = GOLD) -> str:
    """Three strokes of the brush that bend to the right, 26 long."""
    return shape(
        "M0 0C-3-12 0-24 10-27C3-21 0-12 0 0ZM0 0C1-10 7-18 16-17C9-14 3-9 0 0Z"
        "M0 0C3-6 9-10 15-7C9-6 4-4 0 0Z",
        colour,
    )


def curl(colour: str = GOLD) -> str:
    """A tendril that swells as it winds to the right, 24 long."""
    return shape(
        "M0 0C-4-10-2-23 8-24C17-24 18-12 11-11C6-11 5-17 9-17.5Q12-17 11-14.5"
        "C15-16 13-22 8-21.5C0-20-2-10 0 0Z",
        colour,
    )


def berry(x: float, y: float, radius: float, colour: str = RED) -> str:
    shine = radius * 0.3
    return dot(x, y, radius, colour) + dot(x - shine, y - shine, shine, CREAM)


def berries(colour: str = RED) -> str:
    return "".join(berry(x, y, 3.6, colour) for x, y in ((-3.9, -3), (3.9, -3), (0, -9.7)))


def rowan(colour: str = RED) -> str:
    """A bunch of six berries, 22 long."""
    places = ((-7.6, -5), (0, -4), (7.6, -5), (-4, -11.5), (4, -11.5), (0, -18.2))
    return "".join(berry(x, y, 3.7, colour) for x, y in places)


def strawberry() -> str:
    """A berry on its sepals, 22 long."""
    seeds = ((-4, -9), (0, -8), (4, -9), (-2.3, -13), (2.3, -13), (0, -17))
    return (
        shape("M0-1C-13-1-9-17 0-22C9-17 13-1 0-1Z", RED)
        + "".join(dot(x, y, 0.85, LIGHT_GOLD) for x, y in seeds)
        + shape("M0 1Q-7 2-10-4Q-5-5-3-3Q-2-6 0-7Q2-6 3-3Q5-5 10-4Q7 2 0 1Z", GOLD)
    )


def daisy(colour: str = GOLD, heart: str = RED) -> str:
    """Eight pointed petals about the origin, 10 in radius."""
    tips = "".join(
        f"Q{pair(polar(8.4, turn - 20))} {pair(polar(10.5, turn))}"
        f"Q{pair(polar(8.4, turn + 20))} {pair(polar(5, turn + 22.5))}"
        for turn in range(0, 360, 45)
    )
    petals = shape(f"M{pair(polar(5, -22.5))}{tips}Z", colour)
    return petals + dot(0, 0, 3.4, heart) + dot(0, 0, 1.3, CREAM)


def rose(colour: str = RED, shade: str = DARK_RED) -> str:
    """A full flower about the origin, 20 in radius."""
    return (
        shape(scallops(16, 8, 1.38), colour, GOLD, 1.2)
        + put(shape(scallops(11, 8, 1.38), shade), turn=22.5)
        + around(shape("M0-6Q-3-11 0-16.5Q3-11 0-6Z", GOLD), 8)
        + dot(0, 0, 6, GOLD)
        + berry(0, 0, 3.6, colour)
    )


def palmette(colour: str = GOLD, middle: str = RED) -> str:
    """A fan of grass with a bud in it, 30 high."""
    return mirrored(put(grass(colour), 1, turn=14)) + put(petal(middle), 0, -6, 1.5)


def vine(curve: Curve, shoots: Sequence[str], tip: str = "", colour: str = GOLD) -> str:
    """A stem with `shoots` on alternate sides, each bending away from it, and `tip` at its end."""
    drawing = line(trace(curve), colour, 1.5)
    for order, shoot in enumerate(shoots):
        at, heading = along(curve, (order + 0.6) / (len(shoots) + 0.6))
        side = put(shoot, turn=32)
        if order % 2:
            side = flipped(side)
        drawing += put(side, at.real, at.imag, turn=heading)
    end, heading = along(curve, 1)
    return drawing + (put(tip, end.real, end.imag, turn=heading) if tip else "")
