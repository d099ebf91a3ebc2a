"""Panels that help the memory: the log of the last moves, the trump counter and a coach's note."""

import pygame
from pygame import Rect, Surface

from engine.cards import SUIT_CARDS, Card, Cards, Suit, each, rank_of, suit_of
from engine.moves import Move
from game.art import pictures
from game.art.cards import CardStyle, suit_colour, suit_symbol
from game.present.history import Deed
from game.present.picture import Sitter
from game.table import signs
from game.ui import panels, text, theme
from game.ui.i18n import _

_LOG_WIDTH, _LOG_ROW = 240, 36
_NOTE_WIDTH, _PADDING = 340, 16
_CHIP = panels.flat(theme.CREAM, 5)
_CHIPS_WIDTH = 90


@signs.cached
def move_log(
    deeds: tuple[Deed, ...], sitters: tuple[Sitter, ...], title: str, style: CardStyle, unit: float
) -> Surface:
    height = (max(len(deeds), 1) * _LOG_ROW + 58) * unit
    image, rect = signs.plate(panels.NOTICE, _LOG_WIDTH * unit, height, unit)
    row = Rect(rect.left + 14 * unit, rect.top + 10 * unit, rect.width - 28 * unit, _LOG_ROW * unit)
    text.draw(image, title, row, theme.SMALL * unit, theme.GOLD, "display")
    if not deeds:
        text.draw(image, _("None yet"), row.move(0, 36 * unit), theme.TINY * unit, theme.MUTED)
    for number, (bout, seat, words, move) in enumerate(deeds):
        row.top = round(rect.top + (46 + number * _LOG_ROW) * unit)
        if number and bout != deeds[number - 1].bout:
            image.fill(theme.GOLD_DEEP, (row.topleft, (row.width, max(1, round(1.5 * unit)))))
        face = pictures.avatar(sitters[seat].avatar, round(26 * unit))
        image.blit(face, face.get_rect(midleft=row.midleft))
        name = Rect(row.left + 32 * unit, row.top + unit, 86 * unit, row.height / 2)
        text.draw(image, sitters[seat].name, name, 15 * unit, face="bold")
        verb = name.move(0, 15 * unit)
        text.draw(image, _(words), verb, 15 * unit, theme.MUTED)
        chips = Rect(verb.right + 4 * unit, row.top, _CHIPS_WIDTH * unit, row.height)
        draw_chips(image, move, chips, style, unit)
    return image


def draw_chips(surface: Surface, move: Move, room: Rect, style: CardStyle, unit: float) -> None:
    """A move's cards in small, a cover after the card that it covers."""
    cards = move.cards if move.target is None else (move.target, *move.cards)
    for place, card in enumerate(cards):
        chip = _chip(card, style, unit)
        pitch = min(chip.width + 3 * unit, (room.width - chip.width) / max(len(cards) - 1, 1))
        surface.blit(chip, chip.get_rect(midleft=(room.left + place * pitch, room.centery)))


@signs.cached
def trump_counter(deck: Cards, out: Cards, trump: Suit, style: CardStyle, unit: float) -> Surface:
    """Every trump's index, bright if that card is still `out` against the player."""
    trumps = list(each(deck & SUIT_CARDS[trump]))
    image, rect = signs.plate(signs.DARK, (len(trumps) * 19 + 22) * unit, 30 * unit, unit)
    for place, card in enumerate(trumps):
        colour = theme.GOLD_LIGHT if out >> card & 1 else (104, 84, 78)
        index = text.render(style.index(rank_of(card)), theme.TINY * unit, colour, "bold")
        image.blit(
            index, index.get_rect(center=(rect.left + (20 + place * 19) * unit, rect.centery))
        )
    return image


@signs.cached
def note(title: str, words: str, unit: float) -> Surface:
    room = round((_NOTE_WIDTH - 2 * _PADDING) * unit)
    tall = text.height(words, round(theme.BODY * unit), room)
    image, rect = signs.plate(panels.NOTICE, _NOTE_WIDTH * unit, tall + 70 * unit, unit)
    row = Rect(rect.left + _PADDING * unit, rect.top + 14 * unit, room, 32 * unit)
    text.draw(image, title, row, theme.HEADING * unit, theme.GOLD, "display")
    text.draw_wrapped(
        image, words, Rect(row.left, row.bottom + 6 * unit, room, tall), theme.BODY * unit
    )
    return image


@signs.cached
def _chip(card: Card, style: CardStyle, unit: float) -> Surface:
    image, rect = signs.plate(_CHIP, 43 * unit, 25 * unit, unit)
    red, green, blue, _opacity = suit_colour(suit_of(card), style)
    label = pygame.Rect(rect.left + 2 * unit, rect.top, 22 * unit, rect.height)
    text.draw(
        image, style.index(rank_of(card)), label, 17 * unit, (red, green, blue), "bold", "center"
    )
    symbol = suit_symbol(suit_of(card), round(15 * unit), style)
    image.blit(symbol, symbol.get_rect(midleft=label.midright))
    return image
