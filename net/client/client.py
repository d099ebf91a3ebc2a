"""A player's end of a table, without I/O: messages go in, and events and answers come out."""

from collections.abc import Callable, Mapping
from copy import replace

from engine.cards import Suit
from engine.evening import outcome
from engine.moves import Move
from engine.refusal import Refusal
from net.client.audit import Audit, explains
from net.client.events import Chat, Cleared, Dealt, Ended, Event, Moved, Notice, Refused
from net.client.follower import Follower, deal_behind
from net.client.news import news_between
from net.protocol import messages as m
from net.protocol.clocks import Countdown, absences, countdown
from net.protocol.entries import Followed, Ledger, Seen
from net.protocol.fairness import VALUE_SIZE, Seal, commitment
from net.protocol.framing import ProtocolError
from net.protocol.reasons import Emote, News, Race, Verdict
from net.protocol.records import marks_in, record_of
from net.protocol.stamps import checksum, moment
from net.protocol.table import Player, Stage, Table


class Client:
    """`receive` raises `ProtocolError` at a message that makes no sense."""

    def __init__(self, ledger: Ledger, random_bytes: Callable[[int], bytes]) -> None:
        self.player_id: int | None = None
        self.table: Table | None = None
        self.game: Follower | None = None
        self.players: tuple[Player, ...] = ()  # of that game
        self.clock: Countdown | None = None
        self.absences: Mapping[int, float] = frozendict()
        self.keeps_game = False  # a host's own client leaves the journal to the room
        self._ledger = ledger
        self._random_bytes = random_bytes
        self._audit = Audit(ledger)
        self._value = b""
        self._round = b""
        self._is_live = False  # its end may yet be told
        self._is_owed = False  # its end has not been told
        self._has_new_host = False  # since it was last dealt
        self._is_shown = False
        self._is_behind = False

    @property
    def unfinished(self) -> int:
        return self.game.start.game if self.game and self._is_live else 0

    def undo_to(self, is_solo: bool) -> int | None:
        """How many moves stay if this player's last choice is taken back, if it can be."""
        game = self.game
        return (
            game.last_choice if game and self._is_live and (is_solo or game.may_take_back) else None
        )

    def meet(self, host: bytes, table: Table, after_long_absence: bool) -> None:
        """Call before each welcome, with the certificate of the host who gives it."""
        self._has_new_host |= self._audit.met(host, table, after_long_absence)

    def play(self, move: Move, seen: Dealt | Moved | None) -> m.Play | Refused:
        """`seen` is the last that the player was shown. The game may have gone on since."""
        if not seen or not seen.view:
            return Refused(move, Race.NOT_PLAYING)
        return m.Play(seen.game, seen.public.bouts, moment(seen.public), m.pack(move))

    def name_trump(self, suit: Suit) -> m.NameTrump:
        if (table := self.table) and table.seat_of(self.player_id) == table.namer is not None:
            self._audit.named(suit)
        return m.NameTrump(suit)

    def vote(self, moves: int, agrees: bool) -> m.Vote:
        if agrees:
            self._audit.agreed(self.unfinished, moves)
        return m.Vote(self.unfinished, moves, agrees)

    def restore(self) -> list[Event]:
        """Pick up what a guest's journal remembers, in case the host is gone too."""
        seen, followed = self._ledger.get(Seen), self._ledger.get(Followed)
        if not seen:
            return []
        self.player_id, self.table = seen.player, seen.table
        if not followed or followed.sync.game <= seen.table.games:
            return []
        steps = tuple(self._ledger.steps)
        return self._sync(replace(followed.sync, steps=steps, fresh=False, ceremony=None))[0]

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
            case m.TableState():
                self._check_seats(message.table)
                events = self._roster(message.table)
                if self.game and self._is_live:
                    self._audit.seated(self.game, self.players, self.player_id)
            case m.Shuffle():
                self._round, self._value = message.round, self._random_bytes(VALUE_SIZE)
                answers = [m.Commit(message.round, commitment(self._value))]
            case m.Sealed():
                answers = self._reveal(message.seal)
            case m.Sync():
                events, answers = self._sync(message)
            case m.Rejected():
                events = [_refused(message)]
            case m.Ending():
                events = self._ending(message)
            case m.Said():
                events = _chat(self.table.find(message.player), message.what)
            case m.Declined():
                self._is_live &= message.news not in (News.GAME_MISSED, News.ABANDONED)
                events = [Notice(message.news)]
        assert self.table
        # A finished game stays on show until the next needs the table. A missed one does not.
        is_in_the_way = self._is_owed or self.table.stage is Stage.NAMING
        if self._is_shown and not self._is_live and is_in_the_way:
            self._is_shown = False
            events.append(Cleared())
        is_playing = self._is_live and self.table.stage is Stage.PLAYING
        playing = self.game.public if self.game and is_playing else None
        self.clock = countdown(self.clock, self.table, playing, now)
        self.absences = absences(self.absences, self.table, now)
        return events, answers

    def _check_seats(self, table: Table) -> None:
        assert self.table
        is_same_game = self.table.stage is Stage.PLAYING and table.games == self.table.games
        if is_same_game and len(table.seats) != len(self.table.seats):
            raise ProtocolError("the seats changed during a game")

    def _roster(self, table: Table) -> list[Event]:
        old, self.table = self.table, table
        game, players = self.game, tuple(table.players)
        is_dealt = table.stage is Stage.PLAYING and self.unfinished == table.games + 1
        if game and is_dealt and len(players) == game.public.seats:
            self.players = players
        if self.keeps_game and self.player_id is not None:
            self._ledger.write(Seen(self.player_id, table))
        return list(news_between(old, table)) if old else []

    def _reveal(self, seal: Seal) -> list[m.Message]:
        # Each value is revealed once, or a host could shuffle again knowing it.
        value, self._value = self._value, b""
        if not value or seal.commitments[0] != self._round:
            raise ProtocolError("a seal for another shuffle")
        if commitment(value) not in seal.commitments[1:]:
            raise ProtocolError("a seal without this player")
        assert self.table
        terms, seat = seal.terms, self.table.seat_of(self.player_id)
        is_next = terms.game == self.table.games + 1
        if seat is None or not is_next or terms.players[seat : seat + 1] != (self.player_id,):
            raise ProtocolError("a seal for another game or seat")
        self._audit.sealed(seal, seat)
        return [m.Reveal(value)]

    def _sync(self, sync: m.Sync) -> tuple[list[Event], list[m.Message]]:
        assert self.table
        game, players = Follower(sync), sync.players or tuple(self.table.players)
        if game.public.seats != len(players):
            raise ProtocolError("a deal for another number of seats")
        # Only a guest holds its host to the moves so far: a host's own player may undo them.
        is_bound = self._is_owed and self.keeps_game and not self._has_new_host
        went_back = self._audit.synced(self.game if is_bound else None, game)
        self._audit.seated(game, players, self.player_id)
        self.game, self.players, self.clock = game, players, None
        self._is_live = self._is_owed = self._is_shown = True
        self._is_behind = self._has_new_host = False
        if self.keeps_game:
            self._ledger.begin(Followed(game.start), game.steps)
        dealt = Dealt(sync.game, *game.snapshot(), sync.fresh, sync.ceremony)
        return [dealt], [m.Rewound(sync.game)] if went_back else []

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
            self._ledger.write(step)
        if step.back:
            is_attending = game.seat is not None and self.players[game.seat].is_attending
            self._audit.took_back(game, was_asked=is_attending)
            again = Dealt(game.start.game, *game.snapshot(), fresh=False, ceremony=None)
            return [again, Notice(News.TOOK_BACK, self.players[step.seat])], []
        order = None if draws is None else tuple(draws)
        # Not `step.drawn`: after a swap the talon's last card is not the one that was dealt there.
        drawn = game.hand & ~(before | move.mask) if step.drawn else 0
        return [Moved(game.start.game, step.seat, move, order, drawn, *game.snapshot())], []

    def _ending(self, ending: m.Ending) -> list[Event]:
        game = self.game
        if not game or self.unfinished != ending.game or self._is_behind:
            raise ProtocolError("the end of another game")
        public = game.public
        if public.durak is None or not len(ending.hands) == len(ending.players) == public.seats:
            raise ProtocolError("an ending that does not fit the game")
        deal = deal_behind(public.opening, ending.hands, ending.talon)
        players = self.players = ending.players
        self._audit.seated(game, players, self.player_id)
        is_sound = explains(deal, game)
        verdict = self._audit.close(deal, game, ending) if is_sound else Verdict.FAILED
        marks = ending.marks | marks_in(game.steps)
        marks |= {m.Mark.REWOUND} if verdict is Verdict.REWOUND else set()
        self._is_live = self._is_owed = False
        record = record_of(deal, public, players, game.seat, marks)
        return [Ended(ending.game, outcome(public), record, verdict, players, is_sound)]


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
