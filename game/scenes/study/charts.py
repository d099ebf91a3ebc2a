"""What the study screens draw alike: a curve of shares, a bar, and the small badges."""

from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from engine.study.review import Grade
from game.ui import panels, text, theme
from game.ui.theme import Colour

_INSET = (12, 12)
_AREA = (26, 84, 70)
_RULE = (96, 74, 62)
_LINE_WIDTH = 2.6
_DASH = 6

GRADE_LOOKS: dict[Grade, tuple[str, Colour]] = {
    Grade.BEST: ("", theme.MINT),
    Grade.GOOD: ("", theme.CREAM),
    Grade.ONLY_MOVE: ("!", theme.MINT),
    Grade.INACCURACY: ("?!", (112, 190, 245)),
    Grade.MISTAKE: ("?", theme.GOLD),
    Grade.BLUNDER: ("??", (255, 104, 88)),
    Grade.REPRIEVE: ("+", (214, 170, 245)),
}


def plot_area(rect: Rect, scale: float) -> Rect:
    return rect.inflate(-2 * _INSET[0] * scale, -2 * _INSET[1] * scale)


def locate(plot: Rect, across: float, share: float) -> tuple[float, float]:
    return plot.left + across * plot.width, plot.bottom - share * plot.height


def draw_curve(
    surface: Surface, rect: Rect, scale: float, points: Sequence[tuple[float, float]]
) -> None:
    """Each point is from 0 to 1 both across and up. The curve is level beyond its ends."""
    panels.WELL.draw(surface, rect, scale)
    plot = plot_area(rect, scale)
    ends = [(0.0, points[0][1]), *points, (1.0, points[-1][1])] if points else []
    line = [locate(plot, *point) for point in ends]
    if line:
        pygame.draw.polygon(surface, _AREA, [plot.bottomleft, *line, plot.bottomright])
    dash = round(_DASH * scale)
    for left in range(plot.left, plot.right - dash, 2 * dash):
        surface.fill(_RULE, (left, plot.centery, dash, max(1, round(scale))))
    # Only thin lines are smooth at their joints, so four of them edge a thick one.
    reach = _LINE_WIDTH * scale / 2 - 0.5
    if line:
        pygame.draw.lines(surface, theme.MINT, False, line, max(1, round(2 * reach)))
        for dx, dy in ((reach, 0), (-reach, 0), (0, reach), (0, -reach)):
            pygame.draw.aalines(surface, theme.MINT, False, [(x + dx, y + dy) for x, y in line])


def draw_bar(
    surface: Surface, rect: Rect, scale: float, parts: Sequence[tuple[float, Colour]]
) -> None:
    """Shares of the whole, from the left; the rest is an empty groove."""
    panels.flat(theme.LACQUER_DEEP).draw(surface, rect, scale)
    clip, left = surface.get_clip(), float(rect.left)
    for share, colour in parts:
        right = left + share * rect.width
        part = Rect(round(left), rect.top, round(right) - round(left), rect.height)
        surface.set_clip(part.clip(clip))
        panels.flat(colour).draw(surface, rect, scale)
        left = right
    surface.set_clip(clip)


def draw_progress(share: float, surface: Surface, rect: Rect, scale: float) -> None:
    draw_bar(surface, rect, scale, [(share, theme.GOLD), (1 - share, theme.LACQUER_LIGHT)])


def draw_grade(grade: Grade, surface: Surface, rect: Rect, scale: float) -> None:
    """A disc that fills a square `rect`."""
    sign, colour = GRADE_LOOKS[grade]
    panels.Panel(colour, colour, theme.LACQUER_DEEP, 1, 99).draw(surface, rect, scale)
    image = text.render(sign, rect.height * 0.66, theme.LACQUER, "bold")
    surface.blit(image, image.get_rect(center=rect.center))
