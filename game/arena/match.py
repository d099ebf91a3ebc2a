"""A whole match, with its games shared among processes."""

import atexit
from collections.abc import Generator
from contextlib import closing
from functools import cache, partial

from game.arena.pool import shared_out
from game.arena.referee import Contest, Finish, Umpire


def play_match(match: Contest, games: int, processes: int) -> Generator[Finish]:
    """Each game's result as it ends. They do not depend on the number of processes."""
    if min(processes, games) == 1:
        with closing(Umpire(match)) as referee:
            yield from map(referee.play, range(games))
    else:
        yield from shared_out(partial(_play, match), range(games), processes)


def _play(match: Contest, game: int) -> Finish:
    return _referee(match).play(game)


@cache
def _referee(match: Contest) -> Umpire:
    """A worker's own, which ends its outside bots when the worker is ended."""
    referee = Umpire(match)
    atexit.register(referee.close)
    return referee
