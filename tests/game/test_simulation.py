"""A quick share of `python -m tests.game.simulation`."""

import pytest

from tests.game.simulation import Window
from tests.net.simulation import simulate


@pytest.mark.parametrize("seed", range(2))
def test_a_window_shows_whatever_befalls_its_table(seed, tmp_path):
    assert simulate(seed, Window)["games"] > 0
