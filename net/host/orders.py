"""What only the host may ask for: the lobby's edits, the start, and who keeps a seat."""

from net.host import arcade
from net.host.audience import Audience, Member
from net.host.door import Door
from net.host.referee import Referee
from net.host.roster import Roster
from net.protocol import limits
from net.protocol import messages as m
from net.protocol.keys import padlock_for
from net.protocol.reasons import Cause, News
from net.protocol.table import Settings


class Orders:
    def __init__(self, roster: Roster, audience: Audience, referee: Referee, door: Door) -> None:
        self._door = door
        self._roster = roster
        self._audience = audience
        self._referee = referee

    def obey(self, host: Member, order: m.Order) -> None:
        roster = self._roster
        match order:
            case m.Start(fill):
                self._start(fill)
            case m.Undo(moves):
                self._referee.undo(moves)
            case m.Configure(settings):
                self._configure(host, settings)
            case m.SetPassword(password):
                roster.change(padlock=padlock_for(password, self._door.fingerprint))
            case m.AddBot(level, seat):
                roster.add_bot(level, seat)
            case m.SetLevel(player_id, level):
                if (bot := roster.table.find(player_id)) and bot.is_bot:
                    roster.amend(player_id, level=level)
            case m.Remove(player_id) if player_id != host.id:
                self._remove(player_id)
            case m.SwapSeats(first, second):
                roster.swap(first, second)
            case m.Abandon(game):
                self._referee.abandon(game)
            case m.HandOver(player_id, token_hash):
                if (player := roster.table.find(player_id)) and player.is_lodger and player.away:
                    roster.amend(player_id, token_hash=token_hash)
            case m.GrantSeat(player_id, seat):
                self._grant(player_id, seat)

    def _configure(self, host: Member, settings: Settings) -> None:
        before = self._roster.table
        if not self._roster.configure(settings):
            self._audience.tell(host.id, m.Declined(News.IMPOSSIBLE_SETTINGS))
        elif before.settings.arcade != settings.arcade and (
            before.is_match_over or not settings.arcade
        ):
            arcade.start_match(self._roster)

    def _start(self, fill: bool) -> None:
        roster = self._roster
        if roster.between_games and (fill or roster.free_seat() is None):
            roster.fill_with_bots()
            roster.change(pause=None)
            arcade.clear_for_deal(roster)
            roster.begin_game()

    def _remove(self, player_id: int) -> None:
        roster = self._roster
        if player := roster.table.find(player_id):
            banned = (*roster.table.banned, *filter(None, (player.token_hash, player.person)))
            roster.change(banned=banned[-limits.BANS :])
        roster.remove(player_id)
        self._audience.dismiss(player_id, Cause.REMOVED)

    def _grant(self, player_id: int, seat: int | None) -> None:
        if seat is None:
            self._roster.amend(player_id, asking=False)
        elif self._roster.seat_watcher(player_id, seat) and (
            member := self._audience.find(player_id)
        ):
            self._audience.publish()
            self._referee.brief(member)
