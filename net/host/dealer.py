"""From the word to start until the cards are out: the naming of trumps, and the shuffle."""

import math
from collections.abc import Callable
from copy import replace

from engine.cards import Suit
from engine.evening import next_dealer, next_lead
from net.host.arcade import charms_at
from net.host.audience import Audience
from net.host.roster import Roster
from net.host.shuffling import Shuffling
from net.protocol import messages as m
from net.protocol.clocks import REVIEW_TIME
from net.protocol.entries import Begun
from net.protocol.fairness import VALUE_SIZE, Terms, seed_from
from net.protocol.table import Stage


class Dealer:
    def __init__(
        self, roster: Roster, audience: Audience, random_bytes: Callable[[int], bytes]
    ) -> None:
        self.deadline = math.inf
        self._roster = roster
        self._audience = audience
        self._random_bytes = random_bytes
        self._shuffling: Shuffling | None = None
        self._left_out: set[int] = set()
        self._terms: Terms | None = None
        self._trump: Suit | None = None

    def receive(self, player: int, message: m.Commit | m.Reveal | m.NameTrump) -> None:
        table = self._roster.table
        match message, self._shuffling:
            case m.Commit() as commit, Shuffling() as shuffling:
                shuffling.commit(player, commit)
            case m.Reveal(value), Shuffling() as shuffling:
                shuffling.reveal(player, value)
            case m.NameTrump(suit), _ if table.namer is not None:
                if table.seat_of(player) == table.namer:
                    self._trump = suit

    def link_changed(self, player: int) -> None:
        """What was on its way to that player is lost, so an unfinished round starts again."""
        if self._shuffling and player in self._shuffling.players:
            self._shuffling = None

    def advance(self, now: float) -> Begun | None:
        """Go as far as the answers allow. Returns the game once it is dealt."""
        if self._roster.table.pause:
            self.deadline = math.inf
            return None
        if not self._terms:
            if self._awaits_reviewers(now):
                return None
            self._terms = self._new_terms()
            self._ask_for_trump(self._terms)
        if self._awaits_trump(now):
            return None
        self._roster.change(stage=Stage.SHUFFLING, namer=None)
        if not self._shuffle(self._terms, now):
            return None
        shuffling = self._shuffling
        assert shuffling
        deal = shuffling.terms.deal(seed_from(shuffling.values))
        self._shuffling = self._terms = self._trump = None
        self._left_out.clear()
        return Begun(shuffling.terms.game, deal, shuffling.seal, shuffling.values)

    def _shuffle(self, terms: Terms, now: float) -> bool:
        shuffling = self._shuffling
        if shuffling and shuffling.awaited and now >= shuffling.deadline:
            self._left_out.update(shuffling.awaited)
            shuffling = None
        shuffling = self._shuffling = shuffling or self._new_round(terms, now)
        if not shuffling.seal and not shuffling.awaited:
            sealed = m.Sealed(shuffling.close_commitments())
            for player in shuffling.players:
                self._audience.tell(player, sealed)
        self.deadline = shuffling.deadline if shuffling.awaited else math.inf
        return not shuffling.awaited

    def _new_terms(self) -> Terms:
        table, last = self._roster.table, self._roster.evening.last
        rules, customs = table.settings.rules.with_charms(charms_at(table)), table.settings.customs
        return Terms(
            rules,
            len(table.seats),
            dealer=next_dealer(customs, last) if last else None,
            lead=next_lead(customs, last) if last else None,
            redeal=customs.redeal,
            game=table.games + 1,
            players=(),
            draw_seed=self._random_bytes(VALUE_SIZE) if rules.named_trump else None,
        )

    def _new_round(self, terms: Terms, now: float) -> Shuffling:
        seated = self._roster.table.players
        terms = replace(terms, players=tuple(player.id for player in seated), trump=self._trump)
        players = [p.id for p in seated if p.is_present and p.id not in self._left_out]
        shuffling = Shuffling(terms, self._random_bytes(VALUE_SIZE), players, now)
        self._audience.publish()
        for player in players:
            self._audience.tell(player, m.Shuffle(shuffling.round))
        return shuffling

    def _ask_for_trump(self, terms: Terms) -> None:
        """Before the shuffle, when not even the host can know which suit would do best."""
        if terms.draw_seed:
            self._roster.change(stage=Stage.NAMING, namer=terms.draw(terms.draw_seed)[0])

    def _awaits_reviewers(self, now: float) -> bool:
        reviewers = [player for player in self._roster.table.players if player.reviewing]
        self.deadline = min(self.deadline, now + REVIEW_TIME)
        if reviewers and now < self.deadline:
            return True
        for player in reviewers:
            self._roster.amend(player.id, reviewing=False)
        self.deadline = math.inf
        return False

    def _awaits_trump(self, now: float) -> bool:
        """A bot's suit, like that of a person who runs out of time, follows from the seed."""
        table = self._roster.table
        if table.namer is None:
            return False
        namer = table.players[table.namer]
        if self._trump is not None or namer.is_played_by_bot or now >= self.deadline:
            return False
        if namer.away or not table.settings.turn_clock:
            self.deadline = math.inf
        else:
            self.deadline = min(self.deadline, now + table.settings.turn_clock)
        return True
