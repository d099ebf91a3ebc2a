"""The `arcade` command: a run in the window, or a bot's runs with none."""

import argparse
from contextlib import closing
from datetime import date
from functools import partial
lazy import json

lazy from tqdm import tqdm

from engine.arcade import ROADS, SEEDS, daily_seed
from engine.bots import LEVELS
from game.cli import options
from game.cli.options import Commands, UserError
from game.cli.window import run_window
lazy from engine.arcade.autoplay import play_run
lazy from engine.arcade.run import Run
lazy from game.arena.pool import shared_out
lazy from game.arena.scores import rate
lazy from game.scenes.router import Router


def add_commands(commands: Commands) -> None:
    parser = commands.add_parser("arcade", help="play a run, or let a bot play many")
    which = parser.add_mutually_exclusive_group()
    seed = options.whole_number(0, SEEDS - 1)
    which.add_argument("--seed", type=seed, metavar="N", help="the run, or a bot's first")
    which.add_argument("--daily", action="store_true", help="today's run")
    parser.add_argument("--bot", choices=LEVELS, help="open no window, and store nothing")
    options.add_number(parser, "--runs", 1, 10**6, 1, "with --bot: runs, on the seeds that follow")
    options.add_number(parser, "--road", 1, ROADS, 1, "with --bot: how hard they are")
    options.add_jobs_option(parser)
    parser.add_argument("--json", action="store_true", help="with --bot: a line for each run")
    parser.set_defaults(run=_arcade)


def _arcade(args: argparse.Namespace) -> int:
    if args.bot:
        return _let_a_bot_play(args)
    if args.json or args.runs > 1 or args.road > 1:
        raise UserError("--runs, --road and --json go with --bot")

    def enter(go: Router) -> None:
        go.arcade()
        if args.daily:
            go.hall.play_daily()
        elif args.seed is not None:
            go.hall.play_seed(args.seed)

    return run_window(enter)


def _let_a_bot_play(args: argparse.Namespace) -> int:
    first = daily_seed(date.today()) if args.daily else args.seed or 0
    seeds, job = range(first, first + args.runs), partial(play_run, args.bot, road=args.road)
    early: dict[int, Run] = {}
    runs: list[Run] = []
    with closing(shared_out(job, seeds, args.jobs)) as results:
        for result in tqdm(results, total=args.runs, unit="run", leave=False, disable=None):
            early[result.seed] = result
            while run := early.pop(first + len(runs), None):
                runs.append(run)
                tqdm.write(json.dumps(_facts(run)) if args.json else _sentence(run))
    if not args.json:
        print(f"Cleared: {rate(sum(run.is_cleared for run in runs), len(runs))}")
    return 0


def _facts(run: Run) -> dict[str, object]:
    """`stage` is the last that was reached, from 1."""
    return {
        "seed": run.seed,
        "cleared": run.is_cleared,
        "stage": len(run.path),
        "score": run.score,
        "charms": run.charms,
    }


def _sentence(run: Run) -> str:
    end = "cleared" if run.is_cleared else f"ended at stage {len(run.path)}"
    return f"Seed {run.seed}: {end}, with {run.score:,} points"
