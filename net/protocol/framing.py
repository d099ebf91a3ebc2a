"""Messages as bytes: a four-byte length, then msgpack, checked against a type on the way in."""

from collections.abc import Iterator
from typing import Any, get_args

import msgpack
import msgspec

from net.protocol import limits

HEADER = 4
# A frame of no length says only that its sender is alive.
PING = bytes(HEADER)
HELLO_TAG = 0
_LARGEST_MAP = 32


class ProtocolError(Exception):
    """The other end sent what it must not. The message never quotes it."""


class VersionError(ProtocolError):
    """The other end said hello in another version of the protocol."""


def encode(message: msgspec.Struct) -> bytes:
    body: bytes = msgpack.packb(msgspec.to_builtins(message, builtin_types=(bytes,)))
    return len(body).to_bytes(HEADER) + body


def _members(union: Any) -> Iterator[Any]:
    parts = get_args(getattr(union, "__value__", union))
    yield from (member for part in parts for member in _members(part)) if parts else [union]


class Decoder:
    """Cuts a stream into messages of one union. It never holds more than a frame and a read."""

    def __init__(self, accepts: Any, limit: int) -> None:
        self._buffer = bytearray()
        self.expect(accepts, limit)

    def expect(self, accepts: Any, limit: int) -> None:
        self.limit = limit
        # Converting to the union itself would work, but studies it anew for every message.
        self._kinds = {kind.__struct_config__.tag: kind for kind in _members(accepts)}

    def feed(self, data: bytes) -> Iterator[Any]:
        """Each message that `data` completes, with None for a ping."""
        buffer = self._buffer
        buffer += data
        while len(buffer) >= HEADER:
            size = int.from_bytes(buffer[:HEADER])
            if size > self.limit:
                raise ProtocolError(f"a frame of {size} bytes is over the limit of {self.limit}")
            if len(buffer) < HEADER + size:
                return
            body = bytes(buffer[HEADER : HEADER + size])
            del buffer[: HEADER + size]
            yield self._decode(body) if size else None

    def _decode(self, body: bytes) -> Any:
        try:
            # msgpack makes room for whatever an array claims to hold. This walk allocates
            # nothing, and refuses a frame that does not hold all that it claims.
            msgspec.msgpack.decode(body, type=msgspec.Raw)
            fields = msgpack.unpackb(
                body,
                max_array_len=limits.LONGEST_LOG,
                max_map_len=_LARGEST_MAP,
                max_ext_len=0,
            )
            match fields:
                case [int(tag), int(version), *_] if tag == HELLO_TAG and version != limits.VERSION:
                    raise VersionError
                case [int(tag), *_] if tag in self._kinds:
                    return msgspec.convert(fields, self._kinds[tag], builtin_types=(bytes,))
        except ValueError, msgspec.DecodeError, RecursionError:
            pass
        raise ProtocolError("a frame is not a valid message")
