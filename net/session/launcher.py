"""Where a program starts: solo play, hosting, joining, resuming, and the list of nearby tables."""

import contextlib
import time
from collections.abc import Callable
from copy import replace
from pathlib import Path
lazy import secrets

from net.protocol.table import Advert, Profile, Settings, presentable, tidied
from net.protocol.values import RoleName
from net.saves.folder import SUFFIX, Saved, saved_games
lazy from net.protocol.spec import GameSpec
lazy from net.saves.journal import Journal
lazy from net.saves.personas import Personas
lazy from net.session.machine import LanMachine, Machine
lazy from net.session.place import Place, Report
lazy from net.session.session import Session
lazy from net.session.startup import Startup
lazy from net.session.state import State

SHUTDOWN_TIME = 0.8

type _Way = Callable[[Startup], Place]


class Computer:
    """Makes machines. The tests have computers of their own, on a virtual LAN."""

    def __init__(self) -> None:
        self._machines: list[LanMachine] = []

    def solo_machine(self) -> Machine:
        return Machine()

    def lan_machine(self, interface: str | None) -> Machine:
        running = [machine for machine in self._machines if machine.thread.is_alive()]
        self._machines = [*running, LanMachine(interface)]
        return self._machines[-1]

    def wait_for_machines(self) -> None:
        deadline = time.monotonic() + SHUTDOWN_TIME
        for machine in self._machines:
            machine.thread.join(max(0.0, deadline - time.monotonic()))


class Browser:
    """`tables` is the live list, sorted by name."""

    def __init__(self, machine: Machine) -> None:
        self.tables: tuple[Advert, ...] = ()
        self.is_open = True
        self._machine = machine
        self._searches = contextlib.ExitStack()
        machine.post(self._search)

    def close(self) -> None:
        if self.is_open:
            self.is_open = False
            self._machine.stop(self._searches.close)

    def _search(self) -> None:
        assert self._machine.network
        self._searches.callback(self._machine.network.browse(self._found).cancel)

    def _found(self, tables: tuple[Advert, ...]) -> None:
        self.tables = tables


class Launcher:
    """Nothing here waits for the network: a connection that fails says so with `Closed`.

    Journals go in `folder`. With an `interface`, no other address is listened on or multicast to.
    Programs that share a folder are the same person, unless they run at once or differ in `alias`.
    """

    def __init__(
        self,
        folder: Path | None,
        interface: str | None = None,
        alias: str = "",
        computer: Computer | None = None,
    ) -> None:
        self.folder = folder
        self.computer = computer or Computer()
        self._interface = interface
        self._personas = Personas(folder, alias)
        # Each with the secret of the person who sits there.
        self._opened: dict[Session | Browser, bytes | None] = {}

    def solo(self, profile: Profile, spec: GameSpec) -> Session:
        """Deals at once, or goes on from the spec's position."""
        settings = replace(spec.settings, hints=True, counter=True)
        if position := spec.position:
            deal = position.deal
            settings = replace(settings, rules=deal.rules.plain, seats=len(deal.hands))
        spec = spec._replace(settings=_playable(settings))
        return self._open(
            RoleName.SOLO,
            self._new_save() if spec.keep else None,
            lambda startup: startup.solo(presentable(profile), spec),
            keep=spec.keep,
        )

    def host(
        self,
        profile: Profile | None,
        settings: Settings,
        bots: int = 0,
        password: str = "",
        port: int | None = None,
    ) -> Session:
        """With no `profile` the host takes no seat. With no `port`, the usual one if it is free."""
        owner = profile and presentable(profile)
        settings = _playable(replace(settings, name=settings.name or (owner.name if owner else "")))
        return self._open(
            RoleName.HOST,
            self._new_save(),
            lambda startup: startup.host(owner, settings, bots, password, port),
            secret=self._claim() if owner else None,
        )

    def join(
        self, profile: Profile, where: Advert | str, password: str = "", watch: bool = False
    ) -> Session:
        """`where` is a nearby table, or an address as it was typed."""
        guest = presentable(profile)
        return self._open(
            RoleName.GUEST,
            self._new_save(),
            lambda startup: startup.join(guest, where, password, watch, self.folder),
            secret=self._claim(),
        )

    def saved(self) -> list[Saved]:
        return saved_games(self.folder) if self.folder else []

    def resume(
        self, saved: Saved, profile: Profile | None = None, port: int | None = None
    ) -> Session:
        """Resume a solo or hosted game, or rejoin as a guest.

        The player now goes by `profile`, unless the save is that of another alias.
        """
        secret = saved.secret
        if secret and not self._personas.take_up(secret):
            profile = None
        elif not secret and saved.is_seated and saved.role is not RoleName.SOLO:
            secret = self._claim()
        name = profile and presentable(profile)
        return self._reopen(saved, lambda startup: startup.resume(port, name, False), secret)

    def serve(self, saved: Saved, port: int | None = None) -> Session:
        """Resume a hosted table with no seat. If its host had one, they have left it."""
        return self._reopen(saved, lambda startup: startup.resume(port, None, is_served=True))

    def browse(self) -> Browser:
        browser = Browser(self.computer.lan_machine(self._interface))
        self._remember(browser, None)
        return browser

    def shutdown(self) -> None:
        """Close all that is open, keeping games under way, and end every thread and process."""
        for opened in self._opened:
            opened.close()
        self.computer.wait_for_machines()
        self._personas.release()

    def _claim(self) -> bytes:
        busy = [secret for opened, secret in self._opened.items() if opened.is_open]
        return self._personas.claim(busy)

    def _new_save(self) -> Path | None:
        return self.folder and self.folder / f"{secrets.token_hex(8)}{SUFFIX}"

    def _reopen(self, saved: Saved, begin: _Way, secret: bytes | None = None) -> Session:
        interface = self._interface or saved.interface
        return self._open(saved.role, saved.path, begin, interface, secret=secret)

    def _open(
        self,
        role: RoleName,
        save: Path | None,
        begin: _Way,
        interface: str | None = None,
        keep: bool = True,
        secret: bytes | None = None,
    ) -> Session:
        solo, interface = role is RoleName.SOLO, interface or self._interface
        machine = self.computer.solo_machine() if solo else self.computer.lan_machine(interface)
        journal = Journal(save)
        machine.holdings.callback(journal.release)

        def start(report: Report) -> Place | None:
            return Startup(machine, journal, report, interface, secret).attempt(begin)

        state = State(is_host=role is not RoleName.GUEST, solo=solo)
        session = Session(machine, start, state, keep)
        self._remember(session, secret)
        return session

    def _remember(self, new: Session | Browser, secret: bytes | None) -> None:
        still = {opened: whose for opened, whose in self._opened.items() if opened.is_open}
        self._opened = still | {new: secret}


def _playable(settings: Settings) -> Settings:
    """Raises `ValueError`: a caller offers only what can be played."""
    settings.rules.check_seats(settings.seats)
    return tidied(settings)
