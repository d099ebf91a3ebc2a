"""One moment at the table as it is shown, which may lie between two moments of the game."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from engine.arcade.score import Standing
from engine.cards import Card, Cards, Seat, Suit
from engine.charms import Charms
from engine.cheating import Watched
from engine.public import Pair, Public, pairs
from game.present import wording
from game.present.language import N_, Language
from game.present.names import IconName
from net import Player
lazy from net import Session

LONGEST_NOSE = 3


class Duty(Enum):
    NONE = auto()
    DEALS = auto()
    ATTACKS = auto()
    THROWS_IN = auto()
    DONE = auto()
    DEFENDS = auto()
    TAKES = auto()
    OUT = auto()
    DURAK = auto()


@dataclass(frozen=True, slots=True)
class Picture:
    counts: tuple[int, ...]
    faces: tuple[Cards, ...]  # for each seat, the cards shown face up; the rest are backs
    duties: tuple[Duty, ...]
    talon: int
    teams: bool = False
    trump: Suit | None = None
    trump_card: Card | None = None
    table: tuple[Pair, ...] = ()
    discard: int = 0
    awaited: tuple[Seat, ...] = ()
    room: int | None = None  # how many cards may still be thrown in
    bout: int = 0
    defender: Seat | None = None
    dealing: bool = False  # the deck lies in the middle
    cut: int = 0  # how many cards are lifted off it
    charms: tuple[Charms, ...] = ()
    standing: Standing | None = None  # in an arcade game
    accused: Card | None = None  # held up for all to see
    noses: tuple[int, ...] = ()  # where one may cheat: how far each seat's has grown

    @property
    def seats(self) -> int:
        return len(self.counts)


def picture_of(public: Public, faces: Sequence[Cards], seat: Seat | None = None) -> Picture:
    """The table with `faces` turned up. Free helpers have more room, so it is `seat`'s own."""
    rooms = {attacker: public.room(attacker) for attacker in public.attackers}
    return Picture(
        counts=tuple(public.counts),
        faces=tuple(faces),
        duties=tuple(_duty(public, each) for each in range(public.seats)),
        talon=public.talon,
        teams=public.rules.teams,
        trump=public.trump,
        trump_card=public.trump_card,
        table=tuple(pairs(public.plays)),
        discard=public.discard.bit_count(),
        awaited=tuple(public.awaited()),
        room=max(0, rooms[seat] if seat in rooms else max(rooms.values()))
        if public.table
        else None,
        bout=public.bouts,
        defender=public.defender,
        charms=public.rules.charms,
        noses=_noses(public),
    )


def deck_picture(seats: int, deck: int, teams: bool, dealer: Seat | None = None) -> Picture:
    """The whole deck in the middle of the table, before a deal."""
    duties = tuple(Duty.DEALS if seat == dealer else Duty.NONE for seat in range(seats))
    return Picture((0,) * seats, (0,) * seats, duties, deck, teams, dealing=True)


def _noses(public: Public) -> tuple[int, ...]:
    if not isinstance(public, Watched):
        return ()
    return tuple(0 if public.may_cheat(seat) else LONGEST_NOSE for seat in range(public.seats))


def _duty(public: Public, seat: Seat) -> Duty:
    if public.durak is not None:
        if seat in public.durak:
            return Duty.DURAK
        return Duty.NONE if public.counts[seat] else Duty.OUT
    if seat == public.defender:
        return Duty.TAKES if public.taking else Duty.DEFENDS
    if not public.counts[seat] and not public.talon:
        return Duty.OUT
    if public.said_done >> seat & 1:
        return Duty.DONE
    if seat == public.lead:
        return Duty.ATTACKS
    return Duty.THROWS_IN if public.table and seat in public.attackers else Duty.NONE


_DUTIES = {
    Duty.DEALS: N_("Deals"),
    Duty.ATTACKS: N_("Attacks"),
    Duty.THROWS_IN: N_("May throw in"),
    Duty.DEFENDS: N_("Defends"),
    Duty.TAKES: N_("Takes"),
    Duty.OUT: N_("Out"),
    Duty.DURAK: N_("Durak"),
}


def duty_words(_: Language, picture: Picture, seat: Seat) -> str:
    duty = picture.duties[seat]
    if duty is Duty.DONE:
        return done_words(_, picture)
    return _(_DUTIES[duty]) if duty in _DUTIES else ""


def done_words(_: Language, picture: Picture) -> str:
    if Duty.TAKES in picture.duties:
        return _.pgettext("the defender takes", "Done")
    return _.pgettext("the defence has stood", "Done")


def room_words(_: Language, room: int) -> str:
    if not room:
        return _("No room for more cards")
    words = _.ngettext("Room for {count} more card", "Room for {count} more cards", room)
    return words.format(count=room)


def cards_words(_: Language, count: int) -> str:
    return _.ngettext("{count} card", "{count} cards", count).format(count=count)


class Sitter(NamedTuple):
    name: str
    avatar: int
    epaulettes: int = 0
    badge: IconName | None = None  # away, played by a bot, or helped
    is_bot: bool = False
    banked: int | None = 0  # points from the earlier games of a match; None hides the points

    @property
    def character(self) -> int | None:
        return self.avatar if self.is_bot else None


def sitter_of(_: Language, player: Player, banked: int | None = 0) -> Sitter:
    badges: dict[IconName, bool] = {
        "bot": player.stand_in,
        "away": player.away,
        "hint": player.helped,
    }
    badge = next((icon for icon, worn in badges.items() if worn), None)
    name = wording.player_name(_, player)
    return Sitter(name, player.avatar, player.epaulettes, badge, player.is_bot, banked)


def players_shown(session: Session) -> Sequence[Player]:
    """Between games people come and go, but the last game's table is still on show."""
    state = session.state
    return state.players if session.public or not state.table else state.table.players
