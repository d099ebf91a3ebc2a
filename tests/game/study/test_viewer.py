import subprocess
import sys
from copy import replace

import pygame
import pytest

from assets import ROOT
from engine.moves import parse_move
from engine.record import write_record
from engine.study.review import Grade
from game.present.picture import picture_of
from game.scenes.play.table import TableScene
from game.scenes.start.menu import Menu
from game.scenes.study.replay import ReplayScene
from game.scenes.study.widgets import Graph
from game.store import archive
from tests.game.seat import Seat, sit
from tests.game.study.games import played, wait_until
from tests.notation import record, replayed

# The leader wins by leading the queen, and loses by leading the eight.
WON = record("8D QD AD", "TD", trump="D")
THROWN_AWAY = replayed(WON, "attack 8D", "cover 8D TD")


def view(driver, game, **options):
    driver.app.go.menu()
    driver.app.go.review(game, **options)
    driver.wait(0.1)
    return driver.app.scene


def reviewed(driver, game):
    scene = view(driver, game)
    wait_until(driver, lambda: scene.review.is_done)
    return scene


@pytest.mark.parametrize("seats", [2, 8])
def test_stepping_both_ways_shows_each_position_of_the_record(driver, quick_thinking, seats):
    game = played(1, seats)
    game = replace(game, moves=game.moves[:40])
    scene, worlds = view(driver, game), list(game.worlds())
    playback = scene.playback
    for key, stops in (pygame.K_RIGHT, playback.stops[1:]), (pygame.K_LEFT, playback.stops[-2::-1]):
        for stop in stops:
            scene.handle(pygame.Event(pygame.KEYDOWN, key=key, mod=0))
            scene.board.skip()
            assert scene.board.picture == picture_of(worlds[stop].public, worlds[stop].hands, 0)


def test_dragging_along_the_graph_scrubs_both_ways(driver, quick_thinking):
    playback = view(driver, played(1)).playback
    graph = next(each for each in driver.widgets if isinstance(each, Graph)).rect
    driver.down(graph.center)
    assert playback.at == pytest.approx(playback.end / 2, abs=2)
    driver.move((graph.right + 50, 0), (1, 0, 0))
    assert playback.at == playback.end
    driver.move((-50, 0), (1, 0, 0))
    assert playback.at == 0


def test_one_seats_view_shows_nothing_that_it_could_not_know(driver, quick_thinking):
    scene = view(driver, played(2, seats=3))
    driver.key(pygame.K_o)
    driver.key(pygame.K_s)
    for world in scene.playback.worlds[:-1]:
        scene.playback.go_to(len(world.public.log))
        shown = scene.playback.worlds[scene.playback.at]
        if shown.public.durak is None:
            assert sum(scene.board.picture.faces) & shown.view(1).unseen == 0
            assert scene.board.picture.faces[1] == shown.hand(1)


def test_it_plays_by_itself_to_the_end(driver, quick_thinking):
    playback = view(driver, THROWN_AWAY).playback
    driver.key(pygame.K_SPACE)
    driver.wait(8, 0.25)
    assert (playback.at, playback.playing) == (2, False)


def test_a_blunder_is_marked_and_the_better_move_shown_on_the_table(driver):
    scene = reviewed(driver, THROWN_AWAY)
    assert scene.review.marks() == {1: Grade.BLUNDER}
    assert scene.review.chances() == {0: 1, 1: 0, 2: 0}
    driver.key(pygame.K_DOWN)
    driver.wait(0.05)
    better = scene.board.dressing.advice
    assert better == parse_move("attack QD")
    assert "Blunder" in driver.words
    driver.press("Better")
    driver.wait(1, 0.25)
    assert scene.board.picture.table == ((better.cards[0], None),)
    driver.key(pygame.K_b)
    assert scene.board.picture.table == ((parse_move("attack 8D").cards[0], None),)


def test_the_missed_win_is_offered_as_a_puzzle(driver, quick_thinking):
    viewer = reviewed(driver, THROWN_AWAY)
    driver.press("Find the missed win")
    driver.wait(0.5, 0.25)
    assert Seat(driver).session.view.hand == WON.deal.hands[0]
    driver.key(pygame.K_ESCAPE)
    assert driver.app.scene is viewer


