"""Finds the puzzles in `assets/puzzles`, in games between bots: `python -m assets.make.puzzles`."""

import json
import math
from collections.abc import Iterable, Iterator
from itertools import count
from random import Random
from typing import NamedTuple

from tqdm import tqdm

from assets import ROOT
from engine.bots import Level, choose
from engine.bots.casual import casual_move
from engine.deal import Deal, deal_game
from engine.record import Record, read_record, write_record
from engine.rules import CLASSIC
from engine.solver import OverBudgetError, Solver, is_endgame
from engine.study.puzzles import Theme, difficulty, puzzle_at, solver_view, theme_of, winning_moves


class Band(NamedTuple):
    least_bits: float
    most_bits: float
    hand_sizes: range


GRADES = {
    "easy": Band(0, 4.5, range(2, 4)),
    "medium": Band(4.5, 7.5, range(3, 5)),
    "hard": Band(7.5, 11.5, range(3, 7)),
    "fiendish": Band(11.5, math.inf, range(4, 8)),
}
PLAYERS: tuple[Level, ...] = ("novice", "casual", "casual")
SETS, SEEDS_A_SET = 5, 10**6
LEAST_RATING, RATING_A_BIT = 600, 80
IN_A_GRADE = 30  # in each set
DEFENCES_IN_A_GRADE = 9
DEFENCES_ALIKE = 2  # with the same numbers of cards: small ones all turn on the same trick
FEWEST_CHOICES = 3
# Well within what a bot searches for one move, so that the puzzle's opponent is perfect.
PROOF_BUDGET = 8_000
GRADING_BUDGET = 200_000


class Find(NamedTuple):
    bits: float
    puzzle: Record


def endgames(seed: int) -> Iterator[Record]:
    """One game's endgames at each lead and at the first answer to it."""
    rng = Random(seed)
    deal = deal_game(CLASSIC, 2, rng.randbytes(32), dealer=0)
    world = deal.world()
    while (public := world.public).durak is None:
        if is_endgame(public) and len(public.plays) <= 1:
            yield puzzle_at(Record(deal, public.log), len(public.log))
        level = rng.choice(PLAYERS)
        world.play(public.turn, choose(level, world.view(public.turn), rng.getrandbits(32), 0))


def is_puzzle(position: Record) -> bool:
    """Exactly one of several moves wins, and it is not the habitual one."""
    view = solver_view(position)
    if len(view.legal()) < FEWEST_CHOICES:
        return False
    try:
        winning = winning_moves(Solver(view, PROOF_BUDGET), view)
    except OverBudgetError:
        return False
    return len(winning) == 1 and winning[0] != casual_move(view)


def hand_sizes(position: Record) -> tuple[int, ...]:
    return tuple(sorted(hand.bit_count() for hand in position.deal.hands))


def has_room(grade: str, finds: list[Find], position: Record) -> bool:
    defences = [hand_sizes(find.puzzle) for find in finds if find.puzzle.moves]
    sizes = hand_sizes(position)
    is_surplus = len(defences) == DEFENCES_IN_A_GRADE or defences.count(sizes) == DEFENCES_ALIKE
    if len(finds) == IN_A_GRADE or (position.moves and is_surplus):
        return False
    return all(size in GRADES[grade].hand_sizes for size in sizes)


def place(position: Record, found: dict[str, list[Find]]) -> bool:
    """Adds the position to the grade that it belongs in, if it is a puzzle and there is room."""
    open_grades = [grade for grade, finds in found.items() if has_room(grade, finds, position)]
    if not open_grades or not is_puzzle(position):
        return False
    bits = difficulty(position, GRADING_BUDGET)
    for grade in open_grades:
        if GRADES[grade].least_bits <= bits < GRADES[grade].most_bits:
            found[grade].append(Find(bits, position))
            return True
    return False


def find_set(seeds: Iterable[int], known: set[Deal]) -> dict[str, list[Find]]:
    """For each grade, the easiest first."""
    found: dict[str, list[Find]] = {grade: [] for grade in GRADES}
    # A game gives at most one puzzle, so that none is the continuation of another.
    fruitful = (
        seed
        for seed in seeds
        if any(each.deal not in known and place(each, found) for each in endgames(seed))
    )
    for _ in tqdm(range(IN_A_GRADE * len(GRADES)), unit="puzzle", disable=None):
        next(fruitful)
        known |= {find.puzzle.deal for finds in found.values() for find in finds}
    return {grade: sorted(finds, key=lambda each: each.bits) for grade, finds in found.items()}


def facts(puzzle: Record) -> tuple[int, Theme, str]:
    """Its rating, its theme and its answer."""
    view = solver_view(puzzle)
    [answer] = winning_moves(Solver(view, PROOF_BUDGET), view)
    rating = LEAST_RATING + round(RATING_A_BIT * difficulty(puzzle, GRADING_BUDGET))
    return rating, theme_of(view, answer), str(answer)


def main() -> None:
    """Players' progress follows the cards, so the puzzles that are there are kept."""
    folder = ROOT / "puzzles"

    def kept() -> dict[str, Record]:
        files = sorted(folder.glob("*/*.durak"), key=lambda file: (file.parent, int(file.stem)))
        return {f"{file.parent.name}/{file.stem}": read_record(file.read_bytes()) for file in files}

    while (sets := len(kept()) // len(GRADES) // IN_A_GRADE) < SETS:
        known = {puzzle.deal for puzzle in kept().values()}
        for grade, finds in find_set(count(sets * SEEDS_A_SET), known).items():
            (folder / grade).mkdir(parents=True, exist_ok=True)
            for number, find in enumerate(finds, sets * IN_A_GRADE + 1):
                (folder / grade / f"{number:02}.durak").write_bytes(write_record(find.puzzle))
    lines = (f"{json.dumps(name)}: {json.dumps(facts(each))}" for name, each in kept().items())
    (folder / "index.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
