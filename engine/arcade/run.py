"""One run along a road, as a value. All of it follows from the seed and the player's moves."""

from copy import replace
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from typing import Final

from engine.arcade import STAGES
from engine.arcade.offers import offer, with_charm
from engine.arcade.road import FEWER_CHARMS, Encounter, lay_road, lot
from engine.arcade.score import standing_of
from engine.charms import MOST_CHARMS, Charm, Charms
from engine.deal import Deal, deal_game
from engine.public import Public

LIVES: Final = 3
LIFE_BONUS: Final = 5000  # for each that is left at the end, and each road
PLAYER: Final = 0

_road = lru_cache(maxsize=8)(lay_road)


class Phase(Enum):
    TRAVELLING = auto()  # the next encounter is to be chosen
    PLAYING = auto()
    PICKING = auto()
    OVER = auto()


@dataclass(frozen=True, slots=True)
class Run:
    seed: int
    road: int = 1
    path: tuple[int, ...] = ()  # the fork taken at each stage that has been entered
    stage: int = 0  # how many have been passed
    deals: int = 0  # games finished at this stage
    wins: int = 0  # and won
    lives: int = LIVES
    losses: int = 0
    score: int = 0
    charms: Charms = ()
    picks: int = 0  # offers answered

    @property
    def stages(self) -> tuple[tuple[Encounter, ...], ...]:
        return _road(self.seed, self.road)

    @property
    def is_cleared(self) -> bool:
        return self.stage == STAGES

    @property
    def phase(self) -> Phase:
        if self.is_cleared or not self.lives:
            return Phase.OVER
        if self.picks < self.stage:
            return Phase.PICKING
        return Phase.PLAYING if len(self.path) > self.stage else Phase.TRAVELLING

    @property
    def encounter(self) -> Encounter:
        """The latest that has been entered."""
        return self.stages[len(self.path) - 1][self.path[-1]]

    @property
    def slots(self) -> int:
        return MOST_CHARMS - (self.road >= FEWER_CHARMS)

    @property
    def offer(self) -> Charms:
        return offer(self.charms, lot(self.seed, f"offer {self.stage}"))

    @property
    def deal(self) -> Deal:
        """The rival deals."""
        encounter, seed = self.encounter, lot(self.seed, f"deal {self.stage} {self.deals}")
        return deal_game(encounter.rules(self.charms, self.wins), encounter.seats, seed, dealer=1)

    @property
    def life_bonus(self) -> int:
        return LIFE_BONUS * self.lives * self.road

    def entered(self, fork: int) -> Run:
        return replace(self, path=(*self.path, fork))

    def picked(self, charm: Charm | None, dropped: Charm | None = None) -> Run:
        charms = with_charm(self.charms, charm, dropped, self.slots)
        return replace(self, charms=charms, picks=self.stage)

    def played(self, end: Public) -> Run:
        """Only a win or the run's last game banks its points, or lives would go on farming."""
        standing, run = standing_of(end), replace(self, deals=self.deals + 1)
        banked = self.score + standing.points[PLAYER]
        if PLAYER in (end.durak or ()):
            score = self.score if self.lives > 1 else banked
            return replace(run, lives=self.lives - 1, losses=self.losses + 1, score=score)
        if PLAYER not in standing.escaped:
            return run
        if self.wins + 1 < len(self.encounter.forms):
            return replace(run, wins=self.wins + 1, score=banked)
        run = replace(run, stage=self.stage + 1, deals=0, wins=0)
        if run.is_cleared:
            banked += self.life_bonus
        elif self.encounter.is_boss:
            run = replace(run, lives=LIVES)
        return replace(run, score=banked + self.encounter.purse)
