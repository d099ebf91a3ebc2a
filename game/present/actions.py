"""The buttons for whatever a seat can do besides playing a card."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Literal

from engine.cheating import Watched
from engine.moves import DECLINE, DONE, SWAP, TAKE, Move
from engine.view import View
from game.present import intents
from game.present.commands import Command
from game.present.controller import Controller
from game.present.language import Language
from game.present.names import IconName
from game.present.picture import done_words
from net import Session

type Accent = Literal["plain", "red", "gold"]


@dataclass(frozen=True, slots=True)
class Action:
    words: str
    command: Command
    run: Callable[[], object] = field(compare=False)
    icon: IconName | None = None
    enabled: bool = True
    accent: Accent = "plain"
    advised: bool = False


def lit(is_on: bool) -> Accent:
    return "gold" if is_on else "plain"


def move_actions(_: Language, controller: Controller) -> list[Action]:
    """Take and Done keep places of their own, so that a late click on one never hits the other."""
    session = controller.session
    if not session.view:
        return list(_seat_actions(_, session))

    def making(
        move: Move, words: str, command: Command, icon: IconName, accent: Accent = "plain"
    ) -> Action:
        is_advised = move == controller.board.dressing.advice
        make = partial(controller.make, move)
        return Action(words, command, make, icon, controller.may(move), accent, is_advised)

    rare = (
        making(SWAP, _("Swap the trump"), Command.SWAP, "swap"),
        making(DECLINE, _("Decline the lead"), Command.DECLINE, "step-forward"),
    )
    return [
        making(TAKE, _("Take"), Command.TAKE, "take", "red"),
        making(DONE, done_words(_, controller.board.picture), Command.DONE, "done", "gold"),
        *_switches(_, controller, session.view),
        *(action for action in rare if action.enabled),
    ]


def undo_action(_: Language, session: Session) -> Action:
    state = session.state
    words = _("Undo") if state.solo else _("Ask to take my move back")
    is_asked = bool(state.table and state.table.takeback)
    may = state.undo_to is not None and not is_asked
    return Action(words, Command.UNDO, session.undo, "undo", may)


def _switches(_: Language, controller: Controller, live: View) -> Iterator[Action]:
    view, public = controller.view, live.public
    if isinstance(public, Watched):
        may_catch, accent = bool(view and intents.suspects(view)), lit(controller.is_accusing)
        point = controller.toggle_accusing
        yield Action(_("Catch a cheat"), Command.CATCH, point, "finger", may_catch, accent)
        if public.may_cheat(live.seat):
            tempted = view and intents.playable(view, True) != intents.playable(view, False)
            may_cheat, accent = bool(tempted) or controller.is_sly, lit(controller.is_sly)
            yield Action(
                _("Cheat"), Command.CHEAT, controller.toggle_sly, "mask", may_cheat, accent
            )
    elif view and view.hand and public.table and view.seat in public.attackers:
        toggle, accent = controller.toggle_done_for_bout, lit(controller.done_for_bout)
        yield Action(_("Done for this bout"), Command.DONE_FOR_BOUT, toggle, accent=accent)


def _seat_actions(_: Language, session: Session) -> Iterator[Action]:
    if (me := session.state.me) and session.state.seat is None and not session.state.is_host:
        words = _("Only watch") if me.asking else _("Play too")
        yield Action(words, Command.TAKE, partial(session.ask_for_seat, not me.asking))
