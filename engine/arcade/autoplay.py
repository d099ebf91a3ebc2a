"""A bot in the player's seat, for whole runs with no window."""

from engine.arcade.offers import bots_pick
from engine.arcade.run import PLAYER, Phase, Run
from engine.bots import Level
from engine.bots.habits import in_character, steady_move
from engine.public import Public


def play_run(level: Level, seed: int, road: int) -> Run:
    """It takes the easier side of every fork."""
    run = Run(seed, road)
    while run.phase is not Phase.OVER:
        if run.phase is Phase.PICKING:
            run = run.picked(*bots_pick(run.offer, run.charms))
        elif run.phase is Phase.TRAVELLING:
            run = run.entered(0)
        else:
            run = run.played(play_stage(level, run))
    return run


def play_stage(level: Level, run: Run) -> Public:
    """One game of the stage that has been entered."""
    world, encounter = run.deal.world(), run.encounter
    while world.public.durak is None:
        view = world.view(world.public.turn)
        if view.seat == PLAYER:
            move = steady_move(level, view)
        else:
            move = in_character(encounter.characters[view.seat - 1], encounter.level, view)
        world.play(view.seat, move)
    return world.public
