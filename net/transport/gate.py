"""A listening port's strangers: they are few, and have a short time to say who they are."""

from collections import Counter
from collections.abc import Callable

from net.protocol import limits
from net.protocol.allowance import Allowance
from net.protocol.framing import Decoder
from net.protocol.messages import FromGuest, FromStranger
from net.runtime.clock import Clock, Handle
from net.transport.link import Link
from net.transport.network import Stream


class Gate:
    def __init__(self, clock: Clock, on_message: Callable[[Link, FromStranger], None]) -> None:
        self._clock = clock
        self._on_message = on_message
        self._strangers: dict[Link, Handle] = {}

    def accept(self, stream: Stream) -> None:
        if len(self._strangers) >= limits.STRANGERS:
            # The oldest from the busiest address, so that one computer cannot shut out the rest.
            [(busiest, _)] = Counter(link.address for link in self._strangers).most_common(1)
            self.turn_away(next(link for link in self._strangers if link.address == busiest))
        decoder = Decoder(FromStranger, limits.GUEST_FRAME)
        link = Link(
            stream, self._clock, decoder, Allowance(limits.MESSAGE_RATE, limits.MESSAGE_BURST)
        )
        link.on_message = lambda message: self._on_message(link, message)
        link.on_lost = lambda _: self.turn_away(link)
        self.give_time(link)

    def give_time(self, link: Link) -> None:
        self._forget(link)
        self._strangers[link] = self._clock.call_later(
            limits.HANDSHAKE_TIME, lambda: self.turn_away(link)
        )

    def let_in(self, link: Link) -> None:
        self._forget(link)
        link.decoder.expect(FromGuest, limits.GUEST_FRAME)

    def turn_away(self, link: Link) -> None:
        self._forget(link)
        link.close()

    def close(self) -> None:
        for link in list(self._strangers):
            self.turn_away(link)

    def _forget(self, link: Link) -> None:
        if deadline := self._strangers.pop(link, None):
            deadline.cancel()
