import pytest

from tests.game.phone.house import CHROMIUM, House, chromium


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        pytest.skip("Chromium is not installed")
    with chromium() as launched:
        yield launched


@pytest.fixture
def house(tmp_path, browser):
    made = House(tmp_path, browser)
    yield made
    made.close()
