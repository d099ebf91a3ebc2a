"""The first lines of a new table's journal, from which its room starts as from any other."""

from collections.abc import Sequence
from random import Random

from engine.cards import Seat
from engine.record import Record
from net.host.roster import Roster
from net.protocol import limits
from net.protocol.entries import Begun, Evening, Head
from net.protocol.keys import padlock_for
from net.protocol.messages import Hello, Mark, Step, pack
from net.protocol.spec import BotSpec
from net.protocol.table import Settings, Table
from net.protocol.values import digest


def found(
    settings: Settings,
    head: Head,
    seat: Seat,
    bots: Sequence[BotSpec],
    rng: Random,
    password: str = "",
) -> Evening:
    """The `bots` take the last seats."""
    table_id = digest(b"durak table " + head.token)
    padlock = padlock_for(password, head.fingerprint)
    table = Table(table_id, settings, (None,) * settings.seats, padlock=padlock)
    roster = Roster(Evening(table), rng)
    if head.profile:
        hello = Hello(limits.VERSION, head.token, head.profile)
        roster.change(host=roster.add_person(hello, None, seat))
    free = [seat for seat, player in enumerate(roster.table.seats) if not player]
    for place, bot in zip(free[max(0, len(free) - len(bots)) :], bots, strict=False):
        roster.add_bot(bot.level, place, bot.character)
    return roster.evening


def from_position(position: Record) -> tuple[Begun, list[Step]]:
    steps = [Step(seat, pack(move)) for seat, move in position.moves]
    return Begun(1, position.deal, marks=frozenset({Mark.POSITION}), given=len(steps)), steps
