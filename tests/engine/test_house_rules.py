"""The options that change what covers what, and how a game may end."""

import pytest

from engine.bots import LEVELS, choose
from engine.refusal import Refusal
from engine.solver import Solver, Value
from tests.notation import position

LATE_TRANSFER = {"transfer": "lay", "first_bout_transfer": False}


def test_without_first_bout_transfer_only_later_attacks_can_be_passed_on():
    hands = "7S 8S 9S", "7C 8C 9C"
    first = position(*hands, rules=LATE_TRANSFER).play("attack 7S")
    assert first.refusal("transfer 7C") is Refusal.FIRST_BOUT
    assert "transfer 7C" in position(*hands, rules=LATE_TRANSFER, bouts=1).play("attack 7S").legal(
        1
    )


@pytest.mark.parametrize(("deck", "lowest"), [(24, "9"), (36, "6"), (52, "2")])
def test_the_lowest_card_of_a_suit_beats_its_own_ace_only(deck, lowest):
    rules = {"low_beats_ace": True, "deck": deck}
    game = position("AS KS", f"{lowest}S {lowest}C", rules=rules).play("attack AS")
    assert game.legal(1) == {"take", f"cover AS {lowest}S"}


def test_no_trump_covers_a_proud_spade():
    game = position("7S 7C", "AH 8S", rules={"proud_spades": True}).play("attack 7S 7C")
    assert game.refusal("cover 7S AH") is Refusal.PROUD_SPADE
    assert game.legal(1) == {"take", "cover 7S 8S", "cover 7C AH"}


@pytest.mark.parametrize(("draws", "durak"), [(True, ()), (False, (1,))])
def test_without_draws_the_last_defender_is_the_durak(draws, durak):
    game = position("7S", "8S", rules={"draws": draws}).play("attack 7S", "cover 7S 8S")
    assert game.public.durak == durak


@pytest.mark.parametrize(("is_on", "value"), [(False, Value.WIN), (True, Value.DRAW)])
def test_the_solver_knows_that_an_ace_can_be_beaten(is_on, value):
    view = position("AH", "6H", rules={"low_beats_ace": is_on}).world.view(0)
    assert Solver(view, 1000).value(view.public) is value


@pytest.mark.parametrize("level", LEVELS[1:])
def test_a_bot_covers_an_ace_with_the_lowest_card(level):
    game = position("AH 7C", "6H", rules={"low_beats_ace": True}).play("attack AH")
    assert str(choose(level, game.world.view(1), 0, 0.05)) == "cover AH 6H"
