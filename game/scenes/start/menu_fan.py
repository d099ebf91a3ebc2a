"""The menu's showpiece: a hand of court cards in a wreath, dealt as the game opens."""

from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar, Self

import pygame

from engine.cards import parse_card
from game.art import cards, pictures
from game.ui import decor, panels, theme
from game.ui.widget import Widget

# Each card with its tilt in degrees, the last on top.
_HAND = (("JC", -21), ("QS", 21), ("KH", 0))
_CARD_HEIGHT = 320
# The cards turn about a point this far below their centres.
_RADIUS = 440
_DEAL_GAP, _DEAL_SECONDS, _DEAL_DISTANCE = 0.11, 0.45, 150
_LIFT = 26
_LIFT_SECONDS = 0.12
_SHADOW = panels.Panel(theme.LACQUER, theme.LACQUER, radius=16, shadow=12, opacity=0)


@dataclass(eq=False)
class Fan(Widget):
    """A card rises under the pointer. Otherwise it is still, so the menu can rest."""

    style: cards.CardStyle
    age: float

    interactive: ClassVar[bool] = True
    focusable: ClassVar[bool] = False

    def __post_init__(self) -> None:
        super().__post_init__()
        self.lifts = [0.0] * len(_HAND)

    def inherit(self, old: Self) -> None:
        super().inherit(old)
        self.age, self.lifts = old.age, old.lifts

    def update(self, dt: float) -> bool:
        self.age += dt
        dealing = self.age < _DEAL_SECONDS + _DEAL_GAP * len(_HAND)
        if not (self.pointer or any(self.lifts)):
            return dealing
        pointed, step, before = self._pointed(), dt / _LIFT_SECONDS, self.lifts
        self.lifts = [
            min(lift + step, 1.0) if index == pointed else max(lift - step, 0.0)
            for index, lift in enumerate(before)
        ]
        return dealing or self.lifts != before

    def draw(self, surface: pygame.Surface) -> None:
        decor.draw_centred(surface, pictures.picture("wreath", self.rect.height), self.rect)
        for index, lift in enumerate(self.lifts):
            progress = (self.age - index * _DEAL_GAP) / _DEAL_SECONDS
            if progress <= 0:
                break
            arrived = theme.ease_out(progress)
            image = _tilted(index, self.scale, self.style)
            image.set_alpha(round(255 * min(3 * progress, 1)))
            centre = self._centre(index, _LIFT * lift - _DEAL_DISTANCE * (1 - arrived))
            surface.blit(image, image.get_rect(center=centre))

    def _centre(self, index: int, outwards: float) -> pygame.Vector2:
        pivot = pygame.Vector2(self.rect.centerx, self.rect.centery + self.px(_RADIUS - 12))
        return pivot + pygame.Vector2(0, -(_RADIUS + outwards) * self.scale).rotate(_angle(index))

    def _pointed(self) -> int | None:
        if self.pointer:
            width, height = cards.card_size(self.px(_CARD_HEIGHT))
            for index in reversed(range(len(_HAND))):
                x, y = (self.pointer - self._centre(index, 0)).rotate(-_angle(index))
                if abs(x) < width / 2 and abs(y) < height / 2:
                    return index
        return None


def _angle(index: int) -> float:
    return _HAND[index][1]


@lru_cache(maxsize=len(_HAND))
def _tilted(index: int, scale: float, style: cards.CardStyle) -> pygame.Surface:
    face = cards.card_face(parse_card(_HAND[index][0]), round(_CARD_HEIGHT * scale), style)
    margin = _SHADOW.margin(scale) + 2
    place = face.get_rect(topleft=(margin, margin))
    image = pygame.Surface(place.inflate(2 * margin, 2 * margin).size, pygame.SRCALPHA)
    _SHADOW.draw(image, place, scale)
    image.blit(face, place)
    return pygame.transform.rotozoom(image, -_angle(index), 1)
