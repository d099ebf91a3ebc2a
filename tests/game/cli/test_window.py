import pytest

from engine.rules import PRESETS
from game.app import App
from game.cli import main
from game.cli.window import CRASHED
from game.scenes.play.table import TableScene
from game.scenes.setup.lobby import Lobby
from game.scenes.start.menu import Menu
from net.protocol.table import Profile, Settings
from tests.net.virtual_lan import VirtualLan


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs a command for two seconds on a virtual network, and gives what its window showed."""
    monkeypatch.setattr("pygame.system.get_pref_locales", list)
    lan = VirtualLan()
    monkeypatch.setattr("game.cli.window.Launcher", lambda folder, *rest: lan.launcher(folder))

    def run(*argv, then=lambda: None):
        shown = []

        def briefly(app):
            app.settings.reduced_motion = True
            for _ in range(8):
                lan.advance(0.25)
                app.step(0.25)
            state = app.layers[0].session.state if app.layers else None
            shown.extend((type(app.scene), state))
            then()

        monkeypatch.setattr(App, "run", briefly)
        return main(argv), *shown

    run.lan = lan
    return run


def test_no_command_opens_the_menu(run):
    assert run() == (0, Menu, None)


def test_solo_deals_the_table_that_was_asked_for(run):
    _status, scene, state = run("solo", "--rules", "teams", "--level", "novice", "--name", "Яга")
    assert (scene, state.me.name, state.table.settings.rules) == (
        TableScene,
        "Яга",
        PRESETS["teams"],
    )
    assert [player.level for player in state.table.players] == [None, *["novice"] * 3]


def test_host_opens_a_lobby_with_its_bots(run):
    _status, scene, state = run("host", "--seats", "5", "--bots", "2", "--password", "tea")
    assert (scene, len(state.table.seats), len(state.table.players)) == (Lobby, 5, 3)
    assert state.table.padlock


def test_join_with_no_address_takes_the_only_nearby_table(run):
    run.lan.launcher().host(Profile("Boris"), Settings(name="Dacha"))
    _status, scene, state = run("join", "--watch")
    assert (scene, state.table.settings.name, state.seat) == (Lobby, "Dacha", None)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("solo --seats 7", "at most 6"),
        ("solo --seats 4 --bots 1", "4 seats need 3 bots"),
        ("host --seats 3 --bots 3", "room for 2 bots"),
        ("host --rules teams --seats 5", "teams need 4, 6 or 8"),
        ("join --games 3", "--bot"),
    ],
)
def test_an_impossible_request_is_one_line_and_opens_no_window(run, capsys, command, cause):
    assert run(*command.split()) == (1,)
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


def test_an_unexpected_error_leaves_a_log_and_a_game_to_resume(run, tmp_path, capsys):
    status, *_shown = run("solo", then=lambda: 1 / 0)
    assert status == CRASHED
    assert "ZeroDivisionError" in (tmp_path / "crash.log").read_text(encoding="utf-8")
    assert "crash.log" in capsys.readouterr().err
    assert len(run.lan.launcher(tmp_path / "saves").saved()) == 1
