"""`master`'s first thoughts: what the network makes of a position."""

from typing import NamedTuple

import numpy as np

from engine.bots.actions import actions
from engine.bots.features import Suits, encode
from engine.bots.network import consult
from engine.bots.tells import Tells, recall
from engine.moves import Move
from engine.view import View


class Instinct(NamedTuple):
    moves: dict[Move, float]  # The likeliest first, each with its log chance of being played.
    rival: list[float]  # For each card, the log odds that the rival hides it.
    chance: float
    tells: Tells


def instinct(view: View) -> Instinct:
    public, suits = view.public, Suits(view.public, view.hand)
    tells = recall(public)
    opinions = consult([encode(public, view.seat, view.hand, tells, suits)])
    numbered = actions(public, view.seat, view.hand, suits)
    logits = opinions.moves[0, list(numbered)]
    logits -= np.logaddexp.reduce(logits)
    ranked = sorted(zip(numbered.values(), logits.tolist(), strict=True), key=lambda pair: -pair[1])
    rival = opinions.rival[0, [suits.card(card) for card in range(52)]]
    return Instinct(dict(ranked), rival.tolist(), float(opinions.chance[0]), tells)
