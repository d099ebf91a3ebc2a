"""`python main.py` as a person types it."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from assets import ROOT
from engine.rules import PRESETS, Rules
from engine.solver import Solver
from game import bootstrap
from game.cli import build_parser, main

PROJECT = ROOT.parent
RECORD = """\
{"durak": 1, "trump": "H", "hands": [["7S", "7C", "8D"], ["6D", "TH"]], "lead": 0}
{"seat": 0, "move": "attack 7S 7C"}
{"seat": 1, "move": "cover 7S TH"}
{"seat": 1, "move": "take"}
"""


@pytest.fixture
def saved(tmp_path):
    path = tmp_path / "game.durak"
    path.write_text(RECORD, encoding="utf-8")
    return path


def test_replay_prints_a_position_for_the_header_and_each_move(saved, capsys):
    assert main(["replay", str(saved), "--json"]) == 0
    positions = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert len(positions) == 4
    assert positions[1] == {
        "hands": [["8D"], ["6D", "TH"]],
        "talon": 0,
        "table": [["7S", None], ["7C", None]],
        "durak": None,
        "legal": [[], ["cover 7C TH", "cover 7S TH", "take"]],
    }


def test_an_illegal_move_gives_one_line_with_its_place_and_rule(saved, capsys):
    saved.write_text(RECORD.replace("7S TH", "7S 6D"), encoding="utf-8")
    assert main(["replay", str(saved), "--json"]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert "line 3: seat 1 cannot cover 7S 6D: a cover must be" in line


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("replay missing.durak --json", "missing.durak: No such file"),
        ("solo --rules poker", "unknown preset 'poker'"),
        ("solo --rules classic,jokers=true", "unknown option 'jokers'"),
        ("solo --rules teams --seats 5", "teams need 4, 6 or 8 seats"),
        ("serve --rules classic,deck=36 --seats 7", "36 cards seats at most 6"),
        ("solo --seats 9", "from 2 to 8"),
        ("solo --pace nan", "seconds"),
        ("shuffle", "invalid choice"),
        pytest.param('solo --rules {"a":' + "[" * 200_000, "nested too deeply", id="bottomless"),
        pytest.param("serve --interface " + "a" * 99, "not an IPv4 address", id="long name"),
        pytest.param("join --interface \0", "not an IPv4 address", id="null"),
        pytest.param("host --interface \udcff", "not an IPv4 address", id="surrogate"),
    ],
)
def test_a_mistake_gives_one_line_that_names_the_cause(arguments, cause, capsys, tmp_path):
    with pytest.raises(SystemExit) as stop:
        sys.exit(main(arguments.split()))
    (line,) = capsys.readouterr().err.splitlines()
    assert stop.value.code
    assert cause in line


@pytest.mark.parametrize(
    ("typed", "rules"),
    [
        ("swift", PRESETS["swift"]),
        ("transfer, deck=52, swap=True", Rules(52, transfer="lay", swap=True)),
        ('{"preset": "teams", "deck": 24}', Rules(24, teams=True)),
    ],
)
def test_rules_are_typed_as_a_preset_with_options(typed, rules):
    assert build_parser().parse_args(["solo", "--rules", typed]).rules == rules


@pytest.mark.lazy_imports
def test_a_command_without_a_window_does_not_import_pygame(saved):
    command = [sys.executable, "-X", "importtime", PROJECT / "main.py", "replay", saved, "--json"]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "engine.record" in imports
    assert "pygame" not in imports


@pytest.mark.lazy_imports
def test_the_menu_opens_without_the_engines_game_or_the_network():
    code = """
import sys
from game.app import App
from game.cli import main
App.run = lambda app: app.step(0)
main([])
sys.exit(" ".join({"engine.public", "net.protocol.messages", "numpy"} & set(sys.modules)) or 0)
"""
    subprocess.run([sys.executable, "-c", code], cwd=PROJECT, check=True, timeout=60)


@pytest.mark.lazy_imports
def test_a_table_leaves_numpy_to_the_workers():
    code = "import sys, game.scenes.play.table; sys.exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], cwd=PROJECT, check=True, timeout=60)


def test_without_the_libraries_it_prints_the_readmes_command(tmp_path):
    (tmp_path / "game").mkdir()
    for name in ("main.py", "pyproject.toml", "game/__init__.py", "game/bootstrap.py"):
        shutil.copy(PROJECT / name, tmp_path / name)
    run = subprocess.run(
        [sys.executable, "-S", tmp_path / "main.py"], capture_output=True, text=True
    )
    (line,) = run.stderr.splitlines()
    assert run.returncode
    assert line.endswith("python main.py --setup")
    assert "python main.py --setup" in (PROJECT / "README.md").read_text(encoding="utf-8")


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's /dev/full")
@pytest.mark.parametrize(
    ("redirection", "said"),
    [(">/dev/full", "durak: cannot write the output: No space left on device\n"), (">&-", "")],
)
def test_output_that_is_full_or_closed_gives_no_traceback(saved, redirection, said):
    command = ["sh", "-c", f'"$@" {redirection}', "sh", sys.executable, PROJECT / "main.py"]
    run = subprocess.run([*command, "replay", saved, "--json"], capture_output=True, text=True)
    assert run.stderr == said


def test_running_out_of_memory_is_one_line(saved, monkeypatch, capsys):
    def exhausted(*arguments):
        raise MemoryError

    monkeypatch.setattr(Solver, "best", exhausted)
    saved.write_text(RECORD.splitlines()[0], encoding="utf-8")
    assert main(["solve", str(saved)]) == 1
    assert "--budget" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("mishap", "status", "said"),
    [
        ("sys.version_info = (3, 11, 0)", 1, "uv run main.py"),
        ("game.bootstrap.prepare = lambda _: signal.default_int_handler(2, None)", 130, ""),
    ],
    ids=["an older Python", "Ctrl+C"],
)
def test_a_start_that_ends_early_gives_no_traceback(mishap, status, said):
    start = "runpy.run_path('main.py', None, '__main__')"
    code = f"import game.bootstrap, runpy, signal, sys; {mishap}; {start}"
    run = subprocess.run([sys.executable, "-c", code], cwd=PROJECT, capture_output=True, text=True)
    assert (run.returncode, len(run.stderr.splitlines())) == (status, bool(said))
    assert said in run.stderr


@pytest.mark.parametrize(
    ("config", "is_rebuilt"),
    [
        ("version = 3.11.7", True),
        ("", True),
        ("version_info = {}.{}.0".format(*sys.version_info), False),
    ],
)
def test_set_up_rebuilds_an_environment_of_another_python(
    tmp_path, monkeypatch, config, is_rebuilt
):
    (tmp_path / "pyvenv.cfg").write_text(f"home = /usr/bin\n{config}\n", encoding="utf-8")
    commands = []
    monkeypatch.setattr(bootstrap, "_VENV", tmp_path)
    monkeypatch.setattr(bootstrap, "_PYTHON", Path(sys.executable))
    monkeypatch.setattr(bootstrap, "_run", lambda *command: commands.extend(command))
    monkeypatch.setattr(bootstrap, "_install", sys.exit)
    with pytest.raises(SystemExit):
        bootstrap.prepare(["--setup"])
    assert ("--clear" in commands) == is_rebuilt
