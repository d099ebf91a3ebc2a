"""The keyboard at the table: a cursor along the hand, and then along the chosen card's targets."""

import pygame

from game.present.commands import SIDEWAYS, Command
from game.present.touch import Target
from game.table.controller import Controller
from game.ui import keys


def handle_key(controller: Controller, event: pygame.Event) -> bool:
    """True if the key was used."""
    if keys.pressed(event, Command.BACK, Command.DOWN):
        had_cards = bool(controller.chosen or controller.queued)
        controller.release()
        controller.queued = ()
        return had_cards
    if controller.held_at or not controller.in_hand:
        return False
    if step := keys.pick(event, SIDEWAYS):
        _step(controller, step)
    elif keys.pressed(event, Command.WHOLE_RANK, Command.CONFIRM):
        _act(controller, whole_rank=keys.pressed(event, Command.WHOLE_RANK))
    else:
        return False
    return True


def _step(controller: Controller, step: int) -> None:
    targets, hand = _targets(controller), controller.in_hand
    if len(targets) > 1 and controller.aim in targets:
        controller.aim = targets[(targets.index(controller.aim) + step) % len(targets)]
    elif controller.hover in hand:
        controller.hover = hand[(hand.index(controller.hover) + step) % len(hand)]
    else:
        _enter_hand(controller)
    controller.board.app.audio.play("hover")


def _act(controller: Controller, whole_rank: bool) -> None:
    card = controller.hover
    if card is None or card not in controller.in_hand:
        _enter_hand(controller)
    elif controller.aim is not None and card in controller.chosen and not whole_rank:
        controller.put(controller.aim)
    else:
        if whole_rank:
            controller.choose_rank(card)
        else:
            controller.tap(card)
        controller.aim = next(iter(_targets(controller)), None)


def _enter_hand(controller: Controller) -> None:
    """The cursor starts on the first card that can be played."""
    playable = controller.board.dressing.touch.playable or 0
    hand = controller.in_hand
    controller.hover = next((card for card in hand if playable >> card & 1), hand[0])


def _targets(controller: Controller) -> list[Target]:
    """From left to right, as they lie."""
    order = [card for card, _ in controller.board.picture.table]
    return sorted(controller.choices, key=lambda at: order.index(at) if at in order else len(order))
