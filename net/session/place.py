"""What a program keeps at a table whatever its role: its client, its journal and its port."""

from collections.abc import Callable
from copy import replace
from typing import Any
lazy import logging

from engine.moves import Move
from net.client.client import Client
from net.client.events import Closed, Dealt, Event, Moved, Notice, Refused
from net.protocol import limits
from net.protocol import messages as m
from net.protocol.entries import Evening, Head, Invitation
from net.protocol.keys import prove
from net.protocol.reasons import Cause, News, Offer, Race
from net.protocol.table import Contact, Profile, Stage
from net.protocol.values import RoleName
from net.saves.journal import Journal
from net.session.machine import Machine
from net.session.state import State, Status
from net.transport.gate import Gate
from net.transport.link import Link
from net.transport.network import Listener, Network

type Report = Callable[[Event | None, State], None]
ADDRESS_CHECK_INTERVAL = 2.0
_PARTINGS = (Cause.LEFT, Cause.REMOVED, Cause.TABLE_CLOSED)
_NOT_KNOWN = (Cause.FULL, Cause.PASSWORD)  # to a host that does not know the journal's player


class Role:
    """What a place is doing: hosting, visiting, or surviving its host. This one does nothing."""

    stance = m.Stance.LINKED

    def describe(self, state: State) -> State:
        """`state`, with what only this role knows."""
        return state

    def send(self, message: m.Message) -> bool:
        """Whether it could go to the room."""
        return False

    def hear(self, link: Link, message: m.Hello | m.Pledge) -> bool:
        """From a stranger at the port. False turns them away."""
        return False

    def accept_offer(self) -> None:
        """Take up the `offer` of its state."""

    def port_moved(self) -> None:
        """This computer has other addresses now."""

    def say_goodbye(self, for_good: bool, is_back_soon: bool) -> None:
        """The player is going. `close` follows."""

    def close(self) -> None:
        """Let go of every link and alarm."""


class Gone(Role):
    def __init__(self, cause: Cause) -> None:
        self._cause = cause

    def describe(self, state: State) -> State:
        return replace(state, status=Status.CLOSED, cause=self._cause, offer=None, clock=None)


