"""The keyboard at the table: a cursor along the hand, and then along the chosen card's targets."""

import pygame

from engine.cards import Card
from game.present.commands import SIDEWAYS, Command
from game.present.controller import Controller
from game.present.touch import Target
from game.ui import keys


def handle_key(controller: Controller, event: pygame.Event) -> bool:
    """True if the key was used."""
    if keys.pressed(event, Command.BACK, Command.DOWN):
        return controller.put_away()
    if controller.held_at or not (controller.in_hand or controller.is_accusing):
        return False
    if step := keys.pick(event, SIDEWAYS):
        _step(controller, step)
    elif keys.pressed(event, Command.WHOLE_RANK, Command.CONFIRM):
        _act(controller, whole_rank=keys.pressed(event, Command.WHOLE_RANK))
    else:
        return False
    return True


def _step(controller: Controller, step: int) -> None:
    """The cursor skips the cards that cannot be played."""
    targets, hand = _targets(controller), controller.in_hand
    if len(targets) > 1 and controller.aim in targets:
        controller.aim = targets[(targets.index(controller.aim) + step) % len(targets)]
    elif controller.is_accusing:
        controller.aim = targets[-1]
    elif controller.hover in hand:
        at, stops = hand.index(controller.hover), _stops(controller)
        ahead = (hand[(at + step * far) % len(hand)] for far in range(1, len(hand) + 1))
        controller.hover = next(card for card in ahead if card in stops)
    else:
        _enter_hand(controller)
    controller.board.sound("hover")


def _act(controller: Controller, whole_rank: bool) -> None:
    card = controller.hover
    if controller.is_accusing:
        _step(controller, 0) if controller.aim is None else controller.put(controller.aim)
    elif card is None or card not in controller.in_hand:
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
    controller.hover = _stops(controller)[0]


def _stops(controller: Controller) -> list[Card]:
    playable, hand = controller.board.dressing.touch.playable or 0, controller.in_hand
    return [card for card in hand if playable >> card & 1] or hand


def _targets(controller: Controller) -> list[Target]:
    """From left to right, as they lie."""
    order = [card for pair in controller.board.picture.table for card in pair]
    return sorted(controller.choices, key=lambda at: order.index(at) if at in order else len(order))
