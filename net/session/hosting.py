"""The roles that hold a `Room`: they give it the time, its bots' thinking and its links."""

from collections import deque
from collections.abc import Callable
from copy import replace
from itertools import count
from typing import Protocol

from net.client.events import GaveUp
from net.host.audience import OWNER, Peer
from net.host.room import Room
from net.protocol import messages as m
from net.protocol.entries import Begun, Evening, Stake
from net.protocol.table import Contact, Table
from net.runtime.clock import Alarm
from net.session.place import Place, Role
from net.takeover.rivals import Rivals
from net.transport.link import Link


class Outlet(Protocol):
    """Where a guest's messages go: down a link, or straight to a lodger."""

    def send(self, message: m.Message) -> None: ...
    def close(self) -> None: ...


class Host(Role):
    """With no network, as against bots. Raises `ValueError` if the game is impossible."""

    def __init__(
        self, place: Place, evening: Evening, begun: Begun | None, steps: list[m.Step]
    ) -> None:
        place.ledger.replace([place.head, evening, place.ledger.get(Stake), begun], steps)
        place.client.keeps_game = False
        self._place, self._now = place, place.machine.clock.time
        self._room = Room(place.ledger, place.random_bytes, self._now())
        self._is_open = True
        self._links: dict[Peer, Outlet] = {}
        self._inbox: deque[m.Message] = deque()  # for this program's own client
        self._delivery = Alarm(place.machine.clock, self._deliver)
        self._alarm = Alarm(place.machine.clock, lambda: self._run(self._room.tick))
        hello = place.hello(place.head.fingerprint)
        if begun and begun.game > evening.table.games:  # it may prove to be over already
            hello = replace(hello, unfinished=begun.game)
        place.client.meet(place.head.fingerprint, self._room.table, after_long_absence=False)
        self._run(self._room.admit, OWNER, hello, "")

    def send(self, message: m.Message) -> bool:
        self._run(self._room.receive, OWNER, message)
        return True

    def say_goodbye(self, for_good: bool, is_back_soon: bool) -> None:
        if for_good and (record := self._room.given_up()):
            self._place.tell(GaveUp(record))
        if not is_back_soon:
            self._room.close()
            self._hand_out()

    def close(self) -> None:
        """With no goodbye the guests only lose their links, and wait for the host's return."""
        self._is_open = False
        self._alarm.cancel()
        self._delivery.cancel()
        while self._links:
            self._links.popitem()[1].close()

    def _run[*Ts](self, call: Callable[[*Ts, float], None], *arguments: *Ts) -> None:
        """Every call to the room comes through here, with the time."""
        if self._is_open:
            call(*arguments, self._now())
            self._hand_out()

    def _hand_out(self) -> None:
        room = self._room
        self._place.save()
        for peer, message in room.take_outbox():
            if peer != OWNER:
                self._links[peer].send(message) if message else self._links.pop(peer).close()
            elif message:
                self._inbox.append(message)
                self._delivery.after(0)
        self._alarm.set(room.deadline)
        if problem := room.take_problem():
            self._place.machine.think(problem, lambda move: self._run(room.thought, problem, move))

    def _deliver(self) -> None:
        while self._inbox and self._is_open:
            self._place.receive(self._inbox.popleft())


class LanHost(Host):
    """Also admits guests and announces the table. `step_down` makes it another host's guest."""

    stance = m.Stance.HOSTING

    def __init__(
        self,
        place: Place,
        evening: Evening,
        begun: Begun | None,
        steps: list[m.Step],
        step_down: Callable[[Place, Contact], None],
    ) -> None:
        self._step_down = step_down
        self._peers = count(OWNER + 1)
        self._announced: Table | None = None
        self._rivals = Rivals(place.machine.clock, place.network, evening.table, self._point_to)
        super().__init__(place, evening, begun, steps)

    def hear(self, link: Link, message: m.Hello | m.Pledge) -> bool:
        if not isinstance(message, m.Hello):
            return False
        room, peer = self._room, next(self._peers)
        self._place.gate.let_in(link)
        self._links[peer] = link
        link.on_message = lambda message: self._run(room.receive, peer, message)
        link.on_lost = lambda _: self._run(room.lost, peer)
        self._run(room.admit, peer, message, link.address)
        return True

    def lodge(self, outlet: Outlet) -> Callable[[m.Message, str], None]:
        """For a guest in this very program: how it speaks to the room, and from what address."""
        peer = next(self._peers)
        self._links[peer] = outlet

        def speak(message: m.Message, address: str) -> None:
            if isinstance(message, m.Hello):
                self._run(self._room.admit, peer, message, address)
            else:
                self._run(self._room.receive, peer, message)

        return speak

    def accept_offer(self) -> None:
        if successor := self._room.table.successor:
            self.close()
            self._step_down(self._place, successor)

    def port_moved(self) -> None:
        self._announced = None
        self._hand_out()
        self._place.tell()

    def close(self) -> None:
        super().close()
        self._rivals.close()
        self._place.network.announce(None)

    def _point_to(self, successor: Contact | None) -> None:
        self._run(self._room.point_to, successor)

    def _hand_out(self) -> None:
        super()._hand_out()
        table, contact = self._room.table, self._place.contact
        if contact and table is not self._announced:
            self._announced = table
            self._rivals.update(table)
            self._place.network.announce(table.advert(contact))
