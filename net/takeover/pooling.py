"""Makes a host's journal out of what the survivors know.

The result is an ordinary deal with the longest log played on it. Each survivor keeps every card
that they have seen, and the cards that none has seen are dealt afresh.
"""

import contextlib
from collections.abc import Iterable
from itertools import islice
from random import Random

from msgspec.structs import replace

from engine.cards import Card, Cards, Seat, each, mask_of
from engine.deal import Deal
from engine.evening import outcome
from engine.public import Public
from engine.world import sample_world
from net.entries import Begun, Evening
from net.follower import Follower, cards_shown
from net.framing import ProtocolError
from net.messages import Mark, Pledge, Step
from net.room.match import Match
from net.table import Player, Stage

# A branch's number is higher than its parent's. The rest is random, to tell siblings apart.
_GENERATION = 2**20


def pool(
    pledges: dict[int, Pledge], me: int, password: bytes | None, rng: Random
) -> tuple[Evening, Match | None]:
    tables = [pledge.table for pledge in pledges.values()]
    mine = [table for table in tables if table.seat_of(me) is not None]
    table = max(mine, key=lambda table: (table.branch, table.revision))
    password = password if table.locked else None

    def reseated(player: Player | None) -> Player | None:
        if not player or player.is_bot:
            return player
        return replace(player, stand_in=player.id not in pledges)

    next_id = 1 + max(player.id for known in tables for player in known.everyone)
    seats = tuple(map(reseated, table.seats))
    games = _games(pledges, table.branch)
    branch = (table.branch // _GENERATION + 1) * _GENERATION + rng.randrange(_GENERATION)
    table = replace(table, seats=seats, host=me, branch=branch, locked=bool(password))
    evening = Evening(table, password, next_id=next_id)

    if not games:
        return evening, None
    longest, players = max(
        games.values(), key=lambda game: (_identity(game[0]), len(game[0].steps))
    )
    number, is_over = longest.start.game, longest.public.durak is not None
    is_current = number == table.games + 1 and table.stage is Stage.PLAYING
    if not (is_current and longest.public.seats == len(seats)) and not (
        is_over and number == table.games
    ):
        return evening, None
    if not is_current:
        last = outcome(longest.public) if longest.public.seats == len(seats) else None
        evening = replace(evening, last=last, last_players=players)
    witnesses = [game for game, _ in games.values() if _identity(game) == _identity(longest)]
    return evening, _rebuild(longest, witnesses, rng)


def _identity(game: Follower) -> tuple[int, int]:
    """Cards from an earlier branch have been dealt afresh since, and count for nothing."""
    return game.start.branch, game.start.game


def _games(
    pledges: dict[int, Pledge], branch: int
) -> dict[int, tuple[Follower, tuple[Player, ...]]]:
    games = {}
    for player_id, pledge in pledges.items():
        with contextlib.suppress(ProtocolError):
            if pledge.game and len(pledge.players) == len(pledge.game.opening.counts):
                game = Follower(pledge.game)
                is_own = game.seat is None or pledge.players[game.seat].id == player_id
                if is_own and game.start.branch <= branch:
                    games[player_id] = game, pledge.players
    return games


def _rebuild(longest: Follower, witnesses: Iterable[Follower], rng: Random) -> Match:
    """A hand that contradicts the log or an earlier hand is dealt afresh like an absent one."""
    steps = [Step(step.seat, step.move) for step in longest.steps]

    def attempt(hands: dict[Seat, Follower]) -> Match:
        deal = _redeal(longest.public, hands, rng)
        if deal.opening != longest.public.opening:
            raise ValueError("the hands do not make a deck")
        return Match(Begun(longest.start.game, deal, marks=frozenset({Mark.RECOVERED})), steps)

    hands: dict[Seat, Follower] = {}
    match = attempt(hands)
    for witness in witnesses:
        if witness.seat is not None:
            with contextlib.suppress(ValueError, IndexError):
                match = attempt({**hands, witness.seat: witness})
                hands[witness.seat] = witness
    return match


def _redeal(end: Public, witnesses: dict[Seat, Follower], rng: Random) -> Deal:
    opening = end.opening
    # The sampler leaves known cards where they are, so it is told of the survivors' as known.
    pooled = end.copy()
    for seat, witness in witnesses.items():
        pooled.known[seat] |= witness.received & end.hidden
        pooled.hidden &= ~witness.received
    sample = sample_world(pooled, {}, rng)

    # Each seat must have had a card by the time that it showed it: so the first shown came first.
    shown: list[list[Card]] = [[] for _ in opening.counts]
    draws: list[tuple[int, Seat, int]] = []
    public = opening.public()
    for number, (seat, move) in enumerate(end.log):
        shown[seat] += each(cards_shown(public, move))
        draws += [(number, drawer, count) for drawer, count in public.advance(seat, move) or ()]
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
    for number, seat, count in draws:
        if seat in witnesses and number < len(witnesses[seat].steps):
            talon += each(witnesses[seat].steps[number].drawn & ~mask_of(bottom))
        else:
            talon += islice(unplaced[seat], count)
    talon += sample.stack[len(bottom) :][::-1]
    return Deal(opening.rules, opening.trump, hands, (*talon, *bottom), opening.known,
                opening.lead, opening.dealer, opening.bouts)  # fmt: skip
