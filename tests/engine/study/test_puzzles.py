from functools import cache

import pytest

from assets import ROOT
from assets.make import puzzles as finder
from engine.bots import choose
from engine.bots.casual import casual_move
from engine.moves import parse_move
from engine.record import read_record, write_record
from engine.solver import Solver, after
from engine.study.puzzles import (
    Theme,
    difficulty,
    missed_win,
    solver_view,
    still_wins,
    winning_moves,
)
from engine.view import View
from game.store.puzzle_book import all_shipped
from net.protocol.pacing import time_to_think
from tests.notation import record, replayed

FILES = {
    grade: sorted(ROOT.glob(f"puzzles/{grade}/*.durak"), key=lambda file: int(file.stem))
    for grade in finder.GRADES
}


@cache
def shipped(grade):
    return [read_record(file.read_bytes()) for file in FILES[grade]]


def brute_force_wins(world, seat):
    """With none of the solver's shortcuts. Two seats cannot cycle under the classic rules."""
    public = world.public
    if public.durak is not None:
        return bool(public.durak) and seat not in public.durak
    results = (brute_force_wins(later, seat) for later in continuations(world).values())
    return any(results) if public.turn == seat else all(results)


def continuations(world):
    mover = world.public.turn
    worlds = {move: world.copy() for move in world.view(mover).all_legal()}
    for move, later in worlds.items():
        later.play(mover, move)
    return worlds


def test_there_are_six_hundred_different_puzzles():
    assert len({puzzle.deal for grade in FILES for puzzle in shipped(grade)}) >= 600


@pytest.mark.parametrize("grade", FILES)
def test_each_shipped_puzzle_has_exactly_one_winning_first_move(grade):
    for puzzle in shipped(grade):
        view = solver_view(puzzle)
        winning = winning_moves(Solver(view, finder.PROOF_BUDGET), view)
        assert len(winning) == 1 < len(view.legal())
        assert winning != [casual_move(view)]


def test_the_index_has_each_puzzles_answer_theme_and_rating():
    book = all_shipped()
    assert [each.record for each in book] == [each for grade in FILES for each in shipped(grade)]
    assert {each.theme for each in book} == set(Theme)
    for each in book:
        view = solver_view(each.record)
        assert still_wins(View(after(view.public, each.answer), view.seat, view.hand))
    for each in book[::40]:
        assert finder.facts(each.record) == (each.rating, each.theme, str(each.answer))


def test_brute_force_agrees_on_the_easy_ones():
    for puzzle in shipped("easy"):
        view, worlds = solver_view(puzzle), continuations(puzzle.world())
        wins = [move for move, later in worlds.items() if brute_force_wins(later, view.seat)]
        assert wins == winning_moves(Solver(view, finder.PROOF_BUDGET), view)


def test_the_grades_rise():
    ends = [shipped(grade)[end] for grade in FILES for end in (0, -1)]
    bits = [difficulty(puzzle, finder.GRADING_BUDGET) for puzzle in ends]
    assert bits == sorted(bits) and bits[-1] > 3 * bits[0]


@pytest.mark.parametrize("grade", FILES)
def test_the_opponent_refutes_every_wrong_first_move(grade):
    for puzzle in shipped(grade)[::50]:
        seat = solver_view(puzzle).seat
        for world in continuations(puzzle.world()).values():
            if still_wins(world.view(seat)):
                continue
            while (public := world.public).durak is None:
                view = world.view(public.turn)
                world.play(view.seat, choose("expert", view, 0, time_to_think(0)))
            assert public.durak in ((seat,), ())


def test_the_finder_keeps_only_an_endgame_with_one_surprising_answer():
    found = {grade: [] for grade in finder.GRADES}
    assert not finder.place(record("AS KS QS", "6D 7D 8D", trump="S"), found)  # anything wins
    assert not finder.place(record("6D 7C 8H", "AS KS QS", trump="S"), found)  # nothing does
    assert finder.place(record("9D KS AS", "QS AH AC", trump="S"), found)
    assert [grade for grade, finds in found.items() if finds] == ["easy"]


def test_the_finders_positions_are_open_endgames_that_can_be_saved():
    positions = list(finder.endgames(seed=1))
    assert positions
    for position in positions:
        assert position.deal.known == position.deal.hands and not position.deal.talon
        assert read_record(write_record(position)) == position


def test_a_game_lost_from_a_won_position_gives_that_position_as_a_puzzle():
    game = replayed(record("7C 8D QD AD", "6C TD", trump="D", lead=1), "attack 6C", "cover 6C 7C")
    game = replayed(game, "done", "attack 8D", "cover 8D TD")
    puzzle = missed_win(game, 0)
    view = solver_view(puzzle)
    assert (view.seat, view.hand) == (0, record("8D QD AD", "TD").deal.hands[0])
    assert parse_move("attack 8D") not in winning_moves(Solver(view, 1000), view)
    assert read_record(write_record(puzzle)) == puzzle
    assert missed_win(game, 1) is None


def test_a_game_that_was_always_lost_gives_no_puzzle():
    game = replayed(record("6D 7C", "AS", trump="S"), "attack 6D", "cover 6D AS")
    assert game.world().public.durak == (0,)
    assert missed_win(game, 0) is None
