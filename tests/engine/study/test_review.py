from copy import replace
from random import Random

import pytest

from engine.moves import parse_move
from engine.record import Record
from engine.study.review import ERRORS, Grade, grade_gap, moments, solve_ending, weigh
from tests.notation import random_deal, random_play, record, replayed

# The leader wins only by leading the king.
ONE_WIN = record("9D KS AS", "QS AH AC", trump="S")
THROWN_AWAY = replayed(
    ONE_WIN, "attack 9D", "cover 9D QS", "done", "attack AH", "cover AH KS", "attack AC"
)


def judged(game, seat):
    return solve_ending(list(moments(game, seat)))


def test_a_thrown_away_win_is_a_blunder_and_the_winning_move_is_named():
    slip = judged(THROWN_AWAY, 0)[0]
    assert (slip.grade, slip.better) == (Grade.BLUNDER, parse_move("attack KS"))
    assert slip.exact and slip.before == 1 > slip.after


def test_the_same_slip_is_a_reprieve_for_the_other_side():
    assert judged(THROWN_AWAY, 1)[0].grade is Grade.REPRIEVE


@pytest.mark.parametrize("first", ["6D", "7C", "8D"])
def test_no_move_of_a_forced_loss_is_flagged(first):
    game = replayed(record("6D 7C 8D", "AS KS", trump="S"), f"attack {first}", f"cover {first} KS")
    judgements = judged(game, 0)
    assert len(judgements) == 2
    assert all(each.grade not in ERRORS and each.after == 0 for each in judgements.values())


def test_the_one_move_that_wins_is_praised():
    assert judged(replayed(ONE_WIN, "attack KS"), 0)[0].grade is Grade.ONLY_MOVE


def test_a_gap_within_sampling_error_is_never_a_blunder():
    assert grade_gap(0.3, error=0.01) is Grade.BLUNDER
    assert grade_gap(0.3, error=0.08) is Grade.MISTAKE
    assert grade_gap(0.3, error=0.15) is Grade.GOOD
    assert grade_gap(0.06, error=0.005) is Grade.INACCURACY
    assert grade_gap(0.02, error=0) is Grade.GOOD
    assert grade_gap(0, error=0) is Grade.BEST


def test_a_move_is_judged_alike_whatever_the_hidden_cards_were():
    hand, talon = "6S 7C 8D QD KC AH", "9C 9D TS TD JS JC 6H"
    lucky = record(hand, "6C 6D 7D 8C 9S TC", talon=f"AS KS AD KH QH JH {talon}")
    unlucky = record(hand, "AS KS AD KH QH JH", talon=f"6C 6D 7D 8C 9S TC {talon}")
    first, second = (next(moments(replayed(deal, "attack KC"), 0)) for deal in (lucky, unlucky))
    assert weigh(first, 0.02) == weigh(second, 0.02)


def test_leading_the_trump_ace_from_a_full_hand_is_flagged():
    rest = "AS KS AD KH QH JH 9C 9D TS TD JS JC 7S 8S QS 7H 8H 9H TH JD KD QC AC 6H"
    game = replayed(record("6S 7C 8D QD KC AH", "6C 6D 7D 8C 9S TC", talon=rest), "attack AH")
    judgement = weigh(next(moments(game, 0)), 0.1)[0]
    assert judgement.grade in ERRORS and not judgement.exact
    assert judgement.better != parse_move("attack AH")


def test_a_seat_that_is_out_claims_nothing_exact_about_two_hands_that_it_cannot_see():
    game = replayed(record("7S", "8S 9D", "7C TD"), "attack 7S", "cover 7S 8S", "2: done")
    assert judged(game, 0) == {}
    assert game.world().public.fate(0) == 1


@pytest.mark.parametrize("seed", range(25))
def test_under_any_rules_solved_chances_join_up_and_end_in_the_result(seed, monkeypatch):
    monkeypatch.setattr("engine.study.review.ENDGAME_BUDGET", 1500)
    rng = Random(seed)
    game = Record(random_deal(rng))
    world = game.deal.world()
    while world.public.durak is None:
        world.play(*random_play(world, rng))
    game = replace(game, moves=world.public.log)
    seat = (world.public.durak or (0,))[0]
    judgements = judged(game, seat)
    for number, each in judgements.items():
        is_last = number + 1 == len(game.moves)
        if is_last or number + 1 in judgements:
            expected = world.public.fate(seat) if is_last else judgements[number + 1].before
            assert each.after == expected
        if each.grade is Grade.BLUNDER:
            assert game.moves[number][0] == seat and each.after < each.before
