"""The process in which bots think."""

import math
import os
import queue
import time
from random import Random

import pytest

from net.machine.carrier import Problem
from net.machine.thinker import Thinker
from net.machine.worker import Worker, WorkerError
from tests.notation import random_deal


def test_jobs_run_in_another_process_and_closing_ends_it_in_the_middle_of_one():
    worker = Worker()
    assert worker.submit(os.getpid).result(30) != os.getpid()
    with pytest.raises(ValueError):
        worker.submit(math.sqrt, -1).result(30)
    endless = worker.submit(time.sleep, 600)
    worker.close()
    assert not worker.is_alive
    assert isinstance(endless.exception(0), WorkerError)


def test_a_worker_that_died_is_replaced():
    world = random_deal(Random(0)).world()
    problem = Problem("expert", world.view(world.public.turn), seed=0, think=0.01)
    posted, moves = queue.SimpleQueue(), []
    thinker = Thinker(posted.put)
    try:
        for _ in range(2):
            thinker.think(problem, moves.append)
            posted.get(timeout=30)()
            thinker._worker._process.kill()
            thinker._worker._process.wait()
    finally:
        thinker.close()
    assert [problem.view.refusal(move) for move in moves] == [None, None]
