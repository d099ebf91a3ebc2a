"""The last few moves, in words."""

from typing import NamedTuple

from engine.cards import Seat
from engine.moves import Kind, Move
from engine.public import Public
from engine.start import public_at
from game.present.language import N_

LINES = 10
_VERBS = {
    Kind.ATTACK: N_("attacks"),
    Kind.COVER: N_("covers"),
    Kind.TAKE: N_("takes"),
    Kind.DONE: N_("is done"),
    Kind.TRANSFER: N_("passes on"),
    Kind.SHOW: N_("shows"),
    Kind.SWAP: N_("swaps"),
    Kind.DECLINE: N_("declines"),
    Kind.CATCH: N_("accuses"),
}


class Deed(NamedTuple):
    bout: int
    seat: Seat
    verb: str  # untranslated
    move: Move


def verb_for(before: Public, move: Move) -> str:
    return N_("throws in") if move.kind is Kind.ATTACK and before.table else _VERBS[move.kind]


def last_moves(public: Public) -> tuple[Deed, ...]:
    deeds, now = [], public_at(public.opening)
    for seat, move in public.log:
        if move.kind is not Kind.DONE:
            deeds.append(Deed(now.bouts, seat, verb_for(now, move), move))
        now.advance(seat, move)
    return tuple(deeds[-LINES:])
