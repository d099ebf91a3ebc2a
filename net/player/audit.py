"""When a game ends, checks the cards that the host has opened against all that was seen."""

from engine.deal import Deal
from engine.refusal import IllegalMoveError
from net.fairness import Seal, seed_from
from net.player.follower import Follower
from net.reasons import Verdict
from net.wire.messages import Ending, Mark, unpack


def explains(deal: Deal, game: Follower) -> bool:
    """Whether that deal gives the game that was followed, with this seat's very draws."""
    if deal.opening != game.public.opening:
        return False
    world, received = deal.world(), game.start.dealt
    try:
        for step in game.steps:
            if game.seat is not None and world.received[game.seat] != received:
                return False
            world.play_checked(step.seat, unpack(step.move))
            received |= step.drawn
    except IllegalMoveError:
        return False
    return True


def verdict_on(deal: Deal, game: Follower, ending: Ending, stake: Seal | None) -> Verdict:
    """`stake` is the last seal under which this player revealed a value."""
    seal, values = game.start.seal, ending.values
    if seal is None:
        if Mark.RECOVERED in ending.marks and game.start.branch:
            return Verdict.RECOVERED
        is_given = Mark.POSITION in ending.marks and stake is None
        return Verdict.NOT_SHUFFLED if is_given else Verdict.FAILED
    if not values or not seal.proves(values, deal):
        return Verdict.FAILED
    if game.start.ceremony not in (None, seal.terms.ceremony(seed_from(values))):
        return Verdict.FAILED
    if seal == stake:
        return Verdict.VERIFIED
    # No value is used twice, so a seal that shares one was altered after they were revealed.
    is_altered = stake and set(stake.commitments) & set(seal.commitments)
    return Verdict.FAILED if is_altered else Verdict.WITNESSED
