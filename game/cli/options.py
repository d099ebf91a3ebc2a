"""The options that several commands share, and the error that ends a command with one line."""

import argparse
import math
import os
from collections.abc import Callable
from pathlib import Path
lazy import json
lazy import socket

from engine.bots import LEVELS
from engine.rules import CHOICES, CLASSIC, MAX_SEATS, PRESETS, Rules, RulesError, parse_rules
from net import limits
lazy from engine.record import MAX_BYTES, Record, RecordError, read_record
lazy from net import Settings

type Commands = argparse._SubParsersAction[argparse.ArgumentParser]

MAX_PACE = 60


class UserError(Exception):
    """A mistake by the user. Its message is one line that names the cause."""


def whole_number(lowest: int, highest: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isdecimal() and lowest <= int(text) <= highest):
            raise argparse.ArgumentTypeError(f"must be a whole number from {lowest} to {highest}")
        return int(text)

    return parse


def seconds(highest: float) -> Callable[[str], float]:
    def parse(text: str) -> float:
        try:
            value = float(text)
        except ValueError:
            value = math.nan
        if not 0 <= value <= highest:
            raise argparse.ArgumentTypeError(f"must be a number of seconds from 0 to {highest}")
        return value

    return parse


def rules_argument(text: str) -> Rules:
    """Reads `swift`, `transfer,deck=52,swap=true`, or a JSON object as in a record."""
    try:
        if text.lstrip().startswith("{"):
            return parse_rules(json.loads(text))
        options: dict[str, object] = {}
        for part in text.split(","):
            name, equals, value = map(str.strip, part.partition("="))
            spelled = {str(choice).lower(): choice for choice in CHOICES.get(name, ())}
            options |= {name: spelled.get(value.lower(), value)} if equals else {"preset": name}
        return parse_rules(options)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
    except RecursionError:
        raise argparse.ArgumentTypeError("the JSON is nested too deeply") from None


def _interface(text: str) -> str:
    """An IPv4 address, or a name for one such as localhost."""
    try:
        return socket.gethostbyname(text)
    except OSError, ValueError, TypeError:
        raise argparse.ArgumentTypeError(f"{text[:40]!r} is not an IPv4 address") from None


def add_number(
    parser: argparse.ArgumentParser, name: str, lowest: int, highest: int, default: int, what: str
) -> None:
    parser.add_argument(
        name,
        type=whole_number(lowest, highest),
        default=default,
        metavar="N",
        help=f"{what} (default {default:,})",
    )


def add_jobs_option(parser: argparse.ArgumentParser) -> None:
    add_number(parser, "--jobs", 1, 60, min(60, os.cpu_count() or 1), "processes to play in")


def add_rules_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--rules",
        type=rules_argument,
        metavar="PRESET",
        help=f"{', '.join(PRESETS)}; options may follow, as in transfer,deck=52,swap=true",
    )


def add_table_options(parser: argparse.ArgumentParser) -> None:
    """Each is None unless it was given."""
    add_rules_option(parser)
    parser.add_argument(
        "--seats", type=whole_number(2, MAX_SEATS), metavar="N", help="seats, the bots' included"
    )
    parser.add_argument(
        "--bots", type=whole_number(0, MAX_SEATS), metavar="N", help="seats taken by bots"
    )
    parser.add_argument("--level", choices=LEVELS, help="how well the bots play")
    parser.add_argument(
        "--pace", type=seconds(MAX_PACE), metavar="SECONDS", help="how long bots wait; 0 for none"
    )


def add_net_options(parser: argparse.ArgumentParser) -> None:
    """Each is None unless it was given."""
    parser.add_argument("--port", type=whole_number(0, 65535), metavar="N", help="the TCP port")
    parser.add_argument("--password", metavar="P", help="what guests must type to join")
    add_interface_option(parser)
    games = whole_number(1, limits.ARCADE_GAMES)
    parser.add_argument("--arcade", type=games, metavar="N", help="an arcade table, of N games")


def add_interface_option(parser: argparse.ArgumentParser) -> None:
    words = "use this address of yours alone"
    parser.add_argument("--interface", type=_interface, metavar="ADDRESS", help=words)


def check_seats(rules: Rules, seats: int) -> None:
    try:
        rules.check_seats(seats)
    except RulesError as error:
        fix = "; add deck=52 to --rules" if seats > rules.seat_counts[-1] else ""
        raise UserError(f"{error}{fix}") from None


def load_record(path: Path) -> Record:
    try:
        with path.open("rb") as file:
            return read_record(file.read(MAX_BYTES + 1))
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}") from None
    except RecordError as error:
        raise UserError(f"{path}: {error}") from None


def table_settings(args: argparse.Namespace, seats: int, people: int) -> Settings:
    """The table that the TABLE options ask for: usually of `seats`, with `people` seated."""
    rules, taken = args.rules or CLASSIC, people + (args.bots or 0)
    wanted = max(seats, taken)
    seats = args.seats or next((count for count in rules.seat_counts if count >= wanted), wanted)
    check_seats(rules, seats)
    if taken > seats:
        raise UserError(f"{seats} seats leave room for {seats - people} bots, not {args.bots}")
    if rules.charms:
        raise UserError("charms are won in the arcade, and cannot be given in --rules here")
    names = ("level", "pace", "arcade")
    given = {name: value for name in names if (value := getattr(args, name, None)) is not None}
    return Settings(rules=rules, seats=seats, **given)
