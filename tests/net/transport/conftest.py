import pytest

from tests.net.transport.loopback import Loopback


@pytest.fixture
def loopback(tmp_path):
    with Loopback(tmp_path) as made:
        yield made
