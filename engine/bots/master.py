"""`master`: the network's move, checked in sampled deals near the end, and then the solver's."""

from engine.bots.budget import NETWORK_POSITIONS, SOLVER_POSITIONS
from engine.bots.endgame import endgame_move
from engine.bots.instinct import Instinct, instinct
from engine.bots.playouts import SHORT_TALON, Trials
from engine.moves import Move
from engine.view import View

# The moves worth trying out: a few, none far less likely than the network's favourite.
CANDIDATES = 4
LOG_ODDS_LIMIT = 4.5
# Before any trial, a move's chance is expected to differ from the favourite's by this much for
# each unit of log odds, give or take the spread.
CHANCE_A_LOG = 0.012
SPREAD = 0.08
# A move is given up once it trails by this many standard errors.
HOPELESS = 1.5


def master_move(view: View, seed: int, think: float) -> Move:
    public, thoughts = view.public, instinct(view)
    # With a longer talon or more seats, the deals that there is time for say too little.
    if public.seats == 2 and 1 < public.talon <= SHORT_TALON:
        return _try_out(view, thoughts, seed, think * NETWORK_POSITIONS)
    return endgame_move(view, int(think * SOLVER_POSITIONS), list(thoughts.moves))


def _try_out(view: View, thoughts: Instinct, seed: int, budget: float) -> Move:
    odds = thoughts.moves
    best = next(iter(odds))
    moves = [move for move in odds if odds[best] - odds[move] < LOG_ODDS_LIMIT][:CANDIDATES]
    trials = Trials(view, thoughts, moves, seed)

    def lead_over(move: Move, other: Move) -> tuple[float, float]:
        """The network's expectation and the trials, each weighed by how sure it is."""
        expected = CHANCE_A_LOG * (odds[move] - odds[other])
        gap, error = trials.gap(move, other)
        # A few deals can all agree by luck, so the error is never taken as nothing.
        noise = error**2 + 1 / len(trials.chances[move]) ** 2
        trust = SPREAD**2 / (SPREAD**2 + noise)
        return expected + trust * (gap - expected), (trust * noise) ** 0.5

    while len(trials.chances) > 1 and trials.cost < budget:
        trials.add_deals()
        leads = {move: lead_over(move, best)[0] for move in trials.chances}
        best = max(leads, key=leads.__getitem__)
        for move in leads:
            lead, error = lead_over(best, move)
            if lead > HOPELESS * error:
                del trials.chances[move]
    return best
