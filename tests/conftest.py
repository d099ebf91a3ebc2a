"""What every test shares, and the options that scale the quick random tests up to long runs."""

import sys

import pytest

from tests.net.party import Party


def pytest_addoption(parser):
    parser.addoption("--bot-games", type=int, default=30, help="games under random options")
    parser.addoption("--phone-games", action="store_true", help="whole ones, in a browser")
    parser.addoption("--monkey", type=int, default=30, help="random acts on each screen")


def pytest_runtest_setup(item):
    if item.get_closest_marker("lazy_imports") and not hasattr(sys, "get_lazy_imports"):
        pytest.skip("this Python imports everything at once")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test may touch the home folder of whoever runs it."""
    monkeypatch.setenv("DURAK_HOME", str(tmp_path))
    return tmp_path


@pytest.fixture
def party(tmp_path):
    """Makes a `Party` whose computers have disks."""
    parties = []

    def make(*arguments, **options):
        parties.append(Party(tmp_path / str(len(parties)), *arguments, **options))
        return parties[-1]

    yield make
    for person in (person for each in parties for person in each.people):
        person.kill()
        person.launcher.shutdown()
