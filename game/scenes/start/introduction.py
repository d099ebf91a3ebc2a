"""Choosing a name and a face, which a player is asked for before they first meet others."""

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

import pygame

from game.app import App
from game.app.page import Sheet
from game.art import pictures
from game.present.names import AVATARS
from game.ui import decor, panels, theme
from game.ui.controls import Button, Control
from game.ui.field import TextField
from game.ui.i18n import _
from game.ui.widget import Widget, columns, note
from net import limits, tidy

_AVATARS_A_ROW = 6


@dataclass(eq=False)
class AvatarPick(Control):
    index: int
    chosen: bool
    change: Callable[[int], object]

    focus_radius: ClassVar[float] = 99

    def activate(self) -> None:
        decor.audio.play("tick")
        self.change(self.index)

    def draw(self, surface: pygame.Surface) -> None:
        if self.chosen:
            panels.flat(theme.RED).draw(surface, self.rect, self.scale)
            panels.ring(theme.GOLD_LIGHT, 99).draw(surface, self.rect, self.scale)
        face = pictures.avatar(self.index, self.rect.height - self.px(12))
        decor.draw_centred(surface, face, self.rect.move(0, -self.px(3 * self.glow)))
        if self.chosen:
            badge = pygame.Rect(0, 0, self.px(28), self.px(28)).move_to(
                bottomright=self.rect.bottomright
            )
            panels.flat(theme.GOLD).draw(surface, badge, self.scale)
            decor.draw_centred(surface, pictures.icon("done", self.px(18), theme.LACQUER), badge)


def avatar_picks(
    top: tuple[float, float, float], chosen: int, change: Callable[[int], object]
) -> Iterator[Widget]:
    """In rows, under an edge of that place and width."""
    for index in range(len(AVATARS)):
        row, column = divmod(index, _AVATARS_A_ROW)
        left, y, side, _tall = columns((*top, 0), _AVATARS_A_ROW, gap=6)[column]
        yield AvatarPick((left, y + row * (side + 6), side, side), index, index == chosen, change)


class Introduction(Sheet):
    outlives_scene = True
    closes_outside = False

    def __init__(self, app: App, then: Callable[[], object]) -> None:
        super().__init__(app)
        self.name, self.then = "", then
        self.avatar = app.settings.avatar or random.randrange(limits.AVATARS)

    def build(self) -> Iterator[Widget]:
        yield from self.board(680, 530, _("Who is playing?"))
        x, y, width, height = self.inside
        yield note((x, y - 14, width, 26), _("The others at the table will see this."), "center")
        rename, prompt = partial(setattr, self, "name"), _("Your name")
        field = (x + 110, y + 28, width - 220, 52)
        yield TextField(
            field, self.name, rename, limits.NAME_LENGTH, prompt, self._accept, default=True
        )
        yield from avatar_picks((x, y + 104, width), self.avatar, partial(setattr, self, "avatar"))
        box, has_name = (x + width / 2 - 120, y + height - 54, 240, 54), bool(self._tidy_name)
        yield Button(box, _("That is me"), self._accept, panels.RED, enabled=has_name)

    @property
    def _tidy_name(self) -> str:
        return tidy(self.name, limits.NAME_LENGTH)

    def _accept(self) -> None:
        if self._tidy_name:
            self.app.settings.name, self.app.settings.avatar = self._tidy_name, self.avatar
            self.app.save_settings()
            self.back()
            self.then()
