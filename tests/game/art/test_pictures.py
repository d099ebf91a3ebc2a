from typing import get_args

import pygame
import pytest

from game.art.cloth import cloth
from game.art.pictures import AVATARS, EMOTES, PictureName, avatar, emote, icon, picture
from game.present.names import IconName
from net.protocol.reasons import Emote


def covered(surface):
    return pygame.mask.from_surface(surface).count() / (surface.width * surface.height)


def all_differ(surfaces):
    return len({pygame.image.tobytes(surface, "RGBA") for surface in surfaces}) == len(surfaces)


@pytest.mark.parametrize("name", get_args(PictureName.__value__))
def test_a_picture_is_drawn_at_the_height_asked_for(name):
    drawn = picture(name, 120)
    assert drawn.height == 120
    assert covered(drawn) > 0.05


@pytest.mark.parametrize(("paint", "names"), [(avatar, AVATARS), (emote, EMOTES)])
def test_avatars_and_emotes_are_square_filled_and_all_different(paint, names):
    drawn = [paint(index, 61) for index in range(len(names))]
    assert {each.size for each in drawn} == {(61, 61)}
    assert all(0.4 < covered(each) < 0.8 for each in drawn)
    assert all_differ(drawn)


def test_the_emotes_are_those_of_the_protocol_in_its_order():
    assert tuple(each.name.lower().replace("_", "-") for each in Emote) == EMOTES


def test_icons_are_all_different_and_take_the_colour_asked_for():
    drawn = [icon(name, 48, (200, 100, 50)) for name in get_args(IconName.__value__)]
    assert all_differ(drawn)
    for each in drawn:
        solid = pygame.mask.from_surface(each, 254)
        assert each.get_at(solid.outline()[0]) == (200, 100, 50, 255)


@pytest.mark.parametrize("size", [(960, 600), (961, 1001)])
def test_the_cloth_is_opaque_green_to_its_edges_and_lit_in_the_middle(size):
    felt = cloth(size)
    assert felt.size == size
    assert not felt.get_flags() & pygame.SRCALPHA
    assert pygame.mask.from_threshold(felt, "black", (255, 20, 255)).count() == 0
    assert felt.get_at(felt.get_rect().center).g > 2 * felt.get_at((size[0] - 1, size[1] - 1)).g
