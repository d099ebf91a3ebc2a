"""The viewer's own widgets: the graph that is also its scrub bar, and the list of moves."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import ClassVar, Self

import pygame
from pygame import Rect, Surface

from engine.study.review import Grade
from game.scenes.study import charts
from game.ui import text, theme
from game.ui.listbox import ListBox
from game.ui.widget import Point, Widget

_BADGE = 22
_SNAP = 12  # how near a turning point a click must be to go to it
_ROWS_OF_CONTEXT = 2


@dataclass(eq=False)
class Graph(Widget):
    """`chances` and `marks` are by the number of moves made, from 0 to `end`."""

    caption: str
    chances: Mapping[int, float]
    marks: Mapping[int, Grade]
    at: int
    end: int
    go_to: Callable[[int], object]

    interactive: ClassVar[bool] = True
    focusable: ClassVar[bool] = False

    def press(self, position: Point) -> None:
        def distance(moves: int) -> float:
            return abs(self._place(moves, 0)[0] - position[0])

        nearest = min(self.marks, key=distance, default=None)
        if nearest is not None and distance(nearest) <= self.px(_SNAP):
            self.go_to(nearest)
        else:
            self.drag(position)

    def drag(self, position: Point) -> None:
        plot = charts.plot_area(self.rect, self.scale)
        self.go_to(max(0, round((position[0] - plot.left) / plot.width * self.end)))

    def draw(self, surface: Surface) -> None:
        points = [(moves / max(self.end, 1), chance) for moves, chance in self.chances.items()]
        charts.draw_curve(surface, self.rect, self.scale, points)
        plot = charts.plot_area(self.rect, self.scale)
        corner = Rect(plot.left + self.px(8), plot.bottom - self.px(24), plot.width, self.px(22))
        text.draw(surface, self.caption, corner, theme.TINY * self.scale, theme.MUTED)
        x, thickness = self._place(self.at, 0)[0], max(2, self.px(2))
        top, height = self.rect.top + self.px(3), self.rect.height - self.px(6)
        surface.fill(theme.GOLD_LIGHT, (round(x - thickness / 2), top, thickness, height))
        pygame.draw.aacircle(surface, theme.GOLD_LIGHT, (x, top + height), self.px(6))
        for moves, grade in sorted(self.marks.items(), key=lambda mark: mark[0] == self.at):
            side = self.px(_BADGE * (1.2 if moves == self.at else 1))
            badge = Rect(0, 0, side, side).move_to(center=self._place(moves, self.chances[moves]))
            charts.draw_grade(grade, surface, badge, self.scale)

    def _place(self, moves: int, chance: float) -> tuple[float, float]:
        plot = charts.plot_area(self.rect, self.scale)
        return charts.locate(plot, moves / max(self.end, 1), chance)


@dataclass(eq=False)
class MoveList(ListBox):
    """The page says which row is `selected`, and the list scrolls when that changes."""

    focusable: ClassVar[bool] = False

    def inherit(self, old: Self) -> None:
        selected = self.selected
        super().inherit(old)
        if selected != old.selected:
            for context in (-_ROWS_OF_CONTEXT, _ROWS_OF_CONTEXT):
                self.selected = selected + context
                self._reveal()
        self.selected = selected
