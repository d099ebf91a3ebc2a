"""A request carries the whole view, and nothing else."""

import json
from random import Random

import pytest

from engine.cards import card_names
from engine.world import sample_world
from game.arena.protocol import read_answer, read_request, write_request
from tests.notation import position, random_deal, random_play


def request_after(*moves, **changes):
    game = position("7S 7C 8D", "6D TH", talon="9S AH").play(*moves)
    request = json.loads(write_request(game.world.view(game.public.turn)))
    return json.dumps(request | changes).encode()


def test_a_request_has_the_documented_keys():
    request = json.loads(request_after("attack 7S", "cover 7S TH", "attack 7C"))
    assert request["start"] == {"counts": [3, 2], "talon": 2, "lead": 0, "trump_card": "AH"}
    assert request["history"][1] == {"seat": 1, "move": "cover 7S TH"}
    assert request["table"] == [["7S", "TH"], ["7C", None]]
    assert (request["seat"], request["hand"], request["legal"]) == (1, ["6D"], ["take"])
    assert (request["counts"], request["talon"], request["taking"]) == ([1, 1], 2, False)


def test_a_request_rebuilds_the_view_and_tells_no_hidden_card():
    rng = Random(1)
    for _ in range(8):
        world = random_deal(rng).world()
        while world.public.durak is None:
            seat, move = random_play(world, rng)
            if rng.random() < 0.1:
                line = write_request(world.view(seat))
                view = read_request(line)
                assert write_request(view) == line
                assert card_names(view.unseen) == card_names(world.view(seat).unseen)
                twin = sample_world(world.public, {seat: world.hand(seat)}, rng)
                assert write_request(twin.view(seat)) == line
            world.play(seat, move)


def test_unknown_keys_and_a_byte_order_mark_are_ignored():
    assert read_request(b"\xef\xbb\xbf" + request_after(mood="merry") + b"\r\n").seat == 0


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"seat": 5}, "no seat 5"),
        ({"seat": 1, "hand": ["6D", "TH"]}, "has no move"),
        ({"hand": ["7S"]}, "do not agree"),
        ({"hand": ["XX"]}, "not a card"),
        ({"rules": "poker"}, "unknown preset"),
        ({"history": [{"seat": 1, "move": "take"}]}, "cannot take"),
        ({"history": [{"seat": -1, "move": "take"}]}, "no seat -1"),
        ({"start": None}, "start"),
    ],
)
def test_a_faulty_request_is_refused_with_its_cause(changes, cause):
    with pytest.raises(ValueError, match=cause):
        read_request(request_after(**changes))


def test_an_answer_may_have_several_cards_but_must_be_legal():
    view = read_request(request_after())
    assert len(read_answer(b'{"move": "attack 7S 7C"}', view).cards) == 2
    with pytest.raises(ValueError, match="one rank"):
        read_answer(b'{"move": "attack 7S 8D"}', view)
