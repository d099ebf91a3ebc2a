"""Trying moves out in likely deals of the hidden cards, with the network playing every seat."""

import math
from random import Random

from engine.bots.actions import actions
from engine.bots.features import Suits, encode, rival_of
from engine.bots.instinct import Instinct
from engine.bots.network import Floats, consult
from engine.bots.tells import Tells
from engine.cards import Seat, each, mask_of
from engine.moves import Move
from engine.view import View
from engine.world import World, sample_world

DEALS_A_BATCH = 12
# The network judges the middle game well. Near the end, playing on for longer tells more.
SHORT_TALON = 8
EARLY_BOUTS = 1
LATE_BOUTS = 3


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
    """A game that goes on until the seat's first decision after some bouts, or the end."""

    def __init__(self, world: World, tells: Tells, seat: Seat, move: Move, bouts: int) -> None:
        self.world, self.tells, self.seat = world.copy(), tells.copy(), seat
        self.move = move
        self.chance: float | None = None
        self._horizon = world.public.bouts + bouts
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

    def answer(self, logits: Floats, chance: float) -> None:
        public = self.world.public
        if public.bouts >= self._horizon and public.turn not in public.rivals[self.seat]:
            self.chance = chance
        else:
            self._play(public.turn, self._actions[max(self._actions, key=logits.item)])

    def _play(self, seat: Seat, move: Move) -> None:
        public = self.world.public
        self.tells.watch(public, seat, move)
        draws = self.world.play(seat, move)
        if draws:
            self.tells.fade(public, draws)
        if draws is not None:
            self.chance = public.fate(self.seat)


class Trials:
    """Each move's chances of escaping so far, with every move tried in the same deals."""

    def __init__(self, view: View, thoughts: Instinct, moves: list[Move], seed: int) -> None:
        self.chances: dict[Move, list[float]] = {move: [] for move in moves}
        self.cost = 0  # in positions
        self._view, self._thoughts, self._rng = view, thoughts, Random(seed)
        late = view.public.talon <= SHORT_TALON
        self._bouts = LATE_BOUTS if late else EARLY_BOUTS

    def add_deals(self) -> None:
        view, tells = self._view, self._thoughts.tells
        worlds = [likely_world(view, self._thoughts.rival, self._rng) for _ in range(DEALS_A_BATCH)]
        batch = [
            _Playout(world, tells, view.seat, move, self._bouts)
            for move in self.chances
            for world in worlds
        ]
        running = batch
        self.cost += len(batch)
        while asked := {playout: row for playout in running if (row := playout.question())}:
            running = list(asked)
            self.cost += len(running)
            opinions = consult(list(asked.values()))
            answers = zip(running, opinions.moves, opinions.chance.tolist(), strict=True)
            for playout, logits, chance in answers:
                playout.answer(logits, chance)
        for playout in batch:
            assert playout.chance is not None
            self.chances[playout.move].append(playout.chance)

    def chance(self, move: Move) -> tuple[float, float]:
        """The mean, and its standard error."""
        return _mean_and_error(self.chances[move])

    def gap(self, move: Move, other: Move) -> tuple[float, float]:
        """How much better the first did, and the standard error of that."""
        pairs = zip(self.chances[move], self.chances[other], strict=True)
        return _mean_and_error([first - second for first, second in pairs])


def _mean_and_error(samples: list[float]) -> tuple[float, float]:
    count = len(samples)
    mean = sum(samples) / count
    return mean, math.sqrt(sum((sample - mean) ** 2 for sample in samples) / (count - 1) / count)
