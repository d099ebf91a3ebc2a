"""`serve`, `join --bot` and `tables` as real processes, confined to 127.0.0.1."""

import json
import os
import signal
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection
from itertools import takewhile
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from engine.record import read_record
from game.cli import main
from tests.net.transport.loopback import Loopback

MAIN = Path(__file__).parents[3] / "main.py"
LOCAL = ("--interface", "127.0.0.1")
PATIENCE = 60


@pytest.fixture
def durak(tmp_path):
    started = []

    def start(*arguments):
        command = [sys.executable, "-X", "utf8", MAIN, *arguments, *LOCAL]
        environment = {**os.environ, "DURAK_HOME": str(tmp_path)}
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
        started.append(subprocess.Popen(command, env=environment, **pipes))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.communicate()


def serving(durak, *arguments):
    server = durak("serve", "--json", *arguments)
    return server, server.stderr.readline().split()[-1]


def games(process):
    process.wait(PATIENCE)
    assert process.returncode == 0, process.stderr.read()
    return [json.loads(line) for line in process.stdout]


def test_a_served_table_is_listed_and_plays_its_games_with_a_guest(durak, tmp_path):
    table = ("--seats", "3", "--bots", "2", "--pace", "0", "--port", "0", "--name", "Кухня")
    server, address = serving(durak, *table, "--games", "2")
    [listed] = [t for t in games(durak("tables", "--json")) if address.endswith(f":{t['port']}")]
    expected = {"name": "Кухня", "address": "127.0.0.1", "players": 2, "seats": 3}
    assert expected.items() <= listed.items()
    played = games(durak("join", address, "--bot", "casual", "--json"))
    assert [game["shuffle"] for game in played] == ["verified"] * 2
    assert [game["durak"] for game in games(server)] == [game["durak"] for game in played]
    kept = {len(read_record(path.read_bytes()).moves) for path in tmp_path.glob("games/*")}
    assert kept == {game["moves"] for game in played}


def test_a_killed_server_resumes_and_its_guest_finishes_the_game(durak):
    server, address = serving(durak, "--seats", "2", "--bots", "1", "--pace", "0", "--port", "0")
    guest = durak("join", address, "--bot", "casual", "--json")
    server.stdout.readline()
    server.kill()
    server.wait()
    resumed, _ = serving(durak, "--resume", "--games", "2")
    last = games(resumed)[-1]["game"]
    assert last > 2
    assert [game["game"] for game in games(guest)] == list(range(1, last + 1))


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl+C to one process")
def test_ctrl_c_closes_the_table_without_a_traceback(durak):
    # A shell runs its background jobs deaf to it, and children would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    server, address = serving(durak, "--port", "0")
    guest = durak("join", address, "--bot", "novice", "--games", "1")
    guest.stdout.readline()
    server.send_signal(signal.SIGINT)
    assert server.wait(PATIENCE) == 130
    assert "Traceback" not in server.stderr.read()
    assert guest.wait(PATIENCE) == 1
    assert guest.stderr.read() == "durak: the host closed the table\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("serve --resume", "no table to resume"),
        ("serve --seats 7", "seats at most 6"),
        ("serve --seats 2 --bots 3", "not 3"),
        ("join 1.2.3.4:x --bot casual", "not an address"),
    ],
)
def test_a_mistake_is_one_line(arguments, cause, tmp_path, capsys):
    assert main([*arguments.split(), *LOCAL]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line


def test_the_table_that_is_resumed_is_the_one_named_and_needs_no_old_host(durak, tmp_path, capsys):
    with Loopback(tmp_path / "saves") as homes:
        for name in "Garage", "Kitchen":
            host = homes.host(name=name)
            host.start()
            homes.until(lambda host=host: host.view)
    assert main(["serve", "--resume", "--name", "Attic", *LOCAL]) == 1
    assert "no table called 'Attic'" in capsys.readouterr().err
    server = durak("serve", "--json", "--resume", "--name", "Garage", "--games", "2")
    assert [game["game"] for game in games(server)] == [1, 2]
    assert server.stderr.readline().startswith("Serving Garage")


def test_a_killed_bot_gets_its_seat_back(durak):
    server, address = serving(durak, "--seats", "2", "--bots", "1", "--pace", "0.01", "--port", "0")
    guest = durak("join", address, "--bot", "casual", "--json")
    first = json.loads(guest.stdout.readline())
    guest.kill()
    guest.wait()
    [later] = games(durak("join", address, "--bot", "casual", "--json", "--games", "1"))
    assert (later["seat"], later["players"]) == (first["seat"], first["players"])
    assert server.poll() is None


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no polite way to end a process")
def test_a_request_to_stop_between_games_keeps_the_evening(durak):
    server, address = serving(durak, "--seats", "2", "--bots", "1", "--pace", "0", "--port", "0")
    games(durak("join", address, "--bot", "casual", "--json", "--games", "1"))
    server.terminate()
    server.wait(PATIENCE)
    _, address = serving(durak, "--resume")
    [later] = games(durak("join", address, "--bot", "casual", "--json", "--games", "1"))
    assert later["game"] > 1


def test_a_served_table_prints_a_link_and_a_code_for_phones(durak):
    server, _address = serving(durak, "--port", "0", "--phones")
    lines = list(takewhile(lambda line: "Or open" not in line, server.stderr))
    assert sum("█" in line for line in lines) > 15
    page = urlsplit(lines[-1].split()[-1])
    with closing(HTTPConnection(page.netloc)) as connection:
        connection.request("GET", "/")
        assert connection.getresponse().status == 200
    assert len(page.fragment) == len("i=") + 22
