"""What everybody at a table knows about it: its settings, who sits where, and the tally."""

from copy import replace
from enum import IntEnum, auto
from typing import Annotated

from msgspec import Meta, convert, to_builtins

from engine.bots import Level
from engine.charms import MOST_CHARMS, Charms
from engine.evening import Customs
from engine.rules import Rules
from net.protocol import limits
from net.protocol.keys import Padlock
from net.protocol.values import (
    Avatar,
    Count,
    Digest,
    IPv4,
    Name,
    Packed,
    Port,
    Seat,
    Seconds,
    TableName,
    digest,
    tidy,
)

type _Charms = Annotated[Charms, Meta(max_length=MOST_CHARMS)]


class Profile(Packed, frozen=True):
    name: Name
    avatar: Avatar = 0


def presentable(profile: Profile) -> Profile:
    """A profile that every host will accept."""
    return Profile(tidy(profile.name, limits.NAME_LENGTH) or "?", profile.avatar % limits.AVATARS)


class Settings(Packed, frozen=True):
    """What the host chooses. A clock of 0 is off; an away wait of 0 waits for the host's word."""

    name: TableName = ""
    rules: Rules = Rules()
    customs: Customs = Customs()
    seats: Annotated[int, Meta(ge=2, le=limits.SEATS)] = 4
    level: Level = "casual"
    pace: Seconds = 1.0
    throw_in_clock: Seconds = 8.0
    turn_clock: Seconds = 0.0
    away_wait: Seconds = 30.0
    hints: bool = False
    counter: bool = False
    arcade: Annotated[int, Meta(ge=0, le=limits.ARCADE_GAMES)] = 0  # games to a match, if it is one


def tidied(settings: Settings) -> Settings:
    """Settings that every guest will accept. Raises `ValueError` at a number out of range."""
    named = replace(settings, name=tidy(settings.name, limits.TABLE_NAME_LENGTH))
    return convert(to_builtins(named), Settings)


class Contact(Packed, frozen=True):
    """Where a player's program listens, and the certificate that it will show."""

    addresses: Annotated[tuple[IPv4, ...], Meta(min_length=1, max_length=limits.ADDRESSES)]
    port: Port
    fingerprint: Digest


class Player(Packed, frozen=True):
    """A person or a bot. Names are unique at a table, and `id` is never used twice."""

    id: Count
    name: Name
    avatar: Avatar
    level: Level | None = None  # None for a person
    away: bool = False
    stand_in: bool = False  # a bot plays this person's cards for now
    left: bool = False  # gone for good: the seat empties when the game ends
    ready: bool = False  # has asked for the next game
    asking: bool = False  # a watcher who would like a seat
    helped: bool = False  # has used a hint or the card counter in this game
    epaulettes: Annotated[int, Meta(ge=0, le=2)] = 0
    token_hash: Digest | None = None
    contact: Contact | None = None
    person: Digest | None = None  # their key, which is the same whenever they come
    reviewing: bool = False  # is looking through the last game

    @property
    def is_bot(self) -> bool:
        return self.level is not None

    @property
    def is_played_by_bot(self) -> bool:
        return self.is_bot or self.stand_in

    @property
    def is_present(self) -> bool:
        return not self.is_bot and not self.away

    @property
    def is_lodger(self) -> bool:
        """A person with no program of their own, as on a phone."""
        return not (self.is_bot or self.left or self.contact)

    @property
    def is_attending(self) -> bool:
        """Here, and playing their own cards."""
        return self.is_present and not self.stand_in


class Score(Packed, frozen=True):
    """One row of the evening's tally. It stays when its player leaves."""

    name: Name
    avatar: Avatar
    is_bot: bool
    games: Count = 0
    durak: Count = 0
    person: Digest | None = None
    # In the match at an arcade table.
    points: Count = 0
    charms: _Charms = ()
    offer: _Charms = ()  # to pick one from


class Stage(IntEnum):
    LOBBY = auto()  # before the first game and between games
    SHUFFLING = auto()
    NAMING = auto()  # the dealer is naming trumps
    PLAYING = auto()


class Pause(Packed, frozen=True):
    by: Name | None  # None when the host woke up and found nobody there


