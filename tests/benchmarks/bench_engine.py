"""Random games through the engine, and reading a record."""

import random

import pytest

from engine.cards import each
from engine.deal import deal_deck
from engine.record import Record, read_record, write_record
from engine.rules import CLASSIC, Rules

GAMES = 1000
TABLES = {"2 seats": (CLASSIC, 2), "8 seats": (Rules(deck=52), 8)}


def random_game(rules, seats, rng):
    """Shuffles, deals, and plays a uniformly random legal move until the end."""
    deck = list(each(rules.cards))
    rng.shuffle(deck)
    deal = deal_deck(rules, seats, deck, dealer=0)
    world, chance = deal.world(), rng.random
    public = world.public
    while public.durak is None:
        seat = public.turn
        moves = world.legal(seat)
        world.play(seat, moves[int(chance() * len(moves))])
    return Record(deal, public.log)


@pytest.mark.benchmark(group=f"{GAMES} random games")
@pytest.mark.parametrize("table", TABLES)
def test_random_games(benchmark, table):
    rng = random.Random(1)

    def play():
        for _ in range(GAMES):
            random_game(*TABLES[table], rng)

    benchmark.pedantic(play, rounds=5)


@pytest.mark.benchmark(group="reading and checking a record")
@pytest.mark.parametrize("table", TABLES)
def test_reading_a_record(benchmark, table):
    benchmark(read_record, write_record(random_game(*TABLES[table], random.Random(1))))
