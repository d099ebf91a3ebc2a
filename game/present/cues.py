"""The line above the hand: what to do now, who is awaited, or why a card came back."""

import math
from collections.abc import Sequence

from engine.cards import Seat
from engine.refusal import Refusal
from engine.view import View
from game.present.controller import Controller
from game.present.language import N_, Language
from game.present.picture import Picture
from game.present.tableau import Cue, Tone
from game.present.touch import Spot, Touch
from net import ClockKind, Countdown, Race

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


def prompt(_: Language, controller: Controller) -> Cue:
    board, session, view = controller.board, controller.session, controller.view
    names, touch = [sitter.name for sitter in board.dressing.sitters], board.dressing.touch
    table, clock = session.state.table, session.state.clock
    if table and table.namer is not None and table.namer < len(names):
        return Cue(_("Naming trumps: {name}").format(name=names[table.namer]))
    if controller.complaint:
        return Cue(_(REASONS[controller.complaint]), Tone.FAULT)
    if controller.is_stopped or board.picture.accused is not None:
        return Cue()
    cue = _begun(_, controller, touch)
    if view and not cue and (controller.must_decide or touch.must_wait):
        cue = _task(_, view, touch, names)
    if cue and view and clock and view.seat in timed_seats(clock):
        seconds = math.ceil(session.time_left())
        return (
            cue._replace(words=f"{cue.words} · {seconds}") if seconds <= _COUNTED_SECONDS else cue
        )
    return cue or _waiting(_, board.picture, board.viewer, names)


def timed_seats(clock: Countdown | None) -> tuple[Seat, ...]:
    """Those for whom a move is made when it runs out."""
    return clock.seats if clock and clock.kind is not ClockKind.IDLE else ()


def _begun(_: Language, controller: Controller, touch: Touch) -> Cue | None:
    if controller.is_accusing:
        return Cue(_("Point at the false card"), Tone.TASK)
    if touch.queued:
        return Cue(_("Ready: it goes in when your turn comes"))
    if not touch.targets or touch.held_at:
        sly = Cue(_("Play any card, and keep a straight face"), Tone.TASK)
        return sly if controller.is_sly else None
    if len(touch.targets) > 1:
        return Cue(_("Choose where it goes"), Tone.TASK)
    if Spot.TALON in touch.targets:
        return Cue(_("Put it on the talon to swap it"), Tone.TASK)
    return Cue(_("Add more cards, or press it again to play"), Tone.TASK)


def _task(_: Language, view: View, touch: Touch, names: Sequence[str]) -> Cue:
    public = view.public
    if touch.must_wait:
        words = _("{name} throws in first. A card that you play now will wait")
        return Cue(words.format(name=names[public.waiting()[0]]))
    if not public.table:
        words = _("Your lead. Defending: {name}")
    elif view.seat == public.defender and not public.taking:
        words = _("Cover the attack, or take") if touch.playable else _("You cannot cover: take")
        words = _("Cover the attack, pass it on, or take") if touch.offered else words
    elif not touch.playable:
        words = _("Nothing to throw in: say Done")
    elif public.taking:
        words = _("{name} takes: throw in more, or say Done")
    else:
        words = _("Throw in a matching rank, or say Done")
    return Cue(words.format(name=names[public.defender]), Tone.TASK)


def _waiting(_: Language, picture: Picture, viewer: Seat | None, names: Sequence[str]) -> Cue:
    others = [names[seat] for seat in picture.awaited if seat != viewer]
    if viewer in picture.awaited and picture.noses and picture.table:
        return Cue(_("Look closely: is every card honest?"))
    if len(others) > _MOST_NAMES:
        return Cue(_("Waiting for the attackers"))
    if others:
        return Cue(_("Waiting for {names}").format(names=", ".join(others)))
    return Cue(_("Nothing to throw in") if picture.awaited and picture.table else "")
