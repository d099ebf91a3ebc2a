"""The roles at somebody else's table: a guest, and a guest who has lost their host."""

from copy import replace
from pathlib import Path
from random import Random

from net.client.events import Notice
from net.protocol import limits
from net.protocol import messages as m
from net.protocol.entries import Followed, Head, Seen, Stake
from net.protocol.framing import ProtocolError
from net.protocol.keys import passkey_for
from net.protocol.reasons import Cause, News
from net.protocol.table import Contact
from net.protocol.values import RoleName
from net.runtime.clock import Alarm, Handle
from net.saves.folder import ticket_for
from net.saves.journal import Journal
from net.session.hosting import LanHost
from net.session.place import Place, Role
from net.session.state import State, Status
from net.takeover.muster import Muster
from net.takeover.pooling import pool
from net.transport.dialer import Dialer, outgoing_link
from net.transport.link import Link
from net.transport.network import Stream, Target, targets

# Most drops mend at once, and need no search for a host that has moved.
_SEARCH_AFTER = 1.0


class Guest(Role):
    """Dials the host. Until the first welcome a failure is final; after it, only a farewell is.

    A newcomer goes on from any journal of theirs from that table that is among `tickets`.
    """

    def __init__(
        self, place: Place, where: list[Target], password: str = "", tickets: Path | None = None
    ) -> None:
        clock = place.machine.clock
        place.client.keeps_game = True
        self.trouble: Cause | None = None
        self._place, self._password, self._tickets = place, password, tickets
        self._is_known = place.client.table is not None
        self._is_online = False
        self._link: Link | None = None
        self._failures: dict[Target, Cause] = {}
        self._search: Handle | None = None
        self._search_alarm = Alarm(clock, self._start_search)
        self._give_up = Alarm(clock, lambda: place.end(self.trouble or Cause.UNREACHABLE))
        self._hush = Alarm(clock, self._fall_silent)
        self._dialer = Dialer(clock, place.network, self._connected, self._failed)
        self._dialer.targets = where
        self._redial()
        if not self._is_known:
            self._give_up.after(limits.JOIN_TIME)

    def describe(self, state: State) -> State:
        return state if self._is_known else State(cause=self.trouble)

    def send(self, message: m.Message) -> bool:
        if self._link and self._is_online and not isinstance(message, m.Order):
            self._link.send(message)
        return self._is_online

    def accept_offer(self) -> None:
        if (table := self._place.client.table) and table.successor:
            self.send(m.Bye(for_good=False))
            self.close()
            seek(self._place, table.successor)

    def say_goodbye(self, for_good: bool, is_back_soon: bool) -> None:
        self.send(m.Bye(not is_back_soon))

    def close(self) -> None:
        self._is_online = False
        self._dialer.stop()
        self._stop_waiting()
        if self._link:
            self._link.close()

    def _redial(self) -> None:
        if self._link:
            self._link.close()
        self._link, self._is_online = None, False
        self._dialer.start()
        if self._is_known and not self._search:
            self._search_alarm.after(_SEARCH_AFTER)

    def _connected(self, stream: Stream, target: Target) -> None:
        # From now on only this certificate is ever shown the token or the password.
        place, host = self._place, Contact((stream.address,), target.port, stream.fingerprint)
        others = [other for other in self._dialer.targets if other.pin]
        self._dialer.targets = list(dict.fromkeys([*targets(host), *others]))[: limits.ADDRESSES]
        self._link = link = outgoing_link(stream, place.machine.clock, m.FromHost)
        link.on_message, link.on_lost = self._receive, self._lost
        tickets, self._tickets = self._tickets, None
        if tickets and (ticket := ticket_for(tickets, place.head.secret, host.fingerprint)):
            self._go_on_from(ticket, host)
        # Saved first: the seat is taken as soon as the host hears this, answer or no answer.
        place.amend_head(host=host)
        link.send(place.hello(host.fingerprint))

    def _go_on_from(self, ticket: Journal, host: Contact) -> None:
        place, old = self._place, ticket.ledger
        place.head = replace(place.head, token=(old.get(Head) or place.head).token, host=host)
        place.ledger.replace(
            [place.head, old.get(Seen), old.get(Stake), old.get(Followed)], old.steps
        )
        try:
            place.client.restore()
        except ProtocolError:
            ticket.set_aside()
        place.save()
        ticket.discard()

    def _receive(self, message: m.FromHost) -> None:
        place = self._place
        match message:
            case m.Farewell(Cause.TOO_SOON):
                if not self._is_known and self.trouble is not Cause.TOO_SOON:
                    self._give_up.cancel()
                    self._give_up.after(limits.LONGEST_PASSWORD_DELAY + limits.JOIN_TIME)
                self.trouble = Cause.TOO_SOON
                self._redial()
            case m.Farewell(cause):
                place.end(cause)
            case m.Locked(salt) if self._password and not place.head.passkey:
                place.amend_head(passkey=passkey_for(self._password, salt))
                self._dialer.hurry()
                self._redial()
            case m.Locked():
                place.end(Cause.PASSWORD)
            case m.Welcome():
                self._welcomed(message)
            case _:
                place.receive(message)

    def _welcomed(self, welcome: m.Welcome) -> None:
        place, was = self._place, self._place.role
        self._is_online = self._is_known = True
        self.trouble, self._failures, place.role = None, {}, self
        self._stop_waiting()
        assert self._link
        was_long_gone = not isinstance(was, Survivor) or was.is_waking or was.has_waited
        place.client.meet(self._link.stream.fingerprint, welcome.table, was_long_gone)
        place.receive(welcome)
        if isinstance(was, Survivor):
            was.disband()
            place.tell(Notice(News.LINK_BACK))

    def _failed(self, target: Target, cause: Cause) -> None:
        self._failures[target] = cause
        self._hush.cancel()
        self._hush.after(limits.SILENCE)
        causes = [self._failures.get(each, Cause.UNREACHABLE) for each in self._dialer.targets]
        # Anything but silence says more about what is wrong.
        trouble = next((c for c in causes if c is not Cause.UNREACHABLE), Cause.UNREACHABLE)
        if not self._is_known and all(each in self._failures for each in self._dialer.targets):
            self._place.end(trouble)
        elif trouble is not self.trouble:
            self.trouble = trouble
            self._place.tell()

    def _fall_silent(self) -> None:
        """A refusal says that the host's program is gone, but only for as long as it repeats."""
        if self._is_known:
            self.trouble, self._failures = Cause.UNREACHABLE, {}
            self._place.tell()

    def _lost(self, cause: Cause) -> None:
        if not self._is_known and cause is not Cause.UNREACHABLE:
            self._place.end(cause)
            return
        self._redial()
        if self._is_known and self._place.role is self:
            self._place.role = Survivor(self._place, self)
            self._place.tell(Notice(News.LINK_LOST))

    def _start_search(self) -> None:
        self._search = self._place.network.browse(self._dialer.learn)

    def _stop_waiting(self) -> None:
        for wait in self._give_up, self._hush, self._search_alarm, self._search:
            if wait:
                wait.cancel()
        self._search = None


