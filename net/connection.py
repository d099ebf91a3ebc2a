"""What a window holds of a table: the same for solo play, a host, a guest and a watcher."""

import threading
from collections import deque
from collections.abc import Callable
from copy import replace
from datetime import datetime

from engine.bots import Level
from engine.cards import Seat, Suit
from engine.moves import Move
from engine.public import Public
from engine.record import Record
from engine.view import View
from net import limits
from net.events import Chat, Cleared, Dealt, Ended, Event, GaveUp, Moved, Refused
from net.machine.carrier import Machine
from net.node import Node, Report
from net.reasons import Cause, Emote, Race
from net.stamps import defences
from net.state import Link, State
from net.table import Profile, Settings, presentable, tidied
from net.wire import messages as m
from net.wire.values import tidy


class Connection:
    """Made by a `Launcher`, and used from one thread. Commands return at once.

    `state`, `public` and `view` change only inside `poll`.
    """

    def __init__(
        self, machine: Machine, start: Callable[[Report], Node | None], state: State, keep: bool
    ) -> None:
        self.state = state
        self.public: Public | None = None
        self.view: View | None = None
        self.muted: frozenset[int] = frozenset()
        self.is_open = True
        self._machine = machine
        self.keep = keep
        self._game = 0
        self._reports: deque[tuple[Event | None, State]] = deque()
        self._has_news = threading.Event()
        self._node: Node | None = None

        def begin() -> None:
            self._node = start(self._report)

        machine.post(begin)

    def poll(self, until: type[Event] | None = None) -> list[Event]:
        """What has happened since the last call, or up to the first event of type `until`."""
        if not self.is_open:
            return []
        self._machine.pump()
        self._has_news.clear()
        events: list[Event] = []
        for _ in range(len(self._reports)):
            event, state = self._reports.popleft()
            self.state = self.state if state == self.state else state
            if event and (event := self._digest(event)):
                events.append(event)
                if until and isinstance(event, until):
                    break
        if self.state.link is Link.CLOSED:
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

    def play(self, move: Move) -> None:
        """Meant for the game as last polled. The answer is `Moved`, `Refused` or `Dealt`."""
        if self.view:
            public = self.view.public
            self._send(m.Play(self._game, public.bouts, defences(public), m.pack(move)))
        else:
            self._with_node(lambda node: node.tell(Refused(move, Race.NOT_PLAYING)))

    def name_trump(self, suit: Suit) -> None:
        self._send(m.NameTrump(suit))

    def start(self, fill: bool = True) -> None:
        """The host deals, with bots in any empty seats. A guest says that they are ready."""
        self._send(m.Start(fill) if self.state.is_host else m.Ready())

    def undo(self) -> None:
        if self.state.undo_to is not None:
            self._send(m.Undo(self.state.undo_to))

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
        self._send(m.SetProfile(presentable(profile)))

    def mute(self, player_id: int, on: bool = True) -> None:
        self.muted = self.muted | {player_id} if on else self.muted - {player_id}

    def ask_for_seat(self, on: bool = True) -> None:
        self._send(m.AskForSeat(on))

    def accept_offer(self) -> None:
        self._with_node(Node.accept_offer)

    def decline_offer(self) -> None:
        self._with_node(Node.decline_offer)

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

    def stand_in(self, seat: Seat) -> None:
        self._send(m.StandIn(seat))

    def grant_seat(self, player_id: int, seat: Seat) -> None:
        self._send(m.GrantSeat(player_id, seat))

    def deny_seat(self, player_id: int) -> None:
        self._send(m.GrantSeat(player_id, None))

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
            self._machine.stop(lambda: self._node.close(for_good) if self._node else None)
            if self.state.link is not Link.CLOSED:
                self.state = replace(self.state, link=Link.CLOSED, cause=Cause.LEFT)

    def _send(self, message: m.Message) -> None:
        self._with_node(lambda node: node.send(message))

    def _with_node(self, action: Callable[[Node], None]) -> None:
        if self.is_open:
            self._machine.post(lambda: action(self._node) if self._node else None)

    def _report(self, event: Event | None, state: State) -> None:
        self._reports.append((event, state))
        self._has_news.set()

    def _digest(self, event: Event) -> Event | None:
        if isinstance(event, Dealt | Moved):
            self._game = event.game if isinstance(event, Dealt) else self._game
            self.public = event.public.copy()
            self.view = event.view and View(self.public, event.view.seat, event.view.hand)
        elif isinstance(event, Cleared):
            self.public = self.view = None
        elif isinstance(event, Chat) and event.player.id in self.muted:
            return None
        elif isinstance(event, Ended):
            return replace(event, record=_dated(event.record), keep=event.keep and self.keep)
        return event


def _dated(record: Record) -> Record:
    return replace(record, about=replace(record.about, date=datetime.now().astimezone()))
