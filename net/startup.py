"""The three ways for a node to begin: with a new table, at somebody else's, or from a save."""

import errno
from collections.abc import Callable, Sequence
from copy import replace
from dataclasses import dataclass
from pathlib import Path
from random import Random

from engine.cards import Seat
from engine.record import Record
from net import limits
from net.events import Closed
from net.machine.carrier import Machine, targets
from net.node import Node, Report
from net.reasons import Cause
from net.room.founding import found, from_position
from net.saving.entries import Begun, Evening, Head, Role
from net.saving.journal import Journal, SaveError
from net.state import Link, State
from net.table import Advert, Profile, Settings
from net.wire.dialer import parse_address
from net.wire.framing import ProtocolError
from net.wire.messages import Start

ANY_PORT = 0
_SECRET_SIZE = 32
_LISTENING_ERRORS = {errno.EADDRINUSE: Cause.PORT_IN_USE, errno.ENOSPC: Cause.DISK_FULL}


@dataclass
class Startup:
    """Each method runs on the machine's thread, and reports `Closed` if it cannot begin."""

    machine: Machine
    journal: Journal
    report: Report
    interface: str | None
    secret: bytes | None  # behind the player's key

    def solo(
        self,
        profile: Profile,
        settings: Settings,
        seed: int | None,
        position: Record | None,
        seat: Seat,
        cast: Sequence[int],
    ) -> Node:
        random_bytes = self.machine.random_bytes if seed is None else Random(seed).randbytes
        head = self._head(Role.SOLO, profile)
        node = self._node(head, random_bytes)
        rng = Random(random_bytes(_SECRET_SIZE))
        evening = found(settings, head, seat, [*cast, *[None] * settings.seats], rng)
        if position:
            node.host(evening, *from_position(position))
        else:
            node.host(evening, None, [])
            node.send(Start(fill=True))
        return node

    def host(
        self,
        profile: Profile | None,
        settings: Settings,
        bots: int,
        password: str,
        port: int | None,
    ) -> Node | None:
        head = self._head(Role.HOST, profile)
        node = self._listening(head, [limits.DEFAULT_PORT, ANY_PORT] if port is None else [port])
        if node:
            rng = Random(self.machine.random_bytes(_SECRET_SIZE))
            node.host(found(settings, head, 0, [None] * bots, rng, password), None, [])
        return node

    def join(
        self,
        profile: Profile,
        where: Advert | str,
        password: str,
        watch: bool,
        tickets: Path | None,
    ) -> Node | None:
        if isinstance(where, Advert):
            if where.version != limits.VERSION:
                return self._fail(Cause.VERSION)
            places = targets(where.contact)
        elif typed := parse_address(where):
            places = [typed]
        else:
            return self._fail(Cause.BAD_ADDRESS)
        head = self._head(Role.GUEST, profile, watch=watch)
        node = self._listening(head, [ANY_PORT])
        if node:
            node.arrive(places, password, tickets)
        return node

    def resume(self, port: int | None, profile: Profile | None, is_served: bool) -> Node | None:
        """A `profile` replaces the saved one. A host that `is_served` gives up any seat."""
        journal = self.journal
        try:
            journal.load()
        except SaveError as error:
            return self._fail(error.cause)
        head = journal.get(Head)
        assert head
        if (head.role is Role.SOLO) != (self.machine.network is None):
            return self._fail(Cause.SAVE_DAMAGED)
        if is_served:
            head = replace(head, profile=None, secret=None, token=self._new_token())
        elif head.profile:
            head = replace(head, profile=profile or head.profile, secret=self.secret)
        try:
            return self._carry_on(head, [head.port, ANY_PORT] if port is None else [port])
        except ValueError, ProtocolError:
            return self._fail(Cause.SAVE_DAMAGED)

    def _carry_on(self, head: Head, ports: list[int]) -> Node | None:
        if head.role is Role.SOLO:
            node: Node | None = self._node(head, self.machine.random_bytes)
        elif not head.identity or (head.role is Role.GUEST and not head.host):
            raise ValueError("the journal has no certificate")
        else:
            node = self._listening(head, ports)
        if node and head.role is Role.GUEST:
            node.rejoin()
        elif node and (evening := self.journal.get(Evening)):
            node.host(evening, self.journal.get(Begun), self.journal.steps)
            if head.role is Role.SOLO:  # it may have stopped between two games
                node.send(Start(fill=True))
        elif node:
            raise ValueError("the journal has no table")
        return node

    def _head(
        self,
        role: Role,
        profile: Profile | None,
        watch: bool = False,
    ) -> Head:
        network = self.machine.network
        return Head(
            role=role,
            profile=profile,
            token=self._new_token(),
            identity=network.identity() if network else None,
            interface=self.interface,
            watch=watch,
            secret=self.secret,
        )

    def _new_token(self) -> bytes:
        return self.machine.random_bytes(_SECRET_SIZE)

    def _node(self, head: Head, random_bytes: Callable[[int], bytes]) -> Node:
        return Node(self.machine, self.journal, head, self.report, random_bytes)

    def _listening(self, head: Head, ports: list[int]) -> Node | None:
        node, cause = self._node(head, self.machine.random_bytes), Cause.CANNOT_LISTEN
        for port in ports:
            try:
                node.listen(port)
                return node
            except OSError as error:
                cause = _LISTENING_ERRORS.get(error.errno or 0, Cause.CANNOT_LISTEN)
        return self._fail(cause)

    def _fail(self, cause: Cause) -> Node | None:
        if cause is Cause.SAVE_DAMAGED:
            self.journal.set_aside()
        self.report(Closed(cause), State(Link.CLOSED, cause))
        return None
