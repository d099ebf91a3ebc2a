"""Faces and backs of cards. A face is paper, a drawing and two indices."""

from dataclasses import dataclass

import fontpkg_pt_sans
import pygame
from pygame import Color, Surface

from assets.make.palette import FOUR_COLOUR_TINTS, SUIT_TINTS, Tint
from game.art.cache import MIB, SurfaceCache
from game.art.vector import render

RANKS, SUITS = "23456789TJQKA", "SHDC"
JACK, ACE = RANKS.index("J"), RANKS.index("A")
WIDTH, HEIGHT = 250, 350  # of the drawings: every length below is in these units
CORNER_RADIUS = 16 / HEIGHT
INDEX_FONT = fontpkg_pt_sans.ROOT / "files" / "PT_Sans-Web-Bold.ttf"
INDEX_CENTRE = 31


@dataclass(frozen=True)
class CardStyle:
    four_colour: bool = False
    large_indices: bool = False
    letters: str = "JQKA"


@dataclass(frozen=True)
class _IndexLayout:
    """Both layouts fit the notch that the drawings leave in their corners."""

    font_size: int
    baseline: int
    max_width: int
    symbol_size: int
    symbol_top: int


NORMAL_INDEX = _IndexLayout(font_size=64, baseline=57, max_width=48, symbol_size=42, symbol_top=66)
LARGE_INDEX = _IndexLayout(font_size=80, baseline=63, max_width=54, symbol_size=50, symbol_top=69)

_cache = SurfaceCache(40 * MIB)


def card_size(height: int) -> tuple[int, int]:
    return _paper("back", height).size


def card_face(card: int, height: int, style: CardStyle, trump: bool = False) -> Surface:
    """The face of a card. A trump's margins are gilded, so it shows in an overlapped hand."""
    return _cache.get((card, height, style, trump), lambda: _face(card, height, style, trump))


def card_back(height: int) -> Surface:
    return _paper("back", height)


def suit_colour(suit: int, style: CardStyle) -> Color:
    return Color(_tint(suit, style).ink)


def suit_symbol(suit: int, size: int, style: CardStyle) -> Surface:
    """A square holding the suit's sign in its own ink, which wants a light ground."""
    return _cache.get(
        ("symbol", suit, size, style.four_colour), lambda: _tinted("suit-", suit, size, style)
    )


def _face(card: int, height: int, style: CardStyle, trump: bool) -> Surface:
    rank, suit = divmod(card, len(SUITS))
    face = _paper("gilded" if trump else "paper", height).copy()
    drawing = _tinted(RANKS[rank], suit, height, style)
    if JACK <= rank < ACE:
        _blit_both_ways(face, drawing)  # a court's file holds one half, which halves the work
    else:
        face.blit(drawing)
    _blit_both_ways(face, _index(rank, suit, height / HEIGHT, style))
    return face


def _index(rank: int, suit: int, scale: float, style: CardStyle) -> Surface:
    layout = LARGE_INDEX if style.large_indices else NORMAL_INDEX
    font = _font(max(1, round(layout.font_size * scale)))
    label = style.letters[rank - JACK] if rank >= JACK else str(rank + 2)
    text = font.render(label, True, suit_colour(suit, style))
    inked = text.get_bounding_rect()
    width = min(inked.width, round(layout.max_width * scale))
    text = pygame.transform.smoothscale(text.subsurface(inked), (width, inked.height))
    symbol = suit_symbol(suit, round(layout.symbol_size * scale), style)

    centre = round(INDEX_CENTRE * scale)
    symbol_rect = symbol.get_rect(midtop=(centre, round(layout.symbol_top * scale)))
    text_top = round(layout.baseline * scale) - font.get_ascent() + inked.top
    index = Surface((2 * centre, symbol_rect.bottom), pygame.SRCALPHA)
    index.blit(text, text.get_rect(midtop=(centre, text_top)))
    index.blit(symbol, symbol_rect)
    return index


def _blit_both_ways(face: Surface, part: Surface) -> None:
    face.blit(part)
    face.blit(pygame.transform.flip(part, True, True), part.get_rect(bottomright=face.size))


def _paper(name: str, height: int) -> Surface:
    return _cache.get((name, height), lambda: render(f"cards/{name}", height))


def _tint(suit: int, style: CardStyle) -> Tint:
    return (FOUR_COLOUR_TINTS if style.four_colour else SUIT_TINTS)[SUITS[suit]]


def _tinted(prefix: str, suit: int, height: int, style: CardStyle) -> Surface:
    swaps = zip(SUIT_TINTS[SUITS[suit]], _tint(suit, style), strict=True)
    return render(f"cards/{prefix}{SUITS[suit]}", height, swaps)


def _font(size: int) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(INDEX_FONT, size)
