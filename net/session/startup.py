"""The ways for a place to begin: with a new table, at somebody else's, or from a save."""

import errno
from collections.abc import Callable
from copy import replace
from dataclasses import dataclass
from pathlib import Path
from random import Random

from net.client.events import Closed
from net.host.founding import found, from_position
from net.protocol import limits
from net.protocol.entries import Begun, Evening, Head
from net.protocol.framing import ProtocolError
from net.protocol.messages import Start
from net.protocol.reasons import Cause, StartError
from net.protocol.spec import BotSpec, GameSpec
from net.protocol.table import Advert, Profile, Settings
from net.protocol.values import RoleName
from net.saves.journal import Journal
from net.session.hosting import Host, LanHost
from net.session.machine import Machine
from net.session.place import Place, Report
from net.session.state import State, Status
from net.session.visiting import Guest, seek, step_down
from net.transport.dialer import parse_address
from net.transport.network import targets

ANY_PORT = 0
_SECRET_SIZE = 32
_LISTENING_ERRORS = {errno.EADDRINUSE: Cause.PORT_IN_USE, errno.ENOSPC: Cause.DISK_FULL}


@dataclass
class Startup:
    """Each way runs on the machine's thread, through `attempt`."""

    machine: Machine
    journal: Journal
    report: Report
    interface: str | None
    secret: bytes | None  # behind the player's key

    def attempt(self, way: Callable[[Startup], Place]) -> Place | None:
        """Reports `Closed` if it cannot begin."""
        try:
            return way(self)
        except StartError as error:
            cause = error.cause
        if cause is Cause.SAVE_DAMAGED:
            self.journal.set_aside()
        self.report(Closed(cause), State(Status.CLOSED, cause))
        return None

    def solo(self, profile: Profile, spec: GameSpec) -> Place:
        seed = spec.seed
        random_bytes = self.machine.random_bytes if seed is None else Random(seed).randbytes
        head = self._head(RoleName.SOLO, profile)
        place = Place(self.machine, self.journal, head, self.report, random_bytes)
        bots = [*spec.bots, *[BotSpec()] * spec.settings.seats]
        evening = found(spec.settings, head, spec.seat, bots, Random(random_bytes(_SECRET_SIZE)))
        begun, steps = from_position(spec.position) if spec.position else (None, [])
        place.role = Host(place, evening, begun, steps)
        if not begun:
            place.role.send(Start(fill=True))
        return place

    def host(
        self,
        profile: Profile | None,
        settings: Settings,
        bots: int,
        password: str,
        port: int | None,
    ) -> Place:
        head = self._head(RoleName.HOST, profile)
        place = self._place(head, [limits.DEFAULT_PORT, ANY_PORT] if port is None else [port])
        rng = Random(self.machine.random_bytes(_SECRET_SIZE))
        evening = found(settings, head, 0, [BotSpec()] * bots, rng, password)
        place.role = LanHost(place, evening, None, [], step_down)
        return place

    def join(
        self,
        profile: Profile,
        where: Advert | str,
        password: str,
        watch: bool,
        tickets: Path | None,
    ) -> Place:
        if isinstance(where, Advert):
            if where.version != limits.VERSION:
                raise StartError(Cause.VERSION)
            addresses = targets(where.contact)
        elif typed := parse_address(where):
            addresses = [typed]
        else:
            raise StartError(Cause.BAD_ADDRESS)
        place = self._place(replace(self._head(RoleName.GUEST, profile), watch=watch), [ANY_PORT])
        place.role = Guest(place, addresses, password, tickets)
        return place

    def resume(self, port: int | None, profile: Profile | None, is_served: bool) -> Place:
        """A `profile` replaces the saved one. A host that `is_served` gives up any seat."""
        head = self.journal.load().get(Head)
        assert head
        if is_served:
            token = self.machine.random_bytes(_SECRET_SIZE)
            head = replace(head, profile=None, secret=None, token=token)
        elif head.profile:
            head = replace(head, profile=profile or head.profile, secret=self.secret)
        is_solo = head.role is RoleName.SOLO
        if is_solo != (self.machine.network is None) or not (is_solo or head.identity):
            raise StartError(Cause.SAVE_DAMAGED)
        place = self._place(head, [head.port, ANY_PORT] if port is None else [port])
        try:
            self._carry_on(place)
        except ValueError, ProtocolError:
            raise StartError(Cause.SAVE_DAMAGED) from None
        return place

    def _carry_on(self, place: Place) -> None:
        role, evening = place.head.role, place.ledger.get(Evening)
        game = place.ledger.get(Begun), place.ledger.steps
        if role is RoleName.GUEST and place.head.host:
            place.tell(*place.client.restore())
            seek(place, None, is_waking=True)
        elif role is RoleName.HOST and evening:
            place.role = LanHost(place, evening, *game, step_down)
        elif role is RoleName.SOLO and evening:
            place.role = Host(place, evening, *game)
            place.role.send(Start(fill=True))  # it may have stopped between two games
        else:
            raise ValueError("the journal has no table")

    def _head(self, role: RoleName, profile: Profile | None) -> Head:
        network = self.machine.network
        return Head(
            role=role,
            profile=profile,
            token=self.machine.random_bytes(_SECRET_SIZE),
            identity=network.identity() if network else None,
            interface=self.interface,
            secret=self.secret,
        )

    def _place(self, head: Head, ports: list[int]) -> Place:
        """Listening on the first of the ports that it can, if there is a network."""
        place = Place(self.machine, self.journal, head, self.report, self.machine.random_bytes)
        for port in ports if self.machine.network else ():
            try:
                place.listen(port)
                break
            except OSError as error:
                if port == ports[-1]:
                    cause = _LISTENING_ERRORS.get(error.errno or 0, Cause.CANNOT_LISTEN)
                    raise StartError(cause) from None
        return place
