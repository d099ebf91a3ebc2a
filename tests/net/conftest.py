import pytest

from tests.net.party import Party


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