class Place:
    """Runs on its machine's thread. Every change is reported, with or without an event."""

    def __init__(
        self,
        machine: Machine,
        journal: Journal,
        head: Head,
        report: Report,
        random_bytes: Callable[[int], bytes],
    ) -> None:
        self.machine, self.journal, self.ledger = machine, journal, journal.ledger
        self.head, self.random_bytes = head, random_bytes
        self.client = Client(self.ledger, random_bytes)
        self.role = Role()
        self.gate = Gate(machine.clock, self._stranger)
        self.contact: Contact | None = None
        self._report = report
        self._declined: Contact | None = None

    @property
    def network(self) -> Network:
        assert self.machine.network
        return self.machine.network

    def listen(self, port: int) -> None:
        """Guests listen too, so that any of them can be found if the host is lost."""
        assert self.head.identity
        listener = self.network.listen(self.head.identity, port, self.gate.accept)
        self.machine.holdings.callback(listener.cancel)
        self._watch_addresses(listener)
        self.head = replace(self.head, port=listener.contact().port)

    def play(self, move: Move, seen: Dealt | Moved | None) -> None:
        request = self.client.play(move, seen)
        if isinstance(request, Refused):
            self.tell(request)
        elif not self.role.send(request):
            self.tell(Refused(move, Race.OFFLINE))

    def set_profile(self, profile: Profile) -> None:
        if self.head.profile:
            self.amend_head(profile=profile)
            self.role.send(m.SetProfile(profile))

    def keep_invitation(self, invitation: Invitation | None) -> None:
        self.amend_head(invitation=invitation)
        self.tell()

    def decline_offer(self) -> None:
        self._declined = self.client.table.successor if self.client.table else None
        self.tell()

    def receive(self, message: m.Message) -> None:
        """From the room, whoever hosts it."""
        events, answers = self.client.receive(message, self.machine.clock.time())
        if isinstance(message, m.Welcome | m.TableState):
            self.amend_head(name=message.table.settings.name)
        elif message == m.Declined(News.WEAKER_MOVE):
            logging.getLogger(__name__).warning("A bot gave no move, so a casual one moved for it.")
        self.save()
        self.tell(*events)
        for answer in answers:
            self.role.send(answer)

    def hello(self, host_fingerprint: bytes) -> m.Hello:
        head = self.head
        person, password = (
            prove(secret, host_fingerprint) if secret else None
            for secret in (head.secret, head.passkey.secret if head.passkey else None)
        )
        profile, wishes = head.profile or Profile("durak"), (head.watch, self.contact)
        return m.Hello(
            limits.VERSION, head.token, profile, person, password, *wishes, self.client.unfinished
        )

    def amend_head(self, **changes: Any) -> None:
        self.head = replace(self.head, **changes)
        if self.head != self.ledger.get(Head):
            self.ledger.write(self.head)
            self.save()

    def save(self) -> None:
        if not self.journal.flush():
            self.tell(Notice(News.NOT_SAVED))

    def leave(self, for_good: bool) -> None:
        """A game under way is worth coming back to, and so is a hosted evening's tally."""
        evening, is_guest = self.ledger.get(Evening), self.head.role is RoleName.GUEST
        table = evening.table if evening else self.client.table
        has_seat = not is_guest or (table and table.seat_of(self.client.player_id) is not None)
        is_playing = bool(table and has_seat and table.stage is not Stage.LOBBY)
        has_tally = bool(table and table.games and self.head.role is RoleName.HOST)
        is_unread = not table and self.journal.was_loaded
        self.role.say_goodbye(for_good, is_back_soon=is_playing and not for_good)
        self.end(Cause.LEFT, keep_save=not for_good and (is_playing or has_tally or is_unread))

    def end(self, cause: Cause, keep_save: bool = False) -> None:
        if isinstance(self.role, Gone):
            return
        self.role.close()
        self.role = Gone(cause)
        self.gate.close()
        has_past = self.client.table or self.journal.was_loaded
        if not keep_save and (cause in _PARTINGS or not has_past):
            self.journal.discard()
        elif keep_save or (self.client.table and cause not in _NOT_KNOWN):
            self.journal.release()
        else:
            self.journal.set_aside()
        self.tell(Closed(cause))

    def tell(self, *events: Event) -> None:
        state = self.role.describe(self._state())
        for event in events or [None]:
            self._report(event, state)

    def _state(self) -> State:
        client, head, table = self.client, self.head, self.client.table
        solo, host = head.role is RoleName.SOLO, head.host or self.contact
        is_split = table and table.successor not in (None, self._declined)
        return State(
            status=Status.ONLINE if table else Status.CONNECTING,
            table=table,
            player_id=client.player_id,
            is_host=head.role is not RoleName.GUEST,
            solo=solo,
            addresses=tuple(f"{address}:{host.port}" for address in host.addresses) if host else (),
            offer=Offer.GUEST_SEAT if is_split else None,
            clock=client.clock,
            players=client.players,
            undo_to=client.undo_to(solo),
            absences=client.absences,
            interface=head.interface,
            invitation=head.invitation if head.role is RoleName.HOST else None,
        )

    def _watch_addresses(self, listener: Listener) -> None:
        """The Wi-Fi may come up, or hand out another address, long after the table opened."""
        self.machine.clock.call_later(
            ADDRESS_CHECK_INTERVAL, lambda: self._watch_addresses(listener)
        )
        if (contact := listener.contact()) != self.contact:
            self.contact = contact
            self.role.port_moved()

    def _stranger(self, link: Link, message: m.FromStranger) -> None:
        table, stance = self.client.table, self.role.stance
        if not isinstance(message, m.Knock):
            if not self.role.hear(link, message):
                self.gate.turn_away(link)
        elif table and message.table == table.id and not isinstance(self.role, Gone):
            self.gate.give_time(link)
            if stance is m.Stance.CALLING:
                link.decoder.limit = limits.HOST_FRAME
            link.send(m.Attitude(stance, table.branch, table.has_guests))
        else:
            self.gate.turn_away(link)
