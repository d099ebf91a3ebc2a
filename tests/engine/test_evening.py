import pytest

from engine.cards import rank_of
from engine.evening import Customs, cutter, draw_for_dealer, next_dealer, next_lead, outcome
from engine.rules import CLASSIC
from tests.notation import position


def three_seats():
    """Seat 0 goes out, then seat 2, and seat 1 is the durak."""
    game = position("7S", "6D 6C 8D", "7C").play("attack 7S", "take", "attack 7C")
    return outcome(game.public)


def test_the_lowest_card_deals_and_ties_draw_again():
    draws = [draw_for_dealer(CLASSIC, 6, bytes([seed])) for seed in range(30)]
    assert any(len(rounds) > 1 for _, rounds in draws)
    for dealer, rounds in draws:
        drawing = set(range(6))
        for drawn in rounds:
            assert {seat for seat, _ in drawn} == drawing
            lowest = min(rank_of(card) for _, card in drawn)
            drawing = {seat for seat, card in drawn if rank_of(card) == lowest}
        assert drawing == {dealer}


def test_the_seat_on_the_dealers_right_cuts():
    assert (cutter(0, 4), cutter(2, 4)) == (3, 1)


def test_seats_finish_in_the_order_in_which_their_hands_emptied():
    assert (three_seats().finished, three_seats().fool) == ((0, 2), 1)


def test_a_hand_that_refills_has_not_finished():
    game = position("7S", "9S", "6D", talon="QH").play("attack 7S", "cover 7S 9S")
    assert outcome(game.play("attack 6D", "cover 6D QH").public).finished == (1, 2, 0)


@pytest.mark.parametrize(("custom", "dealer"), [("winner", 0), ("durak", 1)])
def test_next_dealer(custom, dealer):
    assert next_dealer(Customs(next_dealer=custom), three_seats()) == dealer


@pytest.mark.parametrize(("custom", "lead"), [("trump", None), ("left", 2), ("right", 0)])
def test_next_lead(custom, lead):
    assert next_lead(Customs(next_lead=custom), three_seats()) == lead


def test_after_a_draw_the_deal_moves_left_and_the_lowest_trump_leads():
    draw = outcome(position("7S", "9S", dealer=0).play("attack 7S", "cover 7S 9S").public)
    assert next_dealer(Customs(next_dealer="durak"), draw) == 1
    assert next_lead(Customs(next_lead="left"), draw) is None


def test_a_teams_durak_is_its_first_live_seat_from_the_dealers_left():
    game = position("7S", "9D", "", "AC", rules="teams", dealer=2).play("attack 7S", "take")
    assert (outcome(game.public).durak, outcome(game.public).fool) == ((1, 3), 3)


@pytest.mark.parametrize(
    ("hand", "moves", "worn"),
    [
        ("6S", "attack 6S,take", 1),
        ("6S 6C 6D", "attack 6S 6C 6D,take", 2),
        ("7S", "attack 7S,take", 0),
        ("6S 9C", "attack 6S,cover 6S 9S,attack 9C,take", 0),
        ("6S 9C 6C", "attack 6S,cover 6S 9S,attack 9C,take,attack 6C", 1),
        ("6S", "attack 6S,cover 6S 9S", 0),
    ],
)
def test_epaulettes_are_the_sixes_that_end_the_final_take(hand, moves, worn):
    game = position(hand, "9S KD QD AD").play(*moves.split(","))
    assert outcome(game.public).epaulettes == worn
