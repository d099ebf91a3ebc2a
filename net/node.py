"""One program's place at a table: a client, with either a room of its own or a line to one.

A node can change sides. A guest becomes the host in a takeover, and a host that was given up
for lost becomes a guest.
"""

from collections.abc import Callable
from copy import replace
from pathlib import Path
from random import Random
from typing import Any

from net import limits
from net.events import Closed, Event, GaveUp, Notice, Refused
from net.machine.carrier import Listener, Machine, Network, Target, targets
from net.player.client import Client
from net.player.uplink import Uplink
from net.reasons import Cause, News, Race
from net.room.host import Host
from net.saving.entries import Begun, Evening, Followed, Head, Role, Seen, Stake
from net.saving.journal import Journal
from net.saving.saves import ticket_for
from net.state import Link, Offer, State
from net.table import Contact, Profile, Stage
from net.takeover.muster import Muster
from net.takeover.pooling import pool
from net.takeover.rivals import Rivals
from net.wire import messages as m
from net.wire.framing import ProtocolError
from net.wire.gate import Gate
from net.wire.keys import passkey_for, prove
from net.wire.link import Link as WireLink

type Report = Callable[[Event | None, State], None]
ADDRESS_CHECK_INTERVAL = 2.0
_PARTINGS = (Cause.LEFT, Cause.REMOVED, Cause.TABLE_CLOSED)
_NOT_KNOWN = (Cause.FULL, Cause.PASSWORD)  # to a host that does not know the journal's player


