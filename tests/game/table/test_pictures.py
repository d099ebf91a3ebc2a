"""Beats and layout are pure, so they are checked over random games with no window."""

from copy import replace
from itertools import pairwise

import pytest
from hypothesis import given, settings

from engine.cards import card_name, each, parse_card, parse_suit
from engine.rules import Rules
from game.present.beats import deal_beats, move_beats
from game.present.hands import arrange
from game.present.picture import picture_of
from game.present.touch import Touch
from game.table.geometry import CARD_SHAPE, Geometry
from game.table.layout import lay_out
from tests.notation import cards, position, random_deal, random_play, rngs

SMALLEST = (0, 0, 960, 600)


def poses_of(picture, box=SMALLEST):
    hand = arrange(list(each(picture.faces[0])), picture.trump, "rank")
    return hand, lay_out(picture, hand, Touch(), None, Geometry(box, picture.seats, 0))


def own_faces(world):
    return [world.hand(0)] + [0] * (world.public.seats - 1)


@settings(max_examples=12, derandomize=True, deadline=None)
@given(rngs)
def test_every_beat_places_the_whole_deck_in_the_window_and_ends_on_the_truth(rng):
    world = random_deal(rng).world()
    beats = deal_beats(world.public, picture_of(world.public, own_faces(world)))
    while world.public.durak is None:
        before, faces = world.public.copy(), own_faces(world)
        seat, move = random_play(world, rng)
        world.play(seat, move)
        beats += move_beats(before, seat, move, faces, own_faces(world))
        assert beats[-1].picture == picture_of(world.public, own_faces(world))
    for beat in beats:
        _, poses = poses_of(beat.picture)
        assert len(poses) == world.public.rules.deck
        assert all(0 < pose.x < 960 and 0 < pose.y < 600 for pose in poses.values())


def test_the_last_cover_the_sweep_and_each_draw_are_seen_in_order():
    game = position("7S", "9S", talon="6C 6D AH")
    before = game.play("attack 7S").public.copy()
    faces = own_faces(game.world)
    game.play("cover 7S 9S")
    beats = move_beats(before, *game.public.log[-1], faces, own_faces(game.world))
    assert [beat.sound for beat in beats[:5]] == ["cover", "discard", "deal", "deal", "deal"]
    assert [beat.picture.faces[0] for beat in beats[2:5]] == [
        cards("6D"),
        cards("6C 6D"),
        cards("6C 6D AH"),
    ]


def test_a_take_is_shown_as_one_when_the_takers_own_done_closes_it():
    game = position("7S 7C KH", "6D 8D 9D", talon="6C AH", rules={"cheating": True})
    before = game.play("attack 7S", "take", "attack 7C", "done").public.copy()
    faces = own_faces(game.world)
    game.play("done")
    assert game.public.log[-1][0] == before.defender
    swept = move_beats(before, *game.public.log[-1], faces, own_faces(game.world))[1]
    assert (swept.sound, swept.picture.counts) == ("take", (1, 5))


@pytest.mark.parametrize("count", [6, 25, 40])
def test_every_index_of_a_long_hand_shows_in_the_smallest_window(count):
    deck = list(each(Rules(deck=52).cards))
    picture = picture_of(position("7S", "9S").public, [sum(1 << c for c in deck[:count]), 0])
    hand, poses = poses_of(replace(picture, counts=(count, 1)))
    for left, right in pairwise(poses[card] for card in hand):
        in_one_row = right.x > left.x
        assert not in_one_row or right.x - left.x >= 0.23 * left.height * CARD_SHAPE >= 19


@pytest.mark.parametrize(
    ("order", "expected"),
    [("rank", "6D 7S KS 6H"), ("suit", "7S KS 6D 6H"), ("dealt", "KS 6H 6D 7S")],
)
def test_hand_orders(order, expected):
    hand = [parse_card(name) for name in ("KS", "6H", "6D", "7S")]
    assert " ".join(map(card_name, arrange(hand, parse_suit("H"), order))) == expected
