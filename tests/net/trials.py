"""Eight real programs on a LAN of network namespaces, through loss, cuts and a killed host.

Run `python -m tests.net.trials` as root on Linux, with iproute2 and nftables. The namespaces
have no route to any real network. It takes some minutes, so it is not part of the test suite.
"""

import argparse
import json
import os
import queue
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

MAIN = Path(__file__).parents[2] / "main.py"
GUESTS = range(2, 10)
SERVER, SPARE = 1, 10
TABLE = ("--rules", "classic,deck=52", "--seats", "8", "--pace", "0.1")
PATIENCE = 900


def shell(line, **options):
    subprocess.run(line.split(), check=True, **options)


class Namespaces:
    """Computer K is 10.99.0.K, on a bridge that has a namespace of its own."""

    def __init__(self):
        self.switch = f"durak{os.getpid()}"

    def up(self, count):
        shell(f"ip netns add {self.switch}")
        shell(f"ip -n {self.switch} link add lan up type bridge mcast_snooping 0")
        for k in range(1, count + 1):
            name = f"{self.switch}-{k}"
            shell(f"ip netns add {name}")
            shell(f"ip -n {name} link add wire up type veth peer name p{k} netns {self.switch}")
            shell(f"ip -n {self.switch} link set p{k} up master lan")
            shell(f"ip -n {name} address add 10.99.0.{k}/24 dev wire")
            shell(f"ip -n {name} link set lo up")
        time.sleep(1)

    def down(self):
        for path in Path("/run/netns").glob(f"{self.switch}-*"):
            shell(f"ip netns delete {path.name}")
        shell(f"ip netns delete {self.switch}")

    def on(self, k):
        return ["ip", "netns", "exec", f"{self.switch}-{k}"]

    def lose(self, k, percent):
        """Drops that share of computer K's packets, each way, and tells neither end."""
        lines = [f"add table bridge t{k}", f"flush table bridge t{k}"]
        lines.append(f"add chain bridge t{k} c {{ type filter hook forward priority 0; }}")
        chance = f"numgen random mod 100 < {percent}" if percent < 100 else ""
        lines += [f"add rule bridge t{k} c {way}ifname p{k} {chance} drop" for way in "io"]
        shell(f"ip netns exec {self.switch} nft -f -", input="\n".join(lines).encode())


class Program:
    def __init__(self, lan, k, home, *arguments):
        command = [*lan.on(k), sys.executable, MAIN, *arguments, "--games", "1", "--json"]
        environment = {**os.environ, "DURAK_HOME": str(home)}
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        self.process = subprocess.Popen(command, env=environment, **pipes)
        self.home = home
        self.said = queue.SimpleQueue()
        self.history = []
        threading.Thread(target=self.listen, daemon=True).start()

    def listen(self):
        for line in self.process.stderr:
            self.history.append(line.strip())
            self.said.put((line, time.monotonic()))

    def says(self, words):
        """When it next says them."""
        while words not in (heard := self.said.get(timeout=PATIENCE))[0]:
            pass
        return heard[1]

    def result(self):
        assert self.process.wait(PATIENCE) == 0, self.history
        return json.loads(self.process.stdout.read())


class Trial:
    def __init__(self, lan, folder):
        self.lan = lan
        self.folder = folder
        self.programs = []

    def start(self, k, *arguments, home=None):
        self.programs.append(Program(self.lan, k, home or self.folder / str(k), *arguments))
        return self.programs[-1]

    def sit_down(self):
        """The guests find the table by discovery. Returns once some moves have been played."""
        self.server = self.start(SERVER, "serve", *TABLE)
        self.server.says("Serving")
        self.guests = [self.start(k, "join", "--bot", "casual", "--name", f"P{k}") for k in GUESTS]
        for guest in self.guests:
            guest.says("Joined")
        [journal] = self.server.home.glob("saves/*.journal")
        while journal.read_bytes().count(b"\n[") < 10:
            time.sleep(0.1)

    def finish(self, *others):
        results = [program.result() for program in (*self.guests, *others)]
        [(moves, _)] = {(result["moves"], tuple(result["durak"])) for result in results}
        verdicts = [result["shuffle"] for result in results[: len(GUESTS)]]
        assert "failed" not in verdicts
        drops = sum("Lost the host" in line for guest in self.guests for line in guest.history)
        counts = ", ".join(f"{verdicts.count(each)} {each}" for each in sorted(set(verdicts)))
        return f"all agree on {moves} moves; {counts}; {drops} lost links"

    def loss(self):
        for k in GUESTS:
            self.lan.lose(k, 20)
        self.sit_down()
        return self.finish(self.server)

    def cut(self):
        self.sit_down()
        victim = self.guests[2]
        self.lan.lose(GUESTS[2], 100)
        cut_at = time.monotonic()
        noticed = victim.says("Lost the host") - cut_at
        time.sleep(cut_at + 30 - time.monotonic())
        mended_at = time.monotonic()
        self.lan.lose(GUESTS[2], 0)
        back = victim.says("Reconnected") - mended_at
        return f"noticed in {noticed:.1f} s, back in {back:.2f} s; {self.finish(self.server)}"

    def resume(self):
        self.sit_down()
        self.server.process.kill()
        time.sleep(3)
        moved = self.start(SPARE, "serve", "--resume", "--port", "4000", home=self.server.home)
        serving_at = moved.says("Serving")
        back = max(guest.says("Reconnected") for guest in self.guests) - serving_at
        return f"all at the new address in {back:.1f} s; {self.finish(moved)}"

    def takeover(self):
        self.sit_down()
        self.server.process.kill()
        killed_at = time.monotonic()
        took = max(guest.says("is the host now") for guest in self.guests) - killed_at
        return f"playing on after {took:.1f} s; {self.finish()}"

    def end(self):
        for program in self.programs:
            program.process.kill()
            program.process.wait()


def main(lan):
    names = ("loss", "cut", "resume", "takeover")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=names)
    only = parser.parse_args().only
    for name in [only] if only else names:
        with tempfile.TemporaryDirectory() as folder:
            trial, began = Trial(lan, Path(folder)), time.monotonic()
            try:
                lan.up(SPARE)
                report = getattr(trial, name)()
            finally:
                trial.end()
                lan.down()
        print(f"{name} ({time.monotonic() - began:.0f} s): {report}", flush=True)


if __name__ == "__main__":
    main(Namespaces())
