"""The end of a run: its score, a name for the top ten, and one more go."""

from collections.abc import Callable, Iterator

from pygame import Rect, Surface

from assets.make.moods import Mood
from engine.arcade import ROADS
from game.app import App
from game.app.page import Page
from game.art import pictures
from game.present import arcade_words
from game.scenes.arcade import parts
from game.store.journey import Journey
from game.table.effects import Effects
from game.table.plates import portrait
from game.ui import decor, panels, theme
from game.ui.controls import Button
from game.ui.field import TextField
from game.ui.i18n import _
from game.ui.pen import Pen
from game.ui.widget import Label, Painted, Widget, heading, note
from net import limits, tidy

_BOARD, _TOP_BOARD = (90, 100, 640, 670), (750, 100, 440, 670)
_LEFT, _WIDTH = 130, 560


class RunOver(Page):
    hint_box = (90, 774, 640, 24)

    def __init__(self, app: App, journey: Journey, again: Callable[[], object]) -> None:
        super().__init__(app)
        self.journey, self._again = journey, again
        self.name = journey.entry.name if journey.entry else ""
        self._confetti = Effects()
        for burst in range(4 if journey.run.is_cleared and not app.settings.reduced_motion else 0):
            self._confetti.confetti(
                (app.size[0] * (0.15 + 0.11 * burst), app.size[1] * 0.3),
                50,
                800,
                2,
                0.3 + burst * 0.5,
            )

    def update(self, dt: float) -> None:
        super().update(dt)
        self.dirty |= self._confetti.update(dt)

    def draw(self, surface: Surface, alpha: float) -> None:
        super().draw(surface, alpha)
        self._confetti.draw(surface, self.app.scale)

    def build(self) -> Iterator[Widget]:
        run, entry = self.journey.run, self.journey.entry
        yield from self.header(_("Koschei is beaten!") if run.is_cleared else _("The run is over"))
        yield Painted(_BOARD, decor.draw_board)
        yield Painted((_LEFT, 120, _WIDTH, 260), self._paint_player)
        yield Label(
            (_LEFT, 384, _WIDTH, 66),
            arcade_words.figure(_, run.score),
            58,
            theme.GOLD_LIGHT,
            "display",
            "center",
        )
        words = _("Stopped at stage {stage} by {name}").format(
            stage=run.stage + 1, name=parts.rival_name(run.encounter)
        )
        if run.is_cleared:
            words = (
                _("A harder road is open.") if run.road < ROADS else _("There is no harder road.")
            )
        yield note(
            (_LEFT, 454, _WIDTH, 28),
            f"{words}  ·  {_('Seed {seed}').format(seed=run.seed)}",
            "center",
        )
        yield from parts.charm_row(_LEFT + _WIDTH / 2, 494, 58, run.charms, run.slots)
        if entry:
            yield Label((_LEFT, 580, 270, 52), _("Your name in the top ten"), theme.SMALL)
            yield TextField(
                (_LEFT + 280, 580, 280, 52), self.name, self._sign, limits.NAME_LENGTH, _("Name")
            )
        yield Button(
            (_LEFT, 666, _WIDTH, 70),
            _("New run"),
            self._again,
            panels.RED,
            "play",
            27,
            default=True,
        )
        yield Painted(_TOP_BOARD, decor.draw_board)
        yield heading((840, 126, 260, 40), _("Top ten"), "center")
        yield from parts.top_ten((778, 192, 384, 550), self.journey.book.honours.top, entry)

    def _sign(self, typed: str) -> None:
        self.name = typed
        self.journey.sign(tidy(typed, limits.NAME_LENGTH) or self.app.profile.name)

    def _paint_player(self, surface: Surface, rect: Rect, scale: float) -> None:
        pen, won = Pen(surface, rect, scale), self.journey.run.is_cleared
        face = portrait(
            self.app.profile.avatar,
            round(126 * scale),
            cap=not won,
            mood=Mood.GLAD if won else Mood.SAD,
        )
        pen.image(pictures.picture("wreath", rect.height), (0, 0, pen.width, 260))
        pen.image(face, (0, 0 if won else 14, pen.width, 260))
