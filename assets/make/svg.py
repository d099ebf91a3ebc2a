"""The few SVG elements that pygame's renderer understands, as strings to be added together."""

import cmath
import math

from assets.make.palette import LACQUER

OUTLINE = 1.4


def number(value: float) -> str:
    # Rounding twice keeps the last bit of a sine, which differs between systems, out of the files.
    return f"{round(round(value, 6), 2) + 0.0:g}"


def pair(point: complex) -> str:
    return f"{number(point.real)} {number(point.imag)}"


def polar(radius: float, degrees: float) -> complex:
    """A point on a circle, clockwise from the top."""
    return cmath.rect(radius, math.radians(degrees - 90))


def spread(first: float, last: float, count: int) -> list[float]:
    return [first + (last - first) * step / (count - 1) for step in range(count)]


def _paint(fill: str, edge: str, width: float) -> str:
    stroke = f' stroke="{edge}" stroke-width="{number(width)}"' if edge else ""
    return f'fill="{fill}"{stroke}'


def shape(path: str, fill: str, edge: str = "", width: float = OUTLINE) -> str:
    return f'<path d="{path}" {_paint(fill, edge, width)}/>\n'


def inked(path: str, fill: str, width: float = OUTLINE) -> str:
    """A shape with a dark outline."""
    return shape(path, fill, LACQUER, width)


def line(path: str, colour: str = LACQUER, width: float = 1) -> str:
    return shape(path, "none", colour, width)


def cord(path: str, colour: str, width: float) -> str:
    """A thick line with a dark outline."""
    return line(path, LACQUER, width + 2.4) + line(path, colour, width)


def dot(x: float, y: float, radius: float, fill: str, edge: str = "", width: float = 1) -> str:
    place = f'cx="{number(x)}" cy="{number(y)}" r="{number(radius)}"'
    return f"<circle {place} {_paint(fill, edge, width)}/>\n"


def oval(x: float, y: float, across: float, down: float) -> str:
    """The path of an ellipse with these radii."""
    arc = f"A{pair(complex(across, down))} 0 0 1 "
    left, right = pair(complex(x - across, y)), pair(complex(x + across, y))
    return f"M{left}{arc}{right}{arc}{left}Z"


def box(x: float, y: float, width: float, height: float, radius: float) -> str:
    """The path of a rounded rectangle."""
    r, across, down = number(radius), number(width - 2 * radius), number(height - 2 * radius)
    arc = f"a{r} {r} 0 0 1 "
    return (
        f"M{pair(complex(x + radius, y))}h{across}{arc}{r} {r}v{down}{arc}-{r} {r}"
        f"h-{across}{arc}-{r}-{r}v-{down}{arc}{r}-{r}Z"
    )


def polygon(points: list[complex]) -> str:
    return "M" + "L".join(map(pair, points)) + "Z"


def put(part: str, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> str:
    """`part`, turned clockwise by degrees, scaled and then moved."""
    moves = f"translate({pair(complex(x, y))})" if x or y else ""
    moves += f"rotate({number(turn)})" if turn else ""
    moves += f"scale({number(scale)})" if scale != 1 else ""
    return f'<g transform="{moves}">{part}</g>' if moves else part


def flipped(part: str) -> str:
    return f'<g transform="scale(-1 1)">{part}</g>'


def mirrored(part: str) -> str:
    """`part` and its reflection across x = 0."""
    return part + flipped(part)


def around(part: str, count: int, start: float = 0) -> str:
    """Copies of `part` turned evenly about the origin."""
    return "".join(put(part, turn=start + 360 * step / count) for step in range(count))


def faint(part: str, opacity: float) -> str:
    return f'<g opacity="{number(opacity)}">{part}</g>'


def _stops(colours: tuple[str, ...]) -> str:
    stops = zip(spread(0, 1, len(colours)), colours, strict=True)
    return "".join(f'<stop offset="{number(at)}" stop-color="{colour}"/>' for at, colour in stops)


def glow(name: str, x: float, y: float, radius: float, *colours: str) -> str:
    """Defines a round gradient, to fill with as `url(#name)`."""
    place = f'gradientUnits="userSpaceOnUse" cx="{x}" cy="{y}" r="{radius}"'
    return f'<radialGradient id="{name}" {place}>{_stops(colours)}</radialGradient>\n'


def sheen(name: str, start: complex, end: complex, *colours: str) -> str:
    """Defines a straight gradient, to fill with as `url(#name)`."""
    place = f'x1="{start.real:g}" y1="{start.imag:g}" x2="{end.real:g}" y2="{end.imag:g}"'
    opening = f'<linearGradient id="{name}" gradientUnits="userSpaceOnUse" {place}>'
    return f"{opening}{_stops(colours)}</linearGradient>\n"


def document(width: int, height: int, *parts: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">\n'
        f'<g stroke-linejoin="round" stroke-linecap="round">\n{"".join(parts)}</g></svg>\n'
    )
