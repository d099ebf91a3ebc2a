"""Why a move was a mistake, and how accurately a game was played."""

from random import Random

import pytest

from engine.cards import parse_card
from engine.moves import parse_move
from engine.study.faults import Fault, explain
from engine.study.review import Grade, Judgement, accuracy, judge_last_move
from game.present.coach_words import FAULTS, reason
from game.present.language import Language
from tests.notation import random_deal, random_play, record, replayed

TALON = "6C 6D 7C 7D TC TD JC JD 6H"


def explained(hands, *moves, better, **header):
    game = replayed(record(*hands, **{"talon": TALON} | header), *moves)
    return explain(list(game.worlds())[-2], game.moves[-1], parse_move(better))


def test_a_cover_that_gives_a_rank_is_named_and_the_line_throws_it_in():
    found = explained(("7S 9C KC", "9S QS 8D"), "attack 7S", "cover 7S 9S", better="cover 7S QS")
    words = reason(Language("en"), found.diagnosis, ["Kot", "Anna"])
    assert words == "The nine of spades gave Kot a rank to throw in"
    assert [str(move) for _, move in found.line[:2]] == ["cover 7S 9S", "attack 9C"]


@pytest.mark.parametrize(
    ("hands", "moves", "better", "fault", "card"),
    [
        (("7S KC", "9S 8D"), ["attack 7S", "take"], "cover 7S 9S", Fault.NEEDLESS_TAKE, "9S"),
        (("7S KC", "9S AH"), ["attack 7S", "cover 7S AH"], "cover 7S 9S",
         Fault.SPENT_A_TRUMP, "AH"),
        (("7S KC", "AS 9S"), ["attack 7S", "cover 7S AS"], "cover 7S 9S", Fault.OVERPAID, "AS"),
        (("7S KC", "AH 8D"), ["attack 7S", "cover 7S AH"], "take", Fault.COSTLY_COVER, "AH"),
        (("8S 8C", "9S 9C"), ["attack 8S", "cover 8S 9S", "done"], "attack 8C",
         Fault.MISSED_THROW_IN, "8C"),
        (("AS 8C", "9D 9C"), ["attack AS"], "attack 8C", Fault.GAVE_A_GOOD_CARD, "AS"),
        (("8S 9C", "9S QD"), ["attack 8S"], "attack 9C", Fault.EASY_LEAD, "8S"),
    ],
)  # fmt: skip
def test_each_kind_is_told_from_the_others(hands, moves, better, fault, card):
    assert explained(hands, *moves, better=better).diagnosis[:2] == (fault, parse_card(card))


@pytest.mark.parametrize("seed", range(25))
def test_any_move_against_any_other_has_a_reason_and_a_legal_line(seed):
    rng = Random(seed)
    world = random_deal(rng).world()
    world.public = world.public.honest()
    for _ in range(rng.randrange(1, 12)):
        world.play(*random_play(world, rng))
    while len(moves := world.view(world.public.turn).all_legal()) < 2:
        world.play(world.public.turn, *moves)
    move, better = rng.sample(moves, 2)
    found = explain(world, (world.public.turn, move), better)
    for play in found.line:
        world.play_checked(*play)
    assert found.diagnosis.fault in FAULTS
    assert "  " not in reason(Language("ru"), found.diagnosis, "ABCDEFGH")


def test_accuracy_halves_with_each_three_points_lost_and_skips_what_was_hopeless():
    best, slip = Judgement(0.6, 0.6, Grade.BEST), Judgement(0.6, 0.57, Grade.GOOD)
    hopeless, theirs = Judgement(0, 0, Grade.BEST), Judgement(0, 1, Grade.REPRIEVE)
    assert accuracy([best, slip, hopeless, theirs, Judgement(0.5, 0.5)]) == pytest.approx(0.75)
    assert accuracy([hopeless]) is None


def test_a_solved_mistake_has_the_best_three_moves_with_their_chances():
    judged = judge_last_move(replayed(record("9D KS AS", "QS AH AC", trump="S"), "attack 9D"))
    assert (judged.options[0], len(judged.options)) == ((parse_move("attack KS"), 1), 3)
    assert all(chance < 1 for _move, chance in judged.options[1:])
