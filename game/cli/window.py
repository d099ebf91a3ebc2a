"""The commands that open the window: none at all, `solo` and `host`."""

import argparse
import os
from collections.abc import Callable
from copy import replace

lazy import pygame

from game.cli import options
from game.cli.options import Commands, UserError
lazy from game.app import App, crash, screen
lazy from game.app.dialog import Dialog
lazy from game.present import wording
lazy from game.scenes.router import Router
lazy from game.scenes.setup.table_options import usual_name
lazy from game.store.home import home
lazy from game.store.settings import SettingsFile
lazy from game.ui.i18n import _
lazy from net import GameSpec, Launcher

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

    for parser in (solo, host):
        parser.add_argument("--name", help="your name at the table, for this run")


def open_menu(args: argparse.Namespace) -> int:
    return run_window(lambda go: None)


def run_window(
    first: Callable[[Router], object], name: str | None = None, interface: str | None = None
) -> int:
    """Open the window on the menu, call `first`, and run until the player closes it."""
    file = SettingsFile(home() / "settings.json")
    try:
        app = App(file, Launcher(home() / "saves", interface, name or ""))
    except pygame.error as error:
        raise UserError(f"cannot open a window: {error}") from None
    try:
        try:
            if screen.is_unseen() and "SDL_VIDEODRIVER" not in os.environ:
                raise UserError("there is no display; `serve` and `join --bot` need none")
            app.alias = name or ""
            router = Router(app)
            router.menu()
            first(router)
            if file.trouble:
                app.open(Dialog(app, _("Settings"), wording.trouble(_, file.trouble)))
            app.run()
        finally:
            app.shut_down()
    except UserError:
        raise
    except Exception as error:
        crash.report(error, home())
        return CRASHED
    return 0


def _solo(args: argparse.Namespace) -> int:
    settings = options.table_settings(args, seats=2, people=1)
    if args.bots is not None and args.bots != settings.seats - 1:
        raise UserError(f"{settings.seats} seats need {settings.seats - 1} bots, not {args.bots}")
    return run_window(lambda go: go.play(GameSpec(settings, seed=args.seed)), args.name)


def _host(args: argparse.Namespace) -> int:
    settings = options.table_settings(args, seats=4, people=1)
    table = settings, args.bots or 0, args.password or "", args.port

    def open_table(go: Router) -> None:
        """At once, and under the host's name as soon as they have one."""
        go.host(*table)
        session = go.sitting.session
        go.introduce(lambda: session.configure(replace(settings, name=usual_name(go.app))))

    return run_window(open_table, args.name, args.interface)
