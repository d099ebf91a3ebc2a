"""The line above the hand: what to do now, who is awaited, or why a card came back."""

import math
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from engine.refusal import Refusal
from engine.view import View
from game.present.language import N_, Language
from game.present.touch import Spot, Touch
from net import Race

_MOST_NAMES = 3
_COUNTED_SECONDS = 9

REASONS: dict[Refusal | Race, str] = {
    Refusal.GAME_OVER: N_("The game is over"),
    Refusal.NOT_IN_HAND: N_("That card has already been played"),
    Refusal.NOT_THE_LEAD: N_("It is not your lead"),
    Refusal.NOT_AN_ATTACKER: N_("You do not attack in this bout"),
    Refusal.NOT_YOUR_TURN: N_("Another attacker goes before you"),
    Refusal.ALREADY_DONE: N_("You have said Done"),
    Refusal.NO_ROOM: N_("The attack has no room for that"),
    Refusal.MIXED_RANKS: N_("Cards led together must be of one rank"),
    Refusal.RANK_NOT_ON_TABLE: N_("Throw in only a rank that is already on the table"),
    Refusal.HIDDEN_COVER: N_("A charm hides those covers: match an attack card"),
    Refusal.NOT_SETTLED: N_("The defender has not answered yet"),
    Refusal.NOT_THE_DEFENDER: N_("You are not defending"),
    Refusal.ALREADY_TAKING: N_("You are already taking"),
    Refusal.NOTHING_UNCOVERED: N_("That card is already covered"),
    Refusal.DOES_NOT_BEAT: N_("Cover with a higher card of the same suit, or with a trump"),
    Refusal.PROUD_SPADE: N_("Spades are proud here: only a higher spade covers one"),
    Refusal.FIRST_BOUT: N_("An attack cannot be passed on in the first bout"),
    Refusal.NOT_IN_RULES: N_("This table's rules do not allow that"),
    Refusal.ALREADY_COVERED: N_("You cannot pass an attack on once you have covered a card"),
    Refusal.WRONG_RANK: N_("Pass an attack on with a card of the same rank"),
    Refusal.NEXT_HAND_SHORT: N_("The next player holds too few cards to face that"),
    Refusal.NOT_A_TRUMP: N_("Only the trump of that rank may be shown"),
    Refusal.ALREADY_SHOWN: N_("You have already shown that trump in this bout"),
    Refusal.CANNOT_SWAP: N_("Only the lowest trump, never yet played, can be swapped"),
    Refusal.CANNOT_DECLINE: N_("Only the game's first lead can be declined"),
    Refusal.CANNOT_CATCH: N_("Point at a card on the table that somebody else laid"),
    Refusal.WRONG_CATCH: N_("You have accused an honest card: no more in this bout"),
    Race.TOO_LATE: N_("Too late: that bout is over"),
    Race.TABLE_CHANGED: N_("The table changed just then: look again"),
    Race.PAUSED: N_("The game is paused"),
    Race.OFFLINE: N_("The connection is lost for now"),
    Race.NOT_PLAYING: N_("You are not playing in this game"),
}


class Tone(Enum):
    TASK = auto()
    WAIT = auto()
    FAULT = auto()
    ADVICE = auto()
    TIP = auto()


class Cue(NamedTuple):
    words: str = ""
    tone: Tone = Tone.WAIT


def complaint(_: Language, reason: Refusal | Race) -> Cue:
    return Cue(_(REASONS[reason]), Tone.FAULT)


def holding(_: Language, touch: Touch) -> Cue | None:
    """For cards that are chosen and not yet played."""
    if not touch.targets or touch.held_at:
        return None
    if len(touch.targets) > 1:
        return Cue(_("Choose where it goes"), Tone.TASK)
    if Spot.TALON in touch.targets:
        return Cue(_("Put it on the talon to swap it"), Tone.TASK)
    return Cue(_("Add more cards, or press it again to play"), Tone.TASK)


def task(
    _: Language, view: View, touch: Touch, names: Sequence[str], seconds: float | None
) -> Cue | None:
    """For a player who must decide, within that many seconds."""
    words = _task(_, view, touch, names[view.public.defender])
    is_pressed = seconds is not None and seconds <= _COUNTED_SECONDS
    countdown = f" · {math.ceil(seconds or 0)}" if is_pressed else ""
    return Cue(words + countdown, Tone.TASK) if words else None


def waiting(_: Language, touch: Touch, awaited: Sequence[str]) -> Cue:
    if touch.queued:
        return Cue(_("Ready: it goes in when your turn comes"))
    if len(awaited) > _MOST_NAMES:
        return Cue(_("Waiting for the attackers"))
    return Cue(_("Waiting for {names}").format(names=", ".join(awaited)) if awaited else "")


def _task(_: Language, view: View, touch: Touch, defender: str) -> str:
    public = view.public
    if not public.table:
        return _("Your lead. Defending: {name}").format(name=defender)
    if view.seat == public.defender:
        if touch.offered:
            return _("Cover the attack, pass it on, or take")
        return _("Cover the attack, or take") if touch.playable else _("You cannot cover: take")
    if touch.queued:
        return ""
    if not touch.playable:
        return _("Nothing to throw in: say Done")
    if public.taking:
        return _("{name} takes: throw in more, or say Done").format(name=defender)
    return _("Throw in a matching rank, or say Done")
