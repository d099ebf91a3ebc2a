"""A run on disk, and what outlasts it."""

import json
from datetime import date, timedelta

import pytest

from engine.arcade.run import Run
from engine.bots.casual import casual_move
from game.store.arcade_book import TOP, ArcadeBook, HighScore, Honours
from game.store.home import home
from game.store.journey import Journey

TODAY = date(2027, 1, 5)


def reopened():
    return Journey(ArcadeBook(), is_daily=False)


@pytest.fixture
def journey():
    """Two moves into its first stage."""
    journey = reopened()
    journey.begin(Run(5), "Anna")
    journey.enter(0)
    world = journey.game.world()
    for _ in range(2):
        world.play(world.public.turn, casual_move(world.view(world.public.turn)))
    journey.note(journey.game, world.public.log)
    return journey


def test_a_run_reopens_with_the_same_deal_and_moves(journey):
    assert (reopened().run, reopened().game) == (journey.run, journey.game)
    assert len(reopened().game.moves) == 2


@pytest.mark.parametrize("change", [{"lives": 9}, {"path": [5]}, {"stage": 3}, {"charms": ["x"]}])
def test_an_impossible_run_is_set_aside(journey, change):
    stored = json.loads(journey.path.read_text())
    stored["run"] |= change
    journey.path.write_text(json.dumps(stored))
    again = reopened()
    assert (again.is_under_way, again.trouble.kind) == (False, "damaged")
    assert json.loads(again.trouble.path.read_text()) == stored


def test_a_second_window_cannot_take_a_move_back(journey):
    stale = reopened()
    journey.note(journey.game, journey.game.moves[:1])
    stale.note(stale.game, ())
    assert stale.trouble.kind == "elsewhere"
    assert len(reopened().game.moves) == 1


def test_a_newer_book_is_never_written_over():
    home().mkdir(parents=True, exist_ok=True)
    (path := home() / "arcade.json").write_text('{"version": 99}')
    ArcadeBook().change(lambda honours: Honours(roads=2))
    assert path.read_text() == '{"version": 99}'


def test_the_top_ten_has_each_run_once():
    honours = Honours()
    for number in [*range(TOP + 2), 11]:
        honours = honours.with_score(HighScore(str(number), "Anna", number, 1, 0, 0))
    assert [each.score for each in honours.top] == list(range(11, 1, -1))


def test_a_streak_lasts_until_a_whole_day_is_missed():
    honours = Honours(days={TODAY - timedelta(days=back): 1 for back in (1, 2, 3, 5)})
    assert (honours.streak(TODAY), honours.streak(TODAY + timedelta(days=1))) == (3, 0)
