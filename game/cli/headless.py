"""The commands that share a table with no window: `serve`, `join --bot` and `tables`."""

import argparse
import contextlib
import io
import sys
import time
from collections.abc import Iterator
from copy import replace
lazy import json
lazy import signal
lazy import socket

lazy from wakepy import keep

from game.cli import options
from game.cli.options import Commands, UserError
lazy from game.cli.unattended import attend
lazy from game.phone.phones import Phones
lazy from game.store.home import home
lazy from net import Advert, Launcher, Profile, RoleName, Saved, Session, limits, tidy

USUAL_SEATS = 4
# Every table that is there answers within the first; the second allows for lost packets.
LISTING_TIME = 1.5
SEARCH_TIME = 8.0
_GLANCE = 0.05
_TIME_FOR_OTHERS = 0.3


def add_commands(commands: Commands) -> None:
    serve = commands.add_parser("serve", help="host with no window and no seat")
    options.add_table_options(serve)
    options.add_net_options(serve)
    serve.add_argument("--name", help="the table's name")
    games = options.whole_number(1, 10**9)
    serve.add_argument("--games", type=games, metavar="N", help="close the table after N games")
    serve.add_argument("--json", action="store_true", help="print a JSON line for each game")
    serve.add_argument("--resume", action="store_true", help="go on with the last hosted table")
    serve.add_argument("--phones", action="store_true", help="invite phones, and print their link")
    serve.set_defaults(run=_serve)

    tables = commands.add_parser("tables", help="list the nearby tables")
    tables.add_argument("--json", action="store_true", help="print a JSON line for each table")
    options.add_interface_option(tables)
    tables.set_defaults(run=_tables)


def join_as_bot(args: argparse.Namespace) -> int:
    profile = Profile(args.name or f"{args.bot.title()} bot")
    with _launcher(args.interface, profile.name) as launcher:
        where = args.address or _the_nearby_table(launcher)
        session = launcher.join(profile, where, args.password or "")
        try:
            attend(session, args.bot, args.games, args.json, args.address or where.address)
        finally:
            # If it has taken the table over, the evening is other people's too, and is kept.
            if not session.state.is_host:
                session.leave()
    return 0


def _serve(args: argparse.Namespace) -> int:
    with _launcher(args.interface) as launcher:
        saved = _saved_table(launcher, args.name) if args.resume else None
        session = _resume(launcher, saved, args) if saved else _open_table(launcher, args)
        where = (args.interface or "this computer") + (f", port {args.port}" if args.port else "")
        fills = bool(saved and saved.is_seated)
        # A host that falls asleep stops the game. Where nothing can prevent it, it hosts anyway.
        with keep.running(on_fail="pass"), contextlib.ExitStack() as invited:

            def invite() -> list[str]:
                if not (args.phones or session.state.invitation):
                    return []
                phones = Phones(session, may_claim=False)
                invited.callback(phones.close)
                return _invitation(phones)

            attend(session, None, args.games, args.json, where, fills, invite)
            session.leave()
    return 0


def _invitation(phones: Phones) -> list[str]:
    first, *others = phones.addresses
    picture = io.StringIO()
    phones.qr_code(first).terminal(picture, compact=True)
    return [
        *picture.getvalue().splitlines(),
        f"Phones on this Wi-Fi: scan the code, or open {phones.link(first)}",
        f"Or open {' or '.join([first, *others])} and type {phones.invitation.code}",
    ]


def _open_table(launcher: Launcher, args: argparse.Namespace) -> Session:

    settings = options.table_settings(args, seats=USUAL_SEATS, people=0)
    settings = replace(settings, name=args.name or socket.gethostname())
    return launcher.host(None, settings, args.bots or 0, args.password or "", args.port)


def _saved_table(launcher: Launcher, name: str | None) -> Saved:
    """The latest of that name, or of any."""
    hosted = [saved for saved in launcher.saved() if saved.role is RoleName.HOST]
    if not hosted:
        raise UserError(f"there is no table to resume in {launcher.folder}")
    for saved in hosted:
        if name is None or saved.name == tidy(name, limits.TABLE_NAME_LENGTH):
            return saved
    names = ", ".join(dict.fromkeys(repr(saved.name) for saved in hosted))
    raise UserError(f"no table called {name!r} is saved; there is {names}")


def _resume(launcher: Launcher, saved: Saved, args: argparse.Namespace) -> Session:
    session = launcher.serve(saved, args.port)
    if args.password is not None:
        session.set_password(args.password)
    return session


def _tables(args: argparse.Namespace) -> int:
    with _launcher(args.interface) as launcher:
        browser = launcher.browse()
        time.sleep(LISTING_TIME)
        tables = browser.tables
    for table in tables:
        print(json.dumps(_facts(table)) if args.json else _line(table))
    if not tables and not args.json:
        print("No table is nearby. Check that both computers are on the same Wi-Fi and that the")
        print("firewall lets Durak in, or join by the address that the host's lobby shows.")
    return 0


def _the_nearby_table(launcher: Launcher) -> Advert:
    browser = launcher.browse()
    deadline = time.monotonic() + SEARCH_TIME
    while not browser.tables and time.monotonic() < deadline:
        time.sleep(_GLANCE)
    time.sleep(_TIME_FOR_OTHERS)
    tables = browser.tables
    browser.close()
    if not tables:
        raise UserError("no table is nearby; check the Wi-Fi and firewall, or give its address")
    if len(tables) > 1:
        listed = ", ".join(f"{table.name} at {_place(table)}" for table in tables)
        raise UserError(f"several tables are nearby, so give an address: {listed}")
    return tables[0]


def _facts(table: Advert) -> dict[str, object]:
    return {
        "name": table.name,
        "address": table.address,
        "port": table.contact.port,
        "players": table.players,
        "seats": table.seats,
        "rules": table.preset or None,
        "playing": table.playing,
        "password": table.locked,
    }


def _place(table: Advert) -> str:
    return f"{table.address}:{table.contact.port}"


def _line(table: Advert) -> str:
    notes = [table.preset or "house rules", f"{table.players} of {table.seats} seats"]
    notes += ["playing"] * table.playing + ["password"] * table.locked
    return f"{_place(table):21}  {table.name}  ({', '.join(notes)})"


@contextlib.contextmanager
def _launcher(interface: str | None, alias: str = "") -> Iterator[Launcher]:
    # A name that the terminal cannot show must not end the game.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    # A service manager's request to stop is as polite as Ctrl+C.
    previous = signal.signal(signal.SIGTERM, signal.default_int_handler)
    launcher = Launcher(home() / "saves", interface, alias)
    try:
        yield launcher
    finally:
        launcher.shutdown()
        signal.signal(signal.SIGTERM, previous)
