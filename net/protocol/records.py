"""The record of a game at a table."""

from collections.abc import Iterable
from copy import replace

from engine.cards import Seat
from engine.deal import Deal
from engine.evening import outcome
from engine.public import Public
from engine.record import About, Record
from net.protocol.messages import Mark, Step
from net.protocol.table import Player


def record_of(
    deal: Deal, end: Public, players: tuple[Player, ...], seat: Seat | None, marks: Iterable[Mark]
) -> Record:
    """That seat's copy. A game that is not over has been given up, by that seat for its team."""
    names = [mark.name.lower() for mark in sorted(marks)] + ["arcade"] * bool(deal.rules.charms)
    about = About(
        seat=seat,
        levels=tuple(player.level for player in players),
        avatars=tuple(player.avatar for player in players),
        marks=(*(["hints"] if any(player.helped for player in players) else []), *names),
    )
    if end.durak is not None:
        about = replace(about, durak=end.durak, epaulettes=outcome(end).epaulettes)
    elif seat is not None:
        about = replace(about, durak=end.team_of(seat), gave_up=True)
    return Record(deal, end.log, tuple(player.name for player in players), about)


def marks_in(steps: Iterable[Step]) -> frozenset[Mark]:
    """Those that a log shows by itself."""
    return frozenset(Mark.TAKEBACK for step in steps if step.back)
