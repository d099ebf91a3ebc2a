"""The trainer's games and its bookkeeping. Those that need PyTorch skip without it."""

from random import Random

import pytest

from assets.training.selfplay import COLUMNS, ENDED, LEGAL, SEAT, SEATS, Tables
from engine.bots.features import WORD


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
        finished = tables.play([rng.choice(legal_actions(row)) for row in rows])
        assert all(0 < sum(payoffs) < len(payoffs) for _, payoffs in finished)


def test_a_decision_is_credited_with_what_followed_for_its_own_seat():
    torch = pytest.importorskip("torch", reason="the trainer needs the `train` extra")
    from assets.training.learner import TRACE, Steps, judge

    # Seats 0, 1 and 0 decide, seat 1 is the durak, and a new game begins.
    rows, payoffs = torch.zeros(4, 1, COLUMNS, dtype=torch.long), torch.zeros(4, 1, SEATS)
    rows[1, 0, SEAT] = rows[3, 0, ENDED] = payoffs[3, 0, 0] = 1
    values = torch.tensor([[0.5], [0.4], [0.8], [0.5]])
    lessons = judge(Steps(rows, torch.arange(4)[:, None], values, values, payoffs))
    returns = dict(zip(lessons.actions.tolist(), lessons.returns.tolist(), strict=True))
    assert returns == pytest.approx({0: 0.8 + TRACE * 0.2, 1: 0, 2: 1})
