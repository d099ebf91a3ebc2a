"""Puts floating layers over a scene without disturbing the pixels that the scene relies on."""

from collections.abc import Sequence

import pygame

from game.app.scene import Scene
from game.ui import theme


class Compositor:
    """Keeps what lies under each layer and puts it back before the scene draws again.

    So a scene may repaint only what moved, and a layer costs only its own area.
    """

    def __init__(self) -> None:
        self._under: list[tuple[pygame.Surface, pygame.Rect]] = []
        self._old_frame: pygame.Surface | None = None
        self._fade_seconds = self._fade_left = 0.0
        self.dirty = False

    def fade_from(self, surface: pygame.Surface, seconds: float) -> None:
        """Dissolve the present frame into whatever is drawn next."""
        self._old_frame = surface.copy()
        self._fade_seconds = self._fade_left = seconds

    def reset(self) -> None:
        """The window's surface is new, so nothing kept from the old one fits."""
        self._under, self._old_frame = [], None

    def update(self, dt: float) -> None:
        if self._old_frame:
            self.dirty = True
            self._fade_left -= dt
            if self._fade_left <= 0:
                self._old_frame = None

    def draw(
        self, surface: pygame.Surface, scene: Scene, layers: Sequence[Scene], alpha: float
    ) -> bool:
        """Bring `surface` up to date; false if it already was."""
        if not (self.dirty or scene.dirty or any(layer.dirty for layer in layers)):
            return False
        self.dirty = False
        surface.blits(self._under, doreturn=False)
        if scene.dirty:
            scene.dirty = False
            scene.draw(surface, alpha)
        window = surface.get_rect()
        areas = [area.clip(window) for layer in layers for area in layer.areas()]
        if self._old_frame or window in areas:
            areas = [window]
        self._under = [(surface.subsurface(area).copy(), area) for area in areas if area]
        for layer in layers:
            layer.dirty = False
            layer.draw(surface, alpha)
        if self._old_frame:
            gone = theme.ease_out(1 - self._fade_left / self._fade_seconds)
            self._old_frame.set_alpha(min(round(255 * (1 - gone)), 254))
            surface.blit(self._old_frame, (0, 0))
        return True
