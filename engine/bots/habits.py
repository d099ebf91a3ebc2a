"""Each character's way of playing in the arcade, which a player can notice and use.

A habit overrules the bot's level while there are cards to draw. The endgame is played in earnest.
"""

from collections.abc import Callable
from typing import Final

from engine.bots import LEVELS, Level, choose, honest_move
from engine.bots.casual import HIGH_CARDS, cheapest_covers, lay, playable
from engine.bots.characters import CHARACTERS
from engine.bots.guile import Temper, with_guile
from engine.bots.prices import cheapest, dearest
from engine.cards import ACE, RANK_CARDS, SUIT_CARDS, Cards, each, rank_of, suit_of
from engine.moves import DONE, TAKE, Kind, Move, attack, cover
from engine.view import View

# The same everywhere, like the seed, so that a daily run is too.
THINK: Final = 0.05

# Given the level's move, a habit gives its own, or None if it has nothing to say.
type Habit = Callable[[View, Move], Move | None]


def in_character(character: int, level: Level, view: View) -> Move:
    name, honest = CHARACTERS[character], view.honest()
    move = honest_move(level, view, _seed(view), THINK)
    if view.public.talon and honest.legal():
        habitual = _HABITS[name](honest, move)
        move = habitual if habitual and not honest.refusal(habitual) else move
    return in_temper(character, level, view, move)


def in_temper(character: int, level: Level, view: View, honest: Move) -> Move:
    """That move, unless the table allows cheating and the character has a better idea."""
    if not view.public.is_watched:
        return honest
    temper = _TEMPERS.get(CHARACTERS[character], Temper())
    return with_guile(LEVELS.index(level), view, honest, temper)


def steady_move(level: Level, view: View) -> Move:
    return choose(level, view, _seed(view), THINK)


def _seed(view: View) -> int:
    """A move follows from the view alone."""
    return view.hand * 1000 + len(view.public.log)


def _plain(view: View) -> Cards:
    return view.hand & ~SUIT_CARDS[view.public.trump]


def _is_lead(view: View, move: Move) -> bool:
    return move.kind is Kind.ATTACK and not view.public.table and bool(_plain(view))


def _withholding(view: View, sound: Move, precious: Cards) -> Move | None:
    """Anything rather than part with one of these."""
    if not sound.mask & precious:
        return None
    rest = View(view.public, view.seat, view.hand & ~precious)
    if view.seat == view.public.defender:
        return next(iter(cheapest_covers(rest) or ()), TAKE)
    if view.public.table or not rest.hand:
        return DONE
    return attack(cheapest(rest.hand, view.public.trump))


def _leads_high(view: View, sound: Move) -> Move | None:
    return attack(dearest(_plain(view), view.public.trump)) if _is_lead(view, sound) else None


def _takes_readily(view: View, sound: Move) -> Move | None:
    return TAKE if sound.target is not None and sound.mask & HIGH_CARDS else None


def _hoards_trumps(view: View, sound: Move) -> Move | None:
    return _withholding(view, sound, SUIT_CARDS[view.public.trump])


def _dozes(view: View, sound: Move) -> Move | None:
    return DONE if sound.kind is Kind.ATTACK and view.public.table else None


def _covers_heavily(view: View, sound: Move) -> Move | None:
    if sound.target is None or not (cards := _plain(view) & view.public.beaters[sound.target]):
        return None
    return cover(sound.target, dearest(cards, view.public.trump))


def _presses_a_weak_suit(view: View, sound: Move) -> Move | None:
    """The suit that was last led before the defender took, or spent a trump on it."""
    public, led, weak = view.public, 0, 0
    trumps = SUIT_CARDS[public.trump]
    for seat, move in public.log:
        if move.kind is Kind.ATTACK:
            led = SUIT_CARDS[suit_of(move.cards[-1])]
        elif seat == public.defender and (move == TAKE or move.mask & trumps):
            weak = led
    cards = _plain(view) & weak
    return attack(cheapest(cards, public.trump)) if cards and _is_lead(view, sound) else None


def _throws_everything(view: View, sound: Move) -> Move | None:
    cards = playable(view.legal(), Kind.ATTACK) & _plain(view)
    return lay(view, Kind.ATTACK, cards) if cards and view.public.table else None


def _plays_singly(view: View, sound: Move) -> Move | None:
    """One card a bout, however many would fit."""
    if sound.kind is not Kind.ATTACK:
        return None
    has_played = any(seat == view.seat and move.laid for seat, move in view.public.plays)
    return DONE if has_played else attack(sound.cards[0])


def _loves_pairs(view: View, sound: Move) -> Move | None:
    groups = (view.hand & RANK_CARDS[rank_of(card)] for card in each(view.hand))
    largest = max(groups, key=int.bit_count)
    is_pair = largest.bit_count() > 1
    return lay(view, Kind.ATTACK, largest) if is_pair and _is_lead(view, sound) else None


def _covers_in_kind(view: View, sound: Move) -> Move | None:
    public = view.public
    if sound.target is None or not (
        cards := view.hand & public.ranks & public.beaters[sound.target]
    ):
        return None
    return cover(sound.target, cheapest(cards, public.trump))


def _never_yields(view: View, sound: Move) -> Move | None:
    """And he leads a trump whenever he has three."""
    trumps = view.hand ^ _plain(view)
    if _is_lead(view, sound) and trumps.bit_count() > 2:
        return attack(cheapest(trumps, view.public.trump))
    return next(iter(cheapest_covers(view) or ()), None) if sound == TAKE else None


def _hoards_aces(view: View, sound: Move) -> Move | None:
    return _withholding(view, sound, RANK_CARDS[ACE])


_HABITS: Final[dict[str, Habit]] = {
    "Masha": _leads_high,
    "Vanya": _takes_readily,
    "Babushka": _hoards_trumps,
    "Dedushka": _dozes,
    "Misha": _covers_heavily,
    "Lisa": _presses_a_weak_suit,
    "Yaga": _throws_everything,
    "Kot": _plays_singly,
    "Petya": _loves_pairs,
    "Vasilisa": _covers_in_kind,
    "Volk": _never_yields,
    "Koschei": _hoards_aces,
}
_TEMPERS: Final = {
    "Masha": Temper(daring=2),
    "Vanya": Temper(sharpness=0.7),
    "Babushka": Temper(daring=0, sharpness=1.3),
    "Dedushka": Temper(sharpness=0.4),
    "Misha": Temper(daring=0),
    "Lisa": Temper(daring=6),
    "Yaga": Temper(daring=2.5),
    "Kot": Temper(daring=1.5, sharpness=0.7),
    "Vasilisa": Temper(daring=0, sharpness=1.5),
}
