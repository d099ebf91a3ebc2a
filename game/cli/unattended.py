"""Sits at a table with no window: lets an autopilot act, and reports in the terminal."""

import json
import math
import sys
import time
from collections.abc import Callable
from copy import replace
from random import Random

from engine.bots import Level
from game.cli.autopilot import BREAK_BETWEEN_GAMES, Autopilot
from game.cli.options import UserError
from game.store import archive
from net import Cause, Closed, Ended, Event, News, Notice, Offer, Session, State, Status

# Windows delivers Ctrl+C only between waits.
_LONGEST_WAIT = 0.2
_PATIENCE_BEFORE_A_GAME = 20.0
_PATIENCE = 600.0

CAUSES = {
    Cause.VERSION: "the table at {where} runs another version of Durak LAN",
    Cause.FULL: "the table at {where} is full",
    Cause.PASSWORD: "the password is missing or wrong; give it with --password",
    Cause.TOO_SOON: "too many wrong passwords came from this computer; try again in a minute",
    Cause.REMOVED: "the host removed you from the table",
    Cause.TABLE_CLOSED: "the host closed the table",
    Cause.BAD_ADDRESS: "{where} is not an address; write it as 192.168.1.5 or 192.168.1.5:23636",
    Cause.NO_TABLE: "there is no table at {where}: the connection was refused",
    Cause.UNREACHABLE: (
        "cannot reach {where}; check the address and the Wi-Fi, that the table is open, "
        "and that its firewall allows Python on public networks too"
    ),
    Cause.IMPOSTOR: "what answers at {where} is not the table that was announced",
    Cause.NOT_DURAK: "what answers at {where} is not a Durak LAN table",
    Cause.PORT_IN_USE: "cannot listen on {where}: the port is in use; choose another with --port",
    Cause.CANNOT_LISTEN: "cannot listen on {where}; check --interface and --port",
    Cause.SAVE_DAMAGED: "the saved table is damaged, and has been set aside",
    Cause.SAVE_NEWER: "the table was saved by a newer version of Durak LAN",
    Cause.SAVE_IN_USE: "another program is hosting that table",
    Cause.ELSEWHERE: "the same player has sat down from another program",
    Cause.DISK_FULL: "the disk is too full to start; free a few kilobytes",
}
NEWS = {
    News.JOINED: "{name} sat down",
    News.WATCHING: "{name} is watching",
    News.ASKS_FOR_SEAT: "{name} is waiting for a seat",
    News.LEFT: "{name} left",
    News.AWAY: "{name} is away",
    News.BACK: "{name} is back",
    News.BOT_STANDS_IN: "A bot plays for {name}",
    News.PAUSED: "Paused",
    News.UNPAUSED: "Play goes on",
    News.NEW_HOST: "{name} is the host now, and unseen cards were dealt afresh",
    News.LINK_LOST: "Lost the host; reconnecting",
    News.LINK_BACK: "Reconnected",
    News.NOT_SAVED: "The game cannot be saved, as the disk is full or read-only; play goes on",
    News.ABANDONED: "The host abandoned the game",
    News.TOOK_BACK: "{name} took a move back",
    News.GAME_MISSED: "The game ended while the host was out of reach",
}


def attend(
    session: Session,
    level: Level | None,
    games: int | None,
    as_json: bool,
    where: str,
    fills: bool = False,
    on_arrival: Callable[[], list[str]] = list,
) -> None:
    """Returns after that many games, or when the table closes. Raises `UserError`.

    `on_arrival` is called once the table is there, and gives lines to say.
    """
    pilot = Autopilot(session, level, games, Random(), fills)
    reporter = _Reporter(as_json, on_arrival)
    online_at = time.monotonic()
    leave_at = math.inf
    while True:
        events, state, now = session.poll(), session.state, time.monotonic()
        reporter.report(events, state)
        pilot.step(events, now)
        if not pilot.games_left:
            # A host stays until its guests have heard how the last game ended.
            leave_at = min(leave_at, now + BREAK_BETWEEN_GAMES)
            if not state.is_host or pilot.everyone_is_through() or now >= leave_at:
                return
        if cause := next((event.cause for event in events if isinstance(event, Closed)), None):
            if cause is Cause.TABLE_CLOSED and games is None:
                return
            raise UserError(CAUSES[cause].format(where=where))
        if state.status is Status.ONLINE:
            online_at = now
        _check_for_hope(state, now - online_at)
        session.wait(max(0.0, min(_LONGEST_WAIT, pilot.deadline - time.monotonic())))


def _check_for_hope(state: State, offline_for: float) -> None:
    is_deserted = state.table is not None and not state.table.has_guests
    if state.offer is Offer.GUEST_SEAT and state.me is None and is_deserted:
        raise UserError("the guests have played on without this table, under a new host")
    if state.table and offline_for > (
        _PATIENCE if state.table.has_begun else _PATIENCE_BEFORE_A_GAME
    ):
        raise UserError("the host went away and did not come back")


class _Reporter:
    """With --json, standard output has the games and nothing else."""

    def __init__(self, as_json: bool, on_arrival: Callable[[], list[str]]) -> None:
        self._as_json, self._on_arrival = as_json, on_arrival
        self._has_arrived = False

    def report(self, events: list[Event], state: State) -> None:
        if state.table and not self._has_arrived:
            self._has_arrived = True
            verb = "Serving" if state.is_host else "Joined"
            self._say(f"{verb} {state.table.settings.name} at {', '.join(state.addresses)}")
            for line in self._on_arrival():
                self._say(line)
            if state.me and state.me.asking:
                self._say("Every seat is taken; waiting for the host to give one")
        for event in events:
            if isinstance(event, Ended):
                line = json.dumps(_facts(event, state)) if self._as_json else _sentence(event)
                self._keep(event)
                print(line, flush=True)
            elif isinstance(event, Notice) and event.news in NEWS:
                self._say(NEWS[event.news].format(name=event.player.name if event.player else ""))

    def _keep(self, ended: Ended) -> None:
        # With no seat in it, a bot's game does not count in its owner's statistics.
        record = replace(ended.record, about=replace(ended.record.about, seat=None))
        try:
            if ended.keep:
                archive.keep(record)
        except OSError as error:
            self._say(f"The game's record could not be kept: {error.strerror}")

    def _say(self, line: str) -> None:
        print(line, file=sys.stderr if self._as_json else sys.stdout, flush=True)


def _facts(ended: Ended, state: State) -> dict[str, object]:
    tally = state.table.tally if state.table else ()
    points = {"points": {row.name: row.points for row in tally}}
    return (points if ended.record.deal.rules.charms else {}) | {
        "game": ended.game,
        "durak": ended.outcome.durak,
        "players": ended.record.players,
        "seat": ended.record.about.seat,
        "moves": len(ended.record.moves),
        "shuffle": ended.verdict.name.lower(),
        "tally": {score.name: score.durak for score in tally},
    }


def _sentence(ended: Ended) -> str:
    losers = " and ".join(ended.players[seat].name for seat in ended.outcome.durak)
    result = f"the durak is {losers}" if losers else "a draw"
    return f"Game {ended.game}: {result} (shuffle {ended.verdict.name.lower()})"
