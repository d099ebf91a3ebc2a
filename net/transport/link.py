"""A conversation in messages over a stream, with pings and limits."""

from collections.abc import Callable
from typing import Any

from net.protocol import limits
from net.protocol.allowance import Allowance
from net.protocol.framing import PING, Decoder, ProtocolError, VersionError, encode
from net.protocol.messages import Delta, Farewell, Message
from net.protocol.reasons import Cause
from net.runtime.clock import Alarm, Clock
from net.transport.network import Stream

# Each move earns its receiver the right to answer it, so fast play is never taken for a flood.
_CREDIT_PER_MOVE = 2.0


class Link:
    """It ends when the other end is silent, too talkative or unintelligible.

    Its owner sets `on_message`, which may raise `ProtocolError`, and `on_lost`, which is not
    called after `close`.
    """

    on_message: Callable[[Any], None]
    on_lost: Callable[[Cause], None]

    def __init__(
        self, stream: Stream, clock: Clock, decoder: Decoder, allowance: Allowance
    ) -> None:
        self.stream = stream
        self.address = stream.address
        self.decoder = decoder
        self.is_open = True
        self._clock = clock
        self._allowance = allowance
        self._heard_at = self._sent_at = clock.time()
        self._patience = limits.HANDSHAKE_TIME
        self._alarm = Alarm(clock, self._check)
        self._alarm.after(limits.PING_INTERVAL)
        stream.receiver = self

    def send(self, message: Message) -> None:
        if self.is_open:
            if type(message) is Delta:
                self._allowance.earn(_CREDIT_PER_MOVE)
            self._write(encode(message))

    def close(self) -> None:
        if self.is_open:
            self.is_open = False
            self._alarm.cancel()
            self.stream.close()

    def received(self, data: bytes) -> None:
        now = self._heard_at = self._clock.time()
        self._patience = limits.SILENCE
        try:
            for message in self.decoder.feed(data):
                if not self._allowance.spend(now, message.cost if message else 1.0):
                    raise ProtocolError("too many messages")
                if message:
                    self.on_message(message)
                if not self.is_open:
                    return
        except VersionError:
            self.send(Farewell(Cause.VERSION))
            self._end(Cause.VERSION)
        except ProtocolError:
            self._end(Cause.NOT_DURAK)

    def lost(self) -> None:
        self._end(Cause.UNREACHABLE)

    def _write(self, frame: bytes) -> None:
        self._sent_at = self._clock.time()
        self.stream.write(frame)

    def _end(self, cause: Cause) -> None:
        if self.is_open:
            self.close()
            self.on_lost(cause)

    def _check(self) -> None:
        now = self._clock.time()
        if now >= self._heard_at + self._patience:
            self.lost()
            return
        if now >= self._sent_at + limits.PING_INTERVAL:
            self._write(PING)
        self._alarm.set(min(self._sent_at + limits.PING_INTERVAL, self._heard_at + self._patience))
