"""The few methods that every screen, overlay and floating layer has."""

import pygame

from game.art.music import Backing

_EVERYWHERE = pygame.Rect(0, 0, 2**15, 2**15)


class Scene:
    """It is drawn only while `dirty`, on a surface that still holds its last frame."""

    dirty = True
    is_menu = False

    @property
    def backing(self) -> Backing | None:
        """The music that it wants, if it minds."""
        return None

    def resize(self) -> None:
        """Lay out for `app.size`, and paint everything at the next draw.

        Called whenever the scene comes into view, and when the window or the settings change.
        """

    def handle(self, event: pygame.Event) -> bool:
        """React to input, with positions in pixels; true if the event was used."""
        return False

    def update(self, dt: float) -> None:
        """Let one fixed step pass, and set `dirty` if the picture changed."""

    def draw(self, surface: pygame.Surface, alpha: float) -> None:
        """Paint the moment `alpha` (0 to 1) of the way from the previous step to the latest."""

    def areas(self) -> list[pygame.Rect]:
        """Where it is about to paint, when it floats above another scene."""
        return [_EVERYWHERE]

    def leave(self) -> None:
        """Let go of whatever it holds: it will not be shown again."""
