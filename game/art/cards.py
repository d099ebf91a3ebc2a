"""Faces and backs of cards. A face is paper, a drawing and two indices."""

from dataclasses import dataclass

import fontpkg_russo_one
import pygame
from pygame import Color, Surface

from assets.make.palette import FOUR_COLOUR_TINTS, SUIT_TINTS, Tint
from engine.cards import ACE, JACK, RANKS, SUITS, Card, Rank, Suit, rank_of, suit_of
from game.art.cache import MIB, SurfaceCache
from game.art.vector import render
from game.present.card_words import index_of

WIDTH, HEIGHT = 250, 350  # of the drawings: every length below is in these units
CORNER_RADIUS = 16 / HEIGHT
INDEX_FONT = fontpkg_russo_one.ROOT / "files" / "RussoOne-Regular.ttf"
INDEX_CENTRE = 31


@dataclass(frozen=True)
class CardStyle:
    four_colour: bool = False
    large_indices: bool = False
    letters: str = "JQKA"
    back: str = "khokhloma"

    def index(self, rank: Rank) -> str:
        """What a card's corner says."""
        return index_of(self.letters, rank)


@dataclass(frozen=True)
class _IndexLayout:
    """Both layouts fit the notch that the drawings leave in their corners."""

    font_size: int
    text_top: int
    text_room: tuple[int, int]
    symbol_size: int
    symbol_top: int


NORMAL_INDEX = _IndexLayout(62, text_top=14, text_room=(49, 50), symbol_size=43, symbol_top=67)
LARGE_INDEX = _IndexLayout(80, text_top=8, text_room=(53, 58), symbol_size=50, symbol_top=69)

_cache = SurfaceCache(40 * MIB)


def card_size(height: int) -> tuple[int, int]:
    return round(height * WIDTH / HEIGHT), height


def card_face(card: Card, height: int, style: CardStyle, trump: bool = False) -> Surface:
    """The face of a card. A trump's margins are gilded, so it shows in an overlapped hand."""
    return _cache.get((card, height, style, trump), lambda: _face(card, height, style, trump))


def card_back(height: int, style: CardStyle) -> Surface:
    return _paper(f"back-{style.back}", height)


def suit_colour(suit: Suit, style: CardStyle) -> Color:
    return Color(_tint(suit, style).ink)


def suit_symbol(suit: Suit, size: int, style: CardStyle) -> Surface:
    """A square holding the suit's sign in its own ink, which wants a light ground."""
    return _cache.get(
        ("symbol", suit, size, style.four_colour), lambda: _tinted("suit-", suit, size, style)
    )


def _face(card: Card, height: int, style: CardStyle, trump: bool) -> Surface:
    rank, suit = rank_of(card), suit_of(card)
    face = _paper("gilded" if trump else "paper", height).copy()
    drawing = _tinted(RANKS[rank], suit, height, style)
    if JACK <= rank < ACE:
        _blit_both_ways(face, drawing)  # a court's file holds one half, which halves the work
    else:
        face.blit(drawing)
    _blit_both_ways(face, _index(rank, suit, height / HEIGHT, style))
    return face


def _index(rank: Rank, suit: Suit, scale: float, style: CardStyle) -> Surface:
    layout = LARGE_INDEX if style.large_indices else NORMAL_INDEX
    font = _font(max(1, round(layout.font_size * scale)))
    text = font.render(style.index(rank), True, suit_colour(suit, style))
    inked = text.get_bounding_rect()
    # "10" is squeezed sideways, and a letter with a tail upwards, to keep clear of the sign.
    room = (round(layout.text_room[0] * scale), round(layout.text_room[1] * scale))
    text = pygame.transform.smoothscale(
        text.subsurface(inked), inked.clip(inked.topleft, room).size
    )
    symbol = suit_symbol(suit, round(layout.symbol_size * scale), style)

    centre = round(INDEX_CENTRE * scale)
    symbol_rect = symbol.get_rect(midtop=(centre, round(layout.symbol_top * scale)))
    index = Surface((2 * centre, symbol_rect.bottom), pygame.SRCALPHA)
    index.blit(text, text.get_rect(midtop=(centre, round(layout.text_top * scale))))
    index.blit(symbol, symbol_rect)
    return index


def _blit_both_ways(face: Surface, part: Surface) -> None:
    face.blit(part)
    face.blit(pygame.transform.flip(part, True, True), part.get_rect(bottomright=face.size))


def _paper(name: str, height: int) -> Surface:
    return _cache.get((name, height), lambda: render(f"cards/{name}", height))


def _tint(suit: Suit, style: CardStyle) -> Tint:
    return (FOUR_COLOUR_TINTS if style.four_colour else SUIT_TINTS)[SUITS[suit]]


def _tinted(prefix: str, suit: Suit, height: int, style: CardStyle) -> Surface:
    swaps = zip(SUIT_TINTS[SUITS[suit]], _tint(suit, style), strict=True)
    return render(f"cards/{prefix}{SUITS[suit]}", height, swaps)


def _font(size: int) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(INDEX_FONT, size)
