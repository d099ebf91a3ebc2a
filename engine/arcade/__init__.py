"""The arcade: runs, rivals and points, as pure functions of seeds and records."""

from typing import Final
lazy from datetime import date

STAGES: Final = 8
ROADS: Final = 5
SEEDS: Final = 10**9


def daily_seed(day: date) -> int:
    """The date in figures, so that any day's run can be typed in."""
    return day.year * 10_000 + day.month * 100 + day.day
