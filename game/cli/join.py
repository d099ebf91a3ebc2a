"""The `join` command, with a window or with a bot."""

import argparse

from engine.bots import LEVELS
from game.cli import options
from game.cli.headless import join_as_bot
from game.cli.options import Commands, UserError
from game.cli.window import run_window
lazy from game.scenes.router import Router


def add_commands(commands: Commands) -> None:
    join = commands.add_parser("join", help="join a table; with no address, the nearby one")
    join.add_argument("address", nargs="?", metavar="ADDRESS[:PORT]")
    join.add_argument("--password", metavar="P", help="the table's password")
    options.add_interface_option(join)
    seat = join.add_mutually_exclusive_group()
    seat.add_argument("--watch", action="store_true", help="take no seat, and see no hand")
    seat.add_argument("--bot", choices=LEVELS, help="open no window: a bot plays the seat")
    games = options.whole_number(1, 10**9)
    join.add_argument("--games", type=games, metavar="N", help="with --bot: leave after N games")
    join.add_argument("--json", action="store_true", help="with --bot: a line for each game")
    join.set_defaults(run=_join)
    join.add_argument("--name", help="your name at the table, for this run")


def _join(args: argparse.Namespace) -> int:
    if args.bot:
        return join_as_bot(args)
    if args.games or args.json:
        raise UserError("--games and --json go with --bot")

    def sit_down(go: Router) -> None:
        if args.address:
            go.join(args.address, args.watch, args.password or "")
        else:
            go.nearby_tables(args.watch, args.password or "", eager=True)
        go.introduce(lambda: None)

    return run_window(sit_down, args.name, args.interface)
