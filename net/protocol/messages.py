"""Everything that is ever sent. No message names its sender: the connection does."""

from enum import IntEnum, auto
from functools import lru_cache
from typing import Annotated, ClassVar

from msgspec import Meta, Struct

from engine.bots import Level
from engine.charms import Charm
from engine.moves import Kind, Move
from engine.opening import Opening
from net.protocol import limits
from net.protocol.fairness import Ceremony, Digests, Seal
from net.protocol.keys import Proof
from net.protocol.reasons import Cause, Emote, News, Race
from net.protocol.table import Contact, Player, Profile, Settings, Table
from net.protocol.values import Card, ChatLine, Count, Digest, Mask, Packed, Seat, Suit

type PackedMove = Annotated[bytes, Meta(min_length=1, max_length=53)]
type Players = Annotated[tuple[Player, ...], Meta(max_length=limits.SEATS)]


def pack(move: Move) -> bytes:
    """A byte for the kind, and one for each card in the order that the notation has them."""
    return bytes((move.kind, *(() if move.target is None else (move.target,)), *move.cards))


@lru_cache(maxsize=1024)
def unpack(packed: bytes) -> Move:
    """Raises `ValueError`."""
    kind, cards = Kind(packed[0]), tuple(packed[1:])
    return Move(kind, cards[1:], cards[0]) if kind is Kind.COVER and cards else Move(kind, cards)


class Step(Packed, frozen=True):
    """A move as one seat saw it. A takeback is a step too, so that a log only ever grows."""

    seat: Seat
    move: PackedMove
    drawn: Mask = 0  # the receiver's own new cards
    back: Count = 0  # if any, the seat takes `move` back: this many moves go, counting it

    def __post_init__(self) -> None:
        unpack(self.move)


class Mark(IntEnum):
    """What sets a game apart from one that was simply dealt and played."""

    POSITION = auto()
    UNDO = auto()
    RECOVERED = auto()
    REWOUND = auto()
    WEAKENED = auto()  # a casual move stood in for a stronger bot's
    TAKEBACK = auto()


class Message(Struct, frozen=True, array_like=True):
    cost: ClassVar[float] = 1.0  # of its sender's allowance


# From a guest.


class Hello(Message, frozen=True, tag=0):
    version: int
    token: Digest  # a secret for this table: whoever shows it again is the same player
    profile: Profile
    person: Proof | None = None  # and so is whoever has the same key
    password: Proof | None = None
    watch: bool = False
    contact: Contact | None = None
    unfinished: Count = 0  # the game whose end the guest has yet to hear of


class Play(Message, frozen=True, tag=2):
    game: Count
    bout: Count
    moment: Count  # of the table that its sender saw
    move: PackedMove

    def __post_init__(self) -> None:
        unpack(self.move)


class Commit(Message, frozen=True, tag=3):
    round: Digest  # the host's own commitment
    commitment: Digest


class Reveal(Message, frozen=True, tag=4):
    value: Digest


class NameTrump(Message, frozen=True, tag=5):
    suit: Suit


class Say(Message, frozen=True, tag=6):
    what: ChatLine | Emote


class Resync(Message, frozen=True, tag=7):
    cost: ClassVar[float] = limits.MESSAGE_RATE


class Bye(Message, frozen=True, tag=8):
    for_good: bool


class RosterChange(Message, frozen=True):
    cost: ClassVar[float] = limits.ROSTER_CHANGE_COST


class Ready(RosterChange, frozen=True, tag=9):
    pass


class SetPause(RosterChange, frozen=True, tag=10):
    on: bool


class AskForSeat(RosterChange, frozen=True, tag=11):
    on: bool


class UsedHelp(RosterChange, frozen=True, tag=12):
    pass


class SetProfile(RosterChange, frozen=True, tag=13):
    profile: Profile


class Rewound(RosterChange, frozen=True, tag=14):
    """This player has seen more of that game than the host now says there was."""

    game: Count


class PickCharm(RosterChange, frozen=True, tag=15):
    charm: Charm | None  # None passes
    dropped: Charm | None


class StandIn(RosterChange, frozen=True, tag=16):
    """Let a bot play for the sender, or for somebody who is away or idle."""

    seat: Seat


