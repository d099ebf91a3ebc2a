"""Seeded evenings on the virtual LAN, with cuts and crashes at any step.

Run `python -m tests.net.simulation --games 10000`. A failure names its seed, for `--seed`.
"""

import argparse
import tempfile
from collections import Counter, defaultdict
from copy import replace
from pathlib import Path
from random import Random

from tqdm import tqdm

from engine.evening import Customs
from engine.moves import Kind
from game.cli.autopilot import Autopilot
from net import News, Notice
from net.client.events import Closed, Dealt, Ended, Moved, Refused
from net.protocol import limits
from net.protocol import messages as m
from net.protocol.framing import Decoder
from net.protocol.reasons import Offer, Verdict
from net.protocol.table import Settings
from net.protocol.values import RoleName
from net.session.state import Status
from tests.net.party import NAMES, Person
from tests.net.virtual_lan import VirtualLan
from tests.notation import random_table

ANY_MESSAGE = m.FromHost | m.FromGuest | m.FromStranger | m.Attitude
LONGEST_EVENING = 3000.0
TICK = 0.05
IDLE_TICK = 0.25
MISHAPS = ("cut", "kill", "close", "cut host", "kill host", "move host", "lose host", "pause")
OUTAGES = (0.1, 1.0, 4.0, 8.0, 16.0, 25.0, 45.0)


class Player(Person):
    """Plays as a novice, and now and then throws in any legal move, to make races."""

    def __init__(self, evening, name):
        super().__init__(evening.lan, name, evening.folder / name)
        self.rng = evening.rng
        self.is_busy = self.is_joining = False
        self.has_agreed = False
        self.evening = evening

    def attach(self, session):
        self.session = session
        self.pilot = Autopilot(session, "novice", None, self.rng)

    def come_back(self):
        """A guest may press Join instead of Rejoin."""
        self.restart()
        saved, others = self.launcher.saved()[0], self.evening.players
        hosts = [p for p in others if p.session and not p.is_busy and p.state.is_host]
        self.is_joining = (
            saved.role is RoleName.GUEST and len(hosts) == 1 and self.rng.random() < 0.3
        )
        if self.is_joining and hosts[0].state.addresses:
            watch = self.name == "Watcher"
            self.attach(self.launcher.join(self.profile, hosts[0].state.addresses[0], watch=watch))
        else:
            self.attach(self.launcher.resume(saved))

    def rearrange(self, table):
        """Between games the host has another number of bots, and perhaps trumps are named."""
        rules = replace(table.settings.rules, named_trump=self.rng.random() < 0.5)
        people = sum(not player.is_bot for player in table.players)
        seats = self.rng.choice([count for count in rules.seat_counts if count >= people])
        self.configure(replace(table.settings, rules=rules, seats=seats))

    def finish(self):
        self.launcher.shutdown()

    def step(self, events):
        self.has_agreed |= self.state.offer is not None
        if self.state.is_host and any(isinstance(event, Ended) for event in events):
            self.rearrange(self.table)
        self.pilot.step(events, self.lan.now)
        if self.state.offer is Offer.GUEST_SEAT:
            self.accept_offer()
        if events and self.view and self.rng.random() < 0.1 and (moves := self.view.all_legal()):
            self.play(self.rng.choice(moves))
        if events and self.session.is_open and self.rng.random() < 0.03:
            self.fidget()

    def fidget(self):
        """Asks for a takeback or refuses one, steps away, or as the host abandons the game."""
        luck, asked = self.rng.random(), self.table and self.table.takeback
        if asked:
            self.vote(asked.moves, agrees=False)
        elif luck < 0.7:
            self.undo()
        elif luck < 0.99 and self.seat is not None:
            self.stand_in(self.seat)
        else:
            self.abandon()


