"""Input that only echoes the press before it, and would act on whatever that press opened."""

import pygame

from game.present.commands import REPEATED
from game.ui import keys


class Echoes:
    def __init__(self) -> None:
        self._keys_down: set[int] = set()
        self._keyed: object = None
        self._clicked: object = None

    def is_echo(self, event: pygame.Event, receiver: object) -> bool:
        """A held key, a shortcut's own letter, or a double click's second half on a new scene."""
        if event.type == pygame.KEYDOWN:
            held = event.key in self._keys_down
            self._keys_down.add(event.key)
            self._keyed = receiver
            return held and not keys.pressed(event, *REPEATED)
        if event.type == pygame.KEYUP:
            self._keys_down.discard(event.key)
            self._keyed = None
        elif event.type == pygame.TEXTINPUT:
            return self._keyed not in (None, receiver)
        elif event.type == pygame.MOUSEBUTTONDOWN:
            first, self._clicked = self._clicked, receiver
            return getattr(event, "clicks", 1) == 2 and first is not receiver
        return False