class Survivor(Muster, Role):
    """Musters the other players, while its `Guest` dials. If `is_waking`, it has just resumed."""

    def __init__(self, place: Place, guest: Guest, is_waking: bool = False) -> None:
        table, me = place.client.table, place.client.player_id
        assert table and me is not None
        super().__init__(place.machine.clock, place.network, table, me)
        self._place, self._guest, self.is_waking = place, guest, is_waking

    def describe(self, state: State) -> State:
        status = Status.RECONNECTING if self.stance is m.Stance.UNDECIDED else Status.TAKING_OVER
        facts = replace(state, offer=self.offer, company=self.company, clock=None)
        return replace(facts, status=status, cause=self._guest.trouble)

    def hear(self, link: Link, message: m.Hello | m.Pledge) -> bool:
        if isinstance(message, m.Pledge):
            self.receive(message)
        return isinstance(message, m.Pledge)

    def accept_offer(self) -> None:
        self.agree()
        self.changed()

    def close(self) -> None:
        self.let_go_of_host()
        self.disband()

    def pledge(self) -> m.Pledge:
        client = self._place.client
        game = client.game.so_far() if client.game else None
        return m.Pledge(self._place.head.token, self._table, game, client.players)

    def let_go_of_host(self) -> None:
        self._guest.close()

    def follow(self, host: Contact | None) -> None:
        self.let_go_of_host()
        self._guest = _guest_of(self._place, host)

    def take_over(self, pledges: dict[int, m.Pledge]) -> None:
        place = self._place
        evening, match = pool(pledges, self._me, Random(place.random_bytes(32)))
        self.close()
        place.head = replace(place.head, role=RoleName.HOST, host=None)
        begun, steps = (match.begun, match.steps) if match else (None, [])
        place.role = LanHost(place, evening, begun, steps, step_down)

    def changed(self) -> None:
        self._place.tell()


def seek(place: Place, host: Contact | None, is_waking: bool = False) -> None:
    """Go back to the table at that host, or at the last one."""
    guest = place.role = _guest_of(place, host)
    if place.client.table:
        place.role = Survivor(place, guest, is_waking)
        place.tell(Notice(News.LINK_LOST))


def step_down(place: Place, successor: Contact) -> None:
    """A host that was given up for lost becomes a guest."""
    client, head = place.client, place.head
    assert client.table and client.player_id is not None
    place.head = replace(head, role=RoleName.GUEST, watch=not head.profile, host=successor)
    place.ledger.replace(
        [place.head, Seen(client.player_id, client.table), place.ledger.get(Stake)]
    )
    place.save()
    seek(place, successor)


def _guest_of(place: Place, host: Contact | None) -> Guest:
    place.head = replace(place.head, host=host or place.head.host)
    assert place.head.host
    return Guest(place, targets(place.head.host))
