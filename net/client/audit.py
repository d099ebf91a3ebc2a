"""Holds the host to all that this player has seen, from the shuffle to the opened cards."""

from collections.abc import Sequence
from copy import replace
from typing import Any

from engine.cards import Seat, Suit
from engine.deal import Deal
from engine.refusal import IllegalMoveError
from net.client.follower import Follower
from net.protocol.entries import Ledger, Stake
from net.protocol.fairness import Seal, seed_from
from net.protocol.messages import Ending, Mark, unpack
from net.protocol.reasons import Verdict
from net.protocol.table import Player, Stage, Table

_SHUFFLES_REMEMBERED = 32


class Audit:
    """What no honest host does fails. What a lost disk or link could explain is only rewound."""

    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._named: set[Suit] = set()
        self._consent: tuple[int, int] | None = None

    @property
    def stake(self) -> Stake:
        return self._ledger.get(Stake) or Stake()

    def met(self, host: bytes, table: Table, after_long_absence: bool) -> bool:
        """Welcomed by the host with that certificate. True if it is another than before."""
        dealt, is_new = table.games + (table.stage is Stage.PLAYING), host != self.stake.host
        if is_new:
            self._note(host=host, found=dealt, missed=0)
        elif after_long_absence:
            self._note(missed=dealt)
        return is_new

    def named(self, suit: Suit) -> None:
        self._named.add(suit)

    def sealed(self, seal: Seal, seat: Seat) -> None:
        terms, stake = seal.terms, self.stake
        # This host is shuffling that game, so it cannot be one that another host began.
        found, missed = (min(game, terms.game - 1) for game in (stake.found, stake.missed))
        self._note(seal=seal, found=found, missed=missed)
        if self._named and terms.trump not in self._named:
            # If the word was late or lost, the seed names the suit, or another dealer does.
            is_forged = terms.trump is not None and terms.draw(terms.draw_seed or b"")[0] == seat
            self._doubt(terms.game, Verdict.FAILED if is_forged else Verdict.REWOUND)

    def synced(self, before: Follower | None, game: Follower) -> bool:
        """`before` is the unfinished game that this one replaces. True if the host went back."""
        start, seal = game.start, game.start.seal
        self._named.clear()
        is_rewound = seal is not None and seal.commitments[0] in self.stake.opened
        if before and before.start.game >= start.game:
            is_same_seat = before.seat == game.seat
            if seal and seal == before.start.seal and not _is_same_deal(before, game):
                self._doubt(start.game, Verdict.FAILED)
            seen, told = (
                [step if is_same_seat else replace(step, drawn=0) for step in each.steps]
                for each in (before, game)
            )
            is_rewound |= seal != before.start.seal or told[: len(seen)] != seen
        if is_rewound:
            self._doubt(start.game, Verdict.REWOUND)
        return is_rewound

    def agreed(self, game: int, moves: int) -> None:
        """To a takeback that leaves that many moves."""
        self._consent = game, moves

    def took_back(self, game: Follower, was_asked: bool) -> None:
        """Without this player's word, it is the host who has gone back."""
        if was_asked and self._consent != (game.start.game, len(game.moves)):
            self._doubt(game.start.game, Verdict.REWOUND)
        self._consent = None

    def seated(self, game: Follower, players: Sequence[Player], me: int | None) -> None:
        """A latecomer may take a seat over, but nobody changes seats once the deck is fixed."""
        if not (seal := game.start.seal):
            return
        sealed, seat = seal.terms.players, game.seat
        has_moved = len(players) != len(sealed) or any(
            player.id != was and (player.is_bot or player.id in sealed)
            for player, was in zip(players, sealed, strict=True)
        )
        if seat is not None and (me in sealed or seal == self.stake.seal):
            has_moved |= sealed[seat : seat + 1] != (me,)
        if has_moved:
            self._doubt(game.start.game, Verdict.FAILED)

    def close(self, deal: Deal, game: Follower, ending: Ending) -> Verdict:
        """The verdict on a game that `deal` explains."""
        stake, seal = self.stake, game.start.seal
        verdict = _verdict_on(deal, game, ending, stake)
        doubt = stake.doubt[1] if stake.doubt and stake.doubt[0] == ending.game else None
        opened = (*stake.opened, *(seal.commitments[:1] if seal else ()))
        self._note(opened=opened[-_SHUFFLES_REMEMBERED:], doubt=None)
        if doubt is Verdict.FAILED and verdict is not Verdict.RECOVERED:
            return doubt
        is_checked = verdict in (Verdict.VERIFIED, Verdict.WITNESSED)
        return (
            Verdict.REWOUND if is_checked and (doubt or Mark.REWOUND in ending.marks) else verdict
        )

    def _doubt(self, game: int, verdict: Verdict) -> None:
        if self.stake.doubt != (game, Verdict.FAILED):
            self._note(doubt=(game, verdict))

    def _note(self, **changes: Any) -> None:
        if (stake := replace(self.stake, **changes)) != self.stake:
            self._ledger.write(stake)


def explains(deal: Deal, game: Follower) -> bool:
    """Whether that deal gives the game that was followed, with this seat's very draws."""
    if deal.opening != game.public.opening:
        return False
    world, received = deal.world(), game.start.dealt
    try:
        for step in game.moves:
            if game.seat is not None and world.received[game.seat] != received:
                return False
            world.play_checked(step.seat, unpack(step.move))
            received |= step.drawn
    except IllegalMoveError:
        return False
    return True


def _is_same_deal(before: Follower, game: Follower) -> bool:
    """A watcher may be given a seat, and one who gave a seat up may watch."""
    hands = {(each.seat, each.start.dealt) for each in (before, game) if each.seat is not None}
    return before.public.opening == game.public.opening and len(hands) <= 1


def _verdict_on(deal: Deal, game: Follower, ending: Ending, stake: Stake) -> Verdict:
    seal, values = game.start.seal, ending.values
    if seal is None:
        if Mark.RECOVERED not in ending.marks or not game.start.branch:
            is_given = Mark.POSITION in ending.marks and stake.seal is None
            return Verdict.NOT_SHUFFLED if is_given else Verdict.FAILED
        if ending.game <= stake.found:
            return Verdict.RECOVERED
        # In a long absence the table may have passed to another host, and back again.
        return Verdict.REWOUND if ending.game <= stake.missed else Verdict.FAILED
    if not values or seal.terms.game != ending.game or not seal.proves(values, deal):
        return Verdict.FAILED
    if game.start.ceremony not in (None, seal.terms.ceremony(seed_from(values))):
        return Verdict.FAILED
    if seal == stake.seal:
        return Verdict.VERIFIED
    # No value is used twice, so a seal that shares one was altered after they were revealed.
    is_altered = stake.seal and set(stake.seal.commitments) & set(seal.commitments)
    return Verdict.FAILED if is_altered else Verdict.WITNESSED
