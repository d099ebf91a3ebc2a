"""A table on 127.0.0.1 with TLS and journals, beside a bare TCP echo.

The host is a `serve` process. Its guests are sessions in this one, each with its own thread.
For the long run: `python -m tests.benchmarks.bench_lan --games 1000`.
"""

import argparse
import contextlib
import os
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

import pytest

from engine.bots import choose
from game.cli.autopilot import Autopilot
from net.protocol import limits
from net.protocol import messages as m
from net.protocol.framing import Decoder
from net.protocol.table import Profile, Settings, Stage
from net.session.launcher import Launcher
from net.session.state import Status
from net.transport.addresses import LOOPBACK
from tests.net.party import Party

MAIN = Path(__file__).parents[2] / "main.py"
MOVES = 3000
ECHO = """
import socket
server = socket.create_server(("127.0.0.1", 0))
print(server.getsockname()[1], flush=True)
peer, _ = server.accept()
peer.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
while data := peer.recv(64):
    peer.sendall(data)
"""


@contextlib.contextmanager
def served(folder):
    """The server's process and address, and a launcher for its guests."""
    table = ["--rules", "classic,deck=52", "--seats", "8", "--pace", "0", "--port", "0"]
    command = [sys.executable, MAIN, "serve", *table, "--interface", LOOPBACK]
    log, launcher = folder / "server.log", Launcher(folder / "guests", LOOPBACK)
    with log.open("w", encoding="utf-8") as output:
        environment = {**os.environ, "DURAK_HOME": str(folder)}
        server = subprocess.Popen(command, env=environment, stdout=output)
    try:
        while not (said := log.read_text(encoding="utf-8")):
            assert server.poll() is None
            time.sleep(0.05)
        yield server, said.split()[-1], launcher
    finally:
        launcher.shutdown()
        server.kill()
        server.wait()


def wait_for(session, condition):
    session.poll()
    while not condition(session):
        assert session.is_open, session.state.cause
        session.wait(1)
        session.poll()
    return session


def online(session):
    return wait_for(session, lambda each: each.state.status is Status.ONLINE)


def report(capsys, line):
    with capsys.disabled():
        print(f"\n{line}")


def report_tail(benchmark, capsys, name):
    if benchmark.stats:
        cuts = statistics.quantiles(benchmark.stats.stats.data, n=100)
        report(capsys, f"{name}: median {cuts[49] * 1e3:.2f} ms, p99 {cuts[98] * 1e3:.2f} ms")


def test_baseline_tcp_echo(benchmark, capsys):
    with (
        subprocess.Popen([sys.executable, "-c", ECHO], stdout=subprocess.PIPE) as echo,
        socket.create_connection((LOOPBACK, int(echo.stdout.readline()))) as peer,
    ):
        peer.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        benchmark.pedantic(lambda: (peer.sendall(bytes(20)), peer.recv(64)), rounds=MOVES)
    report_tail(benchmark, capsys, "bare TCP echo")


def test_a_move_reaches_all_seven_others(benchmark, capsys, tmp_path):
    """From one guest's `play` until every guest's `poll` has returned the move."""

    def is_dealt(guest):
        return guest.view and guest.public.durak is None

    def next_move():
        if guests[0].public and guests[0].public.durak is not None:
            for guest in guests:
                wait_for(guest, lambda each: each.state.table.stage is Stage.LOBBY).start()
        for guest in guests:
            wait_for(guest, is_dealt)
        [mover] = [guest for guest in guests if guest.view.seat == guest.public.turn]
        return (mover, choose("casual", mover.view, 0, 0.1), len(mover.public.log)), {}

    def play(mover, move, number):
        mover.play(move)
        for guest in guests:
            wait_for(guest, lambda each: len(each.public.log) > number)

    with served(tmp_path) as (_, address, launcher):
        guests = [launcher.join(Profile("Guest"), address) for _ in range(8)]
        benchmark.pedantic(play, setup=next_move, rounds=MOVES)
    report_tail(benchmark, capsys, "a move to all 8 players")


