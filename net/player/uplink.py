"""A guest's line to its host: the first joining, and coming back for as long as it takes."""

from typing import Protocol

from net import limits
from net.machine.carrier import Clock, Handle, Network, Target, Wire, targets
from net.machine.schedule import Alarm
from net.reasons import Cause
from net.table import Contact
from net.wire import messages as m
from net.wire.dialer import Dialer, outgoing_link
from net.wire.link import Link

# Most drops mend at once, and need no search for a host that has moved.
_SEARCH_AFTER = 1.0


class Guest(Protocol):
    def greet(self, host: Contact) -> m.Hello: ...
    def unlock(self, salt: bytes) -> bool:
        """Whether the next greeting will have a password."""

    def receive(self, message: m.Message) -> None: ...
    def line_changed(self) -> None: ...
    def end(self, cause: Cause) -> None: ...


class Uplink:
    """Until the first welcome a failure is final. After it, only the host's farewell is."""

    def __init__(
        self, clock: Clock, network: Network, guest: Guest, where: list[Target], returning: bool
    ) -> None:
        self.is_online = False
        self.trouble: Cause | None = None
        self._clock = clock
        self._network = network
        self._guest = guest
        self._returning = returning
        self._link: Link | None = None
        self._failures: dict[Target, Cause] = {}
        self._search: Handle | None = None
        self._search_alarm = Alarm(clock, self._start_search)
        self._give_up = Alarm(clock, lambda: guest.end(self.trouble or Cause.UNREACHABLE))
        self._hush = Alarm(clock, self._fall_silent)
        self._dialer = Dialer(clock, network, self._connected, self._failed)
        self._dialer.targets = where
        self._redial()
        if not returning:
            self._give_up.after(limits.JOIN_TIME)

    @property
    def address(self) -> str:
        return self._link.address if self._link else ""

    def send(self, message: m.Message) -> None:
        if self._link and self.is_online:
            self._link.send(message)

    def close(self) -> None:
        self.is_online = False
        self._dialer.stop()
        self._give_up.cancel()
        self._hush.cancel()
        self._stop_search()
        if self._link:
            self._link.close()

    def _redial(self) -> None:
        self._link, self.is_online = None, False
        self._dialer.start()
        if self._returning and not self._search:
            self._search_alarm.after(_SEARCH_AFTER)

    def _connected(self, wire: Wire, target: Target) -> None:
        # From now on only this certificate is ever shown the token or the password.
        host = Contact((wire.address,), target.port, wire.fingerprint)
        others = [other for other in self._dialer.targets if other.pin]
        self._dialer.targets = list(dict.fromkeys([*targets(host), *others]))[: limits.ADDRESSES]
        self._link = link = outgoing_link(wire, self._clock, m.FromHost)
        link.on_message, link.on_lost = self._receive, self._lost
        link.send(self._guest.greet(host))

    def _failed(self, target: Target, cause: Cause) -> None:
        self._failures[target] = cause
        self._hush.cancel()
        self._hush.after(limits.SILENCE)
        causes = [self._failures.get(each, Cause.UNREACHABLE) for each in self._dialer.targets]
        # Anything but silence says more about what is wrong.
        trouble = next((c for c in causes if c is not Cause.UNREACHABLE), Cause.UNREACHABLE)
        if not self._returning and all(each in self._failures for each in self._dialer.targets):
            self._guest.end(trouble)
        elif trouble is not self.trouble:
            self.trouble = trouble
            self._guest.line_changed()

    def _fall_silent(self) -> None:
        """A refusal says that the host's program is gone, but only for as long as it repeats."""
        if self._returning and not self.is_online:
            self._failures.clear()
            self.trouble = Cause.UNREACHABLE
            self._guest.line_changed()

    def _receive(self, message: m.FromHost) -> None:
        if isinstance(message, m.Farewell):
            self._dismissed(message.cause)
            return
        if isinstance(message, m.Locked):
            self._unlock(message.salt)
            return
        if isinstance(message, m.Welcome):
            self.is_online = self._returning = True
            self.trouble = None
            self._failures.clear()
            self._give_up.cancel()
            self._stop_search()
        self._guest.receive(message)

    def _unlock(self, salt: bytes) -> None:
        assert self._link
        self._link.close()
        if self._guest.unlock(salt):
            self._dialer.hurry()
            self._redial()
        else:
            self._guest.end(Cause.PASSWORD)

    def _dismissed(self, cause: Cause) -> None:
        if cause is not Cause.TOO_SOON:
            self._guest.end(cause)
            return
        if not self._returning and self.trouble is not cause:
            self._give_up.cancel()
            self._give_up.after(limits.LONGEST_PASSWORD_DELAY + limits.JOIN_TIME)
        self.trouble = cause
        assert self._link
        self._link.close()
        self._redial()

    def _lost(self, cause: Cause) -> None:
        if not self._returning and cause is not Cause.UNREACHABLE:
            self._guest.end(cause)
            return
        self._redial()
        self._guest.line_changed()

    def _start_search(self) -> None:
        self._search = self._network.browse(self._dialer.learn)

    def _stop_search(self) -> None:
        self._search_alarm.cancel()
        if self._search:
            self._search.cancel()
        self._search = None
