"""The trainer's games and its bookkeeping. Those that need PyTorch skip without it."""

import subprocess
import sys
from random import Random

import numpy as np
import pytest

from assets import ROOT
from assets.training.crew import UNPAID
from assets.training.selfplay import COLUMNS, IS_PAST, LEGAL, SEAT, Tables
from engine.bots.features import WORD, WORDS
from engine.bots.network import WEIGHTS, forward, trained_layers, unpack


def legal_actions(row):
    return [
        index * WORD + bit
        for index, word in enumerate(row[LEGAL])
        for bit in range(WORD)
        if word >> bit & 1
    ]


def rows_of(tables):
    return [tables.rows[at : at + COLUMNS] for at in range(0, len(tables.rows), COLUMNS)]


def test_every_row_is_a_real_choice_and_a_finished_game_is_paid():
    rng, tables, games = Random(1), Tables(8, "seed", [1, 1, 1, 1]), 0
    for _ in range(200):
        rows = rows_of(tables)
        assert all(len(legal_actions(row)) > 1 for row in rows)
        assert not any(row[IS_PAST] and row[SEAT] == 0 for row in rows)
        tables.play([rng.choice(legal_actions(row)) for row in rows])
        assert len({table for table, _, paid in tables.paid if paid < 1}) == tables.games
        games += tables.games
    assert games > 8


@pytest.fixture
def torch():
    return pytest.importorskip("torch", reason="the trainer needs the `train` extra")


def test_a_decision_is_credited_with_what_followed_for_its_own_seat(torch):
    from assets.training.lessons import TRACE, Decision, judge

    # At two tables: seats 0, 1 and 0 decide, or 1, 0 and 0. Then seat 1 is the durak.
    rows, payoffs = torch.zeros(4, 2, COLUMNS, dtype=torch.long), torch.full((4, 2, 8), UNPAID)
    rows[1, 0, SEAT] = rows[0, 1, SEAT] = 1
    payoffs[3, :, 0], payoffs[3, :, 1] = 1, 0
    values = torch.tensor([0.5, 0.4, 0.8, 0.3])[:, None].expand(4, 2)
    steps = zip(rows, payoffs, values, values, values, strict=True)
    returns = judge([Decision(*step) for step in steps]).returns
    assert returns.tolist() == pytest.approx([0.8 + TRACE * 0.2, 0])


def test_a_grown_network_answers_as_the_shipped_one_does(torch):
    from assets.training.networks import DEVICE, bits_of, from_the_shipped

    rows = [row[:WORDS] for row in rows_of(Tables(8, "seed", [1, 0, 0, 0]))]
    shipped = trained_layers()
    player, _critic = from_the_shipped(len(shipped[-1][0]) + 16, len(shipped) // 2)
    answers = forward(player, bits_of(torch.tensor(rows, device=DEVICE)).float())
    assert answers.numpy(force=True) == pytest.approx(forward(shipped, unpack(rows)), abs=1e-3)


@pytest.mark.usefixtures("torch")
def test_the_command_makes_weights_of_the_shipped_shape(tmp_path):
    options = ["--seconds", "1", "--tables", "32", "--jobs", "2"]
    command = [sys.executable, "-m", "assets.training", tmp_path, *options]
    done = subprocess.run(command, cwd=ROOT.parent, capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stderr) == (0, "")
    with np.load(tmp_path / WEIGHTS) as made:
        shapes = [made[f"weights{layer}"].shape for layer in range(len(made) // 3)]
    assert shapes == [weights.shape for weights, _ in trained_layers()]
