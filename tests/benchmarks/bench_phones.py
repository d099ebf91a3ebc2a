"""Phones at a real window's table on 127.0.0.1: `python -m tests.benchmarks.bench_phones`.

The window runs its own loop in another process, at 1080p with no display, and has no seat.
"""

import json
import os
import select
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

from engine.rules import Rules
from game.present.beats import BEFORE_SWEEP
from net import Launcher, Settings
from tests.game.driver import Driver
from tests.game.phone.house import UPRIGHT, chromium
from tests.net.transport.loopback import LOOPBACK

MOVES = 150
SLOWER = 4  # than this computer, for Chromium's processor
BOTS_SECONDS = 40
TABLE = Settings(seats=8, rules=Rules(deck=52), throw_in_clock=0, pace=0.5)


def tail(seconds):
    cuts = statistics.quantiles(seconds, n=100, method="inclusive")
    return f"median {cuts[49] * 1e3:.1f} ms, p99 {cuts[98] * 1e3:.1f} ms, of {len(seconds)}"


def window(folder, has_phones):
    """Prints its link, and runs until its standard input ends."""
    app = Driver(folder, (1920, 1080)).app
    app.launcher, frames, step = Launcher(folder, LOOPBACK), [], app.step
    app.go.menu()
    app.go.host(TABLE, port=0)
    sitting = app.go.sitting
    while not sitting.session.state.addresses:
        step(0.01)
    sitting.session.ask_for_seat(False)
    if has_phones:
        sitting.inviting.invite()
    print(has_phones and sitting.inviting.phones.link(sitting.inviting.address), flush=True)

    def timed_step(*arguments):
        began = time.perf_counter()
        if (is_drawn := step(*arguments)) and sitting.at_table and not app.overlays:
            frames.append(time.perf_counter() - began)
        if select.select([sys.stdin], [], [], 0)[0]:
            app.running = bool(sys.stdin.readline())
            sitting.session.start()
        return is_drawn

    app.step = timed_step
    app.run()
    app.shut_down()
    print(f"the host's frames, with {'phones' if has_phones else 'bots'}: {tail(frames)}")


class Phone:
    def __init__(self, link, name):
        where = urlsplit(link)
        self.origin, self.line = f"http://{where.netloc}", HTTPConnection(where.netloc)
        self.token = self.post("/join", key=where.fragment[2:], name=name)["token"]
        self.stream = socket.create_connection((where.hostname, where.port))
        request = f"GET /events?token={self.token} HTTP/1.0\r\nHost: {where.netloc}\r\n\r\n"
        self.stream.sendall(request.encode())
        self.unread, self.frame = b"", None

    def fileno(self):
        return self.stream.fileno()

    def post(self, path, **body):
        self.line.request("POST", path, json.dumps(body).encode(), {"Origin": self.origin})
        return json.loads(self.line.getresponse().read() or "null")

    def do(self, gesture, **more):
        self.post("/do", do=gesture, token=self.token, moment=self.frame["moment"], **more)

    def read(self):
        *events, self.unread = (self.unread + self.stream.recv(1 << 20)).split(b"\n\n")
        for event in events:
            self.frame = json.loads(event.partition(b"data: ")[2]) or self.frame


def time_moves(link, deal):
    """From a phone's sending a card until the seven others have it on their tables."""
    phones, times = [Phone(link, f"Phone {number}") for number in range(8)], []

    def listen(seconds, until=lambda: False):
        deadline = time.perf_counter() + seconds
        while not until() and (left := deadline - time.perf_counter()) > 0:
            for phone in select.select(phones, [], [], left)[0]:
                phone.read()

    def has_landed(name):
        tables = (each.frame["pairs"] for each in phones)
        return all(any(card["name"] == name for pair in pairs for card in pair) for pairs in tables)

    while len(times) < MOVES:
        listen(0.3)
        if phones[0].frame["pane"]:
            deal()
        for phone in phones:
            phone.do("ping")
        mover = next((each for each in phones if each.frame["cue"]["tone"] == "task"), None)
        cards = [card for card in mover.frame["hand"] if card["targets"]] if mover else []
        if cards:
            listen(BEFORE_SWEEP)  # or the card would wait, by design, for the last to be seen
            name, began = cards[0]["name"], time.perf_counter()
            mover.do("put", card=name, target=cards[0]["targets"][0])
            listen(2, lambda name=name: has_landed(name))
            times += [time.perf_counter() - began] * has_landed(name)
            continue
        for phone in phones:
            if knob := next((k for k in phone.frame["moves"][:2] if k["enabled"]), None):
                is_stuck = not any(card["targets"] for card in phone.frame["hand"])
                if is_stuck and phone.frame["pairs"]:
                    phone.do("push", button=knob["id"])
    print(f"a move reaches seven phones: {tail(times)}")


def time_first_load(link, deal):
    with chromium() as browser:
        size = dict(zip(("width", "height"), UPRIGHT, strict=True))
        context = browser.new_context(viewport=size, has_touch=True, is_mobile=True)
        page, sizes = context.new_page(), []
        tools = context.new_cdp_session(page)
        tools.send("Network.enable")
        tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})
        tools.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
        began = time.perf_counter()
        page.goto(link)
        page.fill("#door input", "Zoé")
        print(f"the form is ready after {time.perf_counter() - began:.2f} s")
        page.tap("#door .knob.red")
        page.wait_for_selector("#pane:not([hidden])")
        print(f"seated after {time.perf_counter() - began:.2f} s, and {sum(sizes) / 1e3:.0f} kB")
        deal()
        page.wait_for_selector("#cards .card >> nth=5")
        print(f"{sum(sizes) / 1e3:.0f} kB by the first hand, with its sounds")
        began = time.perf_counter()
        page.reload()
        page.wait_for_selector("#cards .card >> nth=5")
        print(f"back at the table {time.perf_counter() - began:.2f} s after a reload")


def watch_bots(_link, deal):
    deal()
    time.sleep(BOTS_SECONDS)


def main():
    for measure in time_first_load, time_moves, watch_bots:
        with tempfile.TemporaryDirectory() as home:
            command = [sys.executable, "-m", __spec__.name, home, measure.__name__]
            quiet = {"DURAK_HOME": home, "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
            with subprocess.Popen(command, env=os.environ | quiet, **pipes) as host:
                with closing(host.stdin):
                    link = host.stdout.readline().strip()
                    measure(link, lambda host=host: print(file=host.stdin, flush=True))
                if (frames := host.stdout.read()) and measure is not time_first_load:
                    print(frames, end="")


if __name__ == "__main__":
    window(Path(sys.argv[1]), sys.argv[2] != "watch_bots") if sys.argv[1:] else main()
