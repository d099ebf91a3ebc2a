"""Under `cheating`: whether a bot notices a false card, and whether it slips one in.

Its luck is fixed for each card and bout, so being asked again does not help it.
"""

from collections.abc import Iterator
from random import Random
from typing import Final, NamedTuple

from engine.bots.prices import by_price
from engine.cards import SUIT_CARDS, Card, each, rank_of, suit_of
from engine.cheating import Watched
from engine.moves import DONE, TAKE, Move, attack, catch, cover
from engine.view import View


class Temper(NamedTuple):
    """A character's, as factors on its level's."""

    daring: float = 1.0
    sharpness: float = 1.0


# By level, from the weakest.
NOTICES: Final = (0.35, 0.6, 0.8, 0.95)
CHEATS: Final = (0.08, 0.15, 0.2, 0.25)
SUBTLE_FROM: Final = 1  # A novice tries any card, and the others only one that looks right.
ACCUSES_AT_RANDOM: Final = (0.03, 0.005, 0.0, 0.0)
LOOKALIKE: Final = 0.7  # how much less often such a card is noticed, below `master`
_EVEN: Final = Temper()


def with_guile(level: int, view: View, honest: Move, temper: Temper = _EVEN) -> Move:
    """`honest` is what the bot would otherwise do, and `level` is an index into `LEVELS`."""
    public = view.public
    assert isinstance(public, Watched)

    def luck(purpose: str) -> float:
        return Random(f"{purpose} {view.seat} {public.bouts} {public.discard}").random()

    for card in each(public.suspects(view.seat)):
        if public.owner(card) in public.rivals[view.seat]:
            chance = ACCUSES_AT_RANDOM[level]
            if public.false >> card & 1:
                is_subtle = level < len(NOTICES) - 1 and _looks_right(public, card)
                chance = NOTICES[level] * temper.sharpness * (LOOKALIKE if is_subtle else 1)
            if luck(f"look {card}") < chance:
                return catch(card)
    is_first = not public.false & ~public.suspects(view.seat)
    if is_first and luck(f"cheat {view.hand}") < CHEATS[level] * temper.daring:
        tricks = _tricks(view, honest, level >= SUBTLE_FROM)
        return next((move for move in tricks if not view.refusal(move)), honest)
    return honest


def _tricks(view: View, honest: Move, is_subtle: bool) -> Iterator[Move]:
    """A false card in place of giving up, the cheapest first."""
    public = view.public
    for card in by_price(view.hand & ~SUIT_CARDS[public.trump], public.trump):
        if honest == TAKE and public.uncovered.bit_count() == 1:
            target = public.uncovered.bit_length() - 1
            if not is_subtle or _passes_for_a_cover(card, target, public.trump):
                yield cover(target, card)
        elif honest == DONE and (not is_subtle or _passes_for_a_match(card, public.table)):
            yield attack(card)


def _looks_right(public: Watched, card: Card) -> bool:
    target = next(move.target for _, move in public.plays if move.mask >> card & 1)
    if target is None:
        return _passes_for_a_match(card, public.table ^ 1 << card)
    return _passes_for_a_cover(card, target, public.trump)


def _passes_for_a_cover(card: Card, target: Card, trump: int) -> bool:
    """The suits go black, red, red, black."""
    twin = 3 - suit_of(card)
    is_higher = rank_of(card) > rank_of(target)
    return (twin == suit_of(target) and is_higher) or twin == trump != suit_of(target)


def _passes_for_a_match(card: Card, table: int) -> bool:
    return any(abs(rank_of(card) - rank_of(other)) == 1 for other in each(table))
