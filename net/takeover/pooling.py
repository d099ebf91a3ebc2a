"""Chooses, from what the survivors know, the table and the game that a new host goes on with."""

import contextlib
from copy import replace
from random import Random
from typing import NamedTuple

from engine.evening import outcome
from net.client.follower import Follower
from net.host.match import Match
from net.protocol.entries import Evening
from net.protocol.framing import ProtocolError
from net.protocol.messages import Players, Pledge
from net.protocol.table import Player, Stage, Table
from net.takeover.redeal import redeal

# A branch's number is higher than its parent's. The rest is random, to tell siblings apart.
_GENERATION = 2**20


class _Account(NamedTuple):
    """One survivor's game."""

    game: Follower
    players: Players

    @property
    def deal(self) -> tuple[int, int]:
        """Cards from an earlier branch have been dealt afresh since, and count for nothing."""
        return self.game.start.branch, self.game.start.game


def pool(pledges: dict[int, Pledge], me: int, rng: Random) -> tuple[Evening, Match | None]:
    tables = [pledge.table for pledge in pledges.values() if pledge.table.seat_of(me) is not None]
    table = max(tables, key=lambda table: (table.branch, table.revision))
    next_id = 1 + max(player.id for known in tables for player in known.everyone)

    def reseated(player: Player | None) -> Player | None:
        if not player or player.is_bot:
            return player
        return replace(player, stand_in=player.id not in pledges)

    seats = tuple(map(reseated, table.seats))
    branch = (table.branch // _GENERATION + 1) * _GENERATION + rng.randrange(_GENERATION)
    mine = replace(table, seats=seats, host=me, branch=branch)
    evening = Evening(mine, next_id=next_id)

    accounts = _accounts(pledges, table.branch)
    longest = max(accounts, key=lambda each: (each.deal, len(each.game.steps)), default=None)
    if longest and _is_counted(longest.game, table):
        # It is over, but some survivor may not have heard.
        public = longest.game.public
        last = outcome(public) if public.seats == len(seats) else None
        evening = replace(evening, last=last, last_players=longest.players)
    elif not longest or not _is_under_way(longest.game, table):
        return evening, None
    witnesses = [each.game for each in accounts if each.deal == longest.deal]
    return evening, redeal(longest.game, witnesses, rng)


def _is_counted(game: Follower, table: Table) -> bool:
    return game.start.game == table.games and game.public.durak is not None


def _is_under_way(game: Follower, table: Table) -> bool:
    is_next = table.stage is Stage.PLAYING and game.start.game == table.games + 1
    return is_next and game.public.seats == len(table.seats)


def _accounts(pledges: dict[int, Pledge], branch: int) -> list[_Account]:
    """Those that make sense, and that claim no seat but their giver's."""
    accounts = []
    for giver, pledge in pledges.items():
        sync, players = pledge.game, pledge.players
        if sync and sync.branch <= branch and len(players) == len(sync.opening.counts):
            with contextlib.suppress(ProtocolError):
                game = Follower(sync)
                if game.seat is None or players[game.seat].id == giver:
                    accounts.append(_Account(game, players))
    return accounts
