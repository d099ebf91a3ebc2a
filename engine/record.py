"""The game record: a deal and its moves as JSON Lines. Saves, replays and puzzles all use it."""

from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from enum import Enum, auto
from itertools import chain
from typing import Annotated, Any

import msgspec

from engine.cards import (
    SUITS,
    Cards,
    Seat,
    card_name,
    card_names,
    each,
    parse_card,
    parse_cards,
    parse_suit,
)
from engine.deal import Deal, first_lead
from engine.moves import parse_move
from engine.public import Play
from engine.refusal import IllegalMoveError
from engine.rules import Rules, parse_rules
from engine.world import World

VERSION = 1
# A long game of eight seats takes about 20 kB.
MAX_BYTES = 1_000_000


class Flaw(Enum):
    TOO_LARGE = auto()
    EMPTY = auto()
    NOT_UTF8 = auto()
    NEWER = auto()
    ILLEGAL_MOVE = auto()
    MALFORMED = auto()


class RecordError(ValueError):
    """A record that cannot be read. The message gives the line, if it has one, and the cause."""

    def __init__(self, flaw: Flaw, cause: str, line: int = 0) -> None:
        super().__init__(f"line {line}: {cause}" if line else cause)
        self.flaw, self.line = flaw, line


class About(msgspec.Struct, frozen=True, omit_defaults=True):
    """What a kept game says of itself, so that a list of games need not replay each."""

    date: datetime | None = None
    seat: Seat | None = None  # whose copy this is; None for a spectator
    levels: tuple[str | None, ...] = ()  # for each seat, its bot's level, or None for a person
    avatars: tuple[int, ...] = ()
    # Why the game is kept apart in statistics: "hints", "undo", "position", "recovered",
    # "rewound", "weakened" or "arcade".
    marks: tuple[str, ...] = ()
    durak: tuple[Seat, ...] | None = None
    epaulettes: int = 0
    gave_up: bool = False  # the record stops where `seat` left, and `durak` is its side


_NOTHING = About()


class Header(msgspec.Struct, forbid_unknown_fields=True, omit_defaults=True, kw_only=True):
    """A record's first line, as written."""

    durak: int
    rules: str | dict[str, Any] | None = None
    trump: str
    hands: list[list[str]]
    talon: list[str] = []
    dealer: int | None = None
    lead: int | None = None
    players: tuple[str, ...] = ()
    known: list[list[str]] = []
    bouts: Annotated[int, msgspec.Meta(ge=0, le=1_000_000)] = 0
    about: About = _NOTHING


class _Version(msgspec.Struct):
    durak: int


class _MoveLine(msgspec.Struct, forbid_unknown_fields=True):
    seat: int
    move: str


@dataclass(frozen=True, slots=True)
class Record:
    deal: Deal
    moves: tuple[Play, ...] = ()
    players: tuple[str, ...] = ()
    about: About = _NOTHING

    def worlds(self) -> Iterator[World]:
        """The position at the start and after each move, each a copy of its own."""
        world = self.deal.world()
        yield world.copy()
        for seat, move in self.moves:
            world.play(seat, move)
            yield world.copy()

    def world(self) -> World:
        """The last position."""
        world = self.deal.world()
        for seat, move in self.moves:
            world.play(seat, move)
        return world


def read_record(data: bytes) -> Record:
    """Checks every line, and every move against the rules. Read `MAX_BYTES + 1` of a file."""
    if len(data) > MAX_BYTES:
        raise RecordError(
            Flaw.TOO_LARGE, f"a record is at most {MAX_BYTES:,} bytes, and this file is larger"
        )
    numbered = enumerate(data.removeprefix(BOM_UTF8).splitlines(), 1)
    lines = [(number, line) for number, line in numbered if line.strip()]
    if not lines:
        raise RecordError(Flaw.EMPTY, "the file is empty", 1)
    with _at_line(lines[0][0]):
        header = read_header(lines[0][1])
        deal = _deal_of(header)
    world = deal.world()
    moves = []
    for number, line in lines[1:]:
        with _at_line(number):
            stated = msgspec.json.decode(line.decode(), type=_MoveLine)
            if not 0 <= stated.seat < len(deal.hands):
                raise ValueError(f"there is no seat {stated.seat}")
            move = parse_move(stated.move)
            world.play_checked(stated.seat, move)
            moves.append((stated.seat, move))
    return Record(deal, tuple(moves), header.players, header.about)


