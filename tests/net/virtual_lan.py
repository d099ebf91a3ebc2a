"""A whole LAN in memory, on a virtual clock: the real rooms and clients with no thread or socket.

Links have seeded delays and split what they carry. Computers can be cut off, and killed.
"""

import errno
from collections import deque
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from random import Random

from engine.moves import Move
from net.protocol.entries import Identity
from net.protocol.pacing import Problem
from net.protocol.reasons import Cause
from net.protocol.table import Advert, Contact
from net.runtime.clock import Call, Handle, Schedule
from net.session.launcher import Launcher
from net.transport.network import Receiver, Stream, Target

_FIRST_FREE_PORT = 40_000
_BROWSE_INTERVAL = 0.25
_RESEND_INTERVAL = 0.5


class VirtualLan:
    def __init__(self, seed: int = 0, delay: float = 0.002, splitting: float = 0.0) -> None:
        self.rng = Random(seed)
        self.schedule = Schedule()
        self.delay = delay  # the longest that a packet takes
        self.splitting = splitting  # the chance that a write arrives in two pieces
        self.refuses = True  # as a closed port does on Linux; on Windows it is silent
        self.computers: dict[Launcher, VirtualComputer] = {}
        self.tap: Callable[[VirtualStream, bytes], None] = lambda wire, data: None

    @property
    def now(self) -> float:
        return self.schedule.time()

    def launcher(
        self, folder: Path | None = None, computer: VirtualComputer | None = None, alias: str = ""
    ) -> Launcher:
        """A program on that computer, or on a new one at the next address."""
        computer = computer or VirtualComputer(self, f"10.0.0.{len(self.computers) + 1}")
        launcher = Launcher(folder, alias=alias, computer=computer)
        self.computers[launcher] = computer
        return launcher

    def advance(self, seconds: float) -> None:
        self.schedule.run_until(self.now + seconds)

    def cut(self, launcher: Launcher) -> None:
        self.computers[launcher].is_cut = True

    def mend(self, launcher: Launcher) -> None:
        self.computers[launcher].is_cut = False

    def split(self, apart: list[Launcher]) -> None:
        """These computers reach each other, and no others."""
        for launcher, computer in self.computers.items():
            computer.is_apart = launcher in apart

    def kill(self, launcher: Launcher) -> None:
        """As `kill -9` does: nothing more is said or saved, and what is on its way may be lost."""
        for machine in list(self.computers[launcher].machines):
            machine.halt(lose_unsent=True)

    def latency(self) -> float:
        return self.rng.random() * self.delay


class VirtualComputer:
    def __init__(self, lan: VirtualLan, address: str) -> None:
        self.lan = lan
        self.address = address
        self.is_cut = self.is_apart = False
        self.machines: list[VirtualMachine] = []
        self.ports: dict[int, Port] = {}

    def solo_machine(self) -> VirtualMachine:
        return VirtualMachine(self, online=False)

    def lan_machine(self, interface: str | None) -> VirtualMachine:
        return VirtualMachine(self, online=True)

    def wait_for_machines(self) -> None:
        pass

    def reaches(self, other: VirtualComputer) -> bool:
        return other is self or not (self.is_cut or other.is_cut or self.is_apart != other.is_apart)


@dataclass
class Port:
    machine: VirtualMachine
    number: int
    fingerprint: bytes
    accept: Callable[[Stream], None]

    def contact(self) -> Contact:
        return Contact((self.machine.computer.address,), self.number, self.fingerprint)

    def cancel(self) -> None:
        if self.machine.computer.ports.get(self.number) is self:
            del self.machine.computer.ports[self.number]


