"""The process that plays the training games while the other learns from them."""

import contextlib
import pickle
from collections.abc import Iterator
from multiprocessing.connection import Connection

import torch

from assets.training.lessons import Steps, play_round
from assets.training.networks import Networks
from assets.training.selfplay import Tables

TABLES = 1024


def set_up_torch(seed: int) -> None:
    torch.manual_seed(seed)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)  # The chances of illegal moves would slow every sum.


def rounds(networks: Networks, seed: int) -> Iterator[Steps]:
    """Self-play without end. The weights are shared, so each decision is made with the newest."""
    context = torch.multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    context.Process(target=_play, args=(theirs, networks, seed), daemon=True).start()
    theirs.close()
    while True:
        yield pickle.loads(ours.recv_bytes())


def _play(pipe: Connection, networks: Networks, seed: int) -> None:
    set_up_torch(seed)
    tables = Tables(TABLES, f"train {seed}")
    with torch.no_grad(), contextlib.suppress(ConnectionError):  # The learner has finished.
        while True:
            # As bytes, so that this waits whenever it is a round ahead.
            pipe.send_bytes(pickle.dumps(play_round(tables, networks)))
