"""Before a rush and after one: its rules or its score, and the top ten."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect, Surface

from engine.study.rush import COMBO, PENALTY
from game.app import App
from game.app.page import Sheet
from game.present.coach_words import rating_words
from game.store.arcade_book import TOP
from game.store.ladder import Ladder, RushScore
from game.ui import panels, theme
from game.ui.controls import Button
from game.ui.i18n import _
from game.ui.pen import Pen
from game.ui.widget import Icon, Label, Painted, Widget, columns, heading, note

_ROW = 46


class RushSheet(Sheet):
    def __init__(self, app: App, score: RushScore | None = None) -> None:
        super().__init__(app)
        self.score, self.ladder = score, Ladder().now
        if score:
            app.audio.play("win" if self.ladder.top[:1] == [score] else "draw")

    def build(self) -> Iterator[Widget]:
        yield from self.board(1000, 650, _("Time is up!") if self.score else _("Rush"))
        (x, y, width, height), right = columns(self.inside, 2, gap=40)
        if self.score:
            yield Label(
                (x, y + 30, width, 150),
                str(self.score.solved),
                120,
                theme.GOLD_LIGHT,
                "display",
                "center",
            )
        else:
            yield Icon((x + width / 2 - 60, y + 40, 120, 120), "flame")
        words = _(
            "Three minutes of endgames that get harder. Find the one move that wins. "
            "Every {combo} in a row buy more time, and a wrong move costs {seconds} seconds."
        ).format(combo=COMBO, seconds=round(PENALTY))
        yield Label((x, y + 196, width, 140), words, align="center", wrap=True)
        yield note((x, y + 346, width, 28), rating_words(_, self.ladder.rating), "center")
        go = _("Play again") if self.score else _("Start")
        yield Button(
            (x, y + height - 124, width, 64),
            go,
            self._start,
            panels.RED,
            "play",
            theme.HEADING,
            default=True,
        )
        yield Button((x, y + height - 48, width, 48), _("Close"), self.back)
        x, y, width, _height = right
        yield heading((x, y, width, 40), _("Top ten"), "center")
        for place in range(TOP):
            yield Painted((x, y + 60 + place * _ROW, width, _ROW - 5), partial(self._paint, place))

    def _start(self) -> None:
        self.back()
        self.app.go.rush()

    def _paint(self, place: int, surface: Surface, rect: Rect, scale: float) -> None:
        pen, top, tall = Pen(surface, rect, scale), self.ladder.top, _ROW - 5
        entry = top[place] if place < len(top) else None
        panel = panels.RED if entry and entry == self.score else panels.TILE
        (panel if entry else panels.WELL).draw(surface, rect, scale)
        pen.line(
            str(place + 1), (4, 0, 36, tall), colour=theme.MUTED, face="display", align="center"
        )
        if entry:
            pen.line(entry.name, (48, 0, pen.width - 130, tall), face="bold")
            box = (pen.width - 76, 0, 64, tall)
            pen.line(str(entry.solved), box, theme.BODY, theme.GOLD_LIGHT, "display", "right")
