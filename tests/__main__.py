"""`python -m tests` sets up `.venv` and runs the tests there. Arguments go to pytest."""

import sys

from game.bootstrap import run_inside

run_inside(["-m", "pytest", "--numprocesses=auto", "--maxprocesses=4", *sys.argv[1:]], "test")
