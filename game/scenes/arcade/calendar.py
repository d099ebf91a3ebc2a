"""This month's daily runs."""

from collections.abc import Iterator, Mapping
from datetime import date, timedelta
from functools import partial

from pygame import Rect, Surface

from engine.arcade import STAGES
from game.present.language import N_
from game.ui import panels, theme
from game.ui.i18n import _
from game.ui.pen import Pen
from game.ui.widget import Box, Label, Painted, Widget, columns

_MONTHS = N_(
    "January February March April May June July August September October November December"
)
_DAYS = N_("Mo Tu We Th Fr Sa Su")
_WEEKS, _TITLES = 6, 62


def calendar(box: Box, today: date, played: Mapping[date, int]) -> Iterator[Widget]:
    """`played` has the stages passed on each day."""
    x, y, width, height = box
    title = f"{_(_MONTHS).split()[today.month - 1]} {today.year}"
    yield Label((x, y, width, 30), title, theme.BODY, theme.CREAM, "display", "center")
    places = columns((x, y + 34, width, 24), 7, 4)
    for place, name in zip(places, _(_DAYS).split(), strict=True):
        yield Label(place, name, 15, theme.MUTED, align="center")
    first, pitch = today.replace(day=1), (height - _TITLES) / _WEEKS
    for number in range(_WEEKS * 7):
        day = first + timedelta(days=number - first.weekday())
        left, _top, side, _tall = places[number % 7]
        if day.month == today.month:
            paint = partial(_paint_day, day, today, played.get(day))
            yield Painted((left, y + _TITLES + number // 7 * pitch, side, pitch - 4), paint)


def _paint_day(
    day: date, today: date, stages: int | None, surface: Surface, rect: Rect, scale: float
) -> None:
    """A cleared day has a crown, and any other that was played has a bar for how far it went."""
    pen, height = Pen(surface, rect, scale), rect.height / scale
    (panels.WELL if stages is None else panels.GOLD if stages == STAGES else panels.RED).draw(
        surface, rect, scale
    )
    if stages == STAGES:
        pen.icon("crown", (0, 7, pen.width, height - 14), theme.LACQUER)
    else:
        colour = theme.FAINT if day > today else theme.CREAM
        pen.line(
            str(day.day),
            (0, -3 * bool(stages), pen.width, height),
            theme.SMALL,
            colour,
            "bold",
            "center",
        )
    if stages and stages < STAGES:
        pen.panel(panels.flat(theme.GOLD), (7, height - 9, (pen.width - 14) * stages / STAGES, 4))
    if day == today:
        panels.ring(theme.CREAM, 10).draw(surface, rect, scale)
