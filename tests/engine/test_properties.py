"""Random games under random options, with the seats moving in any order."""

from itertools import pairwise

from hypothesis import given, settings

from engine.cards import each, mask_of
from engine.moves import DECLINE, DONE, SWAP, TAKE, Kind, Move, attack, cover, show, transfer
from engine.world import sample_world
from tests.notation import random_deal, random_play, rngs

LONGEST_GAME = 5000


def seeded(examples):
    return settings(max_examples=examples, derandomize=True, deadline=None)


def positions(rng):
    world = random_deal(rng).world()
    while world.public.durak is None:
        yield world
        world.play_checked(*random_play(world, rng))
        assert len(world.public.log) < LONGEST_GAME
    yield world


def assert_whole(world):
    public = world.public
    places = [*world.hands, mask_of(world.talon), public.table, public.discard]
    assert sum(places) == public.rules.cards
    assert sum(place.bit_count() for place in places) == public.rules.deck
    assert [hand.bit_count() for hand in world.hands] == public.counts


@seeded(100)
@given(rngs)
def test_cards_are_conserved_someone_can_move_and_the_game_ends(rng):
    for world in positions(rng):
        assert_whole(world)
        public = world.public
        assert all(world.legal(seat) for seat in public.awaited())
        assert public.durak is not None or public.turn == public.awaited()[0]


@seeded(40)
@given(rngs)
def test_each_seat_follows_the_game_from_the_moves_and_its_own_draws(rng):
    world = random_deal(rng).world()
    views = [world.view(seat) for seat in range(world.public.seats)]
    while world.public.durak is None:
        seat, move = random_play(world, rng)
        before = world.received[:]
        world.play(seat, move)
        for view in views:
            drawn = world.received[view.seat] ^ before[view.seat]
            view.public.advance(seat, move)
            view.hand = view.public.held(view.seat, view.hand | drawn)
            assert view == world.view(view.seat)


@seeded(40)
@given(rngs)
def test_a_sampled_world_is_whole_and_looks_the_same_to_the_seat(rng):
    for world in positions(rng):
        seat = rng.randrange(world.public.seats)
        sampled = sample_world(world.public, {seat: world.hand(seat)}, rng)
        assert_whole(sampled)
        assert sampled.view(seat) == world.view(seat)


@seeded(25)
@given(rngs)
def test_a_move_is_refused_exactly_when_it_is_not_listed(rng):
    for world in positions(rng):
        view = world.view(rng.randrange(world.public.seats))
        listed = {(move.kind, move.mask, move.target) for move in view.all_legal()}
        hand = list(each(view.hand))
        tries = [TAKE, DONE, SWAP, DECLINE]
        for card in hand:
            tries += [attack(card), transfer(card), show(card)]
            tries += [cover(target, card) for target in each(view.public.table)]
        for pair in pairwise(hand):
            # Groups with a false card in them are legal, but too many to list.
            tries += [transfer(*pair), *([] if view.public.is_watched else [attack(*pair)])]
        for move in tries:
            assert (view.refusal(move) is None) == ((move.kind, move.mask, move.target) in listed)


@seeded(40)
@given(rngs)
def test_cards_thrown_together_could_be_thrown_one_after_another(rng):
    for world in positions(rng):
        for move in world.view(seat := world.public.turn).all_legal():
            if move.kind is Kind.ATTACK and len(move.cards) > 1:
                together, apart = world.copy(), world.copy()
                together.play(seat, move)
                for card in move.cards:
                    apart.play_checked(seat, Move(Kind.ATTACK, (card,)))
                assert together.hands == apart.hands
