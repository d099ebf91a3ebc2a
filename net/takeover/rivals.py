"""A host whose guests are away looks in on them, in case they have played on without it."""

from collections.abc import Callable

from net.carrier import Clock, Network
from net.table import Contact, Table
from net.takeover.lookout import Lookout


class Rivals:
    def __init__(
        self, clock: Clock, network: Network, table: Table, changed: Callable[[], None]
    ) -> None:
        self.successor: Contact | None = None
        self._table = table
        self._changed = changed
        self._lookout = Lookout(clock, network, table.id, self._review)

    def update(self, table: Table) -> None:
        self._table = table
        away = [player for player in table.players if player.away and player.id != table.host]
        if away or self.successor:
            self._lookout.watch(away)
        else:
            self._lookout.close()

    def close(self) -> None:
        self._lookout.close()

    def _review(self) -> None:
        # One guest who strayed off alone does not take the table from those who are still at it.
        table = self._table
        is_alone = not any(p.is_present for p in table.players if p.id != table.host)
        successor = self._lookout.newer_host(table.branch) if is_alone else None
        if successor != self.successor:
            self.successor = successor
            self._changed()
