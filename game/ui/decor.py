"""The art and sound that every screen shares: the cloth, ornamented boards and the speaker."""

from functools import lru_cache

import pygame

from game.art import cloth as felt
from game.art.audio import Audio
from game.art.cards import CardStyle
from game.art.pictures import icon, picture
from game.present.card_words import court_letters
from game.store.settings import Preferences
from game.ui import panels, theme
from game.ui.i18n import _

_CORNER = 74
_CORNER_INSET = 11

audio = Audio()


@lru_cache(maxsize=1)
def cloth(size: tuple[int, int], colour: str = "green") -> pygame.Surface:
    """The window's cloth, painted once for each size and shared by the scenes."""
    return felt.cloth(size, colour)


def card_style(settings: Preferences) -> CardStyle:
    letters = court_letters(_)
    return CardStyle(settings.four_colour, settings.large_indices, letters, settings.card_back)


def draw_board(surface: pygame.Surface, rect: pygame.Rect, scale: float) -> None:
    """A lacquer board with a spray of berries in each upper corner."""
    panels.BOARD.draw(surface, rect, scale)
    inner = rect.inflate(-2 * _CORNER_INSET * scale, -2 * _CORNER_INSET * scale)
    spray = picture("corner", round(_CORNER * scale))
    surface.blit(spray, inner)
    mirrored = pygame.transform.flip(spray, flip_x=True, flip_y=False)
    surface.blit(mirrored, mirrored.get_rect(topright=inner.topright))


def draw_centred(surface: pygame.Surface, image: pygame.Surface, rect: pygame.Rect) -> None:
    surface.blit(image, image.get_rect(center=rect.center))


def draw_divider(surface: pygame.Surface, rect: pygame.Rect, scale: float) -> None:
    draw_centred(surface, picture("divider", rect.height), rect)


def solved_mark(starred: bool, size: int) -> pygame.Surface:
    return icon("star", size, theme.GOLD) if starred else icon("done", size, theme.MINT)
