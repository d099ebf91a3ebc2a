from random import Random

import pytest

from engine.bots import choose
from engine.deal import deal_game
from engine.moves import parse_move
from engine.rules import CLASSIC
from engine.study.hints import THINK, Reason, hint, reason_for
from engine.world import sample_world
from tests.notation import position, random_deal

TALON = "9C 9D 6H"
QUICKLY = 0.01


@pytest.mark.parametrize("seed", range(6))
def test_a_hint_is_the_same_for_two_deals_that_differ_only_in_hidden_cards(seed):
    rng = Random(seed)
    world = random_deal(rng).world()
    for _ in range(rng.randrange(12)):
        world.play(world.public.turn, rng.choice(world.legal(world.public.turn)))
    seat = world.public.turn
    twin = sample_world(world.public, {seat: world.hand(seat)}, rng)
    assert twin.hands != world.hands
    assert hint(twin.view(seat), QUICKLY) == hint(world.view(seat), QUICKLY)


def test_a_hint_is_masters_move():
    world = deal_game(CLASSIC, 2, bytes(32), dealer=0).world()
    view = world.view(world.public.turn)
    assert hint(view).move == choose("master", view, 0, THINK)


def test_a_hint_finds_the_one_win_of_an_endgame_and_says_so():
    view = position("9D KS AS", "QS AH AC", trump="S").world.view(0)
    assert hint(view) == (parse_move("attack KS"), Reason.WINS)


@pytest.mark.parametrize(
    ("hands", "before", "move", "reason"),
    [
        (("7S 8C KH", "6D TS JS"), [], "attack 7S", Reason.CHEAPEST_LEAD),
        (("7S 8C KH", "6D TS JS"), [], "attack 8C", None),
        (("7S 8C 8D", "6D TS JS"), [], "attack 8C", Reason.PAIR),
        (("7S 8C AH", "6D TS JS"), [], "attack AH", Reason.UNBEATABLE),
        (("7S 8C KH", "8S TS 7H"), ["attack 7S"], "cover 7S 8S", Reason.CHEAPEST_COVER),
        (("7S 8C KH", "8S TS 7H"), ["attack 7S"], "cover 7S 7H", Reason.RANK_ON_TABLE),
        (("7S 8C KH", "8S TS 7H"), ["attack 7S"], "cover 7S TS", None),
        (("7S 8C KH", "6D TS JC"), ["attack 7S"], "cover 7S TS", Reason.ONLY_COVER),
        (("7S 7C KH", "6D TS JS"), ["attack 7S 7C"], "take", Reason.CANNOT_COVER),
        (("7S 8C KH", "6D JC AH"), ["attack 7S"], "take", Reason.COVER_COSTS_TRUMP),
        (("7S 8C KH", "6D TS JC"), ["attack 7S"], "take", None),
        (("7S 7C KH", "6D TS JS"), ["attack 7S", "take"], "attack 7C", Reason.TAKEN_ANYWAY),
        (("7S 7C KH", "6D TS JS"), ["attack 7S", "cover 7S TS"], "attack 7C", Reason.SPARE_CARD),
        (("7S 8C KH", "6D TS JS"), ["attack 7S", "take"], "done", Reason.NOTHING_TO_ADD),
        (("7S 7H KH", "6D TS JS"), ["attack 7S", "take"], "done", Reason.KEEP_TRUMPS),
        (("7S KC 8D", "6D KS JS"), ["attack 7S", "cover 7S KS"], "done", Reason.KEEP_HIGH_CARDS),
    ],
)
def test_a_reason_is_given_only_where_it_is_true(hands, before, move, reason):
    game = position(*hands, talon=TALON).play(*before)
    assert game.refusal(move) is None
    assert reason_for(game.world.view(game.public.turn), parse_move(move)) is reason


def test_a_card_is_not_called_unbeatable_for_what_the_defender_secretly_lacks():
    game = position("KS 7C 8D", "6D 6C 6S", talon="AS 9D 6H")
    assert reason_for(game.world.view(0), parse_move("attack KS")) is None


def test_only_a_lost_endgame_has_a_last_hope():
    view = position("9D KS AS", "QS AH AC", trump="S").world.view(0)
    assert hint(view).reason is Reason.WINS
    assert reason_for(view, parse_move("attack 9D")) is Reason.CHEAPEST_LEAD
    assert hint(position("6D 7C", "AS KS", trump="S").world.view(0)).reason is Reason.LAST_HOPE
