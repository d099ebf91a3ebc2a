"""The achievements, and which of them a game has earned."""

from enum import StrEnum, auto
from typing import Final

from engine.arcade import ROADS
from engine.arcade.road import BOSSES
from engine.arcade.run import PLAYER, Phase, Run
from engine.arcade.score import MOST_MULTIPLIER, POINTS, Merit, standings
from engine.cards import SUIT_CARDS
from engine.moves import TAKE
from engine.record import Record


class Feat(StrEnum):
    FIRST_WIN = auto()
    UNTOUCHED = auto()
    WALL = auto()
    GENEROUS = auto()
    ON_FIRE = auto()
    EPAULETTES = auto()
    EMPTY_HANDED = auto()
    COMEBACK = auto()
    BIG_GAME = auto()
    BIG_RUN = auto()
    BABUSHKA = auto()
    YAGA = auto()
    KOSCHEI = auto()
    DAREDEVIL = auto()
    BY_A_THREAD = auto()
    FLAWLESS = auto()
    THIRD_ROAD = auto()
    LAST_ROAD = auto()
    DAILY = auto()
    WEEK = auto()


BIG_BOUT: Final = 5  # cards
BIG_HAND: Final = 12
BIG_GAME: Final = 12_000
BIG_RUN: Final = 120_000
WEEK: Final = 7


def feats_of(record: Record, run: Run, streak: int) -> set[Feat]:
    """`run` is as the game has left it. `streak` is in days, and 0 unless it is a daily run."""
    worlds = list(record.worlds())
    end = worlds[-1].public
    scores = list(standings(end))
    awards = [each for score in scores for each in score.awards if each.seat == PLAYER]
    won = PLAYER in scores[-1].escaped
    babushka, yaga, _koschei = BOSSES

    def earned(merit: Merit, times: int = 1) -> bool:
        plain = (each for each in awards if each.merit is merit and not each.charm)
        return any(each.points >= POINTS[merit] * times for each in plain)

    is_met = {
        Feat.FIRST_WIN: won,
        Feat.UNTOUCHED: won and (PLAYER, TAKE) not in end.log,
        Feat.WALL: earned(Merit.BEATEN_OFF, BIG_BOUT),
        Feat.GENEROUS: earned(Merit.UNLOADED, BIG_BOUT),
        Feat.ON_FIRE: any(score.multipliers[PLAYER] == MOST_MULTIPLIER for score in scores),
        Feat.EPAULETTES: earned(Merit.EPAULETTES),
        Feat.EMPTY_HANDED: won and not record.deal.hands[PLAYER] & SUIT_CARDS[end.trump],
        Feat.COMEBACK: won and any(each.public.counts[PLAYER] >= BIG_HAND for each in worlds),
        Feat.BIG_GAME: won and scores[-1].points[PLAYER] >= BIG_GAME,
        Feat.BIG_RUN: run.score >= BIG_RUN,
        Feat.BABUSHKA: run.stage > babushka,
        Feat.YAGA: run.stage > yaga,
        Feat.KOSCHEI: run.is_cleared,
        Feat.DAREDEVIL: sum(run.path[: run.stage]) == sum(len(each) - 1 for each in run.stages),
        Feat.BY_A_THREAD: run.is_cleared and run.lives == 1,
        Feat.FLAWLESS: run.is_cleared and not run.losses,
        Feat.THIRD_ROAD: run.is_cleared and run.road >= 3,
        Feat.LAST_ROAD: run.is_cleared and run.road == ROADS,
        Feat.DAILY: streak > 0 and run.phase is Phase.OVER,
        Feat.WEEK: streak >= WEEK,
    }
    return {feat for feat in Feat if is_met[feat]}
