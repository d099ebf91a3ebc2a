"""A player's end of a table, without I/O: messages go in, and events and answers come out."""

from collections.abc import Callable
from copy import replace

from engine.evening import outcome
from engine.moves import Kind
from engine.record import About, Record
from engine.refusal import Refusal
from net.clocks import Countdown, countdown
from net.events import Chat, Dealt, Ended, Event, Moved, Notice, Refused
from net.fairness import VALUE_SIZE, Seal, commitment
from net.player.audit import explains, verdict_on
from net.player.follower import Follower, deal_behind
from net.player.news import news_between
from net.reasons import Emote, Race, Verdict
from net.saving.entries import Followed, Seen, Stake
from net.saving.journal import Journal
from net.stamps import checksum
from net.table import Player, Stage, Table
from net.wire import messages as m
from net.wire.framing import ProtocolError


class Client:
    """`receive` raises `ProtocolError` at a message that makes no sense."""

    def __init__(self, journal: Journal, random_bytes: Callable[[int], bytes]) -> None:
        self.player_id: int | None = None
        self.table: Table | None = None
        self.game: Follower | None = None
        self.players: tuple[Player, ...] = ()  # of that game
        self.clock: Countdown | None = None
        self.keeps_game = False  # a host's own client leaves the journal to the room
        self._journal = journal
        self._random_bytes = random_bytes
        self._value = b""
        self._round = b""
        self._has_ended = False
        self._is_behind = False

    @property
    def unfinished(self) -> int:
        return self.game.start.game if self.game and not self._has_ended else 0

    @property
    def has_moved(self) -> bool:
        """Whether this player has played a card or taken in the game under way."""
        if not self.game or self.game.public.durak is not None:
            return False
        plays = self.game.public.log[self.game.start.given :]
        return any(seat == self.game.seat and move.kind is not Kind.DONE for seat, move in plays)

    def restore(self) -> list[Event]:
        """Pick up what a guest's journal remembers, in case the host is gone too."""
        seen, followed = self._journal.get(Seen), self._journal.get(Followed)
        if not seen:
            return []
        self.player_id, self.table = seen.player, seen.table
        if not followed or followed.sync.game <= seen.table.games:
            return []
        steps = tuple(self._journal.steps)
        return self._sync(replace(followed.sync, steps=steps, fresh=False, ceremony=None))

    def receive(self, message: m.Message, now: float) -> tuple[list[Event], list[m.Message]]:
        events: list[Event] = []
        answers: list[m.Message] = []
        match message:
            case m.Welcome():
                self.player_id, self.clock = message.player, None
                events = self._roster(message.table)
            case _ if not self.table:
                raise ProtocolError("a message before the welcome")
            case m.Delta():
                events, answers = self._delta(message)
            case m.Roster():
                self._check_seats(message.table)
                events = self._roster(message.table)
            case m.Shuffle():
                self._round, self._value = message.round, self._random_bytes(VALUE_SIZE)
                answers = [m.Commit(message.round, commitment(self._value))]
            case m.Sealed():
                answers = self._reveal(message.seal)
            case m.Sync():
                events = self._sync(message)
            case m.Rejected():
                events = [_refused(message)]
            case m.Ending():
                events = self._ending(message)
            case m.Said():
                events = _chat(self.table.find(message.player), message.what)
            case m.Declined():
                events = [Notice(message.news)]
        assert self.table
        playing = self.game.public if self.game and self.table.stage is Stage.PLAYING else None
        self.clock = countdown(self.clock, self.table, playing, now)
        return events, answers

    def _check_seats(self, table: Table) -> None:
        assert self.table
        is_same_game = self.table.stage is Stage.PLAYING and table.games == self.table.games
        if is_same_game and len(table.seats) != len(self.table.seats):
            raise ProtocolError("the seats changed during a game")

    def _roster(self, table: Table) -> list[Event]:
        old, self.table = self.table, table
        if self.game and self.game.start.game > table.games:
            self.players = tuple(table.players)
        if self.keeps_game and self.player_id is not None:
            self._journal.write(Seen(self.player_id, table))
        return list(news_between(old, table)) if old else []

    def _reveal(self, seal: Seal) -> list[m.Message]:
        # Each value is revealed once, or a host could shuffle again knowing it.
        value, self._value = self._value, b""
        if not value or seal.commitments[0] != self._round:
            raise ProtocolError("a seal for another shuffle")
        if commitment(value) not in seal.commitments[1:]:
            raise ProtocolError("a seal without this player")
        self._journal.write(Stake(seal))
        return [m.Reveal(value)]

    def _sync(self, sync: m.Sync) -> list[Event]:
        assert self.table
        game = Follower(sync)
        if sync.game > self.table.games and game.public.seats != len(self.table.players):
            raise ProtocolError("a deal for another number of seats")
        self.game, self.players, self.clock = game, tuple(self.table.players), None
        self._has_ended = self._is_behind = False
        if self.keeps_game:
            self._journal.begin(Followed(game.start), game.steps)
        return [Dealt(sync.game, *game.snapshot(), sync.fresh, sync.ceremony)]

    def _delta(self, delta: m.Delta) -> tuple[list[Event], list[m.Message]]:
        game, step = self.game, delta.step
        if self._is_behind:
            return [], []
        if not game:
            raise ProtocolError("a move before the deal")
        known, move = len(game.steps), m.unpack(step.move)
        before = game.hand | game.public.table
        try:
            if delta.number != known:
                raise ProtocolError("a move is missing")
            draws = game.follow(step)
            if checksum(game.public) != delta.checksum:
                raise ProtocolError("the checksum differs")
        except ProtocolError:
            self.game = Follower(replace(game.start, steps=tuple(game.steps[:known])))
            self._is_behind = True
            return [], [m.Resync()]
        if self.keeps_game:
            self._journal.write(step)
        order = None if draws is None else tuple(draws)
        # Not `step.drawn`: after a swap the talon's last card is not the one that was dealt there.
        drawn = game.hand & ~(before | move.mask) if step.drawn else 0
        return [Moved(step.seat, move, order, drawn, *game.snapshot())], []

    def _ending(self, ending: m.Ending) -> list[Event]:
        game, stake = self.game, self._journal.get(Stake)
        if not game or game.start.game != ending.game or self._has_ended or self._is_behind:
            raise ProtocolError("the end of another game")
        public = game.public
        if public.durak is None or not len(ending.hands) == len(ending.players) == public.seats:
            raise ProtocolError("an ending that does not fit the game")
        deal = deal_behind(public.opening, ending.hands, ending.talon)
        is_sound, verdict = explains(deal, game), Verdict.FAILED
        if is_sound:
            verdict = verdict_on(deal, game, ending, stake.seal if stake else None)
        result = outcome(public)
        players = self.players = ending.players
        marks = [mark.name.lower() for mark in sorted(ending.marks)]
        about = About(
            seat=game.seat,
            levels=tuple(player.level for player in players),
            avatars=tuple(player.avatar for player in players),
            marks=(*(["hints"] if any(player.helped for player in players) else []), *marks),
            durak=result.durak,
            epaulettes=result.epaulettes,
        )
        self._has_ended = True
        record = Record(deal, public.log, tuple(player.name for player in players), about)
        return [Ended(ending.game, result, record, verdict, players, is_sound)]


def _refused(rejected: m.Rejected) -> Refused:
    reason = rejected.reason
    try:
        return Refused(
            m.unpack(rejected.move), reason if isinstance(reason, Race) else Refusal[reason]
        )
    except KeyError, ValueError:
        raise ProtocolError("an unknown refusal") from None


def _chat(player: Player | None, what: str | Emote) -> list[Event]:
    if not player:
        return []
    return [Chat(player, None, what) if isinstance(what, Emote) else Chat(player, what, None)]
