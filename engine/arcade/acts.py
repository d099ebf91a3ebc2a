"""When a charm makes a difference that no award shows, so that it can be seen to act."""

from collections.abc import Iterator

from engine.cards import Seat
from engine.charms import Charm
from engine.laws import SHIELDED_REACH, charmed_beaters, laws_of
from engine.moves import Kind, Move
from engine.public import Public
from engine.rules import HAND_SIZE

type Act = tuple[Seat, Charm]

_AT_THE_DEAL = (
    Charm.HORSESHOE, Charm.PIKE, Charm.MAGPIE, Charm.SAUCER, Charm.TURNIP, Charm.BALALAIKA,
)  # fmt: skip


def acts_at_the_deal(public: Public) -> list[Act]:
    held = enumerate(public.rules.charms)
    return [(seat, charm) for seat, charms in held for charm in charms if charm in _AT_THE_DEAL]


def acts_of(before: Public, seat: Seat, move: Move) -> list[Act]:
    return [act for act in _occasions(before, seat, move) if act[1] in before.rules.charms[act[0]]]


def _occasions(before: Public, seat: Seat, move: Move) -> Iterator[Act]:
    """Whether or not the seat has the charm."""
    after, defender = before.copy(), before.defender
    draws = after.advance(seat, move)
    if move.kind is Kind.TRANSFER:
        yield seat, Charm.BOOMERANG
    if move.target is not None:
        usual = laws_of(before.rules.plain, before.trump, before.seats).beaters[seat]
        for charm, cards in charmed_beaters(before.rules, move.target).items():
            if move.mask & cards & ~usual[move.target]:
                yield seat, charm
        if not move.mask & before.ranks:
            yield seat, Charm.HAT
    if move.kind is Kind.ATTACK and before.attacks + move.laid == SHIELDED_REACH:
        yield defender, Charm.SHIELD
    if draws is None:
        return
    if before.taking or move.kind is Kind.TAKE:
        yield from ((defender, Charm.BOOTS), (defender, Charm.SAMOVAR))
        if after.discard != before.discard:
            yield defender, Charm.FIREBIRD
    yield from ((each, Charm.POCKET) for each, _count in draws if after.counts[each] > HAND_SIZE)
