"""The room itself: admits people, hands each message to its part, and keeps time."""

from collections.abc import Callable
from random import Random

from engine.cards import Seat
from engine.moves import Move
from engine.record import Record
from net.host import arcade
from net.host.absence import ALONE, Absence
from net.host.audience import OWNER, Audience, Member, Peer
from net.host.dealer import Dealer
from net.host.door import Door
from net.host.match import Match
from net.host.orders import Orders
from net.host.referee import Referee
from net.host.roster import Roster
from net.host.takebacks import Takebacks
from net.protocol import messages as m
from net.protocol.entries import Begun, Evening, Head, Ledger
from net.protocol.pacing import Problem
from net.protocol.reasons import Cause, News
from net.protocol.table import Contact, Pause, Player, Stage, Table

# The id of a served table's own program, which is in no roster. Players count from 1.
NOBODY = 0


class Room:
    """Carries on from whatever the journal holds, and raises `ValueError` if that is impossible.

    After any call, save the ledger and only then send `take_outbox`. `tick` is due at `deadline`,
    and `take_problem` may have work for a bot.
    """

    def __init__(self, ledger: Ledger, random_bytes: Callable[[int], bytes], now: float) -> None:
        head, evening, begun = ledger.get(Head), ledger.get(Evening), ledger.get(Begun)
        assert evening
        rng = Random(random_bytes(32))
        self._roster = roster = Roster(evening, rng)
        self._audience = audience = Audience(roster, ledger)
        self._door = Door(head.fingerprint if head else b"")
        self._absence = Absence(roster)
        self._dealer = Dealer(roster, audience, random_bytes)
        self._referee = Referee(roster, audience, ledger, rng)
        self._takebacks = Takebacks(roster, audience, self._referee)
        self._orders = Orders(roster, audience, self._referee, self._door)
        if not roster.between_games:
            roster.change(stage=Stage.SHUFFLING, namer=None)
        self._absence.wake_up(now)
        if begun:
            self._referee.restore(Match(begun, ledger.steps))

    @property
    def table(self) -> Table:
        return self._roster.table

    @property
    def deadline(self) -> float:
        parts = self._absence, self._dealer, self._takebacks, self._referee
        return min(part.deadline for part in parts)

    def take_problem(self) -> Problem | None:
        bots = self._referee.bots
        problem, bots.question = bots.question, None
        return problem

    def take_outbox(self) -> list[tuple[Peer, m.Message | None]]:
        """Each message with its peer. None hangs up on that peer."""
        outbox, self._audience.outbox = self._audience.outbox, []
        return outbox

    def admit(self, peer: Peer, hello: m.Hello, address: str, now: float) -> None:
        roster, audience, owner = self._roster, self._audience, peer == OWNER
        person = self._door.key_of(hello.person)
        known = roster.holder_of(hello.token, person)
        if known and self._is_back(known, hello, owner):
            player_id = known.id
            audience.dismiss(player_id, Cause.ELSEWHERE)
            roster.welcome_back(known, hello, person)
            self._absence.came(player_id)
            self._link_changed(player_id)
        elif owner:
            player_id = NOBODY
            if self.table.host is not None:
                roster.remove(self.table.host)
                roster.change(host=None)
        elif objection := self._objection(hello, address, now):
            audience.outbox += [(peer, objection), (peer, None)]
            return
        else:
            player_id = roster.add_person(hello, None if known and not known.left else person)
        audience.publish()
        member = audience.members[peer] = Member(player_id, peer)
        audience.tell(player_id, m.Welcome(player_id, self.table))
        self._referee.brief(member, hello.unfinished)
        self.tick(now)

    def receive(self, peer: Peer, message: m.Message, now: float) -> None:
        member = self._audience.members.get(peer)
        if not member:
            return
        match message:
            case m.Play():
                self._referee.receive(member, message)
            case m.Commit() | m.Reveal() | m.NameTrump():
                self._dealer.receive(member.id, message)
            case m.Vote():
                self._takebacks.vote(member.id, message, now)
            case m.StandIn(seat):
                self._stand_in(member, seat, now)
            case m.RosterChange():
                self._change_roster(member, message)
            case m.Say(what) if member.chat.spend(now):
                self._audience.tell_all(m.Said(member.id, what))
            case m.Say():
                self._audience.tell(member.id, m.Declined(News.CHAT_TOO_FAST))
            case m.Resync():
                self._referee.brief(member)
            case m.Bye(for_good):
                self._part(member, now, for_good, silently=False)
            case m.Order() if peer == OWNER:
                self._orders.obey(member, message)
        self.tick(now)

    def lost(self, peer: Peer, now: float) -> None:
        if member := self._audience.members.get(peer):
            self._part(member, now, for_good=False, silently=True)
            self.tick(now)

    def thought(self, problem: Problem, move: Move | None, now: float) -> None:
        self._referee.bots.answer(problem, move)
        self.tick(now)

    def tick(self, now: float) -> None:
        self._absence.advance(now)
        self._takebacks.advance(now)
        is_dealing = self.table.stage in (Stage.SHUFFLING, Stage.NAMING)
        if is_dealing and (begun := self._dealer.advance(now)):
            self._referee.begin(Match(begun), fresh=True)
        self._audience.publish()
        self._referee.advance(now)
        if self._roster.between_games:
            self._absence.advance(now)
            self._roster.seat_those_asking()
            self._audience.publish()

    def point_to(self, successor: Contact | None, now: float) -> None:
        """The others have played on there. A host who is alone stops play."""
        self._roster.change(successor=successor)
        if successor and not self.table.has_guests:
            self._roster.change(pause=Pause(by=None))
        self.tick(now)

    def given_up(self) -> Record | None:
        """What it comes to if the host leaves now, when there are only bots to play against."""
        table, match = self.table, self._referee.match
        seat = table.seat_of(table.host)
        if not match or seat is None or sum(not each.is_bot for each in table.players) > 1:
            return None
        return match.given_up(seat, tuple(table.players))

    def close(self) -> None:
        """The evening is over for now: the guests are told, and only their rows stay."""
        for member in list(self._audience.members.values()):
            self._audience.dismiss(member.id, Cause.TABLE_CLOSED)
        for guest in self.table.everyone:
            if not guest.is_bot and guest.id != self.table.host:
                self._roster.remove(guest.id)
        self._audience.publish()

    def _is_back(self, known: Player, hello: m.Hello, owner: bool) -> bool:
        """Whoever gave a seat up has it again while its game lasts, unless they only watch."""
        if owner or known.id == self.table.host:
            return owner
        return not (known.left and (hello.watch or known.person in self.table.banned))

    def _objection(self, hello: m.Hello, address: str, now: float) -> m.Message | None:
        objection = self._door.objection(self.table, hello, address, now)
        return objection or (None if self._roster.has_room_for(hello) else m.Farewell(Cause.FULL))

    def _link_changed(self, player_id: int) -> None:
        self._dealer.link_changed(player_id)
        self._takebacks.link_changed(player_id)

    def _stand_in(self, member: Member, seat: Seat, now: float) -> None:
        table = self.table
        player = table.seats[seat] if seat < len(table.seats) else None
        if not player or not (member.peer == OWNER or table.seat_of(member.id) is not None):
            return
        if player.id == member.id or player.away or self._referee.is_idle(seat, now):
            self._roster.amend(player.id, stand_in=True)
            if player.away and table.pause == ALONE:
                self._roster.change(pause=None)

    def _part(self, member: Member, now: float, for_good: bool, silently: bool) -> None:
        self._audience.dismiss(member.id)
        self._link_changed(member.id)
        player = self.table.find(member.id)
        if for_good and player and self.table.pause == Pause(player.name):
            self._roster.change(pause=None)
        if for_good or self.table.seat_of(member.id) is None:
            self._roster.remove(member.id)
        else:
            self._absence.went(member.id, now, silently)

    def _change_roster(self, member: Member, message: m.RosterChange) -> None:
        roster, player = self._roster, self.table.find(member.id)
        is_seated = self.table.seat_of(member.id) is not None
        match message:
            case m.AskForSeat(on) if not is_seated:
                roster.amend(member.id, asking=on)
            case m.AskForSeat(False):
                roster.stand_up(member.id)
            case m.Ready() if roster.between_games:
                roster.amend(member.id, ready=True)
            case m.UsedHelp() if is_seated and not roster.between_games:
                roster.amend(member.id, helped=True)
            case m.ComeBack():
                roster.amend(member.id, stand_in=False)
            case m.SetReviewing(on) if is_seated and (roster.between_games or not on):
                roster.amend(member.id, reviewing=on)
            case m.SetProfile(profile):
                roster.rename(member.id, profile)
            case m.PickCharm(charm, dropped) if player:
                arcade.pick(roster, player, charm, dropped)
            case m.Rewound(game) if is_seated:
                self._referee.mark(game, m.Mark.REWOUND)
            case m.SetPause(on) if player and is_seated:
                roster.change(pause=(self.table.pause or Pause(player.name)) if on else None)