def read_header(line: bytes) -> Header:
    """A record's first line with its types checked, but not its cards. Raises `ValueError`."""
    text = line.decode("utf-8-sig")
    # A newer format may differ in any way, so its version is read before anything else.
    version = msgspec.json.decode(text, type=_Version).durak
    if version > VERSION:
        raise RecordError(
            Flaw.NEWER, f"format version {version} needs a newer Durak LAN; this reads {VERSION}"
        )
    if version < 1:
        raise ValueError(f"there is no format version {version}")
    return msgspec.json.decode(text, type=Header)


def header_of(record: Record) -> Header:
    deal = record.deal
    return Header(
        durak=VERSION,
        rules=deal.rules.preset or deal.rules.stated(deal.rules.differences()),
        trump=SUITS[deal.trump],
        hands=[card_names(hand) for hand in deal.hands],
        talon=[card_name(card) for card in deal.talon],
        dealer=deal.dealer,
        lead=deal.lead,
        players=record.players,
        known=[card_names(cards) for cards in deal.known] if any(deal.known) else [],
        bouts=deal.bouts,
        about=record.about,
    )


def write_record(record: Record) -> bytes:
    lines = [header_of(record), *(_MoveLine(seat, str(move)) for seat, move in record.moves)]
    encoded = (msgspec.json.format(msgspec.json.encode(line), indent=0) for line in lines)
    return b"".join(line + b"\n" for line in encoded)


@contextmanager
def _at_line(number: int) -> Iterator[None]:
    try:
        yield
    except UnicodeDecodeError:
        raise RecordError(
            Flaw.NOT_UTF8, "the text is not UTF-8; save it as UTF-8", number
        ) from None
    except RecursionError:
        raise RecordError(Flaw.MALFORMED, "the JSON is nested too deeply", number) from None
    except IllegalMoveError as error:
        raise RecordError(Flaw.ILLEGAL_MOVE, str(error), number) from None
    except RecordError as error:
        raise RecordError(error.flaw, str(error), number) from None
    except (ValueError, msgspec.DecodeError) as error:
        raise RecordError(Flaw.MALFORMED, str(error), number) from None


def _deal_of(header: Header) -> Deal:
    rules = parse_rules("classic" if header.rules is None else header.rules)
    seats = len(header.hands)
    rules.check_seats(seats)
    for key, entries in ("known", header.known), ("players", header.players):
        if entries and len(entries) != seats:
            raise ValueError(f"{key} must have one entry for each of the {seats} seats")
    _check_each_card_once(rules, chain(*header.hands, header.talon))

    hands = tuple(map(parse_cards, header.hands))
    talon = tuple(map(parse_card, header.talon))
    known = tuple(map(parse_cards, header.known)) or (0,) * seats
    _check_known_are_held(known, hands)

    trump = parse_suit(header.trump)
    dealer = seats - 1 if header.dealer is None else header.dealer
    lead = first_lead(hands, trump, dealer) if header.lead is None else header.lead
    deal = Deal(rules, trump, hands, talon, known, lead, dealer, header.bouts)
    deal.opening.check()
    return deal


def _check_each_card_once(rules: Rules, names: Iterable[str]) -> None:
    unused = set(each(rules.cards))
    for card in map(parse_card, names):
        if card in unused:
            unused.remove(card)
        elif rules.cards >> card & 1:
            raise ValueError(f"{card_name(card)} appears twice")
        else:
            raise ValueError(f"{card_name(card)} is not in a deck of {rules.deck} cards")


def _check_known_are_held(known: tuple[Cards, ...], hands: tuple[Cards, ...]) -> None:
    for seat, (cards, hand) in enumerate(zip(known, hands, strict=True)):
        if strays := card_names(cards & ~hand):
            raise ValueError(f"{strays[0]} is known in seat {seat}, but is not in its hand")
