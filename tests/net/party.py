"""People at a table on a virtual LAN, so that a test reads like an evening."""

from random import Random

from engine.bots import choose
from engine.moves import parse_move
from net.client.events import Dealt, Ended, Notice
from net.protocol.entries import Begun
from net.protocol.table import Profile, Settings, Stage
from net.saves.journal import Journal
from tests.net.virtual_lan import VirtualLan

NAMES = ("Anna", "Boris", "Clara", "Dima", "Elena", "Fedor", "Galya", "Igor")
MOMENT = 0.05


class Person:
    """Somebody with a computer of their own, who remembers every event."""

    def __init__(self, lan, name, folder):
        self.lan = lan
        self.name = name
        self.profile = Profile(name)
        self.folder = folder
        self.launcher = lan.launcher(folder)
        self.session = None
        self.events = []

    def __getattr__(self, name):
        return getattr(self.session, name)

    @property
    def table(self):
        return self.session.state.table

    @property
    def seat(self):
        return self.session.state.seat

    @property
    def address(self):
        return self.lan.computers[self.launcher].address

    def poll(self):
        events = self.session.poll() if self.session else []
        self.events += events
        return events

    def heard(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def news(self):
        return [(n.news, n.player and n.player.name) for n in self.heard(Notice)]

    def sees(self, other):
        return next((each for each in self.table.everyone if each.name == other.name), None)

    def cut(self):
        self.lan.cut(self.launcher)

    def mend(self):
        self.lan.mend(self.launcher)

    def kill(self):
        self.lan.kill(self.launcher)
        self.session = None

    def join(self, where, **options):
        self.session = self.launcher.join(self.profile, where, **options)

    def restart(self, alias=""):
        """The program is killed, and started again on the same computer."""
        self.kill()
        self.launcher.shutdown()
        self.launcher = self.lan.launcher(self.folder, self.launcher.computer, alias)

    def move_house(self):
        """The same disk at a new address."""
        self.launcher.shutdown()
        self.launcher = self.lan.launcher(self.folder)

    def resume(self, **options):
        self.session = self.launcher.resume(self.launcher.saved()[0], **options)


class Party:
    """`people` counts the host. Nobody moves unless told to, and no clock runs unless asked for."""

    def __init__(self, folder, people=2, bots=0, password="", seed=0, **settings):
        self.lan = VirtualLan(seed, splitting=0.1)
        self.folder = folder
        self.people = []
        settings = {"seats": people + bots, "pace": 0, "throw_in_clock": 0, **settings}
        self.host = host = self.person(NAMES[0])
        host.session = host.launcher.host(host.profile, Settings(**settings), bots, password)
        self.wait()
        for name in NAMES[1:people]:
            self.join(name, password=password)

    def person(self, name, folder=None):
        folder = folder or (self.folder and self.folder / str(len(self.people)))
        self.people.append(Person(self.lan, name, folder))
        return self.people[-1]

    def join(self, name, where=None, **options):
        guest = self.person(name)
        guest.join(where or self.host.address, **options)
        self.wait()
        return guest

    def wait(self, seconds=MOMENT):
        self.lan.advance(seconds)
        for person in self.people:
            person.poll()

    def until(self, condition, within, step=0.1):
        """How long it took."""
        began = self.lan.now
        while not condition():
            assert self.lan.now - began <= within, "it did not happen in time"
            self.wait(step)
        return self.lan.now - began

    def start(self):
        self.host.start()
        self.wait()
        return self

    def rig(self, record):
        """Put this deal on the table, by changing the host's journal behind its back."""
        self.start()
        host = self.host
        host.kill()
        journal = Journal(host.launcher.saved()[0].path)
        ledger = journal.load()
        ledger.begin(Begun(ledger.get(Begun).game, record.deal))
        journal.flush()
        journal.release()
        host.resume()
        self.wait(1)
        assert all(
            person.heard(Dealt)[-1].public.opening == record.deal.opening for person in self.people
        )
        return self

    def play(self, *moves):
        """Each is like "1: cover 7S TH", and has reached everybody before the next."""
        for text in moves:
            self.send(text)
            self.wait()

    def send(self, text):
        seat, _, move = text.partition(":")
        self.people[int(seat)].play(parse_move(move))

    def play_on(self, moves=10_000):
        """Whoever is asked plays sensibly, for that many moves or until the game ends."""
        rng = Random(0)
        for _ in range(moves):
            active = [p for p in self.people if p.session and p.is_open and p.table]
            if all(person.table.stage is Stage.LOBBY for person in active):
                return self
            for person in active:
                if person.table.namer is not None and person.table.namer == person.seat:
                    person.name_trump(0)
                view = person.view
                if view and view.public.durak is None and view.public.turn == view.seat:
                    person.play(choose("casual", view, rng.getrandbits(32), 0.1))
            self.wait()
        assert moves < 10_000, "the game did not end"
        return self

    def ending(self, person=None):
        return (person or self.host).heard(Ended)[-1]
