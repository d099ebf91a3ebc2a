"""The commands `solve`, `arena` and `bot`."""

import argparse
import sys
import zlib
from contextlib import closing
from pathlib import Path
lazy import json

lazy from tqdm import tqdm

from engine.bots import LEVELS, choose
from engine.rules import CLASSIC
from game.cli.options import (
    Commands,
    UserError,
    add_jobs_option,
    add_number,
    add_rules_option,
    check_seats,
    load_record,
    seconds,
)
lazy from engine.moves import DONE, Move
lazy from engine.solver import Solver, Value, is_solvable
lazy from engine.world import World
lazy from game.arena.match import play_match
lazy from game.arena.pool import use_one_core
lazy from game.arena.protocol import LONGEST_REQUEST, read_request, write_answer
lazy from game.arena.referee import Contest, EntrantError
lazy from game.arena.scores import Showing

THINK = 0.15
MAX_THINK = 60
SOLVE_BUDGET = 1_000_000
PATIENCE = 30


def add_commands(commands: Commands) -> None:
    parser = commands.add_parser("solve", help="solve the endgame in which a record stops")
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("--json", action="store_true", help="print the answer as a JSON line")
    add_number(parser, "--budget", 1, 10**9, SOLVE_BUDGET, "the most positions to look at")
    parser.set_defaults(run=solve)

    parser = commands.add_parser("arena", help="play bots against each other")
    parser.add_argument(
        "entrants", nargs="+", type=_entrant, metavar="BOT", help="a level, or cmd:COMMAND"
    )
    add_rules_option(parser)
    _add_think(parser)
    add_number(parser, "--games", 1, 10**9, 200, "games in all")
    add_number(parser, "--seed", 0, 2**64, 0, "which deals are played")
    add_jobs_option(parser)
    add_number(parser, "--patience", 1, 3600, PATIENCE, "seconds until an outside bot forfeits")
    parser.add_argument("--json", action="store_true", help="print a JSON line for each bot")
    parser.set_defaults(run=arena)

    parser = commands.add_parser("bot", help="answer the bot protocol on standard input and output")
    parser.add_argument("level", choices=LEVELS, metavar="LEVEL", help=", ".join(LEVELS))
    _add_think(parser)
    parser.set_defaults(run=bot)


def solve(args: argparse.Namespace) -> int:
    world = load_record(args.file).world()
    public = world.public
    if public.durak is not None:
        raise UserError(f"{args.file}: the game is over, so there is nothing to solve")
    if public.talon > 1:
        raise UserError(f"{args.file}: the talon may hold one card, and it holds {public.talon}")
    if public.talon and public.trump_card is None:
        raise UserError(f"{args.file}: the talon's last card lies face down, so it is not known")
    if not is_solvable(public):
        raise UserError(f"{args.file}: more than two seats are still in the game")
    solution = _solve_honestly(world, args.budget)
    value, best = (solution[0].name.lower(), str(solution[1])) if solution else ("unknown", None)
    if args.json:
        print(json.dumps({"seat": public.turn, "value": value, "best": best}))
    elif best:
        print(f"Seat {public.turn}: {value}, by {best}")
    else:
        print(f"Seat {public.turn}: unknown after {args.budget:,} positions; raise --budget")
    return 0


def _solve_honestly(world: World, budget: int) -> tuple[Value, Move] | None:
    """Under `cheating` a seat may be asked only so that it can look, and then it says Done."""
    view, later = world.view(world.public.turn).honest(), world.copy()
    solver = Solver(view, budget)
    if view.seat in view.public.awaited():
        return solver.best(view.public)
    while later.public.table and not later.public.honest().awaited():
        later.play(later.public.turn, DONE)
    value = solver.value(later.public.honest())
    return None if value is None else (value, DONE)


def arena(args: argparse.Namespace) -> int:
    match = Contest(
        tuple(args.entrants), args.rules or CLASSIC, args.seed, args.think, args.patience
    )
    check_seats(match.rules, len(match.entrants))
    use_one_core()
    scores = [Showing(name) for name in match.entrants]
    try:
        with closing(play_match(match, args.games, args.jobs)) as results:
            for result in tqdm(results, total=args.games, unit="game", leave=False, disable=None):
                for place, score in enumerate(scores):
                    score.games += 1
                    score.duraks += place in result.duraks
                    score.draws += not result.duraks
                    if place == result.forfeiter:
                        score.forfeits += 1
                        tqdm.write(f"{score.name} forfeits: {result.fault}", file=sys.stderr)
    except EntrantError as error:
        raise UserError(str(error)) from None
    print("\n".join(map(_json_line, scores)) if args.json else _table(scores))
    return 0


def bot(args: argparse.Namespace) -> int:
    use_one_core()
    lines = iter(lambda: sys.stdin.buffer.readline(LONGEST_REQUEST + 1), b"")
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            view = read_request(line)
        except ValueError as error:
            raise UserError(f"line {number}: {error}") from None
        move = choose(args.level, view, zlib.crc32(line), args.think)
        print(write_answer(move).decode(), flush=True)
    return 0


def _entrant(text: str) -> str:
    if text not in LEVELS and not text.startswith("cmd:"):
        raise argparse.ArgumentTypeError(f"{text!r} is not {', '.join(LEVELS)} or cmd:COMMAND")
    return text


def _add_think(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--think",
        type=seconds(MAX_THINK),
        default=THINK,
        metavar="SECONDS",
        help=f"about the longest that a level spends on a move (default {THINK})",
    )


def _json_line(score: Showing) -> str:
    rates = {"durak_rate": score.durak_rate._asdict(), "score": score.score._asdict()}
    return json.dumps(vars(score) | rates)


def _table(scores: list[Showing]) -> str:
    rows = [("bot", "the durak (95% interval)", "score, a draw being half", "forfeits")]
    rows += [(one.name, str(one.durak_rate), str(one.score), str(one.forfeits)) for one in scores]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["   ".join(map(str.ljust, row, widths, strict=True)).rstrip() for row in rows]
    return "\n".join([*lines, f"games: {scores[0].games:,}, drawn: {scores[0].draws:,}"])
