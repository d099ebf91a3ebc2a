"""The command line. Commands without a window never import pygame."""

import argparse
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from game.cli import bots, headless, replay, window
from game.cli.options import UserError

INTERRUPTED = 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\n")


def build_parser() -> argparse.ArgumentParser:
    parser: argparse.ArgumentParser = _Parser(
        prog="durak", description="Durak on a LAN. With no command, opens the main menu."
    )
    parser.set_defaults(run=window.open_menu)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for module in (window, headless, replay, bots):
        module.add_commands(commands)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    args = build_parser().parse_args(argv)
    try:
        status: int = args.run(args)
        sys.stdout.flush()
    except UserError as error:
        print(f"durak: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has left, as `head` does. Python would complain again on flushing at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status
