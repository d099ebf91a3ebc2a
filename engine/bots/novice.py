"""`novice`: knows the habits of `casual`, and forgets them as a beginner does."""

from random import Random

from engine.bots.casual import casual_move, playable
from engine.bots.prices import by_price, dearest
from engine.cards import SUIT_CARDS
from engine.moves import DONE, TAKE, Kind, Move, attack, cover
from engine.view import View

LAPSE_CHANCE = 0.45


def novice_move(view: View, rng: Random) -> Move:
    sound = casual_move(view)
    return _lapse(view, sound) if rng.random() < LAPSE_CHANCE else sound


def _lapse(view: View, sound: Move) -> Move:
    public, legal = view.public, view.legal()
    trumps = SUIT_CARDS[public.trump]
    if sound.kind is Kind.ATTACK and not public.table:
        # Leads a big card, because it is hard to beat.
        return attack(dearest(view.hand & ~trumps or sound.mask, public.trump))
    if sound.kind is Kind.ATTACK and DONE in legal:
        return DONE  # Overlooks the matching rank.
    if sound == DONE and (matching := playable(legal, Kind.ATTACK) & ~trumps):
        return attack(dearest(matching, public.trump))  # Gives a good card away because it fits.
    if sound.target is not None:
        if sound.mask & trumps and public.talon:
            return TAKE  # Cannot bear to part with a trump.
        # Covers with more than is needed, but never wastes a trump where a plain card will do.
        beaters = view.hand & public.beaters[sound.target]
        return cover(sound.target, by_price(beaters & ~trumps or beaters, public.trump)[:2][-1])
    return sound
