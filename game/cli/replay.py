"""The `replay` command: a record's positions as JSON lines, or the record in the viewer."""

import argparse
from pathlib import Path
lazy import json

from engine.cards import card_name, card_names
from game.cli.options import Commands, load_record
from game.cli.window import run_window
lazy from engine.public import pairs
lazy from engine.world import World


def add_commands(commands: Commands) -> None:
    parser = commands.add_parser("replay", help="open a game record, or print its positions")
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("--json", action="store_true", help="print one line a position")
    parser.set_defaults(run=replay)


def replay(args: argparse.Namespace) -> int:
    record = load_record(args.file)
    if not args.json:
        return run_window(lambda go: go.review(record))
    for world in record.worlds():
        print(json.dumps(position(world)))
    return 0


def position(world: World) -> dict[str, object]:
    public = world.public
    return {
        "hands": [card_names(hand) for hand in world.hands],
        "talon": public.talon,
        "table": [
            [card_name(attack), None if cover is None else card_name(cover)]
            for attack, cover in pairs(public.plays)
        ],
        "durak": public.durak,
        "legal": [sorted(map(str, world.legal(seat))) for seat in range(public.seats)],
    }
