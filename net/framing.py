"""Messages as bytes: a four-byte length, then msgpack, checked against a type on the way in."""

from collections.abc import Iterator
from typing import Any

import msgpack
import msgspec

from net import limits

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


class Decoder:
    """Cuts a stream into messages of one union. It never holds more than a frame and a read."""

    def __init__(self, accepts: Any, limit: int) -> None:
        self.accepts = accepts
        self.limit = limit
        self._buffer = bytearray()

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
            fields = msgpack.unpackb(
                body,
                max_array_len=min(len(body), limits.LONGEST_LOG),
                max_map_len=_LARGEST_MAP,
                max_ext_len=0,
            )
            match fields:
                case [int(tag), int(version), *_] if tag == HELLO_TAG and version != limits.VERSION:
                    raise VersionError
            return msgspec.convert(fields, self.accepts, builtin_types=(bytes,))
        except (ValueError, msgspec.ValidationError):
            raise ProtocolError("a frame is not a valid message") from None
