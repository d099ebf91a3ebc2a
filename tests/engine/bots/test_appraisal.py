"""Master's opinion of moves."""

from random import Random

from engine.bots.appraisal import appraise, chance
from engine.moves import parse_move
from engine.world import sample_world
from tests.notation import position, random_deal, random_play

TALON = "6C 7C 8C 9C TC JC QC KC AC 6H 7H 8H"


def test_a_solved_endgame_is_exact_and_a_thrown_win_has_the_whole_gap():
    view = position("AH 6S", "7S 8C").world.view(0)
    best, worst = appraise(view, 0, 0.1)
    assert (str(best.move), best.chance, best.exact) == ("attack AH", 1, True)
    assert (worst.gap, worst.gap_error) == (1 - worst.chance, 0)
    assert worst.chance < 1


def test_throwing_the_trump_ace_away_is_worse_by_more_than_the_sampling_error():
    view = position("6S 7D 9S TD JS AH", "8S 9D TS QD KS 9H", talon=TALON).world.view(0)
    waste = parse_move("attack AH")
    worst = appraise(view, 0, 0.1, include=[waste])[-1]
    assert worst.move == waste
    assert worst.gap > 3 * worst.gap_error > 0


def test_a_hand_of_trumps_has_the_better_chance():
    strong, weak = "9H TH JH QH KH AH", "6S 7D 8S 9D TS 6D"
    assert chance(position(strong, weak, talon=TALON).world.view(0)) > 0.7
    assert chance(position(weak, strong, talon=TALON).world.view(0)) < 0.5


def test_any_position_is_appraised_and_only_from_what_the_seat_knows():
    rng = Random(4)
    for _ in range(4):
        world = random_deal(rng).world()
        while world.public.durak is None:
            seat, move = random_play(world, rng)
            if rng.random() < 0.02:
                twin = sample_world(world.public, {seat: world.hand(seat)}, rng)
                appraisals = appraise(world.view(seat), 1, 0, [move])
                assert appraisals == appraise(twin.view(seat), 1, 0, [move])
                assert move in [appraisal.move for appraisal in appraisals]
                assert all(0 <= appraisal.chance <= 1 for appraisal in appraisals)
            world.play(seat, move)