class Witness:
    """Checks what every player is told against what the others were, and what crosses the wire."""

    def __init__(self, evening):
        self.evening = evening
        self.logs = defaultdict(set)  # every log that somebody was shown
        self.steps = defaultdict(dict)  # by number, as they were sent
        self.abandoned = set()
        self.records = {}
        self.current = {}
        self.cards_sent = defaultdict(int)
        self.decoders = defaultdict(lambda: Decoder(ANY_MESSAGE, limits.HOST_FRAME))
        self.tally = Counter()

    def overhear(self, wire, data):
        decoder = self.decoders[wire]
        for message in decoder.feed(data):
            self.check_secrecy(wire, decoder, message)

    def check_secrecy(self, wire, line, message):
        """`line` remembers what its receiver has been told. Other messages hold no card."""
        match message:
            case m.Welcome(player, table):
                line.player, line.table = player, table
                receiver = self.evening.at(wire.peer.machine.computer)
                assert table.find(player).name == receiver.name, "one person became two"
            case m.TableState(table):
                line.table = table
            case m.Sync():
                is_over = message.game <= line.table.games
                assert is_over or message.seat == line.table.seat_of(line.player)
                line.game = line.table.host, message.branch, message.game, message.seat
                self.cards_sent[line.game] |= message.dealt | sum(s.drawn for s in message.steps)
                self.check_steps(line, enumerate(message.steps))
            case m.Delta():
                self.cards_sent[line.game] |= message.step.drawn
                self.check_steps(line, [(message.number, message.step)])
            case m.Ending():
                assert message.game <= line.table.games, "the cards were opened too early"
            case m.Pledge():
                giver = self.evening.at(wire.machine.computer)
                assert giver.has_agreed, "a hand was given up without its player's word"

    def check_steps(self, line, numbered):
        """Takebacks included, a game's steps only ever grow."""
        known = self.steps[line.game[:-1]]
        for number, step in numbered:
            told = step.seat, step.move, step.back
            assert known.setdefault(number, told) == told, "two players saw different games"

    def watch(self, player, event, table):
        branch = (table.host, table.branch) if table else ()
        if event == Notice(News.ABANDONED):
            self.abandoned.add(table.games)
        if isinstance(event, Dealt):
            self.current[player] = (*branch, event.game)
        if isinstance(event, Dealt | Moved):
            log, shown = event.public.log, self.logs[self.current[player]]
            self.tally["catches"] += isinstance(event, Moved) and event.move.kind is Kind.CATCH
            shown.add(log)
        elif isinstance(event, Notice) and event.news in (News.TOOK_BACK, News.ABANDONED):
            self.tally[f"notices of {event.news.name.lower()}"] += 1
        elif isinstance(event, Ended):
            self.check_ending(self.current[player], event)
        elif isinstance(event, Refused):
            self.tally["refused moves"] += 1
        assert not isinstance(event, Closed) or player.is_joining, event

    def check_ending(self, game, ended):
        record = self.records.setdefault(game, ended.record)
        assert (record.deal, record.moves) == (ended.record.deal, ended.record.moves)
        lost = [log for log in self.logs[game] if record.moves[: len(log)] != log]
        assert not lost or "takeback" in record.about.marks, "a move that was shown has been lost"
        assert ended.verdict not in (Verdict.FAILED, Verdict.NOT_SHUFFLED), (
            "an honest host is blamed"
        )
        self.tally[f"endings {ended.verdict.name.lower()}"] += 1

    def has_seen_end(self, games):
        return {number for *_, number in self.records} | self.abandoned >= set(range(1, games + 1))

    def check_cards(self):
        for (*game, seat), cards in self.cards_sent.items():
            if record := self.records.get(tuple(game)):
                own = 0 if seat is None else record.world().received[seat]
                assert not cards & ~own, "a card leaked"


