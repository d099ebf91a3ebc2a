"""Starts Durak LAN from a checkout. Any Python 3 can read this file, to say that it is too old."""

import sys

INTERRUPTED = 130

if __name__ == "__main__":
    if sys.version_info < (3, 15):  # noqa: UP036
        sys.exit("Durak LAN needs Python 3.15 or newer. `uv run main.py` fetches it and starts.")
    try:
        from game.bootstrap import prepare

        prepare(sys.argv[1:])

        from game.cli import main

        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
