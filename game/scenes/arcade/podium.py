"""The end of a match at an arcade table."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect, Surface

from assets.make.moods import Mood
from game.app import App
from game.app.page import Sheet
from game.art.music import Backing
from game.present import results, wording
from game.present.arcade_words import figure
from game.table.effects import Effects
from game.ui import panels, theme
from game.ui.i18n import _
from game.ui.pen import Pen
from game.ui.widget import Painted, Widget, note
from net import Score, Table

# From the left: which place stands there, and how high its step is.
_STEPS = ((1, 140), (0, 190), (2, 104))
_STEP_WIDTH, _FLOOR = 250, 380
_MOST_OTHERS = 8


class Podium(Sheet):
    def __init__(self, app: App, table: Table) -> None:
        super().__init__(app)
        self.ranked = results.podium(table)
        self._confetti = Effects()
        for burst in range(0 if app.settings.reduced_motion else 3):
            self._confetti.confetti(
                (app.size[0] * (0.3 + 0.2 * burst), app.size[1] * 0.3), 50, 800, 2, burst * 0.4
            )

    @property
    def backing(self) -> Backing:
        return Backing("victory")

    def update(self, dt: float) -> None:
        super().update(dt)
        self.dirty |= self._confetti.update(dt)

    def draw(self, surface: Surface, alpha: float) -> None:
        super().draw(surface, alpha)
        self._confetti.draw(surface, self.app.scale)

    def build(self) -> Iterator[Widget]:
        yield from self.board(1000, 660, _("The podium"))
        x, y, width, _height = self.inside
        for column, (place, height) in enumerate(_STEPS):
            if place < len(self.ranked):
                box = (x + width / 2 + (column - 1.5) * _STEP_WIDTH, y, _STEP_WIDTH - 8, _FLOOR)
                yield Painted(box, partial(self._paint_step, self.ranked[place], height))
        others = (
            f"{self._rank(row)}. {wording.player_name(_, row)} {figure(_, row.points)}"
            for row in self.ranked[len(_STEPS) :][:_MOST_OTHERS]
        )
        yield note((x, y + _FLOOR + 20, width, 72), "  ·  ".join(others), "center")
        done = self.done_button()
        done.default = True
        yield done

    def _rank(self, row: Score) -> int:
        """Equal points share a place."""
        return 1 + sum(each.points > row.points for each in self.ranked)

    def _paint_step(
        self, row: Score, height: float, surface: Surface, rect: Rect, scale: float
    ) -> None:
        pen, top, rank = Pen(surface, rect, scale), _FLOOR - height, self._rank(row)
        ink = theme.LACQUER if rank == 1 else theme.CREAM
        pen.avatar(
            row.avatar, (0, top - 168, pen.width, 130), Mood.GLAD if rank == 1 else Mood.CALM
        )
        pen.line(
            wording.player_name(_, row),
            (0, top - 36, pen.width, 32),
            theme.HEADING,
            face="bold",
            align="center",
        )
        pen.panel(panels.GOLD if rank == 1 else panels.RED, (0, top, pen.width, height))
        pen.line(str(rank), (0, top + 8, pen.width, 50), 44, ink, "display", "center")
        pen.line(
            figure(_, row.points),
            (0, top + 58, pen.width, 34),
            theme.HEADING,
            ink,
            "display",
            "center",
        )
