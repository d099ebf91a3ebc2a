"""The commands that open the window: none at all, `solo`, `host` and `join`."""

import argparse
import os
import zlib
from collections.abc import Callable
lazy import getpass

lazy import pygame

from engine.bots import LEVELS
from engine.rules import CLASSIC
from game.cli import options
from game.cli.options import Commands, UserError
from net import GameSpec
lazy from game.app import App, crash, screen
lazy from game.app.dialog import Dialog
lazy from game.cli.headless import join_as_bot
lazy from game.home import home
lazy from game.i18n import _
lazy from game.scenes import doors
lazy from game.scenes.company.sitting import Sitting
lazy from game.scenes.start.join import JoinScene, join
lazy from game.scenes.start.menu import Menu
lazy from game.settings import Preferences, SettingsFile
lazy from net import Launcher, Settings, limits, tidy

CRASHED = 70


def add_commands(commands: Commands) -> None:
    solo = commands.add_parser("solo", help="play against bots, with no network")
    options.add_table_options(solo)
    solo.add_argument("--seed", type=int, metavar="N", help="deal the same cards every time")
    solo.set_defaults(run=_solo)

    host = commands.add_parser("host", help="host a table and open its lobby")
    options.add_table_options(host)
    options.add_net_options(host)
    host.set_defaults(run=_host)

    join = commands.add_parser("join", help="join a table; with no address, the nearby one")
    join.add_argument("address", nargs="?", metavar="ADDRESS[:PORT]")
    join.add_argument("--password", metavar="P", help="the table's password")
    join.add_argument(
        "--interface",
        type=options.interface_argument,
        metavar="ADDRESS",
        help="use this address of yours alone",
    )
    seat = join.add_mutually_exclusive_group()
    seat.add_argument("--watch", action="store_true", help="take no seat, and see no hand")
    seat.add_argument("--bot", choices=LEVELS, help="open no window: a bot plays the seat")
    games = options.whole_number(1, 10**9)
    join.add_argument("--games", type=games, metavar="N", help="with --bot: leave after N games")
    join.add_argument("--json", action="store_true", help="with --bot: a line for each game")
    join.set_defaults(run=_join)

    for parser in (solo, host, join):
        parser.add_argument("--name", help="your name at the table, for this run")


def open_menu(args: argparse.Namespace) -> int:
    return run_window(lambda app: None)


def run_window(
    first: Callable[[App], object], name: str | None = None, interface: str | None = None
) -> int:
    """Open the window on the menu, call `first`, and run until the player closes it."""
    file = SettingsFile(home() / "settings.json")
    _introduce(file.settings)
    try:
        app = App(file, Launcher(home() / "saves", interface, name or ""))
    except pygame.error as error:
        raise UserError(f"cannot open a window: {error}") from None
    try:
        try:
            if screen.is_unseen() and "SDL_VIDEODRIVER" not in os.environ:
                raise UserError("there is no display; `serve` and `join --bot` need none")
            app.alias = name or ""
            app.push(Menu(app))
            first(app)
            if file.problem:
                app.open(Dialog(app, _("Settings"), file.problem))
            app.run()
        finally:
            app.shut_down()
    except UserError:
        raise
    except Exception as error:
        crash.report(error, home())
        return CRASHED
    return 0


def _introduce(settings: Preferences) -> None:
    """A new player starts with their account's name, and a face that goes with it."""
    if not settings.name:
        try:
            settings.name = tidy(getpass.getuser().title(), limits.NAME_LENGTH)
        except OSError:
            return  # An account may have no name.
        settings.avatar = settings.avatar or zlib.crc32(settings.name.encode()) % limits.AVATARS


def table_settings(args: argparse.Namespace, seats: int, people: int) -> Settings:
    """The table that the TABLE options ask for: usually of `seats`, with `people` seated."""
    rules, taken = args.rules or CLASSIC, people + (args.bots or 0)
    wanted = max(seats, taken)
    seats = args.seats or next((count for count in rules.seat_counts if count >= wanted), wanted)
    options.check_seats(rules, seats)
    if taken > seats:
        raise UserError(f"{seats} seats leave room for {seats - people} bots, not {args.bots}")
    given = {
        name: value for name in ("level", "pace") if (value := getattr(args, name)) is not None
    }
    return Settings(rules=rules, seats=seats, **given)


def _solo(args: argparse.Namespace) -> int:
    settings = table_settings(args, seats=2, people=1)
    if args.bots is not None and args.bots != settings.seats - 1:
        raise UserError(f"{settings.seats} seats need {settings.seats - 1} bots, not {args.bots}")

    def deal(app: App) -> None:
        Sitting(app, app.launcher.solo(app.profile, GameSpec(settings, seed=args.seed)))

    return run_window(deal, args.name)


def _host(args: argparse.Namespace) -> int:
    settings = table_settings(args, seats=4, people=1)

    def open_lobby(app: App) -> None:
        doors.host(app, settings, args.bots or 0, args.password or "", args.port, args.interface)

    return run_window(open_lobby, args.name)


def _join(args: argparse.Namespace) -> int:
    if args.bot:
        return join_as_bot(args)
    if args.games or args.json:
        raise UserError("--games and --json go with --bot")

    def sit_down(app: App) -> None:
        if args.address:
            join(app, args.address, args.watch, args.password or "")
        else:
            app.push(JoinScene(app, args.watch, args.password or "", eager=True))

    return run_window(sit_down, args.name, args.interface)
