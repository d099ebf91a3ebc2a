"""Games in which the network plays every seat, over a mix of rules and seat counts."""

from random import Random
from typing import Final

from engine.bots.actions import ACTIONS, actions
from engine.bots.casual import casual_move, lay
from engine.bots.features import WORD, WORDS, Suits, encode, rival_of
from engine.bots.tells import Tells
from engine.bots.traits import below, ranks_with
from engine.cards import RANK_CARDS, SUIT_CARDS, Card, Seat, each, mask_of, rank_of
from engine.deal import deal_deck
from engine.moves import Kind, Move
from engine.rules import CHOICES, CLASSIC, MAX_SEATS, PRESETS, Rules
from engine.solver import groups_matter

SEATS: Final = MAX_SEATS
# A row: the network's inputs, what only the critic sees, the legal actions, and three marks.
SECRETS: Final = slice(WORDS, WORDS + 8)
LEGAL: Final = slice(SECRETS.stop, SECRETS.stop + ACTIONS // WORD)
SEAT: Final[int] = LEGAL.stop
ENDED: Final = SEAT + 1  # A game ended at this table since its last row.
TRIAL: Final = SEAT + 2  # Against `casual`, to show progress. Nothing is learnt from it.
COLUMNS: Final = SEAT + 3

TABLES_A_TRIAL: Final = 48
# People lay a pair down at once. The network never needs to, but must learn to answer it.
HASTE: Final = 0.25
# Rules (None for a random set), the seat counts to draw from, and a share of the games.
MIX: Final[list[tuple[Rules | None, list[int], float]]] = [
    (CLASSIC, [2], 56),
    (CLASSIC, [3, 3, 4, 4, 4, 5, 6, 6, 6], 25),
    (PRESETS["swift"], [2, 2, 2, 3, 4], 4),
    (PRESETS["transfer"], [2, 2, 2, 3, 4], 6),
    (PRESETS["teams"], [4, 4, 6], 3),
    (None, [], 6),
]
_SHARES: Final = [share for _, _, share in MIX]


def draw_table(rng: Random) -> tuple[Rules, int]:
    rules, seat_counts, _ = rng.choices(MIX, _SHARES)[0]
    if rules is None:
        options = {name: rng.choice(values) for name, values in CHOICES.items()}
        rules = CLASSIC.changed(options | {"teams": rng.random() < 0.2})
        seat_counts = list(rules.seat_counts)
    return rules, rng.choice(seat_counts)


class Game:
    """One game, always stopped at a decision that has more than one answer."""

    def __init__(self, rng: Random, trial: bool) -> None:
        rules, seats = (CLASSIC, 2) if trial else draw_table(rng)
        deck: list[Card] = sorted(each(rules.cards), key=lambda _: rng.random())
        # Between games the lead may also go by who was the durak.
        lead = None if rng.random() < 0.8 else rng.randrange(seats)
        self.trial = trial
        self._rng = rng
        self.world = deal_deck(rules, seats, deck, rng.randrange(seats), 0, lead).world()
        self.public = self.world.public
        self.tells = Tells(seats)
        self.suits = Suits(self.public, 0)
        self.actions: dict[int, Move] = {}
        self._reach_decision()

    def play(self, action: int) -> None:
        move = self.actions[action]
        if move.kind is Kind.ATTACK and not self.trial and self._rng.random() < HASTE:
            move = self._with_its_rank(move)
        self._move(move)
        self._reach_decision()

    def payoffs(self) -> list[float]:
        """A draw is worth the usual chance of escaping, so that nobody gains by agreeing one."""
        public = self.public
        if not public.durak:
            return [0.5 if public.rules.teams else 1 - 1 / public.seats] * public.seats
        return [0.0 if seat in public.durak else 1.0 for seat in range(public.seats)]

    def row(self, ended: bool) -> list[int]:
        public, seat = self.public, self.public.turn
        row = encode(public, seat, self.world.hand(seat), self.tells, self.suits)
        row += self._secrets(seat)
        legal = [0] * (ACTIONS // WORD)
        for action in self.actions:
            legal[action // WORD] |= 1 << action % WORD
        row += legal
        row += [seat, int(ended), int(self.trial)]
        return row

    def _secrets(self, seat: Seat) -> list[int]:
        """The rival's hidden cards, the next seat's, the talon's top, and how the hands match."""
        public, world = self.public, self.world
        rival, left = rival_of(public, seat), (seat + 1) % len(public.counts)
        following = (rival + 1) % len(public.counts) if left == rival else left
        talon = world.stack[: public.talon]
        planes = [
            world.received[rival],
            0 if following == seat else world.received[following],
            mask_of(talon[-1:]),
            mask_of(talon[-3:-1]),
            mask_of(talon[-8:-3]),
        ]
        planes = [plane & public.hidden for plane in planes]
        own, theirs = world.hand(seat), world.hand(rival)
        planes += [own & below(theirs), own & ranks_with(theirs, 1), theirs & ranks_with(theirs, 2)]
        return [self.suits.cards(plane) for plane in planes]

    def _with_its_rank(self, attack: Move) -> Move:
        public, seat = self.public, self.public.turn
        if groups_matter(public, seat):
            return attack
        view = self.world.view(seat)
        plain = view.hand & RANK_CARDS[rank_of(attack.cards[0])] & ~SUIT_CARDS[public.trump]
        return lay(view, Kind.ATTACK, plain) if plain & attack.mask else attack

    def _move(self, move: Move) -> None:
        seat = self.public.turn
        self.tells.watch(self.public, seat, move)
        if draws := self.world.play(seat, move):
            self.tells.fade(self.public, draws)

    def _reach_decision(self) -> None:
        public = self.public
        while public.durak is None:
            seat = public.turn
            if self.trial and seat:
                self._move(casual_move(self.world.view(seat)))
                continue
            hand = self.world.hand(seat)
            self.suits = Suits(public, hand)
            self.actions = actions(public, seat, hand, self.suits)
            if len(self.actions) > 1:
                return
            for move in self.actions.values():
                self._move(move)


class Tables:
    """Many games at once. Each that ends gives its place to a new one."""

    def __init__(self, count: int, seed: str) -> None:
        self._rng = Random(seed)
        self._games = [Game(self._rng, index % TABLES_A_TRIAL == 0) for index in range(count)]
        self.rows = [number for game in self._games for number in game.row(False)]
        self.finished: list[tuple[int, list[float]]] = []  # tables just cleared, and their payoffs

    def play(self, answers: list[int]) -> None:
        """Answers each game's decision, and renews `rows` and `finished`."""
        self.finished = []
        self.rows = []
        for index, game in enumerate(self._games):
            game.play(answers[index])
            ended = game.public.durak is not None
            if ended:
                self.finished.append((index, game.payoffs()))
                game = self._games[index] = Game(self._rng, game.trial)
            self.rows += game.row(ended)
