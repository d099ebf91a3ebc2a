"""One player's record over many games, in all and against each kind of opponent."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from engine.bots import LEVELS, Level
from engine.cards import Seat
from game.store.archive import Entry, Person

FORM_GAMES = 20  # the chart averages over at least this many
_CHART_POINTS = 120


class Result(Enum):
    ESCAPED = auto()
    DRAW = auto()
    DURAK = auto()


@dataclass(slots=True)
class Tally:
    games: int = 0
    durak: int = 0
    draws: int = 0
    epaulettes: int = 0
    streak: int = 0  # the latest games in a row without being the durak
    best_streak: int = 0

    def add(self, result: Result, epaulettes: int) -> None:
        self.games += 1
        if result is Result.DURAK:
            self.durak += 1
            self.epaulettes += epaulettes
            self.streak = 0
        else:
            self.draws += result is Result.DRAW
            self.streak += 1
            self.best_streak = max(self.best_streak, self.streak)


@dataclass(slots=True)
class Statistics:
    total: Tally = field(default_factory=Tally)
    results: list[Result] = field(default_factory=list)  # the oldest first
    # Bots by level, with no name, from the weakest; then people, the most often met first.
    opponents: list[tuple[Person, Tally]] = field(default_factory=list)


def result_for(seat: Seat, durak: tuple[Seat, ...]) -> Result:
    return Result.DURAK if seat in durak else Result.ESCAPED if durak else Result.DRAW


def people(entries: Iterable[Entry]) -> list[str]:
    """The name of everyone who has played."""
    names = {each.name for entry in entries for each in entry.players if not each.level}
    return sorted(names - {""}, key=str.casefold)


def statistics(entries: Sequence[Entry], name: str | None, apart: bool) -> Statistics:
    """For the person of that name, or with None for whoever sat at this computer.

    `entries` has the newest first. Marked games, such as those with hints, count only `apart`.
    """
    found = Statistics()
    levels: defaultdict[Level, Tally] = defaultdict(Tally)
    names: defaultdict[str, Tally] = defaultdict(Tally)
    faces: dict[str, int] = {}
    for entry in reversed(entries):
        seat = entry.seat if name is None else _seat_of(name, entry)
        if seat is None or entry.durak is None or bool(entry.marks) != apart:
            continue
        result = result_for(seat, entry.durak)
        found.results.append(result)
        others = entry.players[:seat] + entry.players[seat + 1 :]
        met = {each.name: each.avatar for each in others if each.name and not each.level}
        faces |= met
        bots = {each.level for each in others if each.level}
        for tally in (
            found.total,
            *(levels[each] for each in bots),
            *(names[each] for each in met),
        ):
            tally.add(result, entry.epaulettes)
    found.opponents = [(Person("", 0, level), levels[level]) for level in LEVELS if level in levels]
    by_games = sorted(names.items(), key=lambda item: -item[1].games)
    found.opponents += [(Person(each, faces[each], None), tally) for each, tally in by_games]
    return found


def form(results: Sequence[Result]) -> list[tuple[float, float]]:
    """Points across 0 to 1: the share of the latest games in which the player was not the durak."""
    window = form_window(len(results))
    count = min(len(results), _CHART_POINTS)
    points = []
    for index in range(count):
        across = index / (count - 1) if count > 1 else 1.0
        end = 1 + round(across * (len(results) - 1))
        latest = results[max(0, end - window) : end]
        points.append((across, 1 - latest.count(Result.DURAK) / len(latest)))
    return points


def form_window(games: int) -> int:
    """A long history is averaged over more games, or its chart would be all noise."""
    return max(FORM_GAMES, games // 200 * 10)


def _seat_of(name: str, entry: Entry) -> Seat | None:
    for seat, person in enumerate(entry.players):
        if person.name == name and not person.level:
            return seat
    return None
