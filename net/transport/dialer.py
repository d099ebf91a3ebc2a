"""Reaching a program that may be at any of several addresses, or at none just now."""

from collections.abc import Callable

from net.protocol import limits
from net.protocol.allowance import Allowance
from net.protocol.framing import Decoder
from net.protocol.reasons import Cause
from net.protocol.table import Advert
from net.runtime.clock import Alarm, Clock, Handle
from net.transport.link import Link
from net.transport.network import Network, Stream, Target, targets

# An attempt whose first packet was lost waits ever longer to send it again; a new one does not.
_ATTEMPTS_PER_TARGET = 6
_LONGEST_ADDRESS = 253


def parse_address(text: str) -> Target | None:
    """Reads `10.0.0.5`, `10.0.0.5:4000` or `laptop.local`."""
    name, colon, port = text.strip().partition(":")
    if not colon:
        port = str(limits.DEFAULT_PORT)
    is_name = 0 < len(name) <= _LONGEST_ADDRESS and all(c.isalnum() or c in ".-_" for c in name)
    if not is_name or not (port.isdecimal() and len(port) <= 5 and 0 < int(port) <= 65535):
        return None
    return Target(name, int(port), None)


def outgoing_link(stream: Stream, clock: Clock, accepts: object) -> Link:
    allowance = Allowance(limits.HOST_MESSAGE_RATE, limits.HOST_MESSAGE_RATE)
    return Link(stream, clock, Decoder(accepts, limits.HOST_FRAME), allowance)


class Dialer:
    """Tries all its targets at once, again and again, and stops at the first that answers."""

    def __init__(
        self,
        clock: Clock,
        network: Network,
        connected: Callable[[Stream, Target], None],
        failed: Callable[[Target, Cause], None] = lambda target, cause: None,
    ) -> None:
        self.targets: list[Target] = []
        self._clock = clock
        self._network = network
        self._connected = connected
        self._failed = failed
        self._attempts: list[Handle] = []
        self._alarm = Alarm(clock, self._try_all)
        self._next_round = 0.0

    def start(self) -> None:
        self._alarm.set(self._next_round)

    def hurry(self) -> None:
        """The next start does not wait for its round."""
        self._next_round = 0.0

    def stop(self) -> None:
        self._alarm.cancel()
        while self._attempts:
            self._attempts.pop().cancel()

    def learn(self, adverts: tuple[Advert, ...]) -> None:
        """Also try wherever the pinned certificate is announced now.

        The first target stays, so a false advert cannot hide a program that has not moved.
        """
        known = self.targets
        moved = [each.contact for each in adverts if each.contact.fingerprint == known[0].pin]
        fresh = [target for contact in moved for target in targets(contact)]
        self.targets = list(dict.fromkeys([known[0], *fresh, *known]))[: limits.ADDRESSES]

    def _try_all(self) -> None:
        self._next_round = self._clock.time() + limits.REDIAL_INTERVAL
        self._alarm.set(self._next_round)
        self._attempts += map(self._try, self.targets)
        while len(self._attempts) > _ATTEMPTS_PER_TARGET * len(self.targets):
            self._attempts.pop(0).cancel()

    def _try(self, target: Target) -> Handle:
        def answer(result: Stream | Cause) -> None:
            if isinstance(result, Cause):
                self._failed(target, result)
            else:
                self.stop()
                self._connected(result, target)

        return self._network.dial(target, answer)