class VirtualStream:
    """Like TCP, it keeps order, and holds what a cut stops until the cut is mended."""

    peer: VirtualStream

    def __init__(self, machine: VirtualMachine, address: str, fingerprint: bytes) -> None:
        self.machine = machine
        self.address = address
        self.fingerprint = fingerprint
        self.receiver: Receiver | None = None
        self.unsent: deque[bytes] = deque()  # an empty piece is the end of the stream
        self._lan = machine.computer.lan
        machine.wires[self] = None

    def write(self, data: bytes) -> None:
        if self in self.machine.wires:
            self._lan.tap(self, data)
            rng = self._lan.rng
            if rng.random() < self._lan.splitting:
                at = rng.randrange(1, len(data))
                self._send(data[:at])
                data = data[at:]
            self._send(data)

    def close(self) -> None:
        if self in self.machine.wires:
            del self.machine.wires[self]
            self.receiver = None
            self._send(b"")

    def _send(self, piece: bytes) -> None:
        if not self.unsent:
            self._lan.schedule.call_later(self._lan.latency(), self._arrive)
        self.unsent.append(piece)

    def _arrive(self) -> None:
        peer = self.peer
        if peer not in peer.machine.wires:
            self.unsent.clear()
        elif not self.machine.computer.reaches(peer.machine.computer):
            self._lan.schedule.call_later(_RESEND_INTERVAL, self._arrive)
        elif self.unsent:
            piece, receiver = self.unsent.popleft(), peer.receiver
            if self.unsent:
                self._lan.schedule.call_later(self._lan.latency(), self._arrive)
            if not piece:
                peer.close()
            if receiver:
                receiver.received(piece) if piece else receiver.lost()


class VirtualMachine:
    """A `Machine` that is also its own `Clock` and `Network`."""

    def __init__(self, computer: VirtualComputer, online: bool) -> None:
        self.computer = computer
        self.clock = self
        self.network = self if online else None
        self.holdings = ExitStack()
        self.wires: dict[VirtualStream, None] = {}
        self.advert: Advert | None = None
        self.time = computer.lan.schedule.time
        self._lan = computer.lan
        self._is_running = True
        computer.machines.append(self)

    def call_later(self, delay: float, callback: Callable[[], object], /) -> Call:
        return self._lan.schedule.call_later(delay, lambda: self._is_running and callback())

    def random_bytes(self, count: int) -> bytes:
        return self._lan.rng.randbytes(count)

    def think(self, problem: Problem, answer: Callable[[Move], None]) -> None:
        move = problem.solve()
        self.call_later(self._lan.latency(), lambda: answer(move))

    def post(self, action: Callable[[], object]) -> None:
        self.call_later(0, action)

    def pump(self) -> None:
        self._lan.advance(0)

    def stop(self, last: Callable[[], object]) -> None:
        self.pump()
        if self._is_running:
            last()
            self.halt(lose_unsent=False)

    def halt(self, lose_unsent: bool) -> None:
        self._is_running = False
        self.computer.machines.remove(self)
        for wire in list(self.wires):
            while lose_unsent and wire.unsent and self._lan.rng.random() < 0.5:
                wire.unsent.pop()
            wire.close()
        self.holdings.close()

    def identity(self) -> Identity:
        return Identity(b"", self.random_bytes(32))

    def listen(self, identity: Identity, port: int, accept: Callable[[Stream], None]) -> Port:
        ports = self.computer.ports
        if port in ports:
            raise OSError(errno.EADDRINUSE, "in use")
        number = port or max([_FIRST_FREE_PORT, *ports]) + self._lan.rng.randrange(1, 10)
        ports[number] = Port(self, number, identity.fingerprint, accept)
        return ports[number]

    def dial(self, target: Target, answer: Callable[[Stream | Cause], None]) -> Handle:
        def connect() -> None:
            computers = self._lan.computers.values()
            there = next((each for each in computers if each.address == target.address), None)
            if not there or not self.computer.reaches(there):
                return
            port = there.ports.get(target.port)
            if not port or target.pin not in (None, port.fingerprint):
                if port or self._lan.refuses:
                    answer(Cause.IMPOSTOR if port else Cause.NO_TABLE)
                return
            near = VirtualStream(self, there.address, port.fingerprint)
            far = VirtualStream(port.machine, self.computer.address, b"")
            near.peer, far.peer = far, near
            port.accept(far)
            answer(near)

        return self.call_later(3 * self._lan.latency(), connect)

    def announce(self, advert: Advert | None) -> None:
        self.advert = advert

    def browse(self, found: Callable[[tuple[Advert, ...]], None]) -> Handle:
        def look() -> None:
            nearby = [each for each in self._lan.computers.values() if self.computer.reaches(each)]
            adverts = [machine.advert for each in nearby for machine in each.machines]
            found(tuple(sorted(filter(None, adverts), key=lambda advert: advert.name)))
            self.call_later(_BROWSE_INTERVAL, repeat)

        def repeat() -> None:
            if search.callback:
                search.callback()

        search = Call(look)
        self.post(repeat)
        return search
