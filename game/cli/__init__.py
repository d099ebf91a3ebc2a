"""The command line. Commands without a window never import pygame."""

import argparse
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from game.cli import arcade, bots, headless, join, replay, window
from game.cli.options import UserError

INTERRUPTED = 130
_STANDARD_OUTPUT = 1


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\n")


def build_parser() -> argparse.ArgumentParser:
    parser: argparse.ArgumentParser = _Parser(
        prog="durak", description="Durak on a LAN. With no command, opens the main menu."
    )
    parser.set_defaults(run=window.open_menu)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for module in (window, arcade, join, headless, replay, bots):
        module.add_commands(commands)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    try:
        args = build_parser().parse_args(argv)
        status: int = args.run(args)
        if sys.stdout:  # a program started with it closed has none
            sys.stdout.flush()
    except UserError as error:
        complaint = str(error)
    except KeyboardInterrupt:
        return INTERRUPTED
    except MemoryError:
        complaint = "there is not enough memory; for `solve`, give a lower --budget"
    except OSError as error:
        # Files and sockets say what is wrong where they are used, so this is the output's fault.
        # Python would complain again on flushing it at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), _STANDARD_OUTPUT)
        if isinstance(error, BrokenPipeError):  # the reader has left, as `head` does
            return 1
        complaint = f"cannot write the output: {error.strerror}"
    else:
        return status
    # Only now has a traceback let go of whatever filled the memory.
    print(f"durak: {complaint}", file=sys.stderr)
    return 1
