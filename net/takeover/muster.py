"""A guest without a host: offering to play on, and agreeing with the others on who is to host.

Every survivor polls every other. Of those who have agreed, the first in seat order calls for
the others' hands, and nobody gives a hand to anyone who is not calling.
"""

from abc import ABC, abstractmethod

from net.protocol import limits
from net.protocol.messages import Attitude, Pledge, Stance
from net.protocol.reasons import Offer
from net.protocol.table import Contact, Table
from net.protocol.values import digest
from net.runtime.clock import Alarm, Clock
from net.takeover.lookout import Lookout
from net.transport.link import Link
from net.transport.network import Network

# Long enough to have heard from everyone who is there before anything is offered.
LOOK_AFTER = limits.TAKEOVER_AFTER - limits.SILENCE
# After agreeing, so that two who agree at the same moment hear of each other.
SETTLING_TIME = 2.0
PATIENCE_WITH_UNDECIDED = 20.0
CALLING_TIME = 6.0


class Muster(ABC):
    """Lasts from the loss of the link until a host, old or new, says welcome."""

    def __init__(self, clock: Clock, network: Network, table: Table, me: int) -> None:
        self.stance = Stance.UNDECIDED
        self.offer: Offer | None = None
        self.company = 0
        self._clock = clock
        self._table = table
        self._me = me
        self._lost_at = self._since = clock.time()
        self._following: Contact | None = None
        self._pledged_on: Link | None = None
        self._pledges: dict[int, Pledge] = {}
        self._lookout = Lookout(clock, network, table.id, self._review)
        others = [player for player in table.players if player.id != me]
        self._alarm = Alarm(clock, lambda: self._lookout.watch(others))
        self._alarm.after(LOOK_AFTER)

    @abstractmethod
    def pledge(self) -> Pledge: ...
    @abstractmethod
    def let_go_of_host(self) -> None: ...
    @abstractmethod
    def follow(self, host: Contact | None) -> None:
        """Dial that host from now on, or with None the one before."""

    @abstractmethod
    def take_over(self, pledges: dict[int, Pledge]) -> None: ...
    @abstractmethod
    def changed(self) -> None: ...

    def agree(self) -> None:
        if self.offer:
            self._take_stance(Stance.AGREED)
            self._review()

    def receive(self, pledge: Pledge) -> None:
        if self.stance is Stance.CALLING and pledge.table.id == self._table.id:
            for player in self._table.players:
                if player.token_hash == digest(pledge.token) and player.id != self._me:
                    self._pledges[player.id] = pledge

    def disband(self) -> None:
        self._alarm.cancel()
        self._lookout.close()

    def _take_stance(self, stance: Stance) -> None:
        self.stance, self._since = stance, self._clock.time()

    def _review(self) -> None:
        shown = self.offer, self.company, self.stance
        standings = self._lookout.standings()
        successor = self._lookout.best_host(self._is_successor)
        old_host = self._lookout.best_host(lambda host: host.branch == self._table.branch)
        caller = self._first(Stance.CALLING)
        is_watcher = self._table.seat_of(self._me) is None
        self.offer = None
        self.company = sum(each.stance is not Stance.HOSTING for each in standings.values())
        if successor and (is_watcher or self.stance is not Stance.UNDECIDED):
            self._follow(successor)
        elif successor:
            self.offer = Offer.GUEST_SEAT
        elif self.stance is Stance.CALLING and caller is not None and self._is_ahead(caller):
            # Of two who began calling at once, the later seat gives way.
            self._take_stance(Stance.AGREED)
            self._pledge_to(caller)
        elif self.stance is Stance.CALLING:
            if self._all_have_answered(standings):
                self.take_over({self._me: self.pledge(), **self._pledges})
                return
        elif old_host and caller is None:
            self._follow(old_host)
        elif self._host_is_gone(standings) and not is_watcher:
            if self.stance is Stance.UNDECIDED:
                self.offer = Offer.PLAY_ON
            else:
                self._find_leader()
        if shown != (self.offer, self.company, self.stance):
            self.changed()

    def _is_successor(self, host: Attitude) -> bool:
        """A later branch is. So is any that has company, once nobody is left on this one."""
        branch = self._table.branch
        is_deserted = all(each.branch != branch for each in self._lookout.standings().values())
        return host.branch > branch or (host.has_guests and is_deserted and self.has_waited)

    @property
    def has_waited(self) -> bool:
        return self._clock.time() >= self._lost_at + limits.TAKEOVER_AFTER

    def _host_is_gone(self, standings: dict[int, Attitude]) -> bool:
        """If anybody still has the host, the fault is this player's own link."""
        return self.has_waited and not any(
            each.stance in (Stance.LINKED, Stance.HOSTING) and each.branch >= self._table.branch
            for each in standings.values()
        )

    def _follow(self, host: Contact) -> None:
        if self.stance is Stance.CALLING:
            self._take_stance(Stance.AGREED)
        if host != self._following or self._pledged_on:
            self._following, self._pledged_on = host, None
            self.follow(host)

    def _rank(self, player_id: int, branch: int) -> tuple[int, int]:
        """Seat order, except that whoever knows a later branch of the table comes first."""
        return -branch, self._table.seat_of(player_id) or 0

    def _first(self, stance: Stance) -> int | None:
        """Of the others who take that stance, the first."""
        standings = self._lookout.standings()
        those = [who for who, each in standings.items() if each.stance is stance]
        return min(those, key=lambda who: self._rank(who, standings[who].branch), default=None)

    def _is_ahead(self, other: int) -> bool:
        standing = self._lookout.neighbours[other].standing
        mine = self._rank(self._me, self._table.branch)
        return standing is not None and self._rank(other, standing.branch) < mine

    def _find_leader(self) -> None:
        if (caller := self._first(Stance.CALLING)) is not None:
            self._pledge_to(caller)
            return
        if self._pledged_on:  # to a caller who has vanished since
            self._pledged_on = None
            self.follow(None)
        wait = SETTLING_TIME if self._first(Stance.UNDECIDED) is None else PATIENCE_WITH_UNDECIDED
        has_waited = self._clock.time() >= self._since + wait
        rival = self._first(Stance.AGREED)
        if has_waited and (rival is None or not self._is_ahead(rival)):
            self._take_stance(Stance.CALLING)
            self._pledges = {}
            self.let_go_of_host()

    def _pledge_to(self, caller: int) -> None:
        link = self._lookout.neighbours[caller].link
        if link and link is not self._pledged_on:
            self._pledged_on = link
            self.let_go_of_host()
            link.send(self.pledge())

    def _all_have_answered(self, standings: dict[int, Attitude]) -> bool:
        willing = (Stance.AGREED, Stance.CALLING)
        awaited = {who for who, each in standings.items() if each.stance in willing}
        return awaited <= self._pledges.keys() or self._clock.time() >= self._since + CALLING_TIME
