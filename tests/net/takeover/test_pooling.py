"""What the survivors know always makes a deal on which the log can be played."""

from copy import replace
from random import Random

from hypothesis import given, settings

from net.host.match import Match
from net.protocol.entries import Begun
from net.protocol.messages import Pledge
from net.protocol.table import Player, Settings, Stage, Table
from net.takeover.pooling import pool
from tests.notation import random_deal, random_play, rngs


def game_in_progress(rng):
    match = Match(Begun(1, random_deal(rng)))
    for _ in range(rng.randrange(150)):
        if not match.is_over:
            match.play(*random_play(match.world, rng))
    return match


def pledge(match, seat, moves=None):
    seats = match.public.seats
    players = tuple(Player(seat, f"Player {seat}", 0) for seat in range(seats))
    table = Table(bytes(32), Settings("", match.public.rules, seats=seats), players)
    sync = match.sync_for(seat, branch=0)
    game = replace(sync, steps=sync.steps[:moves])
    return Pledge(bytes(32), replace(table, stage=Stage.PLAYING), game, players)


@settings(max_examples=40, derandomize=True, deadline=None)
@given(rngs)
def test_every_survivor_keeps_all_that_they_saw_however_far_behind_they_were(rng):
    match = game_in_progress(rng)
    first, *others = rng.sample(range(match.public.seats), rng.randint(1, match.public.seats))
    pledges = {seat: pledge(match, seat, rng.randint(0, len(match.steps))) for seat in others}
    pledges[first] = pledge(match, first)
    _, rebuilt = pool(pledges, first, rng)
    assert rebuilt.public == match.public
    for seat, pledged in pledges.items():
        assert pledge(rebuilt, seat, len(pledged.game.steps)).game == pledged.game


def test_unseen_cards_are_dealt_afresh():
    match = Match(Begun(1, random_deal(Random(1))))
    deals = {pool({0: pledge(match, 0)}, 0, Random(n))[1].begun.deal for n in range(5)}
    assert len(deals | {match.begun.deal}) == 6


def test_a_hand_that_claims_anothers_cards_is_dealt_afresh_too():
    match = Match(Begun(1, random_deal(Random(1))))
    honest, liar = pledge(match, 0), pledge(match, 1)
    liar = replace(liar, game=replace(liar.game, dealt=honest.game.dealt))
    _, rebuilt = pool({0: honest, 1: liar}, 0, Random(0))
    assert rebuilt.world.hand(0) == match.world.hand(0)
    assert not rebuilt.world.hand(0) & rebuilt.world.hand(1)