class Takeback(Packed, frozen=True):
    """A request that the other people have yet to answer. Play waits for it."""

    by: Count  # a player's id
    moves: Count  # how many would stay
    agreed: Annotated[tuple[Count, ...], Meta(max_length=limits.SEATS)]


class Table(Packed, frozen=True):
    id: Digest
    settings: Settings
    seats: Annotated[tuple[Player | None, ...], Meta(max_length=limits.SEATS)]
    watchers: Annotated[tuple[Player, ...], Meta(max_length=limits.WATCHERS)] = ()
    host: Count | None = None  # a player's id; a served table has none
    stage: Stage = Stage.LOBBY
    namer: Seat | None = None  # who is to name trumps
    pause: Pause | None = None
    padlock: Padlock | None = None
    games: Count = 0  # finished or abandoned so far
    tally: Annotated[tuple[Score, ...], Meta(max_length=limits.TALLY_ROWS)] = ()
    branch: Count = 0  # rises whenever the table passes to a new host
    revision: Count = 0
    # The keys and token hashes of those whom a host has removed.
    banned: Annotated[tuple[Digest, ...], Meta(max_length=limits.BANS)] = ()
    successor: Contact | None = None  # where those who are away have played on
    match_games: Count = 0  # finished in the match at an arcade table
    abandoned: Count = 0
    takeback: Takeback | None = None

    def __post_init__(self) -> None:
        if len(self.seats) != self.settings.seats or (self.namer or 0) >= len(self.seats):
            raise ValueError("the seats do not match the settings")
        self.settings.rules.check_seats(len(self.seats))
        if self.stage is not Stage.LOBBY and None in self.seats:
            raise ValueError("a game is under way with an empty seat")

    @property
    def players(self) -> list[Player]:
        """Everyone who has a seat. During a game the index is the seat."""
        return [player for player in self.seats if player]

    @property
    def played(self) -> int:
        return self.games - self.abandoned

    @property
    def is_held(self) -> bool:
        """Whether nobody may move."""
        return bool(self.pause or self.takeback)

    @property
    def has_begun(self) -> bool:
        return self.games > 0 or self.stage is not Stage.LOBBY

    @property
    def everyone(self) -> list[Player]:
        return [*self.players, *self.watchers]

    @property
    def has_guests(self) -> bool:
        """Whether anybody but the host is in their seat."""
        return any(player.is_present for player in self.players if player.id != self.host)

    @property
    def is_match_over(self) -> bool:
        return 0 < self.settings.arcade <= self.match_games

    def find(self, player_id: int | None) -> Player | None:
        for player in self.seats + self.watchers:
            if player and player.id == player_id:
                return player
        return None

    def holder_of(self, token: bytes) -> Player | None:
        token_hash = digest(token)
        return next((each for each in self.everyone if each.token_hash == token_hash), None)

    def advert(self, contact: Contact) -> Advert:
        settings, is_playing = self.settings, self.stage is not Stage.LOBBY
        preset = settings.rules.preset_of_any_deck or ""
        seats = len(self.players), settings.seats
        return Advert(
            self.id, settings.name, contact, preset, *seats, is_playing, bool(self.padlock)
        )

    def score_of(self, player: Player) -> Score | None:
        """A row follows its person's key. A bot has none, and its row goes by its name."""
        keyed = (row for row in self.tally if row.person and row.person == player.person)
        alike = (row for row in self.tally if not row.person and row.is_bot == player.is_bot)
        return next(keyed, None) or next((row for row in alike if row.name == player.name), None)

    def seat_of(self, player_id: int | None) -> int | None:
        for seat, player in enumerate(self.seats):
            if player and player.id == player_id:
                return seat
        return None


class Advert(Packed, frozen=True):
    """A table as the network announces it."""

    id: Digest
    name: TableName
    contact: Contact
    preset: TableName  # its preset, whatever the deck, or "" for house rules
    players: Annotated[int, Meta(ge=0, le=limits.SEATS)]
    seats: Annotated[int, Meta(ge=2, le=limits.SEATS)]
    playing: bool
    locked: bool
    version: Count = limits.VERSION

    @property
    def address(self) -> str:
        return self.contact.addresses[0]
