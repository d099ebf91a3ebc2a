"""Asks the other players' programs, twice a second, where they stand. It tells them no secret."""

from collections.abc import Callable

from net.protocol import limits
from net.protocol.messages import Attitude, Knock, Stance
from net.protocol.table import Advert, Contact, Player
from net.runtime.clock import Alarm, Clock, Handle
from net.transport.dialer import Dialer, outgoing_link
from net.transport.link import Link
from net.transport.network import Network, Stream, Target, targets

KNOCK_INTERVAL = 0.5


class Neighbour:
    """A line to one other player, pinned to the certificate that the roster gives for them."""

    def __init__(self, clock: Clock, network: Network, contact: Contact, knock: Knock) -> None:
        self.contact = contact
        self.link: Link | None = None
        self._clock = clock
        self._knock = knock
        self._standing: Attitude | None = None
        self._heard_at = 0.0
        self.dialer = Dialer(clock, network, self._connected)
        self.dialer.targets = targets(contact)
        self.dialer.start()

    @property
    def standing(self) -> Attitude | None:
        return self._standing if self._clock.time() < self._heard_at + limits.SILENCE else None

    def knock(self) -> None:
        if self.link:
            self.link.send(self._knock)

    def close(self) -> None:
        self.dialer.stop()
        if self.link:
            self.link.close()

    def _connected(self, wire: Stream, _: Target) -> None:
        self.link = outgoing_link(wire, self._clock, Attitude)
        self.link.on_message, self.link.on_lost = self._heard, lambda _: self._lost()
        self.knock()

    def _heard(self, standing: Attitude) -> None:
        self._standing, self._heard_at = standing, self._clock.time()

    def _lost(self) -> None:
        self.link = None
        self.dialer.start()


class Lookout:
    """Calls `review` after each round of knocks, from the first `watch` until `close`."""

    def __init__(
        self, clock: Clock, network: Network, table_id: bytes, review: Callable[[], None]
    ) -> None:
        self.neighbours: dict[int, Neighbour] = {}
        self._clock = clock
        self._network = network
        self._knock = Knock(table_id)
        self._review = review
        self._alarm = Alarm(clock, self._round)
        self._search: Handle | None = None

    def watch(self, players: list[Player]) -> None:
        contacts = {player.id: player.contact for player in players if player.contact}
        for player_id, neighbour in list(self.neighbours.items()):
            if contacts.get(player_id) != neighbour.contact:
                self.neighbours.pop(player_id).close()
        for player_id in contacts.keys() - self.neighbours.keys():
            contact = contacts[player_id]
            self.neighbours[player_id] = Neighbour(self._clock, self._network, contact, self._knock)
        self._alarm.after(KNOCK_INTERVAL)

    def standings(self) -> dict[int, Attitude]:
        heard = {player_id: each.standing for player_id, each in self.neighbours.items()}
        return {player_id: standing for player_id, standing in heard.items() if standing}

    def best_host(self, is_better: Callable[[Attitude], bool]) -> Contact | None:
        """Of those who host a better branch of the table, whoever has the latest."""
        hosts = [
            (standing.branch, player_id)
            for player_id, standing in self.standings().items()
            if standing.stance is Stance.HOSTING and is_better(standing)
        ]
        return self.neighbours[max(hosts)[1]].contact if hosts else None

    def close(self) -> None:
        self.watch([])
        self._alarm.cancel()
        if self._search:
            self._search.cancel()
        self._search = None

    def _found(self, adverts: tuple[Advert, ...]) -> None:
        for neighbour in self.neighbours.values():
            neighbour.dialer.learn(adverts)

    def _round(self) -> None:
        self._alarm.after(KNOCK_INTERVAL)
        # Whoever took the table over may since have resumed it at another address.
        self._search = self._search or self._network.browse(self._found)
        for neighbour in self.neighbours.values():
            neighbour.knock()
        self._review()
