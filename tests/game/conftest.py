import pytest

from game import i18n
from tests.game.driver import Driver


@pytest.fixture
def driver(tmp_path, monkeypatch):
    """A window with no scene yet, whose home is a fresh folder."""
    monkeypatch.setenv("DURAK_HOME", str(tmp_path))
    window = Driver(tmp_path)
    yield window
    window.close()
    i18n.set_language("en")
