import pygame
import pytest

from engine.cards import RANKS, SUITS
from game.art.cards import CardStyle, card_back, card_face, card_size, suit_colour, suit_symbol

PLAIN = CardStyle()
FOUR_COLOUR = CardStyle(four_colour=True)
SMALLEST = 135
CORNER = (0, 0, 26, 48)  # what a crowded hand shows of an index at the smallest size


def card(name):
    return RANKS.index(name[0]) * 4 + SUITS.index(name[1])


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def inked(surface, suit, style):
    return pygame.mask.from_threshold(surface, suit_colour(suit, style), (40, 40, 40))


@pytest.mark.parametrize("suit", range(4))
def test_each_number_card_has_that_many_pips(suit):
    for rank in range(9):
        between_indices = card_face(rank * 4 + suit, 350, PLAIN).subsurface(63, 0, 124, 350)
        assert len(inked(between_indices, suit, PLAIN).connected_components(20)) == rank + 2


@pytest.mark.parametrize("style", [PLAIN, CardStyle(True, True, "ВДКТ"), CardStyle(letters="VDRA")])
def test_every_index_is_different_and_whole_in_a_crowded_hand(style):
    corners = [card_face(each, SMALLEST, style).subsurface(CORNER) for each in range(52)]
    assert len({pixels(corner) for corner in corners}) == 52
    for each, corner in enumerate(corners):
        letter = inked(corner.subsurface(0, 0, 24, 26), each % 4, style).get_bounding_rects()
        tallest = max(letter, key=lambda part: part.height)
        assert tallest.height >= 14
        assert 1 <= tallest.left < tallest.right <= 23


def test_the_twelve_courts_have_twelve_faces():
    heads = (105, 70, 40, 40)
    courts = [card_face(each, 350, PLAIN) for each in range(card("JS"), card("AS"))]
    assert len({pixels(court.subsurface(heads)) for court in courts}) == 12


def test_four_colours_reach_the_pips_the_symbols_and_the_panels():
    diamonds = SUITS.index("D")
    assert len({int(suit_colour(suit, FOUR_COLOUR)) for suit in range(4)}) == 4
    assert suit_symbol(diamonds, 40, FOUR_COLOUR).get_at((20, 20)) == suit_colour(
        diamonds, FOUR_COLOUR
    )
    assert inked(card_face(card("9D"), 350, FOUR_COLOUR), diamonds, PLAIN).count() == 0
    red, blue = (
        card_face(card("KD"), 350, style).get_at((205, 16)) for style in (PLAIN, FOUR_COLOUR)
    )
    assert red.r > red.b
    assert blue.b > blue.r


@pytest.mark.parametrize("name", ["6H", "QS", "AC"])
def test_a_trump_is_golden_in_the_corner_that_a_hand_shows(name):
    plain, trump = (
        pygame.transform.average_color(card_face(card(name), SMALLEST, PLAIN, gilded), CORNER)
        for gilded in (False, True)
    )
    assert plain[2] - trump[2] > 60


def test_faces_and_backs_are_exactly_the_stated_size_and_quick_to_blit():
    quick = pygame.Surface((1, 1), pygame.SRCALPHA).get_masks()
    for height in (1, 7, *range(133, 148), 180, 200, 600):
        for side in (card_face(card("TH"), height, PLAIN), card_back(height, PLAIN)):
            assert side.size == card_size(height)
            assert side.get_masks() == quick
