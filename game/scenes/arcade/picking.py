"""Picking one charm of three, and if every slot is full, the one that it replaces."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect, Surface

from engine.charms import SCORING, Charm, Charms
from game.app import App
from game.app.page import Sheet
from game.present.arcade_words import charm_blurb
from game.scenes.arcade import parts
from game.ui import theme
from game.ui.controls import Button
from game.ui.i18n import _
from game.ui.pen import Pen
from game.ui.widget import Widget, columns, note

_CARD_HEIGHT = 340


class PickSheet(Sheet):
    """`pick` is given the charm and the one dropped for it. `leave_it` puts the choice off."""

    closes_outside = False
    hint_box = (140, 712, 1000, 26)

    def __init__(
        self,
        app: App,
        offered: Charms,
        held: Charms,
        slots: int,
        pick: Callable[[Charm | None, Charm | None], object],
        leave_it: Callable[[], object] = lambda: None,
    ) -> None:
        super().__init__(app)
        self.offered, self.held, self.slots = offered, held, slots
        self._pick, self._leave_it = pick, leave_it
        self.wanted: Charm | None = None

    def back(self) -> None:
        if self.wanted:
            self.wanted = None
            self.refresh()
        else:
            super().back()
            self._leave_it()

    def build(self) -> Iterator[Widget]:
        wanted = self.wanted
        title = (
            _("Which one goes, for {charm}?").format(charm=charm_blurb(_, wanted).name)
            if wanted
            else _("Pick a charm")
        )
        yield from self.board(1080, 610, title)
        x, y, width, height = self.inside
        cards = self.held if wanted else self.offered
        for box, charm in zip(
            columns((x, y, width, _CARD_HEIGHT), len(cards), 18), cards, strict=True
        ):
            act = partial(self._finish, wanted, charm) if wanted else partial(self._want, charm)
            yield Button(box, charm_blurb(_, charm).name, act, paint=partial(_paint_card, charm))
        foot = y + height - 66
        if not wanted:
            yield note((x, foot - 36, width, 26), _("Your charms"), "center")
            yield from parts.charm_row(x + width / 2, foot, 66, self.held, self.slots)
        if len(self.held) >= self.slots:
            keep = partial(self._finish, None, None)
            yield Button(
                (x + width - 260, foot + 8, 260, 50), _("Keep mine"), keep, size=theme.SMALL
            )

    def _want(self, charm: Charm) -> None:
        if len(self.held) < self.slots:
            self._finish(charm, None)
        else:
            self.wanted = charm

    def _finish(self, charm: Charm | None, dropped: Charm | None) -> None:
        self.app.audio.play("charm")
        self.app.close(self)
        self._pick(charm, dropped)


def _paint_card(charm: Charm, surface: Surface, rect: Rect, scale: float) -> None:
    pen, (name, line) = Pen(surface, rect, scale), charm_blurb(_, charm)
    room = pen.width - 32
    pen.charm(charm, (0, 20, pen.width, 136))
    pen.line(name, (16, 164, room, 36), theme.HEADING, theme.GOLD, "display", "center")
    pen.paragraph(line, (16, 204, room, 98), 19, align="center")
    kind, colour = (
        (_("Scores more"), (222, 170, 240))
        if charm in SCORING
        else (_("Helps you win"), theme.MINT)
    )
    pen.line(kind, (16, 304, room, 24), theme.TINY, colour, "bold", "center")
