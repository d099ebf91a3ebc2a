"""The training loop. It writes `master.npz` and a checkpoint into a folder, once a minute."""

import argparse
import os
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch

from assets.training.learner import Learner, Lessons, Steps, judge, new_networks
from assets.training.selfplay import ENDED, TRIAL
from assets.training.workers import Workers
from engine.bots.network import WEIGHTS, pack

STEPS_A_ROUND = 48
WARM_UP_SECONDS = 5
REPORT_SECONDS = 20
SAVE_SECONDS = 60


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m assets.training", description=__doc__)
    add = parser.add_argument
    add("folder", type=Path, help="where the weights and the checkpoint go")
    add("--resume", type=Path, metavar="FOLDER", help="start from the checkpoint there")
    add("--seconds", type=float, default=600, help="how long to train")
    add("--rate", type=float, nargs=2, default=[6e-4, 0], help="first and last learning rate")
    add("--curiosity", type=float, nargs=2, default=[0.05, 0.01], help="and entropy bonus")
    add("--width", type=int, default=384, help="neurons in a layer")
    add("--blocks", type=int, default=3, help="pairs of hidden layers")
    add("--processes", type=int, default=max(1, (os.cpu_count() or 1) - 1))
    add("--games", type=int, default=1024, help="games at a time in each process")
    add("--threads", type=int, default=1, help="for learning without a GPU")
    add("--seed", type=int, default=1)
    return parser.parse_args()


def play_round(
    workers: Workers, learner: Learner, device: torch.device, meanwhile: Iterator[None]
) -> Steps:
    """Move every game on by some decisions, and learn while the workers are busy."""
    exchange = workers.exchange
    steps = []
    for _ in range(STEPS_A_ROUND):
        workers.wait()
        rows = torch.tensor(exchange.rows, device=device)
        payoffs = torch.tensor(exchange.payoffs, device=device)
        actions, log_chances = learner.act(rows)
        exchange.actions[:] = actions.cpu().numpy()
        workers.start()
        steps.append((rows, actions, log_chances, learner.value(rows), payoffs))
        next(meanwhile, None)
    return Steps(*map(torch.stack, zip(*steps, strict=True)))


class Report:
    """Prints, now and then, how far training has come."""

    def __init__(self) -> None:
        self.games = self.decisions = 0
        self.losses: list[torch.Tensor] = []
        self._trials: list[torch.Tensor] = []
        self._due = REPORT_SECONDS

    def add(self, steps: Steps, seconds: float) -> None:
        ended = steps.rows[:, :, ENDED] != 0
        self.games += int(ended.sum())
        self.decisions += ended.numel()
        self._trials.append(steps.payoffs[:, :, 0][ended & (steps.rows[:, :, TRIAL] != 0)])
        if seconds < self._due or not self.losses:
            return
        entropy, critic, clipped = torch.stack(self.losses).mean(0).tolist()
        print(
            f"{seconds:4.0f} s  {self.games:,} games  {self.decisions:,} decisions"
            f"  entropy {entropy:.3f}  critic {critic:.4f}  clipped {clipped:.3f}"
            f"  against casual {torch.cat(self._trials).mean():.1%}",
            flush=True,
        )
        self.losses.clear()
        self._trials.clear()
        self._due += REPORT_SECONDS


def save(learner: Learner, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, layers in learner.networks.items():
        copies = [(weights.detach().cpu(), bias.detach().cpu()) for weights, bias in layers]
        torch.save(copies, folder / f"{name}.pt")
        if name == "player":
            arrays = pack([(weights.numpy(), bias.numpy()) for weights, bias in copies])
            np.savez_compressed(folder / WEIGHTS, allow_pickle=False, **arrays)


def main() -> None:
    options = parse_options()
    workers = Workers(options.processes, options.games, options.seed)
    torch.manual_seed(options.seed)
    torch.set_num_threads(options.threads)
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    networks = new_networks(options.width, options.blocks)
    if options.resume:
        networks = {name: torch.load(options.resume / f"{name}.pt") for name in networks}
    learner, report = Learner(networks, device), Report()
    began = time.monotonic()

    def study(lessons: Lessons) -> Iterator[None]:
        seconds = time.monotonic() - began
        rate = np.interp(seconds, [0, WARM_UP_SECONDS, options.seconds], [0, *options.rate])
        curiosity = np.interp(seconds, [0, options.seconds], options.curiosity)
        size = len(lessons.rows) // STEPS_A_ROUND
        for start in range(0, size * STEPS_A_ROUND, size):
            part = slice(start, start + size)
            report.losses.append(learner.learn(lessons, part, float(rate), float(curiosity)))
            yield

    meanwhile: Iterator[None] = iter(())
    saved = 0.0
    while saved < options.seconds:
        steps = play_round(workers, learner, device, meanwhile)
        meanwhile = study(judge(steps))
        seconds = time.monotonic() - began
        report.add(steps, seconds)
        if seconds >= min(saved + SAVE_SECONDS, options.seconds):
            save(learner, options.folder)
            saved = seconds


if __name__ == "__main__":
    main()
