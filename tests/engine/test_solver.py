"""The solver, on drawn positions and against a search with no cleverness at all."""

from collections import Counter
from random import Random

import pytest

from engine.cards import each, mask_of
from engine.deal import Deal
from engine.moves import parse_move
from engine.public import IDLE_TAKES_TO_DRAW
from engine.rules import PRESETS, Rules
from engine.solver import Solver, Value, after, is_endgame, is_solvable
from tests.notation import position, random_table

PLENTY = 1_000_000


def solve(game, budget=PLENTY):
    return Solver(game.world.view(game.public.turn), budget).best(game.public)


def brute_force(world, seat, values):
    """Every move of any size, in every position, told apart by all that it holds."""
    public = world.public
    if public.durak is not None:
        return 0 if not public.durak else -1 if seat in public.durak else 1
    key = (*world.hands, frozenset(Counter(public.plays).items()), public.turn, public.idle_takes)
    if key not in values:
        results = []
        for move in world.view(public.turn).all_legal():
            child = world.copy()
            child.play(public.turn, move)
            results.append(brute_force(child, seat, values))
        values[key] = max(results) if public.turn == seat else min(results)
    return values[key]


def small_endgame(rules, seats, rng, cards=6):
    """Few ranks, so that pairs, throw-ins and transfers are common."""
    pool = rng.sample(list(each(rules.cards))[-12:], cards)
    first = rng.randrange(seats)
    cut, hands = rng.randint(2, cards - 2), [0] * seats
    hands[first], hands[(first + 1) % seats] = mask_of(pool[:cut]), mask_of(pool[cut:])
    deal = Deal(rules, rng.randrange(4), tuple(hands), (), (0,) * seats, first, 0, rng.randrange(2))
    return deal.world()


def assert_agrees_along_a_game(world, rng):
    seat, values = world.public.turn, {}
    solver = Solver(world.view(seat), PLENTY)
    while world.public.durak is None:
        public = world.public
        truth = brute_force(world, seat, values)
        assert solver.value(public) == truth
        if public.turn == seat:
            child = world.copy()
            child.play_checked(seat, solver.best(public)[1])
            assert brute_force(child, seat, values) == truth
        world.play(public.turn, rng.choice(world.view(public.turn).all_legal()))


@pytest.mark.parametrize("preset", ["classic", "swift"])
def test_it_agrees_with_brute_force(preset):
    rng = Random(preset)
    for _ in range(12):
        assert_agrees_along_a_game(small_endgame(PRESETS[preset], 2, rng, cards=7), rng)


def test_it_agrees_with_brute_force_under_any_options_and_near_the_draw_by_idle_takes():
    rng = Random(1)
    for _ in range(100):
        rules, seats = random_table(rng)
        world = small_endgame(rules.changed({"cheating": False}), seats, rng, cards=5)
        world.public.idle_takes = IDLE_TAKES_TO_DRAW - rng.randint(1, 6)
        assert_agrees_along_a_game(world, rng)


@pytest.mark.parametrize("transfer", ["lay", "show"])
def test_it_agrees_with_brute_force_where_transfers_can_cycle(transfer):
    rng = Random(transfer)
    for _ in range(12):
        assert_agrees_along_a_game(small_endgame(Rules(transfer=transfer), 2, rng, cards=5), rng)


def test_it_agrees_with_brute_force_when_only_the_turned_up_card_is_left():
    rng = Random(2)
    for swap in [False, True] * 8:
        plain = rng.sample(["KS", "KD", "KC", "AS", "AD", "AC"], 3)
        game = position(f"6H {plain[0]}", " ".join(plain[1:]), talon="KH", rules={"swap": swap})
        assert is_solvable(game.public)
        assert_agrees_along_a_game(game.world, rng)


def test_when_both_must_keep_passing_the_cards_round_it_is_a_draw():
    game = position("QD KD AC", "QH QC KS AD", rules="transfer", trump="S")
    while game.public.durak is None:
        value, move = solve(game)
        assert value is Value.DRAW
        game.play(str(move))
    assert game.public.idle_takes == IDLE_TAKES_TO_DRAW


def test_the_unbeatable_card_goes_first():
    assert solve(position("AH 6S", "7S 8C")) == (Value.WIN, parse_move("attack AH"))


def test_last_cards_that_cover_each_other_are_a_draw():
    assert solve(position("6S", "7S"))[0] is Value.DRAW


@pytest.mark.parametrize(
    ("rules", "hands", "trump", "pair"),
    [
        ("swift", ("QD QC AS", "KS KH"), "H", "attack QD QC"),
        ("transfer", ("QH AD AC", "KH AS"), "S", "attack AD AC"),
    ],
)
def test_sometimes_only_a_pair_led_together_wins(rules, hands, trump, pair):
    game = position(*hands, rules=rules, trump=trump)
    view = game.world.view(0)
    solver = Solver(view, PLENTY)
    assert solver.best(game.public) == (Value.WIN, parse_move(pair))
    assert all(solver.value(after(game.public, move)) < Value.WIN for move in view.legal())


def test_past_its_budget_it_does_not_guess_and_can_go_on():
    game = position("6S 7C 8D 9H", "6D 7S 8C JH")
    solver = Solver(game.world.view(0), 10)
    assert solver.best(game.public) is None
    solver.budget = PLENTY
    assert solver.value(game.public) is solve(game)[0]


def test_an_endgame_has_no_talon_and_two_live_seats():
    assert is_endgame(position("6S", "", "7S").public)
    assert not is_endgame(position("6S", "8S", "7S").public)
    assert not is_endgame(position("6S", "7S", talon="8H").public)