class Evening:
    def __init__(self, seed, folder, second=None):
        """`second` is the class of the first guest."""
        self.rng = rng = Random(seed)
        self.folder = folder
        self.lan = VirtualLan(seed, delay=rng.choice((0.001, 0.02, 0.1)), splitting=0.1)
        self.lan.refuses = rng.random() < 0.7
        self.witness = Witness(self)
        self.lan.tap = self.tap
        self.games = rng.randint(1, 4)
        self.doomed = None
        self.homes = {}
        rules, seats = random_table(rng)
        people = rng.randint(2, seats)
        settings = Settings(
            rules=rules.plain,
            arcade=2 * bool(rules.charms),
            customs=Customs(
                rng.choice(("winner", "durak")),
                rng.choice(("trump", "left", "right")),
                redeal=rng.random() < 0.3,
            ),
            seats=seats,
            pace=rng.choice((0, 0.05)),
            throw_in_clock=rng.choice((0, 0.1, 8)),
            turn_clock=rng.choice((0, 0, 0.2)),
            away_wait=rng.choice((3, 30)),
        )
        self.players = [
            (second if second and name == NAMES[1] else Player)(self, name)
            for name in NAMES[:people]
        ]
        host, *guests = self.players
        host.attach(host.launcher.host(host.profile, settings, seats - people))
        self.lan.advance(0)
        for guest in guests:
            guest.attach(guest.launcher.join(guest.profile, host.address))
        if rng.random() < 0.3:
            self.players.append(watcher := Player(self, "Watcher"))
            watcher.attach(watcher.launcher.join(watcher.profile, host.address, watch=True))

    def at(self, computer):
        for player in self.players:
            self.homes[self.lan.computers[player.launcher]] = player
        return self.homes[computer]

    def tap(self, wire, data):
        self.witness.overhear(wire, data)
        # A crash in the middle of a step: some have been told of it, and the rest never will be.
        if self.doomed and self.at(wire.machine.computer) is self.doomed[0]:
            self.strike()

    def strike(self):
        if self.doomed:
            (player, outage), self.doomed = self.doomed, None
            self.crash(player, outage)

    def run(self):
        try:
            return self.play()
        finally:
            for player in self.players:
                player.kill()
                player.finish()

    def play(self):
        while not (self.is_over() and self.witness.has_seen_end(self.games)):
            assert self.lan.now < LONGEST_EVENING, "a game is stuck or lost"
            is_lively = False
            for player in self.players:
                is_lively |= bool(player.session and self.attend(player))
            if self.rng.random() < 0.015:
                self.lan.schedule.call_later(self.rng.random() * TICK, self.mishap)
            self.lan.advance(TICK if is_lively else IDLE_TICK)
        self.witness.check_cards()
        return self.witness.tally

    def attend(self, player):
        session = player.session
        self.lan.advance(0)
        self.overlook(player)
        events = session.poll()
        player.is_joining &= not session.state.table
        if player.session and not session.is_open:  # the host went as it was being joined
            player.come_back()
        elif player.session:
            player.step(events)
        return events

    def overlook(self, player):
        """Each event that awaits a poll, with the table as it then was."""
        for event, state in player.session._reports:
            self.witness.watch(player, event, state.table)

    def is_over(self):
        present = [player for player in self.players if player.session or player.is_busy]
        return not self.doomed and all(
            not player.is_busy
            and player.state.status is Status.ONLINE
            and player.table.games >= self.games
            for player in present
        )

    def mishap(self):
        kind, outage = self.rng.choice(MISHAPS), self.rng.choice(OUTAGES)
        able = [p for p in self.players if p.session and not p.is_busy and p.table]
        pool = [p for p in able if p.state.is_host == ("host" in kind) and p.table.has_begun]
        if not pool or self.doomed or all(p.table.games >= self.games for p in able):
            return
        player = self.rng.choice(pool)
        if kind == "lose host":
            heirs = [p for p in able if p.seat is not None and p.state.status is Status.ONLINE]
            if len(heirs) < len([p for p in self.players if p.session or p.is_busy]) - 1:
                return
            if sum(p.table.host == player.table.host and p is not player for p in heirs) < 1:
                return
            player.kill()
        elif kind.startswith("cut"):
            player.cut()
            self.later(outage, player, player.mend)
        elif kind == "pause":
            player.pause()
            self.later(outage, player, lambda: player.pause(False))
        elif kind == "close":
            if player.seat is None or not player.view or not player.public.talon:
                return
            player.close()
            player.session = None
            self.later(outage, player, player.come_back)
        elif kind == "move host":
            self.crash(player, outage, moving=True)
        else:
            player.is_busy, self.doomed = True, (player, outage)
            self.lan.schedule.call_later(limits.SILENCE, self.strike)
        self.witness.tally[kind] += 1

    def crash(self, player, outage, moving=False):
        # A window hears of an ending within a frame, which is far less than a tick.
        self.overlook(player)
        player.kill()
        if moving:
            player.move_house()
        self.later(outage, player, player.come_back)

    def later(self, delay, player, action):
        def finish():
            player.is_busy = False
            action()

        player.is_busy = True
        self.lan.schedule.call_later(delay, finish)


def simulate(seed, second=None):
    """What happened in one evening, with its games under "games". Fails an assertion otherwise."""
    with tempfile.TemporaryDirectory() as folder:
        evening = Evening(seed, Path(folder), second)
        try:
            return evening.run() + Counter(games=evening.games, evenings=1)
        except Exception as error:
            error.add_note(f"seed {seed}, at {evening.lan.now:.2f} s")
            raise


def main(second=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0, help="the first evening's")
    args = parser.parse_args()
    total = Counter()
    with tqdm(total=args.games, unit="game", disable=None) as progress:
        while total["games"] < args.games:
            total += simulate(args.seed + total["evenings"], second)
            progress.update(total["games"] - progress.n)
    for what, count in sorted(total.items()):
        print(f"{count:8} {what}")


if __name__ == "__main__":
    main()
