"""Those who are away: waiting for them, handing their cards to a bot, and giving up on them."""

import math

from net.host.roster import Roster
from net.protocol.table import Pause, Player

# Between games, the seat of somebody who has played is kept this long.
SEAT_KEPT_FOR = 600.0
ALONE = Pause(by=None)


class Absence:
    def __init__(self, roster: Roster) -> None:
        self.deadline = math.inf
        self._roster = roster
        self._since: dict[int, float] = {}
        self._silent: set[int] = set()

    def wake_up(self, now: float) -> None:
        """Nobody is connected to a room that has just been restored."""
        table = self._roster.table
        host = tuple(each for each in table.watchers if each.id == table.host)
        self._roster.change(watchers=host, pause=None, successor=None, takeback=None)
        people = [player for player in table.players if not player.is_bot and not player.left]
        for person in people:
            self._roster.amend(person.id, away=True)
            self._since[person.id] = now
        if any(person.id != table.host and not person.stand_in for person in people):
            self._roster.change(pause=ALONE)

    def went(self, player_id: int, now: float, silently: bool) -> None:
        self._roster.amend(player_id, away=True, ready=False, reviewing=False)
        self._since[player_id] = now
        if silently:
            self._silent.add(player_id)
        table = self._roster.table
        # When several guests fall silent and none is left, it is the host who has been cut off.
        # They may be playing on elsewhere, so bots must not finish their game here.
        if len(self._silent) > 1 and not table.has_guests:
            self._roster.change(pause=table.pause or ALONE)

    def came(self, player_id: int) -> None:
        self._roster.amend(player_id, away=False, stand_in=False, reviewing=False)
        self._forget(player_id)
        table = self._roster.table
        if (
            table.pause == ALONE
            and player_id != table.host
            and table.seat_of(player_id) is not None
        ):
            self._roster.change(pause=None)

    def advance(self, now: float) -> None:
        self.deadline = math.inf
        for player_id, since in list(self._since.items()):
            player = self._roster.table.find(player_id)
            if not player or player.left:
                self._forget(player_id)
            elif self._roster.table.pause:
                self._since[player_id] = math.inf
            else:
                self._since[player_id] = min(since, now)
                self._wait_for(player, self._since[player_id], now)

    def _wait_for(self, player: Player, since: float, now: float) -> None:
        table = self._roster.table
        wait = table.settings.away_wait or math.inf
        if self._roster.between_games:
            limit = since + (max(wait, SEAT_KEPT_FOR) if table.games else wait)
            if now >= limit:
                self._roster.remove(player.id)
        else:
            limit = math.inf if player.stand_in else since + wait
            if now >= limit:
                self._roster.amend(player.id, stand_in=True)
                self._silent.discard(player.id)
        if now < limit:
            self.deadline = min(self.deadline, limit)

    def _forget(self, player_id: int) -> None:
        self._since.pop(player_id, None)
        self._silent.discard(player_id)
