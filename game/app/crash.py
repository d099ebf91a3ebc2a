"""What is left behind by an error that nobody expected: a log, and a message that points to it."""

import contextlib
import platform
import sys
import traceback
from datetime import datetime
from pathlib import Path

import pygame

from game.app.screen import TITLE, is_unseen
from game.ui.i18n import _


def report(error: BaseException, folder: Path) -> None:
    """Append the error to the log in `folder`, and tell the player where that is."""
    log = folder / "crash.log"
    details = "".join(traceback.format_exception(error))
    stamp = f"{datetime.now():%Y-%m-%d %H:%M:%S} {platform.platform()} {platform.python_version()}"
    message = _("Something went wrong, and the game has to close. A game in progress is saved.")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(f"{stamp}\n{details}\n")
        message += " " + _("The details are in {path}").format(path=log)
    except OSError:
        print(details, file=sys.stderr)
    print(message, file=sys.stderr)
    # A player who started the game from an icon has no terminal to read.
    if not is_unseen():
        with contextlib.suppress(pygame.error):
            pygame.display.message_box(TITLE, message, message_type="error")
