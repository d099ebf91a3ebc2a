"""Hints, review and 10,000 records through the real window, each beside the plain way to do it."""

import time
from copy import replace
from datetime import timedelta

import pygame
import pytest

from engine.study.hints import hint
from game.store import archive
from tests.game import screens
from tests.game.driver import FRAME, Driver
from tests.game.seat import sit
from tests.game.study.games import NEW_YEAR, played
from tests.notation import record

FULL_HD = (1920, 1080)
RECORDS = 10_000
GAMES = range(8)
POSITIONS = {
    "2 seats": played(0, 2),
    "8 seats": played(0, 8),
    "endgame of 9 and 9": record("6S 7C 8D 9S TC JD QS KH AC", "6C 7D 8S 9C TH JS QD KC AH"),
}


@pytest.fixture(scope="module")
def full_home(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    tables = [played(seed, 2 + seed % 5, 1 + seed % 2) for seed in range(100)]
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DURAK_HOME", str(home))
        for number in range(RECORDS):
            game = tables[number % len(tables)]
            about = replace(game.about, date=NEW_YEAR - timedelta(hours=number))
            archive.keep(replace(game, about=about))
    return home


@pytest.fixture
def window(tmp_path):
    driver = Driver(tmp_path, FULL_HD)
    screens.menu(driver, 2)
    yield driver
    driver.close()


def run_until(driver, reached):
    """At 60 frames a second, as the real loop runs. Returns what each frame cost."""
    costs = []
    while not reached():
        began = time.perf_counter()
        driver.app.step(FRAME)
        costs.append(time.perf_counter() - began)
        time.sleep(max(0, FRAME - costs[-1]))
    return costs


@pytest.mark.benchmark(group="10,000 records, until all are read and shown")
@pytest.mark.parametrize("door", ["games", "statistics"])
@pytest.mark.parametrize("visit", ["first", "later"])
def test_opening(benchmark, window, full_home, monkeypatch, door, visit):
    monkeypatch.setenv("DURAK_HOME", str(full_home))

    def go_back():
        window.app.unwind()
        if visit == "first":
            archive.read_entry.cache_clear()

    def read_and_show():
        getattr(window.app.go, door)()
        window.app.step(FRAME)
        run_until(window, lambda: window.app.scene.scan.progress == 1)

    benchmark.pedantic(read_and_show, setup=go_back, rounds=5, warmup_rounds=1)
    assert len(window.app.scene.scan.entries) == RECORDS


@pytest.mark.benchmark(group="10,000 records, until all are read and shown")
def test_replaying_every_record(benchmark, full_home):
    files = list((full_home / "games").iterdir())
    benchmark.pedantic(lambda: [archive.load(file).world() for file in files], rounds=1)


@pytest.mark.benchmark(group="review, from opening the viewer")
@pytest.mark.parametrize("seats", [2, 8])
@pytest.mark.parametrize("goal", ["judgements", "is_done"], ids=["first graph", "all"])
def test_review(benchmark, window, seats, goal):
    games, frames = (played(seed, seats) for seed in GAMES), []

    def next_game():
        window.app.unwind()
        return (next(games),), {}

    def review(game):
        window.app.go.review(game)
        window.key(pygame.K_SPACE)
        frames.extend(run_until(window, lambda: getattr(window.app.scene.review, goal)))

    benchmark.pedantic(review, setup=next_game, rounds=len(GAMES))
    frames.sort()
    for name, share in ("median", 0.5), ("99th percentile", 0.99):
        benchmark.extra_info[f"frame, {name} (ms)"] = 1000 * frames[int(share * len(frames))]
    print(benchmark.extra_info)


@pytest.mark.benchmark(group="a hint")
@pytest.mark.parametrize("position", POSITIONS)
@pytest.mark.parametrize("way", ["first, by key", "later, by key", "bare call"])
def test_hint(benchmark, window, position, way):
    start = replace(POSITIONS[position], moves=())
    aids = sit(window, start, start.deal.lead).scene.aids

    def put_away():
        if aids.hint:
            window.key(pygame.K_h)
        if way.startswith("first"):
            aids.close()

    def ask():
        if way == "bare call":
            return hint(aids.session.view)
        window.key(pygame.K_h)
        return run_until(window, lambda: aids.hint)

    benchmark.pedantic(ask, setup=put_away, rounds=5, warmup_rounds=1)
