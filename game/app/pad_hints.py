"""The strip that names a gamepad's buttons while one is being used in a menu."""

import pygame

from game.app.scene import Scene
from game.present.commands import Command
from game.present.language import N_
from game.ui import keys, panels, text, theme
from game.ui.i18n import _
from game.ui.pen import Pen

_HINTS = ((Command.CONFIRM, N_("Choose")), (Command.BACK, N_("Back")), (Command.NEXT, N_("Next")))
_HEIGHT, _PITCH = 26, 132


class PadHints(Scene):
    def __init__(self) -> None:
        self._place: tuple[tuple[int, int], float, str] | None = None

    def show(self, is_shown: bool, size: tuple[int, int], scale: float) -> None:
        place = (size, scale, _.code) if is_shown else None
        self.dirty |= place != self._place
        self._place = place

    def areas(self) -> list[pygame.Rect]:
        if not self._place:
            return []
        (width, height), scale, _code = self._place
        strip = pygame.Rect(0, 0, _PITCH * len(_HINTS) * scale, _HEIGHT * scale)
        return [strip.move_to(midbottom=(width // 2, height))]

    def draw(self, surface: pygame.Surface, alpha: float) -> None:
        if not self._place:
            return
        pen = Pen(surface, self.areas()[0], self._place[1])
        pen.panel(panels.flat(theme.LACQUER_DEEP, 10, 0.85), (0, 0, pen.width, _HEIGHT))
        for place, (command, words) in enumerate(_HINTS):
            cap = (
                place * _PITCH + 12,
                3,
                max(20, text.width(keys.cap(command), 13, "bold") + 12),
                20,
            )
            pen.panel(panels.flat(theme.GOLD), cap)
            pen.line(keys.cap(command), cap, 13, theme.LACQUER, "bold", "center")
            pen.line(_(words), (cap[0] + cap[2] + 6, 0, 82, _HEIGHT), 15)
