"""Everyone who is connected, and the promise that the journal hears of a change before they do."""

from collections.abc import Callable
from dataclasses import dataclass, field

from engine.cards import Seat
from net import limits
from net.room.roster import Roster
from net.saving.entries import Evening
from net.saving.journal import Journal
from net.wire import messages
from net.wire.allowance import Allowance
from net.wire.messages import Channel, Message


@dataclass
class Member:
    id: int
    channel: Channel
    is_owner: bool  # the host's own program
    chat: Allowance = field(default_factory=lambda: Allowance(limits.CHAT_RATE, limits.CHAT_BURST))


class Audience:
    def __init__(self, roster: Roster, journal: Journal) -> None:
        self.members: dict[Channel, Member] = {}
        self._roster = roster
        self._journal = journal
        self._told = roster.table

    def find(self, player_id: int) -> Member | None:
        return next((member for member in self.members.values() if member.id == player_id), None)

    def publish(self) -> None:
        """Save and show whatever has changed in the roster."""
        evening = self._roster.evening
        if evening is not self._journal.get(Evening):
            self._journal.write(evening)
        if evening.table is not self._told:
            self._told = evening.table
            self.tell_all(messages.Roster(evening.table))

    def tell(self, player_id: int, message: Message) -> None:
        if member := self.find(player_id):
            member.channel.send(message)

    def tell_all(self, message: Message) -> None:
        for channel in self.members:
            channel.send(message)

    def tell_each(self, message_for: Callable[[Seat | None], Message]) -> None:
        """The players first, each their own message; then one message to all the watchers."""
        seats = {player.id: seat for seat, player in enumerate(self._roster.table.players)}
        watching = []
        for channel, member in self.members.items():
            if member.id in seats:
                channel.send(message_for(seats[member.id]))
            else:
                watching.append(channel)
        if watching:
            public = message_for(None)
            for channel in watching:
                channel.send(public)

    def dismiss(self, player_id: int, farewell: Message | None = None) -> None:
        if member := self.find(player_id):
            del self.members[member.channel]
            if farewell:
                member.channel.send(farewell)
            member.channel.close()