def test_a_review_whose_process_dies_says_so_and_the_replay_goes_on(driver):
    scene = view(driver, played(1))
    scene.analyst._worker._process.kill()
    wait_until(driver, lambda: "The analysis stopped unexpectedly." in driver.words)
    driver.key(pygame.K_RIGHT)
    assert scene.playback.at == 1


def test_playing_on_keeps_the_saved_game_and_is_counted_apart(driver, quick_thinking):
    sit(driver).scene.sitting.close()
    saved = driver.app.launcher.saved()
    game = played(1)
    scene = view(driver, game)
    driver.key(pygame.K_END)
    assert not driver.find("Play on from here").enabled
    driver.key(pygame.K_PAGEUP)
    at = scene.playback.at
    driver.key(pygame.K_p)
    driver.wait(0.25, 0.25)
    seat = Seat(driver)
    assert seat.session.public.log[:at] == game.moves[:at]
    seat.play_on(lambda: seat.scene.ended)
    (kept,) = archive.folder().iterdir()
    assert archive.load(kept).about.marks == ("position",)
    assert driver.app.launcher.saved() == saved != []


def test_a_finished_game_is_kept_listed_and_reviewed_from_its_result(driver, quick_thinking):
    seat = sit(driver, WON)
    seat.play_on(lambda: "Review" in driver.words)
    driver.press("Review")
    assert driver.app.scene.playback.record == seat.scene.ended.record
    driver.wait(0.25, 0.25)
    driver.key(pygame.K_ESCAPE)
    driver.wait(0.5, 0.25)
    assert "Play again" in driver.words
    seat.scene.sitting.close()
    driver.app.go.games()
    driver.key(pygame.K_RETURN)
    assert driver.app.scene.playback.record == seat.scene.ended.record


def test_a_record_that_cannot_be_kept_is_said_and_the_result_still_shows(driver):
    archive.folder().write_text("in the way")
    toasts = []
    driver.app.toast = lambda words, alarm=False: toasts.append(words)
    sit(driver, WON).play_on(lambda: "Review" in driver.words)
    assert any("could not be kept" in each for each in toasts)


def test_an_illegal_move_is_found_on_opening_and_the_record_then_skipped(driver, quick_thinking):
    for seed in (0, 1):
        archive.keep(played(seed))
    newest = max(archive.folder().iterdir())
    newest.write_bytes(newest.read_bytes() + b'{"seat": 0, "move": "take"}\n')
    driver.app.go.menu()
    driver.app.go.games()
    driver.key(pygame.K_RETURN)
    assert any(newest.name in each and "line" in each for each in driver.words)
    driver.key(pygame.K_ESCAPE)
    assert f"Skipped 1 damaged record: {newest.name}" in driver.words
    assert len(driver.app.scene.scan.entries) == 1


def test_a_dropped_file_opens_in_the_viewer_but_never_over_a_game(driver, quick_thinking, home):
    file = home / "игра.durak"
    file.write_bytes(write_record(THROWN_AWAY))
    seat = sit(driver)
    driver.send(pygame.DROPFILE, file=str(file))
    assert isinstance(driver.app.scene, TableScene)
    seat.scene.sitting.close()
    for _twice in range(2):
        driver.send(pygame.DROPFILE, file=str(file))
    assert [type(scene) for scene in driver.app.scenes] == [Menu, ReplayScene]
    driver.send(pygame.DROPFILE, file=str(home))
    assert "This record cannot be read" in driver.words


def test_the_replay_command_opens_the_viewer(home):
    file = home / "game.durak"
    file.write_bytes(write_record(THROWN_AWAY))
    program = (
        "import sys; from game.app import App; from game.cli import main;"
        "App.run = lambda app: print(app.scene.playback.end);"
        "sys.exit(main(sys.argv[1:]))"
    )
    command = [sys.executable, "-c", program, "replay", file]
    done = subprocess.run(command, cwd=ROOT.parent, capture_output=True, text=True, check=True)
    assert done.stdout.splitlines()[-1] == "2"
