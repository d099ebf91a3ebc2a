"""A quick share of the simulation. `python -m tests.net.simulation` runs as many as you like."""

import pytest

from net.host.match import Match
from tests.net.simulation import simulate


@pytest.mark.parametrize("seed", range(6))
def test_no_game_is_lost_stuck_seen_differently_or_leaked(seed):
    assert simulate(seed)["games"] > 0


def test_the_simulation_notices_a_watcher_who_is_sent_cards(monkeypatch):
    honest = Match.step_for
    monkeypatch.setattr(Match, "step_for", lambda match, seat, n: honest(match, seat or 0, n))
    with pytest.raises(AssertionError, match="a card leaked"):
        for seed in range(100, 120):
            simulate(seed)
