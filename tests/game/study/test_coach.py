"""Retrying mistakes, the coach's page, Rush, and the even match, through the window."""

from random import Random

import pygame
import pytest

from engine.bots import LEVELS
from engine.bots.handicap import level_at, next_rung
from engine.moves import parse_move
from engine.study.rush import FIRST_RATING, SECONDS, Rush
from game.scenes.study.replay import ReplayScene
from game.store import archive
from game.store.ladder import Ladder
from game.store.puzzle_book import Progress, shipped
from game.store.report_book import ReportBook
from tests.game import screens
from tests.game.seat import QUICK_FRAME, Seat
from tests.game.study.games import played, wait_until
from tests.notation import record, replayed

THROWN_AWAY = replayed(
    record("9D KS AS", "QS AH AC", trump="S"),
    *("attack 9D", "cover 9D QS", "done", "attack AH", "cover AH KS", "attack AC"),
)


@pytest.fixture
def at_the_mistake(driver):
    driver.app.go.menu()
    driver.app.go.review(THROWN_AWAY)
    scene = driver.app.scene
    wait_until(driver, lambda: scene.review.is_done)
    driver.key(pygame.K_DOWN)
    driver.wait(0.2)
    return scene


def seat_at(driver):
    driver.wait(0.6, QUICK_FRAME)
    return Seat(driver)


def test_a_mistake_has_its_reason_and_its_punishment_is_played_out(driver, at_the_mistake):
    board = at_the_mistake.board
    reason = "Player 2 could cover the nine of diamonds, but not the king of spades"
    assert board.dressing.cue.words == reason
    driver.press("Why?")
    driver.wait(20, 0.25)
    assert board.picture.counts[1] == 0
    driver.press("Back to the game")
    assert board.picture.counts == (2, 3)


def test_playing_on_from_a_mistake_starts_just_before_it(driver, at_the_mistake):
    driver.press("Play on from here")
    assert seat_at(driver).log == []


def test_a_mistake_is_retried_until_a_better_move_is_found(driver, at_the_mistake):
    driver.press("Retry my mistakes")
    for move, verdict, answer in ("9D", "Not yet", "Try again"), ("KS", "Better!", "Finish"):
        seat_at(driver).make(parse_move(f"attack {move}"))
        wait_until(driver, lambda: driver.app.overlays)
        assert verdict in driver.words
        driver.press(answer)
    assert isinstance(driver.app.scene, ReplayScene)


def test_the_coach_reviews_each_unaided_game_once_and_names_the_commonest_mistake(driver):
    archive.keep(played(screens.REVIEWED))
    archive.keep(played(5, marks=("hints",)))
    driver.app.go.menu()
    driver.press("Coach")
    wait_until(driver, lambda: "Show me one" in driver.words)
    [found] = ReportBook().games.values()
    assert f"{round(found.accuracy * 100)}%" in driver.words
    driver.press("Back")
    driver.press("Coach")
    driver.wait(0.1)
    assert "Show me one" in driver.words and not driver.app.scene.analyst.busy


def test_a_combo_buys_more_and_more_time_and_a_slip_costs_some():
    rush = Rush()
    changes = [rush.answer(is_right) for is_right in [True] * 7 + [False] + [True] * 3]
    assert changes == [0, 0, 5, 0, 0, 10, 0, -10, 0, 0, 5]
    assert (rush.solved, rush.seconds) == (10, SECONDS + 10)


def test_a_rush_gets_harder_ends_on_time_and_enters_the_top_ten(driver):
    screens.menu(driver, 2)
    for words in "Puzzles", "Rush", "Start":
        driver.press(words)
    ratings = []
    for _ in range(12):
        seat = seat_at(driver)
        ratings.append(seat.scene.mode.puzzle.rating)
        seat.scene.controller.make(seat.scene.mode.puzzle.answer)
        driver.wait(1, QUICK_FRAME)
    assert max(ratings[:3]) < min(ratings[-3:])
    seat_at(driver).scene.mode.sprint.rush.seconds = 1
    driver.wait(2, QUICK_FRAME)
    assert "Time is up!" in driver.words
    now = Ladder().now
    assert [(each.name, each.solved) for each in now.top] == [("Anna", 12)]
    assert now.rating > FIRST_RATING


def test_puzzles_solved_before_there_was_a_rating_count_towards_it_once():
    puzzle = shipped("fiendish")[0]
    Progress().record(puzzle, "unaided")
    ladder = Ladder()
    rating = ladder.now.rating
    ladder.rate(puzzle, is_solved=False)
    assert Ladder().now.rating == rating > FIRST_RATING + 25


@pytest.mark.parametrize("escapes", [(0.9, 0.7, 0.45, 0.2), (0.6, 0.3, 0.15, 0.05)])
def test_an_even_match_settles_where_the_player_loses_about_half(escapes):
    rng, rung, fates = Random(1), 0, []
    for _ in range(2000):
        fates.append(rng.random() < escapes[LEVELS.index(level_at(rung))])
        rung = next_rung(rung, level_at(rung), fates[-1])
    assert sum(fates) / len(fates) == pytest.approx(0.5, abs=0.07)


def test_after_a_loss_in_an_even_match_the_next_bots_are_weaker(driver):
    screens.solo_set_up(driver, 2)
    driver.press("Even match")
    screens.result(driver, 2)
    assert driver.app.go.sitting.session.state.table.players[1].level == "novice"
    assert driver.app.settings.solo_table.level == "novice"
