"""Starts Durak LAN from a checkout."""

import sys

if __name__ == "__main__":
    from game.cli import main

    sys.exit(main())