class Node:
    """Runs on its machine's thread. Every change is reported, with or without an event."""

    def __init__(
        self,
        machine: Machine,
        journal: Journal,
        head: Head,
        report: Report,
        random_bytes: Callable[[int], bytes],
    ) -> None:
        self._password = ""
        self._tickets: Path | None = None
        self._is_arriving = False
        self._is_waking = False
        self._declined: Contact | None = None
        self.client = Client(journal, random_bytes)
        self._machine = machine
        self._journal = journal
        self._head = head
        self._report = report
        self._random_bytes = random_bytes
        self._gate = Gate(machine.clock, self._stranger)
        self._listener: Listener | None = None
        self._contact: Contact | None = None
        self._channel: m.Channel | None = None
        self._host: Host | None = None
        self._rivals: Rivals | None = None
        self._uplink: Uplink | None = None
        self._muster: Muster | None = None
        self._cause: Cause | None = None
        journal.on_trouble = lambda: self.tell(Notice(News.NOT_SAVED))

    @property
    def _network(self) -> Network:
        assert self._machine.network
        return self._machine.network

    def listen(self, port: int) -> None:
        """Guests listen too, so that any of them can be found if the host is lost."""
        assert self._head.identity
        self._listener = self._network.listen(self._head.identity, port, self._gate.accept)
        self._machine.holdings.callback(self._listener.cancel)
        self._contact = self._listener.contact()
        self._head = replace(self._head, port=self._contact.port)
        self._machine.clock.call_later(ADDRESS_CHECK_INTERVAL, self._check_addresses)

    def host(self, evening: Evening, begun: Begun | None, steps: list[m.Step]) -> None:
        """Open a room on this evening and game. Raises `ValueError` if they are impossible."""
        entries = self._head, evening, self._journal.get(Stake), begun
        self._journal.replace(filter(None, entries), steps)
        self._host = Host(self._machine, self._journal, self._random_bytes, self._contact)
        self._journal.save()
        self.client.keeps_game = False
        if self._contact:
            clock, table = self._machine.clock, self._host.room.table
            self._rivals = Rivals(clock, self._network, table, self._rival_changed)
        hello = self._hello()
        if begun and begun.game > evening.table.games:  # it may prove to be over already
            hello = replace(hello, unfinished=begun.game)
        self._channel = self._host.admit_owner(hello, self.receive)

    def arrive(self, where: list[Target], password: str, tickets: Path | None) -> None:
        """Join afresh. A journal of this person's from that table, among `tickets`, goes on."""
        self._password, self._tickets, self._is_arriving = password, tickets, True
        self.join(where)

    def join(self, where: list[Target]) -> None:
        self.client.keeps_game = True
        returning = self.client.table is not None
        self._channel = self._uplink = Uplink(
            self._machine.clock, self._network, self, where, returning
        )
        self.line_changed()

    def rejoin(self) -> None:
        self._is_waking = True
        for event in self.client.restore():
            self.tell(event)
        self.follow(None)

    def send(self, message: m.Message) -> None:
        if isinstance(message, m.Order) and not self._host:
            return
        if isinstance(message, m.SetProfile) and self._head.profile:
            self._update_head(profile=message.profile)
        if self._channel and (self._host or (self._uplink and self._uplink.is_online)):
            self.client.sending(message)
            self._channel.send(message)
        elif isinstance(message, m.Play):
            self.tell(Refused(m.unpack(message.move), Race.OFFLINE))

    def accept_offer(self) -> None:
        if self._muster:
            self._muster.agree()
        elif self._rivals and (successor := self._rivals.successor):
            self._close_room(None)
            self._head = replace(self._head, role=Role.GUEST, watch=not self._head.profile)
            assert self.client.table and self.client.player_id is not None
            seen = Seen(self.client.player_id, self.client.table)
            entries = replace(self._head, host=successor), seen, self._journal.get(Stake)
            self._journal.replace(filter(None, entries))
            self._journal.save()
            self.follow(successor)
        elif self.client.table and (successor := self.client.table.successor):
            self.send(m.Bye(for_good=False))
            self.follow(successor)
        self.tell(None)

    def decline_offer(self) -> None:
        self._declined = self.client.table.successor if self.client.table else None
        self.tell(None)

    def close(self, for_good: bool) -> None:
        """A game under way is worth coming back to, and so is a hosted evening's tally."""
        table = self._host.room.table if self._host else self.client.table
        has_seat = self._host or (table and table.seat_of(self.client.player_id) is not None)
        is_playing = bool(table and has_seat and table.stage is not Stage.LOBBY)
        has_tally = bool(table and table.games and self._head.role is Role.HOST)
        is_unread = not table and self._journal.was_loaded
        if for_good and self._host and (record := self._host.room.given_up()):
            self.tell(GaveUp(record))
        is_back_soon = is_playing and not for_good
        if self._uplink:
            self._uplink.send(m.Bye(not is_back_soon))
        self._close_room(None if is_back_soon else Cause.TABLE_CLOSED)
        self.end(Cause.LEFT, keep_save=not for_good and (is_playing or has_tally or is_unread))

    def end(self, cause: Cause, keep_save: bool = False) -> None:
        if self._cause:
            return
        self._cause = cause
        self._close_room(None)
        self.let_go_of_host()
        self._stop_mustering()
        self._gate.close()
        if self._listener:
            self._listener.cancel()
        has_past = self.client.table or self._journal.was_loaded
        if not keep_save and (cause in _PARTINGS or not has_past):
            self._journal.discard()
        elif keep_save or (self.client.table and cause not in _NOT_KNOWN):
            self._journal.release()
        else:
            self._journal.set_aside()
        self.tell(Closed(cause))

    # For the uplink.

    def greet(self, host: Contact) -> m.Hello:
        tickets, self._tickets = self._tickets, None
        if tickets and (ticket := ticket_for(tickets, self._head.secret, host.fingerprint)):
            self._go_on_from(ticket, host)
        # Saved first: the seat is taken as soon as the host hears this, answer or no answer.
        self._update_head(host=host)
        return self._hello()

    def unlock(self, salt: bytes) -> bool:
        if self._head.passkey or not self._password:
            return False
        self._update_head(passkey=passkey_for(self._password, salt))
        return True

    def receive(self, message: m.Message) -> None:
        if isinstance(message, m.Welcome):
            was_long_gone = self._muster.has_waited if self._muster else self._is_arriving
            self.client.meet(
                self._host_fingerprint, message.table, was_long_gone or self._is_waking
            )
            self._is_arriving = self._is_waking = False
        events, answers = self.client.receive(message, self._machine.clock.time())
        for answer in answers:
            self.send(answer)
        if isinstance(message, m.Welcome) and self._muster:
            self._stop_mustering()
            events.insert(0, Notice(News.LINK_BACK))
        if isinstance(message, m.Welcome | m.Roster):
            self._update_head(name=message.table.settings.name)
            if self._rivals:
                self._rivals.update(message.table)
        for event in events:
            self.tell(event)
        if not events:
            self.tell(None)

    def line_changed(self) -> None:
        table, me = self.client.table, self.client.player_id
        if table and me is not None and not self._muster:
            self._muster = Muster(self._machine.clock, self._network, self, table, me)
            self.tell(Notice(News.LINK_LOST))
        else:
            self.tell(None)

    # For the muster.

    def pledge(self) -> m.Pledge:
        client = self.client
        assert client.table
        game = client.game.so_far() if client.game else None
        return m.Pledge(self._head.token, client.table, game, client.players)

    def let_go_of_host(self) -> None:
        if self._uplink:
            self._uplink.close()
        self._channel = self._uplink = None

    def follow(self, host: Contact | None) -> None:
        self.let_go_of_host()
        self._head = replace(self._head, host=host or self._head.host)
        assert self._head.host
        self.join(targets(self._head.host))

    def take_over(self, pledges: dict[int, m.Pledge]) -> None:
        assert self.client.player_id is not None
        rng = Random(self._random_bytes(32))
        evening, match = pool(pledges, self.client.player_id, rng)
        self._stop_mustering()
        self._head = replace(self._head, role=Role.HOST, host=None)
        self.host(evening, match.begun if match else None, match.steps if match else [])

    def _check_addresses(self) -> None:
        """The Wi-Fi may come up, or hand out another address, long after the table opened."""
        if self._listener and not self._cause:
            self._machine.clock.call_later(ADDRESS_CHECK_INTERVAL, self._check_addresses)
            if self._host and (contact := self._listener.contact()) != self._contact:
                self._contact = contact
                self._host.move_to(contact)
                self.tell(None)

    def _stop_mustering(self) -> None:
        if self._muster:
            self._muster.close()
        self._muster = None

    def _close_room(self, farewell: Cause | None) -> None:
        if self._host and self._channel:
            self._host.close(farewell)
            self._channel.close()
            self._channel = None
        if self._rivals:
            self._rivals.close()
        self._host = self._rivals = None

    def _rival_changed(self) -> None:
        if self._host and self._rivals:
            self._host.point_to(self._rivals.successor)
        self.tell(None)

    def _update_head(self, **changes: Any) -> None:
        self._head = replace(self._head, **changes)
        if self._head != self._journal.get(Head):
            self._journal.write(self._head)

    def _hello(self) -> m.Hello:
        head = self._head
        self._contact = self._listener.contact() if self._listener else None
        profile = head.profile or Profile("durak")
        person, password = (
            prove(secret, self._host_fingerprint) if secret else None
            for secret in (head.secret, head.passkey.secret if head.passkey else None)
        )
        wishes = head.watch, self._contact, self.client.unfinished
        return m.Hello(limits.VERSION, head.token, profile, person, password, *wishes)

    @property
    def _host_fingerprint(self) -> bytes:
        return self._head.host.fingerprint if self._head.host else self._head.fingerprint

    def _go_on_from(self, ticket: Journal, host: Contact) -> None:
        old = ticket.get(Head)
        assert old
        self._head = replace(self._head, token=old.token, host=host)
        entries = self._head, ticket.get(Seen), ticket.get(Stake), ticket.get(Followed)
        self._journal.replace(filter(None, entries), ticket.steps)
        try:
            self.client.restore()
        except ProtocolError:
            ticket.set_aside()
        self._journal.save()
        ticket.discard()

    def _stranger(self, link: WireLink, message: m.FromStranger) -> None:
        table = self._host.room.table if self._host else self.client.table
        if isinstance(message, m.Hello) and self._host:
            self._gate.let_in(link)
            self._host.admit(link, message)
        elif isinstance(message, m.Knock) and table and message.table == table.id:
            stance = self._muster.stance if self._muster else m.Stance.LINKED
            self._gate.give_time(link)
            if stance is m.Stance.CALLING:
                link.decoder.limit = limits.HOST_FRAME
            stance = m.Stance.HOSTING if self._host else stance
            link.send(m.Standing(stance, table.branch, table.has_guests))
        elif isinstance(message, m.Pledge) and self._muster:
            self._muster.receive(message)
        else:
            self._gate.turn_away(link)

    def tell(self, event: Event | None) -> None:
        self._report(event, self._state())

    def _state(self) -> State:
        client, muster, head = self.client, self._muster, self._head
        table = None if self._is_arriving else client.table
        link, offer = Link.ONLINE if table else Link.CONNECTING, None
        if self._cause:
            link = Link.CLOSED
        elif muster:
            link = Link.RECONNECTING if muster.stance is m.Stance.UNDECIDED else Link.TAKING_OVER
            offer = muster.offer
        elif table and table.successor not in (None, self._declined):
            offer = Offer.GUEST_SEAT
        solo, host = head.role is Role.SOLO, head.host or self._contact
        return State(
            link=link,
            cause=self._cause or (self._uplink.trouble if self._uplink else None),
            table=table,
            player_id=client.player_id,
            is_host=head.role is not Role.GUEST,
            solo=solo,
            addresses=tuple(f"{address}:{host.port}" for address in host.addresses) if host else (),
            offer=offer,
            company=muster.company if muster else 0,
            clock=client.clock if link is Link.ONLINE else None,
            players=client.players,
            undo_to=client.last_choice if solo else None,
        )
