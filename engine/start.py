"""The public state before a game's first move."""

from engine.cheating import Watched
from engine.opening import Opening
from engine.public import Public


def public_at(opening: Opening) -> Public:
    return (Watched if opening.rules.cheating else Public).laid_out(opening)
