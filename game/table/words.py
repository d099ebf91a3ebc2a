"""The line above the hand: what to do now, who is awaited, or why a card came back."""

import math
from collections.abc import Sequence

from engine.refusal import Refusal
from engine.view import View
from game.i18n import N_, _
from game.table import signs
from game.table.controller import Controller
from game.table.plates import Sitter
from game.table.touch import Spot
from game.ui.panels import Panel
from net import Race, Session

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
    Refusal.NOT_SETTLED: N_("The defender has not answered yet"),
    Refusal.NOT_THE_DEFENDER: N_("You are not defending"),
    Refusal.ALREADY_TAKING: N_("You are already taking"),
    Refusal.NOTHING_UNCOVERED: N_("That card is already covered"),
    Refusal.DOES_NOT_BEAT: N_("Cover with a higher card of the same suit, or with a trump"),
    Refusal.NOT_IN_RULES: N_("This table's rules do not allow that"),
    Refusal.ALREADY_COVERED: N_("You cannot pass an attack on once you have covered a card"),
    Refusal.WRONG_RANK: N_("Pass an attack on with a card of the same rank"),
    Refusal.NEXT_HAND_SHORT: N_("The next player holds too few cards to face that"),
    Refusal.NOT_A_TRUMP: N_("Only the trump of that rank may be shown"),
    Refusal.ALREADY_SHOWN: N_("You have already shown that trump in this bout"),
    Refusal.CANNOT_SWAP: N_("Only the lowest trump, never yet played, can be swapped"),
    Refusal.CANNOT_DECLINE: N_("Only the game's first lead can be declined"),
    Race.TOO_LATE: N_("Too late: that bout is over"),
    Race.TABLE_CHANGED: N_("The table changed just then: look again"),
    Race.PAUSED: N_("The game is paused"),
    Race.OFFLINE: N_("The connection is lost for now"),
    Race.NOT_PLAYING: N_("You are not playing in this game"),
}


def prompt(controller: Controller, sitters: Sequence[Sitter]) -> tuple[str, Panel]:
    if controller.complaint:
        return _(REASONS[controller.complaint]), signs.RED
    if controller.is_stopped:
        return "", signs.SHADE
    view, awaited = controller.view, controller.board.picture.awaited
    if view and (words := _holding(controller)):
        return words, signs.GOLD
    if view and controller.must_decide and (words := _task(view, controller, sitters)):
        return words + _countdown(view, controller.session), signs.GOLD
    if controller.queued:
        return _("Ready: it goes in when your turn comes"), signs.SHADE
    names = [sitters[seat].name for seat in awaited if seat != controller.board.geometry.viewer]
    if len(names) > _MOST_NAMES:
        return _("Waiting for the attackers"), signs.SHADE
    return _("Waiting for {names}").format(names=", ".join(names)) if names else "", signs.SHADE


def _countdown(view: View, session: Session) -> str:
    clock, left = session.state.clock, math.ceil(session.time_left())
    return f" · {left}" if clock and view.seat in clock.seats and left <= _COUNTED_SECONDS else ""


def _holding(controller: Controller) -> str:
    choices = controller.choices
    if not choices or controller.held_at:
        return ""
    if len(choices) > 1:
        return _("Choose where it goes")
    if Spot.TALON in choices:
        return _("Put it on the talon to swap it")
    return _("Add more cards, or press it again to play")


def _task(view: View, controller: Controller, sitters: Sequence[Sitter]) -> str:
    public, touch = view.public, controller.board.dressing.touch
    defender = sitters[public.defender].name
    if not public.table:
        return _("Your lead. Defending: {name}").format(name=defender)
    if view.seat == public.defender:
        if touch.offered:
            return _("Cover the attack, pass it on, or take")
        return _("Cover the attack, or take") if touch.playable else _("You cannot cover: take")
    if controller.queued:
        return ""
    if not touch.playable:
        return _("Nothing to throw in: say Done")
    if public.taking:
        return _("{name} takes: throw in more, or say Done").format(name=defender)
    return _("Throw in a matching rank, or say Done")
