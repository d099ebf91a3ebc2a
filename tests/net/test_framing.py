"""Whatever bytes arrive, the decoder yields valid messages or refuses, in bounded memory."""

import contextlib
import tracemalloc

import msgpack
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from net.client.client import Client
from net.protocol import limits
from net.protocol import messages as m
from net.protocol.entries import Ledger
from net.protocol.framing import Decoder, ProtocolError, VersionError, encode
from tests.net.party import Party
from tests.notation import rngs

ANY = m.FromHost | m.FromGuest | m.FromStranger
quick = settings(max_examples=150, derandomize=True, deadline=None)
ODD_VALUES = (None, True, -1, 0, 1, 7, 8, 51, 52, 2**52 - 1, 2**64 - 1, 0.5, float("nan"))
ODD_VALUES += ("", "\x1b", b"", b"\x01", bytes(32), [], [[]], {})


def frame(body):
    return len(body).to_bytes(4) + body


def decode(data, accepts=ANY, limit=limits.HOST_FRAME):
    return list(Decoder(accepts, limit).feed(data))


@pytest.fixture(scope="module")
def conversation():
    """Every frame that a guest is sent in a game, with a reconnection in the middle."""
    party, frames = Party(None, people=1, seats=2), []
    party.lan.tap = lambda wire, data: wire.address == "10.0.0.2" and frames.append(data)
    guest = party.join("Boris")
    guest.say("Hello")
    party.start().play_on(9)
    party.play("1: swap")
    guest.cut()
    party.wait(6)
    guest.mend()
    party.wait(1)
    party.play_on()
    return [data for data in frames if isinstance(decode(data)[0], m.FromHost.__value__)]


def test_a_stream_reads_the_same_a_byte_at_a_time(conversation):
    stream, decoder = b"".join(conversation), Decoder(ANY, limits.HOST_FRAME)
    messages = [message for byte in stream for message in decoder.feed(bytes([byte]))]
    assert messages == decode(stream)
    assert list(map(encode, messages)) == conversation


def test_a_delta_averages_under_48_bytes(conversation):
    deltas = [len(data) for data in conversation if isinstance(decode(data)[0], m.Delta)]
    assert sum(deltas) / len(deltas) < 48


@quick
@given(st.binary(max_size=200))
def test_junk_is_refused_or_is_a_valid_message(junk):
    with contextlib.suppress(ProtocolError):
        for message in decode(frame(junk)):
            assert message is None or decode(encode(message)) == [message]


def spoil(value, rng):
    """The same structure with one part of it made odd."""
    if isinstance(value, list | dict) and value and rng.random() < 0.9:
        key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
        value[key] = spoil(value[key], rng)
        return value
    return rng.choice(ODD_VALUES)


@quick
@given(rngs)
def test_a_client_refuses_or_follows_a_host_that_sends_nearly_right_messages(conversation, rng):
    frames = list(conversation)
    kinds = {data[5]: number for number, data in rng.sample(list(enumerate(frames)), len(frames))}
    victim = rng.choice(sorted(kinds.values()))
    frames[victim] = frame(msgpack.packb(spoil(msgpack.unpackb(frames[victim][4:]), rng)))
    client, followed = Client(Ledger(), bytes), 0
    with contextlib.suppress(ProtocolError):
        for message in Decoder(m.FromHost, limits.HOST_FRAME).feed(b"".join(frames)):
            if not isinstance(message, m.Sealed):  # it holds another client's commitment
                client.receive(message, now=0)
            followed += 1
    assert followed >= victim


@pytest.mark.parametrize(
    "data",
    [
        (2**32 - 1).to_bytes(4),
        frame(b"\xdd\xff\xff\xff\xff"),
        frame(b"\xdb\x7f\xff\xff\xff"),
        frame(b"\xdf\x00\xff\xff\xff"),
        frame(b"\x91" * 2000),
        frame(b"\xdc\x07\x00" * 600),
        frame(b"\xd4\x01\x00"),
        frame(msgpack.packb([6, "x" * (limits.CHAT_LENGTH + 1)])),
        frame(msgpack.packb([6, "a\x1b[2J"])),
        frame(msgpack.packb([2, 1, 0, 0, bytes([0, 99])])),
        frame(msgpack.packb([25, 0, [0, b"\x02", 0], 0])),
    ],
    ids=[
        "length",
        "array",
        "string",
        "map",
        "nesting",
        "arrays",
        "extension",
        "long",
        "escape",
        "card",
        "delta",
    ],
)
def test_a_hostile_frame_from_a_guest_is_refused_in_little_memory(data):
    tracemalloc.start()
    try:
        with pytest.raises(ProtocolError):
            decode(data, m.FromGuest, limits.GUEST_FRAME)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 1_000_000


def test_another_versions_hello_is_recognised_whatever_follows_its_number():
    with pytest.raises(VersionError):
        decode(frame(msgpack.packb([0, limits.VERSION + 1, {"new": "shape"}])))
