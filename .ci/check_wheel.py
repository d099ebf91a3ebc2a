"""Run by the Python that the wheel is installed in, from another folder; given the checkout."""

import json
import os
import subprocess
import sys
from pathlib import Path

os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "DURAK_HOME": "home"}

import assets
from game.cli.window import run_window
from game.present.language import Language

checkout, installed = Path(sys.argv[1]), assets.ROOT.parent
assert installed != checkout

UNSHIPPED = ":!assets/training", ":!game/phone/page/*.json", ":!game/phone/page/*.ts"
tracked = subprocess.check_output(
    ["git", "ls-files", "assets", "engine", "game", "net", *UNSHIPPED], cwd=checkout
)
missing = [name for name in tracked.decode().splitlines() if not (installed / name).exists()]
assert not missing, f"the wheel lacks {missing}"


def play_a_second(go):
    """Opens the first game, which needs art, fonts, sounds and the rules."""
    app = go.app
    go.tutorial()
    for _ in range(60):
        app.step(1 / 60)
    assert app.scene.board.hand
    app.quit()


assert run_window(play_a_second) == 0
assert Language("ru")("Take") != "Take"

durak = Path(sys.executable).with_name("durak")
puzzle = next(assets.ROOT.glob("puzzles/**/*.durak"))
assert json.loads(subprocess.check_output([durak, "solve", puzzle, "--json"]))["value"] == "win"
subprocess.run([durak, "arena", "master", "casual", "--games", "2"], check=True)
print("The wheel is whole.")
