"""The process in which bots think."""

import math
import os
import queue
import time
from copy import replace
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
    assert isinstance(endless.exception(0), WorkerError)


def test_a_worker_that_died_says_so_and_is_replaced_when_asked_again():
    world = random_deal(Random(0)).world()
    problem = Problem("expert", world.view(world.public.turn), seed=0, think=0.01)
    posted, moves = queue.SimpleQueue(), []
    thinker = Thinker(posted.put)
    try:
        for attempt in 1, 1, 2:
            thinker.think(replace(problem, attempt=attempt), moves.append)
            posted.get(timeout=30)()
            thinker._worker._process.kill()
            thinker._worker._process.wait()
    finally:
        thinker.close()
    assert moves == [moves[0], None, moves[0]]
    assert problem.view.refusal(moves[0]) is None