class ComeBack(RosterChange, frozen=True, tag=17):
    pass


class SetReviewing(RosterChange, frozen=True, tag=18):
    on: bool


class Vote(RosterChange, frozen=True, tag=19):
    """On a takeback. The first vote in favour is the asking."""

    game: Count
    moves: Count  # how many would stay
    agrees: bool


# From the host's own program. They have no tag, so they cannot arrive over the network.


class Order(Message, frozen=True):
    pass


class Start(Order, frozen=True):
    fill: bool  # give empty seats to bots; otherwise an empty seat stops the deal


class Undo(Order, frozen=True):
    moves: int  # how many stay


class Configure(Order, frozen=True):
    settings: Settings


class SetPassword(Order, frozen=True):
    password: str  # empty for none


class AddBot(Order, frozen=True):
    level: Level | None
    seat: int | None


class SetLevel(Order, frozen=True):
    player: int
    level: Level


class Remove(Order, frozen=True):
    player: int


class SwapSeats(Order, frozen=True):
    first: int
    second: int


class Abandon(Order, frozen=True):
    game: int


class HandOver(Order, frozen=True):
    """The seat of a phone that is away goes to whoever holds another token."""

    player: int
    token_hash: bytes


class GrantSeat(Order, frozen=True):
    player: int
    seat: int | None  # None refuses


# From the host.


class Farewell(Message, frozen=True, tag=1):
    cause: Cause


class Welcome(Message, frozen=True, tag=20):
    player: Count
    table: Table


class TableState(Message, frozen=True, tag=21):
    table: Table


class Shuffle(Message, frozen=True, tag=22):
    round: Digest


class Sealed(Message, frozen=True, tag=23):
    seal: Seal


class Sync(Message, frozen=True, tag=24):
    """A game so far, as one seat or a watcher may know it."""

    game: Count
    branch: Count
    opening: Opening
    seat: Seat | None
    dealt: Mask
    steps: Annotated[tuple[Step, ...], Meta(max_length=limits.LONGEST_LOG)]
    given: Count  # how many of the steps came with a given position
    seal: Seal | None
    fresh: bool = False
    ceremony: Ceremony | None = None
    players: Players = ()  # of a game that is over; otherwise the roster has them


class Delta(Message, frozen=True, tag=25):
    number: Count
    step: Step
    checksum: Count


class Rejected(Message, frozen=True, tag=26):
    move: PackedMove
    reason: Race | Annotated[str, Meta(max_length=40)]  # or the name of a `Refusal`


class Ending(Message, frozen=True, tag=27):
    """Opens all the cards, and the values that they were shuffled by."""

    game: Count
    hands: Annotated[tuple[Mask, ...], Meta(max_length=limits.SEATS)]
    talon: Annotated[tuple[Card, ...], Meta(max_length=52)]
    values: Digests | None
    players: Players
    marks: frozenset[Mark]


class Said(Message, frozen=True, tag=28):
    player: Count
    what: ChatLine | Emote


class Declined(Message, frozen=True, tag=29):
    news: News


class Locked(Message, frozen=True, tag=30):
    """Come again with the password, stretched with this salt."""

    salt: Digest


# Between players who have lost their host.


class Stance(IntEnum):
    LINKED = auto()  # still has a host
    UNDECIDED = auto()
    AGREED = auto()
    CALLING = auto()  # is about to host, and wants the others' hands
    HOSTING = auto()


class Knock(Message, frozen=True, tag=40):
    table: Digest


class Attitude(Message, frozen=True, tag=41):
    stance: Stance
    branch: Count
    has_guests: bool


class Pledge(Message, frozen=True, tag=42):
    token: Digest
    table: Table
    game: Sync | None
    players: Players  # of that game


type FromGuest = (
    Play | Commit | Reveal | NameTrump | Say | Resync | Bye
    | Ready | SetPause | AskForSeat | UsedHelp | SetProfile | Rewound | PickCharm
    | StandIn | ComeBack | SetReviewing | Vote
)  # fmt: skip
type FromStranger = Hello | Knock | Pledge
type FromHost = (
    Farewell | Welcome | TableState | Shuffle | Sealed | Sync | Delta | Rejected | Ending
    | Said | Declined | Locked
)  # fmt: skip
