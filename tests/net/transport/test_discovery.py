"""A zeroconf record comes from a stranger, and is checked like any message."""

import pytest
from zeroconf import ServiceInfo

from net.protocol.table import Advert, Contact
from net.transport.discovery import SERVICE, describe, sweep_time, understand

ADVERT = Advert(
    b"i" * 32, "🂡" * 40, Contact(("10.0.0.5",), 4000, b"k" * 32), "swift", 3, 4, True, False
)


def record(addresses=("10.0.0.5",), port=4000, **changes):
    text = describe(ADVERT, "table").properties | {k.encode(): v for k, v in changes.items()}
    name = f"table.{SERVICE}"
    return ServiceInfo(SERVICE, name, port, properties=text, parsed_addresses=list(addresses))


def test_an_advert_survives_the_trip():
    assert understand(record()) == ADVERT


@pytest.mark.parametrize(
    "fault",
    [
        {"name": b"\xff\xfe"},
        {"name": b"\x1b[2J"},
        {"name": b"x" * 41},
        {"players": b"-1"},
        {"seats": b"9"},
        {"seats": None},
        {"key": b"abcd"},
        {"id": b"not hex"},
        {"locked": b"maybe"},
        {"addresses": ()},
        {"addresses": ("::1",)},
        {"port": 0},
    ],
    ids=str,
)
def test_a_faulty_record_is_ignored(fault):
    assert understand(record(**fault)) is None


def test_browsing_slows_down_while_nothing_changes():
    assert [sweep_time(unchanged) for unchanged in (0, 12, 16, 1000)] == [2.5, 2.5, 10, 20]
