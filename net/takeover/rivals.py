"""A host whose guests are away looks in on them, in case they have played on without it."""

from collections.abc import Callable

from net.protocol.table import Contact, Table
from net.runtime.clock import Clock
from net.takeover.lookout import Lookout
from net.transport.network import Network


class Rivals:
    def __init__(
        self, clock: Clock, network: Network, table: Table, found: Callable[[Contact | None], None]
    ) -> None:
        self._table = table
        self._found = found
        self._lookout = Lookout(clock, network, table.id, self._review)

    def update(self, table: Table) -> None:
        self._table = table
        away = [player for player in table.players if player.away and player.id != table.host]
        if away or table.successor:
            self._lookout.watch(away)
        else:
            self._lookout.close()

    def close(self) -> None:
        self._lookout.close()

    def _review(self) -> None:
        # A host with company gives way only to a later branch that has company too.
        table, judge = self._table, all if self._table.has_guests else any
        successor = self._lookout.best_host(
            lambda host: judge((host.has_guests, host.branch > table.branch))
        )
        if successor != table.successor:
            self._found(successor)
