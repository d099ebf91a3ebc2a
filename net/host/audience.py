"""Everyone who is connected, and what is waiting to be sent to them."""

from collections.abc import Callable
from dataclasses import dataclass, field

from engine.cards import Seat
from net.host.roster import Roster
from net.protocol import limits
from net.protocol.allowance import Allowance
from net.protocol.entries import Evening, Ledger
from net.protocol.messages import Farewell, Message, TableState
from net.protocol.reasons import Cause

# Whoever drives a room numbers its links. The host's own program is always the same.
type Peer = int
OWNER: Peer = 0


@dataclass
class Member:
    id: int
    peer: Peer
    chat: Allowance = field(default_factory=lambda: Allowance(limits.CHAT_RATE, limits.CHAT_BURST))


class Audience:
    def __init__(self, roster: Roster, ledger: Ledger) -> None:
        self.members: dict[Peer, Member] = {}
        self.outbox: list[tuple[Peer, Message | None]] = []  # None hangs up
        self._roster = roster
        self._ledger = ledger
        self._told = roster.table

    def find(self, player_id: int) -> Member | None:
        return next((member for member in self.members.values() if member.id == player_id), None)

    def publish(self) -> None:
        """Save and show whatever has changed in the roster."""
        evening = self._roster.evening
        if evening is not self._ledger.get(Evening):
            self._ledger.write(evening)
        if evening.table is not self._told:
            self._told = evening.table
            self.tell_all(TableState(evening.table))

    def tell(self, player_id: int, *messages: Message | None) -> None:
        if member := self.find(player_id):
            self.outbox += [(member.peer, message) for message in messages]

    def tell_all(self, message: Message) -> None:
        self.outbox += [(peer, message) for peer in self.members]

    def tell_each(self, message_for: Callable[[Seat | None], Message]) -> None:
        """The players first, each their own message; then one message to all the watchers."""
        seats = {player.id: seat for seat, player in enumerate(self._roster.table.players)}
        watching = []
        for peer, member in self.members.items():
            if member.id in seats:
                self.outbox.append((peer, message_for(seats[member.id])))
            else:
                watching.append(peer)
        if watching:
            public = message_for(None)
            self.outbox += [(peer, public) for peer in watching]

    def dismiss(self, player_id: int, cause: Cause | None = None) -> None:
        if member := self.find(player_id):
            self.tell(player_id, *([Farewell(cause)] if cause else []), None)
            del self.members[member.peer]
