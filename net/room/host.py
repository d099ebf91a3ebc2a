"""Joins a `Room` to a machine: its alarms, its bots' thinking, its links and its advert."""

from collections.abc import Callable

from engine.moves import Move
from net.machine.carrier import Machine, Problem
from net.machine.schedule import Alarm
from net.reasons import Cause
from net.room.room import Room
from net.saving.journal import Journal
from net.table import Advert, Contact, Stage, Table
from net.wire import messages as m
from net.wire.link import Link, Shortcut


class Host:
    def __init__(
        self,
        machine: Machine,
        journal: Journal,
        random_bytes: Callable[[int], bytes],
        contact: Contact | None,
    ) -> None:
        self.room = Room(journal, random_bytes, machine.clock.time())
        self._machine = machine
        self._now = machine.clock.time
        self._contact = contact
        self._alarm = Alarm(machine.clock, self._tick)
        self._announced: Table | None = None
        self._is_open = True

    def admit_owner(self, hello: m.Hello, deliver: Callable[[m.Message], None]) -> m.Channel:
        """Returns the channel on which the host's own client speaks to the room."""
        to_client = Shortcut(self._machine.clock, deliver)
        self.room.admit(to_client, hello, self._now(), owner=True)
        self._follow_up()
        return Shortcut(self._machine.clock, lambda message: self._receive(to_client, message))

    def admit(self, link: Link, hello: m.Hello) -> None:
        link.on_message = lambda message: self._receive(link, message)
        link.on_lost = lambda _: self._lost(link)
        self.room.admit(link, hello, self._now())
        self._follow_up()

    def move_to(self, contact: Contact) -> None:
        self._contact, self._announced = contact, None
        self._follow_up()

    def point_to(self, successor: Contact | None) -> None:
        self.room.point_to(successor, self._now())
        self._follow_up()

    def close(self, farewell: Cause | None) -> None:
        self._is_open = False
        self._alarm.cancel()
        self.room.close(farewell)
        if self._machine.network:
            self._machine.network.announce(None)

    def _receive(self, channel: m.Channel, message: m.Message) -> None:
        self.room.receive(channel, message, self._now())
        self._follow_up()

    def _lost(self, link: Link) -> None:
        self.room.lost(link, self._now())
        self._follow_up()

    def _tick(self) -> None:
        self.room.tick(self._now())
        self._follow_up()

    def _thought(self, problem: Problem, move: Move | None) -> None:
        if self._is_open:
            self.room.thought(problem, move, self._now())
            self._follow_up()

    def _follow_up(self) -> None:
        if not self._is_open:
            return
        self._alarm.set(self.room.deadline)
        if problem := self.room.take_problem():
            self._machine.think(problem, lambda move: self._thought(problem, move))
        network, table = self._machine.network, self.room.table
        if network and self._contact and table is not self._announced:
            self._announced = table
            network.announce(_advert(table, self._contact))


def _advert(table: Table, contact: Contact) -> Advert:
    settings = table.settings
    return Advert(
        id=table.id,
        name=settings.name,
        contact=contact,
        preset=settings.rules.preset_of_any_deck or "",
        players=len(table.players),
        seats=settings.seats,
        playing=table.stage is not Stage.LOBBY,
        locked=table.padlock is not None,
    )
