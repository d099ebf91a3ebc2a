"""Lets a fresh clone run with nothing but Python, from an environment of its own in `.venv`.

It imports only the standard library.
"""

import os
import re
import sys
import tomllib
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import NoReturn
lazy import signal
lazy import subprocess

ROOT = Path(__file__).resolve().parent.parent
SETUP_OPTION = "--setup"

_PROJECT = ROOT / "pyproject.toml"
_VENV = ROOT / ".venv"
_PYTHON = _VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def prepare(arguments: Sequence[str]) -> None:
    """Returns if this Python can run the game. Otherwise goes on in `.venv`, or says how to."""
    main = str(ROOT / "main.py")
    if arguments[:1] == [SETUP_OPTION]:
        run_inside([main, *arguments[1:]])
    if missing := _missing_libraries():
        if _receipt("").exists() and Path(sys.prefix) != _VENV:
            run_inside([main, *arguments])
        sys.exit(
            f"Durak LAN needs {', '.join(missing)}. To install them in .venv and start, run: "
            f"python main.py {SETUP_OPTION}"
        )


def run_inside(arguments: Sequence[str], extra: str = "") -> NoReturn:
    """Hands over to the Python of `.venv`, first installing whatever it lacks."""
    receipt, wanted = _receipt(extra), _PROJECT.read_bytes()
    if _venv_version() != sys.version_info[:2] or not _PYTHON.exists():
        _run(sys.executable, "-m", "venv", "--clear", str(_VENV))
    if not (receipt.exists() and receipt.read_bytes() == wanted):
        _install(extra)
        for covered in {receipt, _receipt("")}:
            covered.write_bytes(wanted)
    command = [str(_PYTHON), *arguments]
    if sys.platform == "win32":
        # There `exec` would hand the console back at once. Ctrl+C is the child's to answer.
        child = subprocess.Popen(command)
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        sys.exit(child.wait())
    os.execv(_PYTHON, command)


def _receipt(extra: str) -> Path:
    """A copy of the project file as it was when that much was last installed."""
    return _VENV / f"installed-{extra or 'game'}.toml"


def _install(extra: str) -> None:
    print(f"Installing the libraries in {_VENV}; this is done once.", file=sys.stderr, flush=True)
    project = f"{ROOT}[{extra}]" if extra else str(ROOT)
    _run(str(_PYTHON), "-m", "ensurepip", "--default-pip")  # uv makes environments without it
    _run(str(_PYTHON), "-m", "pip", "install", "--quiet", "--editable", project)


def _venv_version() -> tuple[int, ...] | None:
    """Of the Python that made `.venv`, whether by `venv` or by uv."""
    config = _VENV / "pyvenv.cfg"
    stated = config.read_bytes() if config.exists() else b""
    found = re.search(rb"^version(?:_info)? *= *(\d+)\.(\d+)", stated, re.MULTILINE)
    return tuple(map(int, found.groups())) if found else None


def _run(*command: str) -> None:
    if subprocess.call(command, stdout=subprocess.DEVNULL):
        sys.exit(f"The set-up stopped at: {' '.join(command)}")


def _missing_libraries() -> list[str]:
    needs = tomllib.loads(_PROJECT.read_text(encoding="utf-8"))["project"]["dependencies"]
    names = dict.fromkeys(re.split(r"[<>=]", need)[0] for need in needs)
    return [name for name in names if not find_spec(name.removesuffix("-ce").replace("-", "_"))]
