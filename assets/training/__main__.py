"""Trains on two cores: one process plays, and one learns. It saves into a folder once a minute."""

import argparse
import time
from pathlib import Path

import numpy as np
import torch

from assets.training.learner import Learner
from assets.training.lessons import Steps, judge
from assets.training.networks import Networks, load_networks, new_networks
from assets.training.player import rounds, set_up_torch
from assets.training.selfplay import ENDED, TRIAL

BATCHES_A_ROUND = 6
WARM_UP_SECONDS = 10
SAVE_SECONDS = 60


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m assets.training", description=__doc__)
    add = parser.add_argument
    add("folder", type=Path, help="where the weights and the checkpoint go")
    add("--resume", type=Path, metavar="FOLDER", help="start from the checkpoint there")
    add("--seconds", type=float, default=6600, help="how long to train")
    add("--rate", type=float, nargs=2, default=[1.5e-3, 0], help="first and last learning rate")
    add("--curiosity", type=float, nargs=2, default=[0.06, 0.015], help="and entropy bonus")
    add("--width", type=int, default=192, help="neurons in a layer")
    add("--blocks", type=int, default=1, help="pairs of hidden layers")
    add("--seed", type=int, default=1)
    return parser.parse_args()


class Report:
    """How far training has come."""

    def __init__(self) -> None:
        self.games = self.decisions = 0
        self.losses: list[torch.Tensor] = []
        self._trials: list[torch.Tensor] = []

    def add(self, steps: Steps) -> None:
        ended = steps.rows[:, :, ENDED] != 0
        self.games += int(ended.sum())
        self.decisions += ended.numel()
        self._trials.append(steps.payoffs[:, :, 0][ended & (steps.rows[:, :, TRIAL] != 0)])

    def show(self, seconds: float) -> None:
        entropy, critic, clipped = torch.stack(self.losses).mean(0).tolist()
        print(
            f"{seconds:4.0f} s  {self.games:,} games  {self.decisions:,} decisions"
            f"  entropy {entropy:.3f}  critic {critic:.4f}  clipped {clipped:.3f}"
            f"  against casual {torch.cat(self._trials).mean():.1%}",
            flush=True,
        )
        self.losses.clear()
        self._trials.clear()


def train(networks: Networks, options: argparse.Namespace) -> None:
    learner, report = Learner(networks), Report()
    began, saved = time.monotonic(), 0.0
    for steps in rounds(networks, options.seed):
        report.add(steps)
        lessons = judge(steps)
        seconds = time.monotonic() - began
        rate = np.interp(seconds, [0, options.seconds], options.rate)
        rate *= min(1, seconds / WARM_UP_SECONDS)
        curiosity = np.interp(seconds, [0, options.seconds], options.curiosity)
        for batch in range(BATCHES_A_ROUND):
            part = slice(batch, None, BATCHES_A_ROUND)
            report.losses.append(learner.learn(lessons, part, float(rate), float(curiosity)))
        if seconds >= min(saved + SAVE_SECONDS, options.seconds):
            networks.save(options.folder)
            report.show(seconds)
            saved = seconds
        if seconds >= options.seconds:
            return


def main() -> None:
    options = parse_options()
    set_up_torch(options.seed)
    if options.resume:
        networks = load_networks(options.resume)
    else:
        networks = new_networks(options.width, options.blocks)
    train(networks, options)


if __name__ == "__main__":
    main()
