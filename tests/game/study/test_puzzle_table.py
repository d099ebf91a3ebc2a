import pygame
import pytest

from engine.moves import parse_move
from engine.record import Record
from engine.solver import Solver
from engine.study.puzzles import winning_moves
from game.store import archive
from game.store.puzzle_book import GRADES, Progress, Puzzle, shipped
from tests.game.seat import QUICK_FRAME, Seat
from tests.game.study.games import played, wait_until
from tests.notation import record, replayed

pytestmark = pytest.mark.usefixtures("quick_thinking")

# Either court may go first, but the six must go last.
TWO_WAYS = Puzzle.of(record("6C KH AS", "7C", trump="D"))


def start(driver, puzzle=None):
    driver.app.go.menu()
    driver.app.go.puzzles()
    if puzzle:
        driver.app.go.puzzle(puzzle)
    else:
        driver.key(pygame.K_RETURN)
    driver.wait(0.4, QUICK_FRAME)
    return Seat(driver)


def play(seat, *moves):
    for move in moves:
        seat.make(parse_move(move))
        seat.driver.wait(4, QUICK_FRAME)


def win(seat):
    for _ in range(500):
        view = seat.scene.controller.view
        if view and view.public.turn == view.seat and seat.board.caught_up:
            move = winning_moves(Solver(view, 100_000), view)[0]
            if seat.scene.controller.may(move):
                seat.make(move)
        seat.driver.wait(QUICK_FRAME, QUICK_FRAME)
        assert not seat.scene.mode.slipped
        if seat.driver.app.overlays:
            return


def test_a_solved_puzzle_earns_its_star_leads_to_the_next_and_is_no_kept_game(driver):
    first, second = shipped("easy")[:2]
    seat = start(driver)
    assert seat.board.picture.faces == tuple(first.record.world().hands)
    win(seat)
    assert Progress().solved == {first.key: "unaided"}
    driver.press("Next puzzle")
    driver.wait(0.4, QUICK_FRAME)
    assert driver.app.scene.mode.puzzle == second
    assert not archive.folder().exists() and not driver.app.launcher.saved()


@pytest.mark.parametrize("first", ["KH", "AS"])
def test_every_winning_continuation_is_accepted(driver, first):
    seat = start(driver, TWO_WAYS)
    play(seat, f"attack {first}")
    assert seat.prompt == "Right so far. Keep the win"
    win(seat)
    assert "Solved!" in driver.words


def test_a_wrong_move_is_refuted_and_solves_nothing(driver):
    play(start(driver, TWO_WAYS), "attack 6C")
    driver.wait(3, QUICK_FRAME)
    assert "Not solved" in driver.words
    assert not Progress().solved


def test_a_retry_keeps_the_good_moves_but_loses_the_star(driver):
    seat = start(driver, TWO_WAYS)
    play(seat, "attack AS")
    good = seat.log
    play(seat, "attack 6C")
    assert seat.prompt.startswith("That lets the win go")
    driver.press("Try again")
    driver.wait(0.4, QUICK_FRAME)
    seat = Seat(driver)
    assert seat.log == good
    win(seat)
    assert list(Progress().solved.values()) == ["helped"]


def test_a_hint_costs_the_star(driver):
    seat = start(driver, TWO_WAYS)
    driver.key(pygame.K_h)
    win(seat)
    assert Progress().solved == {TWO_WAYS.key: "helped"}


def test_a_lost_game_that_was_won_shows_among_the_puzzles(driver):
    lost = replayed(TWO_WAYS.record, "attack 6C", "cover 6C 7C")
    archive.keep(played(0, durak=(1,)))
    about = played(1, durak=(0,)).about
    archive.keep(Record(lost.deal, lost.moves, ("Anna", "Kot"), about))
    driver.app.go.menu()
    driver.app.go.puzzles()
    scene = driver.app.scene
    scene.tab = "own"
    wait_until(driver, lambda: not scene.searching)
    assert [puzzle.record.deal.hands for puzzle, _time in scene.own] == [lost.deal.hands]


def test_the_next_puzzle_goes_round_to_those_that_were_skipped():
    progress, book = Progress(), [puzzle for grade in GRADES for puzzle in shipped(grade)]
    progress.solved = {puzzle.key: "helped" for puzzle in book[1:]}
    assert progress.next_unsolved(after=book[-1]) == book[0]
    progress.record(book[0], "unaided")
    progress.record(book[0], "helped")
    assert Progress().next_unsolved() is None
    assert Progress().solved[book[0].key] == "unaided"


@pytest.mark.parametrize(
    ("data", "kind"), [(b'{"version": 2, "won": []}', "newer"), (b'{"vers', "damaged")]
)
def test_progress_that_cannot_be_read_is_never_overwritten(home, data, kind):
    (home / "puzzles.json").write_bytes(data)
    progress = Progress()
    progress.record(TWO_WAYS, "unaided")
    assert progress.trouble.kind == kind
    assert progress.trouble.path.read_bytes() == data


def test_two_windows_keep_each_others_progress():
    windows, puzzles = (Progress(), Progress()), shipped("easy")[:2]
    for progress, puzzle in zip(windows, puzzles, strict=True):
        progress.record(puzzle, "unaided")
    windows[1].record(puzzles[0], "helped")
    assert Progress().solved == {puzzle.key: "unaided" for puzzle in puzzles}
