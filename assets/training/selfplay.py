"""Training games over a mix of rules, seat counts and company, each stopped at a decision."""

from enum import IntEnum
from random import Random
from typing import Final

from engine.bots.actions import ACTIONS, actions
from engine.bots.casual import casual_move, lay
from engine.bots.expert import expert_move
from engine.bots.features import WORD, WORDS, Suits, encode, rival_of
from engine.bots.tells import Tells
from engine.bots.traits import below, ranks_with
from engine.cards import RANK_CARDS, SUIT_CARDS, Seat, each, mask_of, rank_of
from engine.charms import SCORING, Charm
from engine.deal import deal_deck
from engine.moves import Kind, Move
from engine.rules import CHOICES, CLASSIC, PRESETS, Rules
from engine.solver import groups_matter
from engine.view import View

# A row: the network's inputs, what only the critic sees, the legal actions, and two marks.
SECRETS: Final = slice(WORDS, WORDS + 8)
LEGAL: Final = slice(WORDS + 8, WORDS + 8 + ACTIONS // WORD)
SEAT: Final[int] = LEGAL.stop
IS_PAST: Final = SEAT + 1  # An earlier network decides it, and nothing is learnt from it.
COLUMNS: Final = SEAT + 2


class Company(IntEnum):
    """Who plays every seat but the first."""

    ITSELF = 0
    ITS_PAST = 1
    # These two leave the endgame to the network, which plays it more as the solver would.
    CASUAL = 2
    EXPERT = 3


# People lay a pair down at once. The network never needs to, but must learn to answer it.
HASTE: Final = 0.25
# Rules (None for a random set), the seat counts to draw from, and a share of the games.
MIX: Final[list[tuple[Rules | None, list[int], float]]] = [
    (CLASSIC, [2], 56),
    (CLASSIC, [3, 3, 3, 4, 4, 4, 5, 6, 6], 23),
    (PRESETS["swift"], [2, 2, 2, 3, 4], 3),
    (PRESETS["transfer"], [2, 2, 2, 3, 4], 5),
    (PRESETS["teams"], [4, 4, 6], 2),
    (None, [], 11),
]
_SHARES: Final = [share for _, _, share in MIX]
_OPTIONS: Final = [name for name in CHOICES if name != "cheating"]  # It is shown honest games.
_USEFUL: Final = [charm for charm in Charm if charm not in SCORING]


def draw_table(rng: Random) -> tuple[Rules, int]:
    rules, seat_counts, _ = rng.choices(MIX, _SHARES)[0]
    if rules is not None:
        return rules, rng.choice(seat_counts)
    changed = rng.sample(_OPTIONS, rng.choice([1, 3, 8]))
    rules = CLASSIC.changed({name: rng.choice(CHOICES[name]) for name in changed})
    seats = rng.choice([rules.seat_counts[0], rng.choice(rules.seat_counts)])
    if rng.random() < 0.5:
        rules = rules.with_charms(
            tuple(rng.sample(_USEFUL, rng.randrange(4))) for _ in range(seats)
        )
    return rules, seats


class Game:
    """One game, always stopped at a decision of the network's that has more than one answer."""

    def __init__(self, rng: Random, company: Company) -> None:
        rules, seats = draw_table(rng)
        deck = list(each(rules.cards))
        rng.shuffle(deck)
        # Between games the lead may also go by who was the durak.
        lead = None if rng.random() < 0.8 else rng.randrange(seats)
        self.company = company
        self._rng = rng
        self._is_scripted = company >= Company.CASUAL
        self._is_with_past = company is Company.ITS_PAST
        deal = deal_deck(rules, seats, deck, rng.randrange(seats), rng.randrange(4), lead)
        self.world = deal.world()
        self.public = self.world.public
        self.tells = Tells(seats)
        self.suits = Suits(self.public, 0)
        self.actions: dict[int, Move] = {}
        self._reach_decision()

    def play(self, action: int) -> None:
        move = self.actions[action]
        if move.kind is Kind.ATTACK and self._rng.random() < HASTE:
            move = self._with_its_rank(move)
        self._move(move)
        self._reach_decision()

    def payoffs(self) -> dict[Seat, float]:
        """Those that are certain. A draw pays the usual chance, so that nobody gains by one."""
        public = self.public
        seats = range(public.seats)
        if public.durak == ():
            return dict.fromkeys(seats, 0.5 if public.rules.teams else 1 - 1 / public.seats)
        return {seat: fate for seat in seats if (fate := public.fate(seat)) is not None}

    def row(self) -> list[int]:
        public, seat = self.public, self.public.turn
        row = encode(public, seat, self.world.hand(seat), self.tells, self.suits)
        row += self._secrets(seat)
        legal = [0] * (ACTIONS // WORD)
        for action in self.actions:
            legal[action // WORD] |= 1 << action % WORD
        row += legal
        row += [seat, int(self._is_with_past and seat > 0)]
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
            hand = self.world.hand(seat)
            if self._is_scripted and seat and public.talon:
                level = casual_move if self.company is Company.CASUAL else expert_move
                self._move(level(View(public, seat, hand)))
                continue
            self.suits = Suits(public, hand)
            self.actions = actions(public, seat, hand, self.suits)
            if len(self.actions) > 1:
                return
            for move in self.actions.values():
                self._move(move)


class Tables:
    """Many games at once. Each that ends gives its place to a new one."""

    def __init__(self, count: int, seed: str, league: list[float]) -> None:
        self._rng, self._league = Random(seed), league
        self._games = [self._new_game() for _ in range(count)]
        self.rows = [number for game in self._games for number in game.row()]
        self.paid: list[tuple[int, Seat, float]] = []  # at which table, to whom, and how much
        self.games = 0  # finished
        self.duels: list[tuple[int, float]] = []  # the company and the result, in classic for two

    def play(self, answers: list[int]) -> None:
        """Answers each game's decision, and renews every attribute."""
        self.rows, self.paid, self.duels, self.games = [], [], [], 0
        for index, game in enumerate(self._games):
            public = game.public
            bouts = public.bouts
            game.play(answers[index])
            if public.durak is not None or (public.bouts > bouts and not public.talon):
                self.paid += [(index, seat, paid) for seat, paid in game.payoffs().items()]
            if public.durak is not None:
                self.games += 1
                if public.seats == 2 and public.rules is CLASSIC:
                    self.duels.append((int(game.company), game.payoffs()[0]))
                game = self._games[index] = self._new_game()
            self.rows += game.row()

    def _new_game(self) -> Game:
        game = Game(self._rng, self._rng.choices(list(Company), self._league)[0])
        return game if game.public.durak is None else self._new_game()
