"""Lets a rules test read like a game."""

import json
import random
from copy import replace

from hypothesis import strategies as st

from engine.cards import card_names, parse_cards
from engine.charms import Charm
from engine.deal import deal_game
from engine.moves import parse_move
from engine.record import read_record
from engine.rules import CHOICES, Rules


def cards(names):
    return parse_cards(names.split())


def record(*hands, trump="H", talon="", lead=0, rules="classic", **header):
    """A record with no moves. `rules` is a preset's name or a dict of options."""
    header |= {"hands": [hand.split() for hand in hands], "talon": talon.split(), "lead": lead}
    line = json.dumps({"durak": 1, "rules": rules, "trump": trump, **header})
    return read_record(line.encode())


class Game:
    """A move is made by the seat whose turn it is, or by the seat named, as in "2: done"."""

    def __init__(self, world):
        self.world = world
        self.public = world.public

    def _read(self, text):
        seat, _, move = text.rpartition(":")
        return int(seat) if seat else self.public.turn, parse_move(move)

    def play(self, *moves):
        for text in moves:
            self.world.play_checked(*self._read(text))
        return self

    def refusal(self, text):
        seat, move = self._read(text)
        return self.world.view(seat).refusal(move)

    def hand(self, seat):
        return self.world.hand(seat)

    def legal(self, seat):
        return {str(move) for move in self.world.legal(seat)}

    def __repr__(self):
        return f"Game({[card_names(hand) for hand in self.world.hands]})"


def position(*hands, **header):
    return Game(record(*hands, **header).deal.world())


def replayed(start, *moves):
    """The record with these moves added, written as for `Game`."""
    return replace(start, moves=Game(start.world()).play(*moves).public.log)


def random_table(rng):
    """Any playable mix of options, now and then with charms, and a number of seats."""
    while True:
        rules = Rules(**{name: rng.choice(values) for name, values in CHOICES.items()})
        if rules.seat_counts:
            seats = rng.choice(rules.seat_counts)
            charms = [tuple(rng.sample(list(Charm), rng.randint(0, 4))) for _ in range(seats)]
            return replace(rules, charms=rng.choice([(), (), tuple(charms)])), seats


def random_deal(rng):
    rules, seats = random_table(rng)
    return deal_game(rules, seats, rng.randbytes(32), dealer=rng.randrange(seats))


def random_play(world, rng):
    """Any seat that can move, and any of its moves."""
    seat = rng.choice([seat for seat in range(world.public.seats) if world.legal(seat)])
    return seat, rng.choice(world.view(seat).all_legal())


rngs = st.integers(0, 2**32).map(random.Random)
