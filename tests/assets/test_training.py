"""The trainer's games and its bookkeeping. Those that need PyTorch skip without it."""

import subprocess
import sys
from random import Random

import numpy as np
import pytest

from assets import ROOT
from assets.training.selfplay import COLUMNS, ENDED, LEGAL, SEAT, SEATS, Tables
from engine.bots.features import WORD
from engine.bots.network import WEIGHTS, trained_layers


def legal_actions(row):
    return [
        index * WORD + bit
        for index, word in enumerate(row[LEGAL])
        for bit in range(WORD)
        if word >> bit & 1
    ]


def test_every_row_is_a_real_choice_and_a_finished_game_is_marked_and_paid():
    rng, tables, finished = Random(1), Tables(8, "seed"), []
    for _ in range(200):
        rows = [tables.rows[at : at + COLUMNS] for at in range(0, len(tables.rows), COLUMNS)]
        assert [table for table, row in enumerate(rows) if row[ENDED]] == [t for t, _ in finished]
        assert all(len(legal_actions(row)) > 1 for row in rows)
        tables.play([rng.choice(legal_actions(row)) for row in rows])
        finished = tables.finished
        assert all(0 < sum(payoffs) < len(payoffs) for _, payoffs in finished)


@pytest.fixture
def torch():
    return pytest.importorskip("torch", reason="the trainer needs the `train` extra")


def test_a_decision_is_credited_with_what_followed_for_its_own_seat(torch):
    from assets.training.lessons import TRACE, Steps, judge

    # Seats 0, 1 and 0 decide, seat 1 is the durak, and a new game begins.
    rows, payoffs = torch.zeros(4, 1, COLUMNS, dtype=torch.long), torch.zeros(4, 1, SEATS)
    rows[1, 0, SEAT] = rows[3, 0, ENDED] = payoffs[3, 0, 0] = 1
    values = torch.tensor([[0.5], [0.4], [0.8], [0.5]])
    lessons = judge(Steps(rows, torch.arange(4)[:, None], values, values, payoffs))
    returns = dict(zip(lessons.actions.tolist(), lessons.returns.tolist(), strict=True))
    assert returns == pytest.approx({0: 0.8 + TRACE * 0.2, 1: 0, 2: 1})


def test_the_sparse_product_and_its_gradient_are_those_of_the_full_matrix(torch):
    from assets.training.bits import Bits

    from assets.training.networks import bits_of

    torch.manual_seed(0)
    words = torch.randint(1 << WORD, (9, 3)) * torch.randint(2, (9, 3))
    weights, slope = torch.randn(2 * WORD, 4, requires_grad=True), torch.randn(9, 4)
    products = Bits(words) @ weights, bits_of(words[:, :2]).float() @ weights
    torch.testing.assert_close(*products)
    torch.testing.assert_close(*(torch.autograd.grad(each, weights, slope) for each in products))


@pytest.mark.usefixtures("torch")
def test_the_command_makes_weights_of_the_shipped_shape(tmp_path):
    command = [sys.executable, "-m", "assets.training", tmp_path, "--seconds", "1"]
    done = subprocess.run(command, cwd=ROOT.parent, capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stderr) == (0, "")
    with np.load(tmp_path / WEIGHTS) as made:
        shapes = [made[f"weights{layer}"].shape for layer in range(len(made) // 3)]
    assert shapes == [weights.shape for weights, _ in trained_layers()]
