import pytest

from game.ui.i18n import _
from tests.game.driver import Driver


@pytest.fixture
def driver(tmp_path):
    """A window with no scene yet, whose home is a fresh folder."""
    window = Driver(tmp_path)
    yield window
    window.close()
    _.speak("en")