@pytest.mark.parametrize("seats", [2, 6])
def test_the_size_of_a_delta(capsys, seats):
    party, sizes = Party(None, people=seats), []
    party.lan.tap = lambda wire, data: sizes.extend(
        len(data)
        for message in Decoder(m.FromHost | m.FromGuest, limits.HOST_FRAME).feed(data)
        if isinstance(message, m.Delta)
    )
    for _ in range(20):
        party.start().play_on()
    report(capsys, f"a delta at {seats} seats: {statistics.mean(sizes):.1f} bytes with its length")


@pytest.fixture
def launcher(tmp_path):
    launcher = Launcher(tmp_path, LOOPBACK)
    yield launcher
    launcher.shutdown()


def host_a_game(launcher, guests=0):
    settings = Settings(seats=6, pace=60)
    host = online(launcher.host(Profile("Host"), settings, port=0))
    seated = [
        online(launcher.join(Profile("Guest"), host.state.addresses[0])) for _ in range(guests)
    ]
    host.start()
    return [wait_for(each, lambda each: each.view) for each in (host, *seated)]


def test_finding_a_table(benchmark, launcher):
    [host] = host_a_game(launcher)

    def find():
        browser = launcher.browse()
        while not any(advert.id == host.state.table.id for advert in browser.tables):
            time.sleep(0.001)
        browser.close()

    benchmark.pedantic(find, setup=lambda: time.sleep(0.3), rounds=15)


def test_joining(benchmark, launcher):
    [host] = host_a_game(launcher)
    address = host.state.addresses[0]

    def join():
        wait_for(launcher.join(Profile("Guest"), address, watch=True), lambda each: each.public)

    benchmark.pedantic(join, rounds=20)


@pytest.mark.parametrize("who", ["host", "guest"])
def test_resuming(benchmark, launcher, who):
    sessions = [host_a_game(launcher, guests=1)[who == "guest"]]

    def resume():
        sessions.append(online(launcher.resume(launcher.saved()[0])))

    benchmark.pedantic(resume, setup=lambda: sessions.pop().close(), rounds=20)


def test_shutting_down(benchmark, launcher):
    def open_everything():
        host_a_game(launcher, guests=1)
        launcher.browse()
        time.sleep(0.5)

    benchmark.pedantic(launcher.shutdown, setup=open_everything, rounds=5)


def megabytes(pid):
    pages = int(Path(f"/proc/{pid}/statm").read_text(encoding="ascii").split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def soak(games, folder):
    """Lines of resident memory while 8 players and 32 watchers see that many games through."""
    with served(folder) as (server, address, launcher):
        watchers = [launcher.join(Profile("Watcher"), address, watch=True) for _ in range(32)]
        players = [launcher.join(Profile("Guest"), address) for _ in range(8)]
        pilots = {each: Autopilot(each, "casual", None, Random(0)) for each in players}
        for mark in sorted({max(1, games * tenth // 10) for tenth in range(1, 11)}):
            while not players[0].state.table or players[0].state.table.games < mark:
                for session, pilot in pilots.items():
                    pilot.step(session.poll(), time.monotonic())
                for watcher in watchers:
                    watcher.poll()
                players[0].wait(0.005)
            watching = sum(watcher.state.status is Status.ONLINE for watcher in watchers)
            host, guests = megabytes(server.pid), megabytes(os.getpid())
            yield f"game {mark}: host {host:.1f} MB, guests {guests:.1f} MB, {watching} watching"


@pytest.mark.skipif(sys.platform != "linux", reason="reads memory from /proc")
def test_memory_with_32_watchers(capsys, tmp_path):
    report(capsys, "\n".join(soak(10, tmp_path)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Memory over many games.")
    parser.add_argument("--games", type=int, default=1000)
    with tempfile.TemporaryDirectory() as scratch:
        for line in soak(parser.parse_args().games, Path(scratch)):
            print(line, flush=True)
