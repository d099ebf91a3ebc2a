"""Starts Durak LAN from a checkout."""

import sys

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 (an older Python is told so, plainly)
        sys.exit("Durak LAN needs Python 3.11 or newer.")

    from game.bootstrap import prepare

    prepare(sys.argv[1:])

    from game.cli import main

    sys.exit(main())
