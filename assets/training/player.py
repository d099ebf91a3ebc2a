"""Plays the training games in another process, while this one learns from them."""

from collections.abc import Iterator
from contextlib import closing
from functools import cache

import torch

from assets.training.lessons import Steps, play_round
from assets.training.networks import Networks
from assets.training.selfplay import Tables
from net import Worker

TABLES = 1024


def set_up_torch(seed: int) -> None:
    torch.manual_seed(seed)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)  # The chances of illegal moves would slow every sum.


def rounds(networks: Networks, seed: int) -> Iterator[Steps]:
    """Self-play without end. Each round is played while the one before it is being learnt."""
    with closing(Worker()) as worker:
        job = worker.submit(_play, networks.snapshot(), seed)
        while True:
            steps = job.result()
            job = worker.submit(_play, networks.snapshot(), seed)
            yield steps


def _play(networks: Networks, seed: int) -> Steps:
    return play_round(_tables(seed), networks)


@cache
def _tables(seed: int) -> Tables:
    """The worker's own: its games go on from one round to the next."""
    set_up_torch(seed)
    return Tables(TABLES, f"train {seed}")
