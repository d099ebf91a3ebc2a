"""Images of a card at any size, angle and stage of a flip, with its shadow or its glow."""

from typing import NamedTuple

import pygame
from pygame import Surface

from engine.cards import Card
from game.art.cache import SurfaceCache
from game.art.cards import CORNER_RADIUS, CardStyle, card_back, card_face
from game.table.geometry import CARD_SHAPE
from game.table.layout import Highlight
from game.ui import theme

_MARGIN = 0.055  # of the height: room for the shadow, and clear pixels for a smooth edge
_HALO_HEIGHT = 70  # a halo is blurred at this size and then enlarged
_OVERSIZE, _FINE_HEIGHT = 1.45, 400
_CARDS_KEPT = 48
_DIMMED = (186, 196, 190)
_SHADOW = (4, 14, 8)
ADVICE_COLOUR = (90, 210, 255)
_GLOWS = {
    Highlight.TARGET: theme.MINT,
    Highlight.CHOSEN: theme.GOLD_LIGHT,
    Highlight.QUEUED: theme.MINT,
    Highlight.ACCUSED: theme.RED,
    Highlight.ADVISED: ADVICE_COLOUR,
}


class Look(NamedTuple):
    card: Card | None  # None for a back
    gilded: bool
    mark: Highlight
    height: int
    angle: float
    width: float = 1.0  # less while it flips


class CardLooks:
    """Faces are drawn from their vectors at one height, and scaled down as they are turned.

    Turning blurs, so they are drawn larger than the hand, except where pixels are too fine to tell.
    """

    def __init__(self, style: CardStyle, hand_height: int) -> None:
        self.style, self.hand_height = style, hand_height
        self._sharp_height = max(min(round(hand_height * _OVERSIZE), _FINE_HEIGHT), hand_height)
        self._upright = SurfaceCache(self._sharp_height**2 * 4 * _CARDS_KEPT)
        self._turned = SurfaceCache(hand_height**2 * 4 * _CARDS_KEPT)

    def is_ready(self, look: Look) -> bool:
        return look in self._turned

    def image(self, look: Look) -> Surface:
        return self._turned.get(look, lambda: self._turn(look))

    def shadow(self, height: int, angle: float) -> Surface:
        """The deep, soft shadow of a card held above the table."""

        def paint() -> Surface:
            small = pygame.transform.rotozoom(_halo(_SHADOW, 110, 4), angle, 1)
            return pygame.transform.scale_by(small, height / _HALO_HEIGHT)

        return self._turned.get(("shadow", height, angle), paint)

    def face(self, card: Card | None, gilded: bool) -> Surface:
        if card is None:
            return card_back(self._sharp_height, self.style)
        return card_face(card, self._sharp_height, self.style, gilded)

    def _turn(self, look: Look) -> Surface:
        # Turning samples only the nearest pixels, so a small card starts from a halved face.
        height = self._sharp_height
        while height > 2 * look.height:
            height //= 2
        upright = look._replace(height=height, angle=0, width=1)
        image = self._upright.get(upright, lambda: self._frame(upright))
        if look.width < 1:
            narrow = max(2, round(image.width * look.width))
            image = pygame.transform.scale(image, (narrow, image.height))
        if look.angle:
            return pygame.transform.rotozoom(image, look.angle, look.height / height)
        return pygame.transform.smoothscale_by(image, look.height / height)

    def _frame(self, look: Look) -> Surface:
        size = round(look.height * CARD_SHAPE), look.height
        face = self.face(look.card, look.gilded)
        if face.height != look.height:
            face = pygame.transform.smoothscale(face, size)
        glow = _GLOWS.get(look.mark)
        image = self._upright.get((glow, size), lambda: _ground(glow, size)).copy()
        image.blit(face, face.get_rect(center=image.get_rect().center))
        if look.mark is Highlight.DIM:
            image.fill(_DIMMED, special_flags=pygame.BLEND_RGB_MULT)
        return image


def _ground(glow: theme.Colour | None, size: tuple[int, int]) -> Surface:
    """What lies under a card of that size: its shadow, or a glow."""
    margin = round(size[1] * _MARGIN)
    whole = size[0] + 2 * margin, size[1] + 2 * margin
    halo = _halo(glow, 255, 1, grown=2) if glow else _halo(_SHADOW, 110, 2, drop=1)
    return pygame.transform.smoothscale(halo, whole)


def _halo(colour: theme.Colour, opacity: int, blur: int, grown: int = 0, drop: int = 0) -> Surface:
    margin = max(round(_HALO_HEIGHT * _MARGIN), 2 * blur)
    card = pygame.Rect(margin, margin, round(_HALO_HEIGHT * CARD_SHAPE), _HALO_HEIGHT)
    image = Surface(card.inflate(2 * margin, 2 * margin).size, pygame.SRCALPHA)
    image.fill((*colour, 0))
    shape = card.inflate(2 * grown, 2 * grown).move(0, drop)
    radius = round(_HALO_HEIGHT * CORNER_RADIUS) + grown
    pygame.draw.rect(image, (*colour, opacity), shape, border_radius=radius)
    return pygame.transform.gaussian_blur(image, blur)
