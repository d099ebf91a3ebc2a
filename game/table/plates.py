"""Each seat's plate: who sits there, what they are doing, and whether the game waits for them."""

from collections.abc import Iterator

import pygame
from pygame import Rect, Surface

from assets.make.moods import Mood
from engine.cards import Seat
from game.art import pictures
from game.present.names import IconName
from game.present.picture import LONGEST_NOSE, Duty, Picture, Sitter, duty_words
from game.table import signs
from game.table.canvas import Stamp, centred
from game.table.geometry import AVATAR, Geometry
from game.table.layout import PLATES
from game.ui import theme
from game.ui.i18n import _
from game.ui.panels import Panel

_REACTING = 1.3  # a face grows while it shows a mood
_NAME_DROP = 50
_CHIP_DROP, _OWN_CHIP_DROP, _CHIP_UNDER_FACES = 152, 86, 186
_WIDEST_NAME = 164

_CHIPS: dict[Duty, tuple[Panel, IconName | None]] = {
    Duty.DEALS: (signs.PAPER, None),
    Duty.ATTACKS: (signs.RED, "attack"),
    Duty.THROWS_IN: (signs.DARK, "attack"),
    Duty.DONE: (signs.DARK, "done"),
    Duty.DEFENDS: (signs.BLUE, "defend"),
    Duty.TAKES: (signs.PAPER, "take"),
    Duty.OUT: (signs.GOLD, "star"),
    Duty.DURAK: (signs.RED, None),
}
TEAM_PANELS = (
    Panel((34, 132, 110), (16, 84, 70), theme.MINT, 1.5, 99, shadow=2),
    Panel((134, 66, 150), (80, 34, 98), (222, 170, 240), 1.5, 99, shadow=2),
)


@signs.cached
def portrait(
    avatar: int, size: int, epaulettes: int = 0, cap: bool = False, mood: Mood = Mood.CALM
) -> Surface:
    """An avatar in the middle of an image twice its size, wearing what it has earned."""
    image = Surface((2 * size, 2 * size), pygame.SRCALPHA)
    face = image.blit(pictures.avatar(avatar, size, mood), (size // 2, size // 2))
    for side in (1, -1)[:epaulettes]:
        fringe = pictures.picture("epaulette", round(size * 0.36))
        fringe = pygame.transform.flip(fringe, side < 0, False)
        shoulder = face.centerx + side * size * 0.385, face.centery + size * 0.38
        image.blit(fringe, fringe.get_rect(center=shoulder))
    if cap:
        image.blit(*cap_place(face))
    return image


@signs.cached
def _nose(size: int, length: int) -> Surface:
    """A caught cheat's, as wooden as Buratino's."""
    whole = pictures.picture("nose", round(size * 0.42))
    return pygame.transform.smoothscale_by(whole, (length / LONGEST_NOSE, 1))


def cap_place(face: Rect) -> tuple[Surface, Rect]:
    """The durak's cap for an avatar there, and where it sits."""
    cap = pictures.picture("cap", round(face.height * 0.8))
    return cap, cap.get_rect(midbottom=(face.centerx, face.top + face.height * 0.35))


def plate(
    seat: Seat, sitter: Sitter, picture: Picture, geometry: Geometry, clock: int | None, mood: Mood
) -> Iterator[Stamp]:
    """`clock` is how many of `signs.CLOCK_STEPS` this seat has left, if it is being timed."""
    unit, duty = geometry.unit, picture.duties[seat]
    (x, y), size = geometry.stations[seat].avatar, round(AVATAR * unit)
    awaited = seat in picture.awaited
    if awaited:
        yield centred(PLATES, signs.halo(size, theme.GOLD), (x, y))
    if clock:
        yield centred(PLATES + 1, signs.clock_ring(size, clock), (x, y))
    shown = size if mood is Mood.CALM else round(size * _REACTING)
    face = portrait(sitter.avatar, shown, sitter.epaulettes, duty is Duty.DURAK, mood)
    yield centred(PLATES + 2, face, (x, y))

    if picture.noses and picture.noses[seat]:
        nose = _nose(shown, picture.noses[seat])
        yield centred(PLATES + 7, nose, (x + shown * 0.06 - nose.width / 2, y - shown * 0.02))
    panel = signs.GOLD if awaited else signs.DARK
    if picture.teams:
        panel = TEAM_PANELS[(seat - geometry.bottom) % 2]
    name = signs.pill(sitter.name, panel, theme.SMALL, unit, widest=_WIDEST_NAME)
    yield centred(PLATES + 3, name, (x, y + _NAME_DROP * unit))
    if count := picture.counts[seat]:
        number = signs.badge(str(count), signs.PAPER, unit)
        yield centred(PLATES + 3, number, (x + 50 * unit, y - 6 * unit))
    if sitter.badge:
        mark = signs.badge("", signs.DARK, unit, sitter.badge)
        yield centred(PLATES + 3, mark, (x - 50 * unit, y - 6 * unit))

    if duty in _CHIPS:
        words, (panel, icon) = duty_words(_, picture, seat), _CHIPS[duty]
        drop = _CHIP_UNDER_FACES if picture.faces[seat] else _CHIP_DROP
        if seat == geometry.bottom or not picture.counts[seat]:
            drop = _OWN_CHIP_DROP
        chip = signs.pill(words, panel, theme.SMALL, unit, icon, _WIDEST_NAME + 8)
        yield centred(PLATES + 3, chip, (x, y + drop * unit))
