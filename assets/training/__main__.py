"""Goes on from the shipped weights. One process learns, on a GPU if there is one; the rest play."""

import argparse
import os
import random
import time
from collections import deque
from itertools import count
from pathlib import Path

import numpy as np
import torch

from assets.training.crew import Crew, hire
from assets.training.learner import Learner
from assets.training.lessons import HORIZON, Decision, decide, judge
from assets.training.networks import DEVICE, Networks, from_the_shipped, frozen, load_networks
from assets.training.selfplay import Company

WARM_UP_STEPS = 200
STEPS_A_PAST_SELF = 200


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m assets.training", description=__doc__)
    add, others = parser.add_argument, max(1, (os.process_cpu_count() or 1) - 1)
    add("folder", type=Path, help="where the weights and the checkpoint go")
    add("--resume", type=Path, metavar="FOLDER", help="start from the checkpoint there")
    add("--seconds", type=float, default=6600, help="how long to train")
    add("--report", type=float, default=60, help="seconds between reports, each with a save")
    add("--rate", type=float, nargs=2, default=[1e-3, 0], help="first and last learning rate")
    add("--curiosity", type=float, nargs=2, default=[0.04, 0.01], help="and entropy bonus")
    add("--league", type=float, nargs=4, default=[60, 10, 15, 15], help="shares of the company")
    add("--width", type=int, help="grow to this many neurons in a layer")
    add("--blocks", type=int, help="and to this many pairs of hidden layers")
    add("--jobs", type=int, default=others, help="processes that play")
    add("--tables", type=int, default=2048, help="for each of them")
    add("--seed", type=int, default=1)
    return parser.parse_args()


def report(seconds: float, steps: int, crew: Crew, losses: list[torch.Tensor]) -> None:
    entropy, critic, clipped = torch.stack(losses).mean(0).tolist()
    scores = {
        company.name.lower(): results
        for company in list(Company)[1:]
        if (results := [result for met, result in crew.duels if met == company])
    }
    print(
        f"{seconds:4.0f} s  {crew.games:,} games  {steps:,} steps  entropy {entropy:.3f}"
        f"  critic {critic:.4f}  clipped {clipped:.3f}",
        *(f" against {name} {np.mean(results):.1%}" for name, results in scores.items()),
        flush=True,
    )
    losses.clear()
    crew.duels.clear()


def train(networks: Networks, crew: Crew, options: argparse.Namespace) -> None:
    learner, selves = Learner(networks), [frozen(networks.player)]
    steps: deque[Decision] = deque(maxlen=HORIZON)
    losses: list[torch.Tensor] = []
    past, began, saved = selves[0], time.monotonic(), 0.0
    for number in count(1):
        rows, payoffs = (torch.tensor(each, device=DEVICE) for each in crew.questions())
        steps.append(decide(rows, payoffs, networks, past))
        crew.answer(steps[-1].actions.numpy(force=True))
        if len(steps) < HORIZON:
            continue
        # The crew plays on meanwhile.
        seconds = time.monotonic() - began
        rate = np.interp(seconds, [0, options.seconds], options.rate)
        rate *= min(1, number / WARM_UP_STEPS)
        curiosity = np.interp(seconds, [0, options.seconds], options.curiosity)
        losses.append(learner.learn(judge(list(steps)), float(rate), float(curiosity)))
        if number % STEPS_A_PAST_SELF == 0:
            past = random.choice(selves)
        if seconds >= min(saved + options.report, options.seconds):
            networks.save(options.folder)
            selves.append(frozen(networks.player))
            report(seconds, number, crew, losses)
            saved = seconds
        if seconds >= options.seconds:
            return


def main() -> None:
    options = parse_options()
    random.seed(options.seed)
    torch.manual_seed(options.seed)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)  # The chances of illegal moves would slow every sum.
    if options.resume:
        networks = load_networks(options.resume)
    else:
        networks = from_the_shipped(options.width, options.blocks)
    with hire(options.jobs, options.tables, options.seed, tuple(options.league)) as crew:
        train(networks, crew, options)


if __name__ == "__main__":
    main()
