"""Works backwards from a log and some hands to an ordinary deal on which that log can be played.

Each survivor keeps every card that they have seen. The cards that none has seen are dealt afresh.
"""

import contextlib
from collections import deque
from collections.abc import Iterable
from itertools import islice
from random import Random

from engine.cards import Card, Cards, Seat, each, mask_of
from engine.deal import Deal
from engine.hearsay import cards_shown
from engine.public import Draws, Public
from engine.start import public_at
from engine.world import sample_world
from net.client.follower import Follower, deal_behind
from net.host.match import Match
from net.protocol.entries import Begun
from net.protocol.messages import Mark, Step
from net.protocol.records import marks_in


def redeal(longest: Follower, witnesses: Iterable[Follower], rng: Random) -> Match:
    """A hand that contradicts the log or an earlier hand is dealt afresh like an absent one."""
    steps = [Step(step.seat, step.move) for step in longest.moves]
    marks = marks_in(longest.steps) | {Mark.RECOVERED}

    def attempt(hands: dict[Seat, Follower]) -> Match:
        deal = _deal_for(longest.public, hands, rng)
        if deal.opening != longest.public.opening:
            raise ValueError("the hands do not make a deck")
        return Match(Begun(longest.start.game, deal, marks=marks), steps)

    hands: dict[Seat, Follower] = {}
    match = attempt(hands)
    for witness in witnesses:
        if witness.seat is not None:
            with contextlib.suppress(ValueError, IndexError):
                match = attempt({**hands, witness.seat: witness})
                hands[witness.seat] = witness
    return match


def _deal_for(end: Public, witnesses: dict[Seat, Follower], rng: Random) -> Deal:
    opening = end.opening
    # The sampler leaves known cards where they are, so it is told of the survivors' as known.
    pooled = end.copy()
    for seat, witness in witnesses.items():
        pooled.known[seat] |= witness.received & end.hidden
        pooled.hidden &= ~witness.received
    sample = sample_world(pooled, {}, rng)

    # Each seat must have had a card by the time that it showed it: so the first shown came first.
    shown: list[list[Card]] = [[] for _ in opening.counts]
    draws: Draws = []
    public = public_at(opening)
    for seat, move in end.log:
        shown[seat] += each(cards_shown(public, move))
        draws += public.advance(seat, move) or ()
    seen = [witnesses[seat].received if seat in witnesses else 0 for seat in range(end.seats)]
    unplaced = [
        iter([card for card in (*cards, *each(fresh)) if not witnessed >> card & 1])
        for cards, fresh, witnessed in zip(shown, sample.received, seen, strict=True)
    ]

    def hand(seat: Seat) -> Cards:
        if seat in witnesses:
            return witnesses[seat].start.dealt
        known = opening.known[seat]
        return known | mask_of(islice(unplaced[seat], opening.counts[seat] - known.bit_count()))

    hands = tuple(hand(seat) for seat in range(end.seats))
    bottom = [] if opening.trump_card is None else [opening.trump_card]
    talon: list[Card] = []
    drawn = {
        seat: deque(step.drawn for step in witness.steps if step.drawn)
        for seat, witness in witnesses.items()
    }
    for seat, count in draws:
        if drawn.get(seat):
            talon += each(drawn[seat].popleft() & ~mask_of(bottom))
        else:
            talon += islice(unplaced[seat], count)
    talon += sample.stack[len(bottom) :][::-1]
    return deal_behind(opening, hands, (*talon, *bottom))
