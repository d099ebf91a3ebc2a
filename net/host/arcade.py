"""An arcade table's match: points and charms, which are kept in the tally's rows."""

from copy import replace
from random import Random

from engine.arcade.offers import bots_pick, offer, with_charm
from engine.arcade.score import standing_of
from engine.charms import MOST_CHARMS, Charm, Charms
from engine.public import Public
from net.host.roster import Roster
from net.protocol.table import Player, Score, Table


def charms_at(table: Table) -> list[Charms]:
    """For each seat; or nothing, at an ordinary table."""
    rows = map(table.score_of, table.players if table.settings.arcade else ())
    return [row.charms if row else () for row in rows]


def count_game(roster: Roster, end: Public, rng: Random) -> None:
    """Once the tally has it. The durak is offered a charm, unless that was the last game."""
    if not (roster.table.settings.arcade and end.rules.charms):
        return
    roster.change(match_games=roster.table.match_games + 1)
    points = standing_of(end).points
    for seat, player in enumerate(roster.evening.last_players):
        if row := roster.table.score_of(player):
            is_owed = seat in (end.durak or ()) and not roster.table.is_match_over
            offered = offer(row.charms, rng.randbytes(32)) if is_owed else ()
            scored = replace(row, points=row.points + points[seat], offer=offered)
            _rewrite(roster, row, _settled(scored) if player.is_bot else scored)


def pick(roster: Roster, player: Player, charm: Charm | None, dropped: Charm | None) -> None:
    row = roster.table.score_of(player)
    if row and (charm is None or charm in row.offer):
        _rewrite(roster, row, _picked(row, charm, dropped))


def clear_for_deal(roster: Roster) -> None:
    """A charm is picked for whoever has not, and after a podium all begin again."""
    if roster.table.is_match_over:
        start_match(roster)
    roster.change(tally=tuple(map(_settled, roster.table.tally)))


def start_match(roster: Roster) -> None:
    tally = (replace(row, points=0, charms=(), offer=()) for row in roster.table.tally)
    roster.change(tally=tuple(tally), match_games=0)


def _settled(row: Score) -> Score:
    return _picked(row, *bots_pick(row.offer, row.charms)) if row.offer else row


def _picked(row: Score, charm: Charm | None, dropped: Charm | None) -> Score:
    return replace(row, charms=with_charm(row.charms, charm, dropped, MOST_CHARMS), offer=())


def _rewrite(roster: Roster, row: Score, new: Score) -> None:
    roster.change(tally=tuple(new if each is row else each for each in roster.table.tally))
