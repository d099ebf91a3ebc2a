"""Trying moves out in likely deals of the hidden cards, with the network playing every seat."""

import math
from random import Random

from engine.bots.actions import actions
from engine.bots.features import Suits, encode, rival_of
from engine.bots.network import consult
from engine.bots.tells import Tells
from engine.cards import Seat, each, mask_of
from engine.moves import Move
from engine.view import View
from engine.world import World, sample_world

DEALS_A_BATCH = 8


def likely_world(view: View, rival_odds: list[float], rng: Random) -> World:
    """A deal of the hidden cards in which the rival tends to hold what its play suggests."""
    public = view.public
    rival = rival_of(public, view.seat)
    # The first to arrive in a race of exponential clocks is a weighted draw.
    race = sorted(
        each(view.unseen), key=lambda card: rng.expovariate(math.log1p(math.exp(rival_odds[card])))
    )
    hidden = mask_of(race[: public.counts[rival] - public.known[rival].bit_count()])
    return sample_world(public, {view.seat: view.hand, rival: hidden}, rng)


class _Playout:
    """A game that goes on until the seat's first decision in a later bout, or the end."""

    def __init__(self, world: World, tells: Tells, seat: Seat, move: Move) -> None:
        self.world, self.tells, self.seat = world.copy(), tells.copy(), seat
        self.chance: float | None = None
        self._bout = world.public.bouts
        self._actions: dict[int, Move] = {}
        self._play(seat, move)

    def question(self) -> list[int] | None:
        """The network's input at the next decision, or None once the chance is known."""
        public = self.world.public
        while self.chance is None:
            hand = self.world.hand(public.turn)
            suits = Suits(public, hand)
            self._actions = actions(public, public.turn, hand, suits)
            if len(self._actions) > 1:
                return encode(public, public.turn, hand, self.tells, suits)
            self._play(public.turn, *self._actions.values())
        return None

    def answer(self, logits: list[float], chance: float) -> None:
        public = self.world.public
        if public.bouts > self._bout and public.turn not in public.rivals[self.seat]:
            self.chance = chance
        else:
            self._play(public.turn, self._actions[max(self._actions, key=logits.__getitem__)])

    def _play(self, seat: Seat, move: Move) -> None:
        public = self.world.public
        self.tells.watch(public, seat, move)
        draws = self.world.play(seat, move)
        if draws:
            self.tells.fade(public, draws)
        if public.durak is not None:
            self.chance = float(self.seat not in public.durak) if public.durak else 0.5
        elif draws is not None and not (public.counts[self.seat] or public.rules.teams):
            self.chance = 1.0


def try_moves(
    view: View, moves: list[Move], tells: Tells, rival_odds: list[float], budget: int, rng: Random
) -> list[list[float]]:
    """For each move, the seat's chance of escaping in each of the same sampled deals.

    Deals are added, a batch at a time, until the network has seen `budget` positions.
    """
    chances: list[list[float]] = [[] for _ in moves]
    while budget > 0 or not chances[0]:
        worlds = [likely_world(view, rival_odds, rng) for _ in range(DEALS_A_BATCH)]
        batch = [[_Playout(world, tells, view.seat, move) for world in worlds] for move in moves]
        running = [playout for playouts in batch for playout in playouts]
        budget -= len(running)
        while asked := {playout: row for playout in running if (row := playout.question())}:
            running = list(asked)
            budget -= len(running)
            opinions = consult(list(asked.values()))
            answers = zip(running, opinions.moves.tolist(), opinions.chance.tolist(), strict=True)
            for playout, logits, chance in answers:
                playout.answer(logits, chance)
        for found, playouts in zip(chances, batch, strict=True):
            found += [playout.chance for playout in playouts if playout.chance is not None]
    return chances
