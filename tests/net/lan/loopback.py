"""Real threads, sockets, TLS and zeroconf, confined to 127.0.0.1."""

import time
from collections import defaultdict
from random import Random

from net.autopilot import Autopilot
from net.events import Ended
from net.lan.addresses import LOOPBACK
from net.launcher import Launcher
from net.state import Link
from net.table import Profile, Settings

PATIENCE = 30


class Loopback:
    def __init__(self, folder):
        self.launcher = Launcher(folder, LOOPBACK)
        self.connections = []
        self.pilots = {}
        self.events = defaultdict(list)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.launcher.shutdown()

    def add(self, connection):
        self.connections.append(connection)
        self.until(lambda: connection.state.link is not Link.CONNECTING)
        return connection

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
            for connection in self.connections:
                events = connection.poll()
                self.events[connection] += events
                if connection in self.pilots:
                    self.pilots[connection].step(events, time.monotonic())
        return result

    def play_a_game(self, *players):
        """Each player's ending."""
        self.pilots = {each: Autopilot(each, "casual", 1, Random(0)) for each in players}
        self.until(lambda: not any(pilot.games_left for pilot in self.pilots.values()))
        return [next(e for e in self.events[each] if isinstance(e, Ended)) for each in players]


def place(host):
    address, port = host.state.addresses[0].split(":")
    return address, int(port)
