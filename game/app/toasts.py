"""Short notices that slide in at the top of the window and leave by themselves."""

from copy import replace
from dataclasses import dataclass

import pygame

from game.app.scene import Scene
from game.ui import panels, text, theme

_MOST = 3
_WIDEST = 640
_INSET = (22, 11)
_FADE_SECONDS = 0.2
_SHORTEST_STAY = 2.5
_SECONDS_A_LETTER = 0.05
_ALARM = replace(panels.NOTICE, top=theme.RED, bottom=theme.RED_DEEP)


@dataclass
class _Toast:
    words: str
    alarm: bool
    age: float = 0.0
    image: pygame.Surface | None = None

    @property
    def presence(self) -> float:
        """1 while it stays, less as it comes and goes, and below 0 when it has gone."""
        left = _SHORTEST_STAY + _SECONDS_A_LETTER * len(self.words) - self.age
        return min(self.age / _FADE_SECONDS, left / _FADE_SECONDS, 1.0)


class Toasts(Scene):
    def __init__(self) -> None:
        self._width, self._scale, self._is_still = 0, 1.0, False
        self.showing: list[_Toast] = []

    def add(self, words: str, alarm: bool) -> None:
        others = [toast for toast in self.showing if toast.words != words]
        self.showing = [*others, _Toast(words, alarm)][-_MOST:]
        self.dirty = True

    def fit(self, width: int, scale: float, is_still: bool) -> None:
        self._width, self._scale, self._is_still, self.dirty = width, scale, is_still, True
        for toast in self.showing:
            toast.image = None

    def update(self, dt: float) -> None:
        for toast in self.showing:
            before = toast.presence
            toast.age += dt
            self.dirty |= toast.presence != before
        if self.dirty:
            self.showing = [toast for toast in self.showing if toast.presence >= 0]

    def areas(self) -> list[pygame.Rect]:
        return [rect for _, rect in self._placed()]

    def draw(self, surface: pygame.Surface, alpha: float) -> None:
        surface.blits(self._placed(), doreturn=False)

    def _placed(self) -> list[tuple[pygame.Surface, pygame.Rect]]:
        placed, top = [], 0.0
        for toast in self.showing:
            image = toast.image = toast.image or self._paint(toast)
            image.set_alpha(round(255 * toast.presence))
            room = image.get_height() - panels.NOTICE.margin(self._scale)
            top += room * (1 if self._is_still else theme.ease_out(toast.presence))
            placed.append((image, image.get_rect(midtop=(self._width // 2, top - room))))
        return placed

    def _paint(self, toast: _Toast) -> pygame.Surface:
        scale = self._scale
        size, margin = round(theme.BODY * scale), panels.NOTICE.margin(scale)
        lines = text.wrap(toast.words, size, _WIDEST * scale)
        width = max(text.width(line, size) for line in lines)
        words = pygame.Rect(0, 0, width, text.height(toast.words, size, width))
        plate = words.inflate(2 * _INSET[0] * scale, 2 * _INSET[1] * scale)
        image = pygame.Surface(plate.inflate(2 * margin, 2 * margin).size, pygame.SRCALPHA)
        words.center = plate.center = image.get_rect().center
        (_ALARM if toast.alarm else panels.NOTICE).draw(image, plate, scale)
        text.draw_wrapped(image, toast.words, words, size, align="center")
        return image
