"""`solve`, `arena` and `bot`, from the command line."""

import io
import json
import shlex
import subprocess
import sys
from copy import replace
from pathlib import Path

import pytest

from engine.moves import parse_move
from engine.record import write_record
from game.arena.scores import rate
from game.cli import main
from tests.notation import record

MAIN = Path(__file__).parents[3] / "main.py"


def command(*arguments):
    join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    return "cmd:" + join([sys.executable, *map(str, arguments)])


@pytest.fixture
def arena(capsys):
    def run(*arguments):
        assert main(["arena", "--json", "--think", "0", "--jobs", "1", *arguments]) == 0
        out, err = capsys.readouterr()
        return [json.loads(line) for line in out.splitlines()], err

    return run


@pytest.fixture
def solve(tmp_path, capsys):
    def run(stated, *arguments):
        (tmp_path / "end.durak").write_bytes(write_record(stated))
        status = main(["solve", str(tmp_path / "end.durak"), "--json", *arguments])
        out, err = capsys.readouterr()
        return err if status else json.loads(out)

    return run


def test_solve_answers_for_the_seat_that_a_referee_would_ask(solve):
    start = record("AH 6S", "7S 8C")
    assert solve(start) == {"seat": 0, "value": "win", "best": "attack AH"}
    later = replace(start, moves=((0, parse_move("attack AH")),))
    assert solve(later) == {"seat": 1, "value": "loss", "best": "take"}
    assert solve(start, "--budget", "1") == {"seat": 0, "value": "unknown", "best": None}


def test_solve_refuses_what_is_not_an_endgame(solve):
    assert "talon" in solve(record("6S", "7S", talon="8D 8H"))
    assert "face down" in solve(record("6S", "7S", talon="8H", rules={"named_trump": True}))
    assert "more than two" in solve(record("6S", "7S", "8S", talon="8H"))
    assert "more than two" in solve(record("6S", "7S", "8S"))
    assert "over" in solve(record("6S", ""))


@pytest.mark.parametrize("others", [(), ("",)], ids=["two seats", "a third seat is out"])
def test_solve_knows_the_turned_up_card(solve, others):
    # Whoever leads the ace draws the trump, and the take leaves the other with cards.
    start = record("AS", "7S", *others, talon="6H")
    assert solve(start) == {"seat": 0, "value": "win", "best": "attack AS"}


def test_each_deal_is_played_from_every_seat(arena):
    scores, _ = arena("casual", "casual", "casual", "--games", "30")
    assert len({score["duraks"] for score in scores}) == 1
    assert 3 * scores[0]["duraks"] + scores[0]["draws"] == 30


def test_the_result_does_not_depend_on_the_number_of_processes(arena):
    match = "novice", "expert", "novice", "expert", "--rules", "teams", "--games", "20"
    assert arena(*match) == arena(*match, "--jobs", "2")


def test_a_level_plays_the_same_through_the_protocol(arena):
    match = "casual", "--games", "6", "--rules", "transfer,swap=true"
    inside, _ = arena("expert", *match)
    outside, err = arena(command(MAIN, "bot", "expert", "--think", "0"), *match)
    assert (outside[1], err) == (inside[1], "")


@pytest.mark.parametrize(
    ("program", "fault"),
    [
        ("raise SystemExit", "stopped without answering"),
        ("import time; time.sleep(60)", "did not answer within 1 s"),
        ("input(); print('hello')", "malformed"),
        ("input(); print('x' * 99999)", "longer than"),
        ("""input(); print('{"move": "swap"}')""", "do not allow"),
    ],
)
def test_a_bot_that_crashes_hangs_or_talks_nonsense_forfeits(arena, program, fault):
    scores, err = arena(command("-c", program), "casual", "--games", "1", "--patience", "1")
    assert [(score["forfeits"], score["duraks"]) for score in scores] == [(1, 1), (0, 0)]
    assert fault in err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["casual"], "2 to 8 seats"),
        (["casual", "cmd:no-such-program"], "cannot run"),
        (["casual", "cmd:"], "empty"),
    ],
)
def test_an_impossible_match_is_refused_in_one_line(capsys, arguments, cause):
    assert main(["arena", "--jobs", "1", *arguments]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


def test_the_bot_names_the_line_of_a_faulty_request(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"\n{}\n")))
    assert main(["bot", "casual"]) == 1
    assert "line 2" in capsys.readouterr().err


def test_the_interval_is_wilsons():
    assert rate(10, 100) == pytest.approx((0.1, 0.0552, 0.1744), abs=1e-4)


def test_a_bots_runs_follow_from_their_seeds_and_store_nothing(capsys, home):
    def runs(seed, count):
        arguments = ["--seed", str(seed), "--runs", str(count), "--jobs", "1", "--json"]
        assert main(["arcade", "--bot", "novice", *arguments]) == 0
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    first, second = runs(7, 2)
    assert (first["seed"], [second]) == (7, runs(8, 1))
    assert set(first) == {"seed", "cleared", "stage", "score", "charms"}
    assert not list(home.iterdir())
