"""The process in which bots think."""

import math
import os
import time
from contextlib import closing
from random import Random

import pytest

from engine.bots import choose
from net.protocol.pacing import Problem
from net.runtime.worker import Worker, WorkerError
from net.session.machine import Machine
from tests.notation import random_deal


def test_jobs_run_in_another_process_and_closing_ends_it_in_the_middle_of_one():
    worker = Worker()
    assert worker.submit(os.getpid).result(30) != os.getpid()
    with pytest.raises(ValueError):
        worker.submit(math.sqrt, -1).result(30)
    endless = worker.submit(time.sleep, 600)
    worker.close()
    assert isinstance(endless.exception(0), WorkerError)


def test_a_worker_that_dies_says_so_and_is_replaced():
    with closing(Worker()) as worker:
        assert isinstance(worker.submit(os._exit, 1).exception(30), WorkerError)
        worker._process.wait()
        assert worker.submit(abs, -1).result(30) == 1


def test_a_bot_that_hangs_is_ended_when_it_is_asked_again():
    world = random_deal(Random(0)).world()
    problem = Problem("expert", world.view(world.public.turn), seed=0, think=0.01, attempt=2)
    machine, moves, deadline = Machine(), [], time.monotonic() + 30
    with machine.holdings:
        machine._worker.submit(time.sleep, 600)
        machine.think(problem, moves.append)
        while not moves and time.monotonic() < deadline:
            time.sleep(0.01)
            machine.pump()
    assert moves == [choose("expert", problem.view, 0, 0.01)]
