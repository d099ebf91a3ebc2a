"""What a window holds of a table: the same for solo play, a host, a guest and a watcher."""

import threading
from collections import deque
from collections.abc import Callable
from copy import replace
from datetime import datetime

from engine.bots import Level
from engine.cards import Seat, Suit
from engine.charms import Charm
from engine.moves import Move
from engine.public import Public
from engine.record import Record
from engine.view import View
from net.client.events import Chat, Cleared, Dealt, Ended, Event, GaveUp, Moved
from net.protocol import limits
from net.protocol import messages as m
from net.protocol.entries import Invitation
from net.protocol.reasons import Cause, Emote
from net.protocol.table import Profile, Settings, presentable, tidied
from net.protocol.values import digest, tidy
from net.session.lodging import Lodging, lodge
from net.session.machine import Machine
from net.session.place import Place, Report
from net.session.state import State, Status


class Session:
    """Made by a `Launcher`, and used from one thread. Commands return at once.

    `state`, `public` and `view` change only inside `poll`.
    """

    def __init__(
        self, machine: Machine, start: Callable[[Report], Place | None], state: State, keep: bool
    ) -> None:
        self.state, self.keep = state, keep
        self.muted: frozenset[int] = frozenset()
        self.is_open = True
        self._machine = machine
        self._seen: Dealt | Moved | None = None
        self._reports: deque[tuple[Event | None, State]] = deque()
        self._has_news = threading.Event()
        self._place: Place | None = None
        machine.post(lambda: setattr(self, "_place", start(self._report)))

    @property
    def public(self) -> Public | None:
        return self._seen.public if self._seen else None

    @property
    def view(self) -> View | None:
        return self._seen.view if self._seen else None

    def poll(self) -> list[Event]:
        """What has happened since the last call."""
        if not self.is_open:
            return []
        self._pump()
        self._has_news.clear()
        events: list[Event] = []
        for _ in range(len(self._reports)):
            event, state = self._reports.popleft()
            self.state = self.state if state == self.state else state
            if event and (event := self._digest(event)):
                events.append(event)
        if self.state.status is Status.CLOSED:
            self._stop(for_good=False)
        return events

    def wait(self, timeout: float) -> None:
        """For a program without frames: sleep until there may be something to poll."""
        if not self._reports:
            self._has_news.wait(timeout)

    def time_left(self) -> float:
        """Seconds on `state.clock`."""
        clock = self.state.clock
        left = clock.ends_at - self._machine.clock.time() if clock else 0.0
        return min(max(left, 0.0), clock.length) if clock else 0.0

    def wait_left(self, player_id: int) -> float | None:
        """Seconds until a bot plays for somebody who is away, if one is going to."""
        table, since = self.state.table, self.state.absences.get(player_id)
        if not (table and table.settings.away_wait) or since is None:
            return None
        return max(0.0, since + table.settings.away_wait - self._machine.clock.time())

    def play(self, move: Move) -> None:
        """Meant for the game as last polled. The answer is `Moved`, `Refused` or `Dealt`."""
        seen = self._seen
        self._do(lambda place: place.play(move, seen))

    def name_trump(self, suit: Suit) -> None:
        self._do(lambda place: place.role.send(place.client.name_trump(suit)))

    def start(self, fill: bool = True) -> None:
        """The host deals, with bots in any empty seats. A guest says that they are ready."""
        self._send(m.Start(fill) if self.state.is_host else m.Ready())

    def undo(self) -> None:
        """Alone it is done at once. At a shared table the other people are asked."""
        if (moves := self.state.undo_to) is None:
            return
        if self.state.solo:
            self._send(m.Undo(moves))
        else:
            self.vote(moves, agrees=True)

    def vote(self, moves: int, agrees: bool) -> None:
        """On the takeback that leaves that many moves."""
        self._do(lambda place: place.role.send(place.client.vote(moves, agrees)))

    def stand_in(self, seat: Seat) -> None:
        """A bot plays for this player, or for one who is away or idle, until they come back."""
        self._send(m.StandIn(seat))

    def come_back(self) -> None:
        if self.state.me and self.state.me.stand_in:
            self._send(m.ComeBack())

    def set_reviewing(self, on: bool) -> None:
        self._send(m.SetReviewing(on))

    def used_help(self) -> None:
        if self.state.me and not self.state.me.helped:
            self._send(m.UsedHelp())

    def pause(self, on: bool = True) -> None:
        self._send(m.SetPause(on))

    def say(self, text: str) -> None:
        if line := tidy(text, limits.CHAT_LENGTH):
            self._send(m.Say(line))

    def emote(self, emote: Emote) -> None:
        self._send(m.Say(emote))

    def set_profile(self, profile: Profile) -> None:
        self._do(lambda place: place.set_profile(presentable(profile)))

    def mute(self, player_id: int, on: bool = True) -> None:
        self.muted = self.muted | {player_id} if on else self.muted - {player_id}

    def ask_for_seat(self, on: bool = True) -> None:
        self._send(m.AskForSeat(on))

    def pick_charm(self, charm: Charm | None, dropped: Charm | None) -> None:
        self._send(m.PickCharm(charm, dropped))

    def accept_offer(self) -> None:
        self._do(lambda place: place.role.accept_offer())

    def decline_offer(self) -> None:
        self._do(Place.decline_offer)

    # The host's. From anyone else they do nothing.

    def configure(self, settings: Settings) -> None:
        self._send(m.Configure(tidied(settings)))

    def set_password(self, password: str) -> None:
        self._send(m.SetPassword(password))

    def add_bot(self, level: Level | None = None, seat: Seat | None = None) -> None:
        self._send(m.AddBot(level, seat))

    def set_level(self, player_id: int, level: Level) -> None:
        self._send(m.SetLevel(player_id, level))

    def remove(self, player_id: int) -> None:
        self._send(m.Remove(player_id))

    def swap_seats(self, first: Seat, second: Seat) -> None:
        self._send(m.SwapSeats(first, second))

    def abandon(self) -> None:
        """The game under way counts for nobody, and the table stays open."""
        if self._seen:
            self._send(m.Abandon(self._seen.game))

    def grant_seat(self, player_id: int, seat: Seat) -> None:
        self._send(m.GrantSeat(player_id, seat))

    def deny_seat(self, player_id: int) -> None:
        self._send(m.GrantSeat(player_id, None))

    def keep_invitation(self, invitation: Invitation | None) -> None:
        self._do(lambda place: place.keep_invitation(invitation))

    def hand_over(self, player_id: int, token: bytes) -> None:
        """Give the seat of a lodger who is away to whoever has this token."""
        self._send(m.HandOver(player_id, digest(token)))

    def lodge(self, lodging: Lodging, wake: Callable[[], object]) -> Session:
        """A guest's session inside this one. It may be made, and then used, on another thread.

        `wake` is called, on any thread, whenever there is something to poll.
        """

        def start(report: Report) -> Place | None:
            guest = lodging._replace(profile=presentable(lodging.profile))
            return self._place and lodge(self._place, guest, report)

        return _LodgersSession(self._machine, start, wake)

    def close(self) -> None:
        """Go, but keep a game that is under way for Resume or Rejoin."""
        self._stop(for_good=False)

    def leave(self) -> Record | None:
        """Go for good. A guest's cards go to a bot, and a host's table closes.

        Gives the record of a game against bots that is thereby given up, if it is to be kept.
        """
        self._stop(for_good=True)
        given_up = [event for event, _ in list(self._reports) if isinstance(event, GaveUp)]
        self._reports.clear()
        return _dated(given_up[0].record) if given_up and self.keep else None

    def _stop(self, for_good: bool) -> None:
        if self.is_open:
            self.is_open = False
            self._finish(lambda: self._place.leave(for_good) if self._place else None)
            if self.state.status is not Status.CLOSED:
                self.state = replace(self.state, status=Status.CLOSED, cause=Cause.LEFT)

    def _pump(self) -> None:
        self._machine.pump()

    def _finish(self, last: Callable[[], object]) -> None:
        self._machine.stop(last)

    def _send(self, message: m.Message) -> None:
        self._do(lambda place: place.role.send(message))

    def _do(self, action: Callable[[Place], object]) -> None:
        if self.is_open:
            self._machine.post(lambda: self._place and action(self._place))

    def _report(self, event: Event | None, state: State) -> None:
        self._reports.append((event, state))
        self._has_news.set()

    def _digest(self, event: Event) -> Event | None:
        if isinstance(event, Dealt | Moved):
            self._seen = event
        elif isinstance(event, Cleared):
            self._seen = None
        elif isinstance(event, Chat) and event.player.id in self.muted:
            return None
        elif isinstance(event, Ended):
            return replace(event, record=_dated(event.record), keep=event.keep and self.keep)
        return event


class _LodgersSession(Session):
    """The machine is the host's to run and to stop."""

    def __init__(
        self, machine: Machine, start: Callable[[Report], Place | None], wake: Callable[[], object]
    ) -> None:
        self._wake = wake
        super().__init__(machine, start, State(), keep=False)

    def _pump(self) -> None:
        pass

    def _finish(self, last: Callable[[], object]) -> None:
        self._machine.post(last)

    def _report(self, event: Event | None, state: State) -> None:
        super()._report(event, state)
        self._wake()


def _dated(record: Record) -> Record:
    return replace(record, about=replace(record.about, date=datetime.now().astimezone()))
