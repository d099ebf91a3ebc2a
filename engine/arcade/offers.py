"""Picking a charm, in a run or at an arcade table."""

from typing import Final

from engine.arcade.road import drawn
from engine.charms import SCORING, Charm, Charms

OFFERED: Final = 3


def offer(held: Charms, randomness: bytes) -> Charms:
    """Always one that helps to escape and one that scores, so that there is a choice to make."""
    unheld = drawn((charm for charm in Charm if charm not in held), randomness)
    kinds = [next(each for each in unheld if (each in SCORING) is kind) for kind in (False, True)]
    others = [charm for charm in unheld if charm not in kinds][: OFFERED - len(kinds)]
    return tuple(charm for charm in unheld if charm in kinds + others)


def with_charm(held: Charms, charm: Charm | None, dropped: Charm | None, slots: int) -> Charms:
    """The new one takes the dropped one's place. With no room for it, nothing changes."""
    if charm is None or charm in held:
        return held
    if len(held) < slots:
        return (*held, charm)
    return tuple(charm if each is dropped else each for each in held)


def bots_pick(offered: Charms, held: Charms) -> tuple[Charm, Charm | None]:
    """A charm to take and one to drop: a bot wants to escape, and keeps whatever helps it to."""
    wanted = min(offered, key=lambda charm: charm in SCORING)
    return wanted, next((charm for charm in held if charm in SCORING), None)
