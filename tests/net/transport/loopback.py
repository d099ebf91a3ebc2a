"""Real threads, sockets, TLS and zeroconf, confined to 127.0.0.1."""

import time
from collections import defaultdict
from random import Random

from game.cli.autopilot import Autopilot
from net.client.events import Ended
from net.protocol.table import Profile, Settings
from net.session.launcher import Launcher
from net.session.state import Status
from net.transport.addresses import LOOPBACK

PATIENCE = 30


class Loopback:
    def __init__(self, folder):
        self.launcher = Launcher(folder, LOOPBACK)
        self.sessions = []
        self.pilots = {}
        self.events = defaultdict(list)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.launcher.shutdown()

    def add(self, session):
        self.sessions.append(session)
        self.until(lambda: session.state.status is not Status.CONNECTING)
        return session

    def host(self, password="", port=0, **settings):
        settings = Settings(**{"seats": 2, "pace": 0, **settings})
        return self.add(self.launcher.host(Profile("Anna"), settings, 0, password, port))

    def join(self, where, name="Boris", **options):
        return self.add(self.launcher.join(Profile(name), where, **options))

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not (result := condition()):
            assert time.monotonic() < deadline, "it did not happen in time"
            time.sleep(0.001)
            for session in self.sessions:
                events = session.poll()
                self.events[session] += events
                if session in self.pilots:
                    self.pilots[session].step(events, time.monotonic())
        return result

    def play_a_game(self, *players):
        """Each player's ending."""
        self.pilots = {each: Autopilot(each, "casual", 1, Random(0)) for each in players}
        self.until(lambda: not any(pilot.games_left for pilot in self.pilots.values()))
        return [next(e for e in self.events[each] if isinstance(e, Ended)) for each in players]


def place(host):
    address, port = host.state.addresses[0].split(":")
    return address, int(port)
