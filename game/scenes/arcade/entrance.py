"""A boss arrives."""

from collections.abc import Callable, Iterator

import pygame
from pygame import Rect, Surface

from assets.make.moods import Mood
from engine.arcade.run import Run
from game.app import App
from game.app.page import Sheet
from game.art import pictures
from game.art.music import Backing
from game.present.characters import lines_of
from game.scenes.arcade import parts
from game.table import signs
from game.table.effects import Effects
from game.ui import decor, panels, theme
from game.ui.controls import Button
from game.ui.i18n import _
from game.ui.widget import Label, Painted, Widget

_STAGE = (70, 130, 540, 540)
_FACE = 330
_LANDS, _SPEAKS = 0.55, 1.0  # seconds
_NIGHT = (20, 8, 18)


class Entrance(Sheet):
    closes_outside = False

    def __init__(self, app: App, run: Run, deal: Callable[[], object]) -> None:
        super().__init__(app)
        self.run, self._deal = run, deal
        self._time = _SPEAKS if app.settings.reduced_motion else 0.0
        self._sparks = Effects()

    @property
    def backing(self) -> Backing:
        return Backing("boss")

    def update(self, dt: float) -> None:
        super().update(dt)
        before, self._time = self._time, self._time + dt
        if before < _LANDS <= self._time:
            self.app.audio.play("boom")
            self._sparks.confetti(self.to_pixels(_STAGE).center, 60, 1100, 1.2)
        if before < _SPEAKS <= self._time:
            self.refresh()
        self.dirty |= self._sparks.update(dt) or before < _SPEAKS

    def draw_ground(self, surface: Surface) -> None:
        surface.fill(_NIGHT)

    def build(self) -> Iterator[Widget]:
        encounter, wins = self.run.encounter, self.run.wins
        lines = lines_of(encounter.characters[0])
        yield Painted(_STAGE, self._paint_boss)
        yield Label((660, 150, 560, 84), parts.rival_name(encounter), 68, theme.GOLD, "display")
        yield Label((660, 236, 560, 56), _(lines.habit), theme.BODY, theme.MUTED, wrap=True)
        yield parts.tricks((660, 306, 560, 270), encounter, wins)
        yield Button((660, 596, 300, 68), _("Deal"), self._go, panels.RED, "play", 27, default=True)
        if self._time >= _SPEAKS:
            words = _("You thought that was the end of me?") if wins else _(lines.greets)
            bubble = signs.pill(words, signs.PAPER, 26, self.app.scale, widest=560)
            yield Painted(
                (_STAGE[0], 660, _STAGE[2], 50),
                lambda surface, rect, _: decor.draw_centred(surface, bubble, rect),
            )

    def _go(self) -> None:
        self.back()
        self._deal()

    def _paint_boss(self, surface: Surface, rect: Rect, scale: float) -> None:
        """The face looms out of the dark, and lands in its wreath."""
        mood = Mood.CROSS if self.run.wins else Mood.CALM
        face = pictures.avatar(self.run.encounter.characters[0], round(_FACE * scale), mood)
        if self._time < _LANDS:
            face = pygame.transform.smoothscale_by(face, 0.1 + 1.1 * (self._time / _LANDS) ** 3)
        else:
            decor.draw_centred(surface, signs.halo(face.height, theme.RED), rect)
            decor.draw_centred(surface, pictures.picture("wreath", rect.height), rect)
        decor.draw_centred(surface, face, rect)
        self._sparks.draw(surface, scale)
