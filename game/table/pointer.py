"""The mouse at the table: hovering, clicking, dragging and flicking."""

from collections import deque

import pygame
from pygame import Vector2

from engine.cards import Card
from game.present.controller import Controller
from game.present.touch import Point, Spot, Target
from game.table.board import Board
from game.table.markings import spots

_DRAG_STARTS = 9  # units
_DOUBLE_CLICK_SECONDS = 0.35
_FLICK_SPEED = 650  # units a second, upwards
_FLICK_MEMORY, _FLICK_CARRY = 0.09, 0.22  # seconds of movement measured, and projected
_GRIP = 0.36  # the pointer is never further than this share of a card's height from its centre


class Pointer:
    def __init__(self, controller: Controller, board: Board) -> None:
        self.controller, self.board = controller, board
        self._pressed: Card | None = None
        self._start = self._grip = Vector2()
        self._trail: deque[tuple[float, Vector2]] = deque(maxlen=32)
        self._deaf_until = 0.0

    def handle(self, event: pygame.Event) -> bool:
        if event.type == pygame.MOUSEMOTION:
            self._move(Vector2(event.pos), bool(event.buttons[0]))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._press(Vector2(event.pos))
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._lift(Vector2(event.pos))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            self._press_right(event.pos)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.cancel()
        elif event.type == pygame.WINDOWLEAVE and not self.is_down:
            self.controller.hover = None
        else:
            return False
        return True

    @property
    def is_down(self) -> bool:
        return self._pressed is not None

    def card_at(self, point: Point) -> Card | None:
        return self.board.card_at(point, self.controller.in_hand)

    def cancel(self) -> None:
        """No button-up will come, so whatever is held goes back."""
        self._pressed = self.controller.hover = None
        if self.controller.held_at:
            self.controller.release()

    @property
    def _now(self) -> float:
        return self.board.app.now

    def _press(self, at: Vector2) -> None:
        controller = self.controller
        self.cancel()
        card = controller.hover = self.card_at((at.x, at.y))
        if card is not None:
            sprite = self.board.sprites[card]
            self._pressed, self._start = card, at
            self._grip = sprite.at - at
            if self._grip.length() > sprite.height * _GRIP:
                self._grip.scale_to_length(sprite.height * _GRIP)
            self._trail.clear()
        elif controller.chosen or controller.is_accusing:
            self._drop(self._target((at.x, at.y)))

    def _press_right(self, at: Point) -> None:
        card = None if self.controller.held_at else self.card_at(at)
        self._pressed = None
        if card is None or card in self.controller.chosen:
            self.controller.release()
        else:
            self.controller.choose_rank(card)

    def _move(self, at: Vector2, is_pressed: bool) -> None:
        controller = self.controller
        if self._pressed is not None and not is_pressed:
            self.cancel()
        if self._pressed is None:
            controller.hover = self.card_at((at.x, at.y))
            is_aiming = controller.chosen or controller.is_accusing
            controller.aim = self._target((at.x, at.y)) if is_aiming else None
            return
        if controller.held_at is None:
            if self._trail or self._pressed not in controller.in_hand:
                self._pressed = None  # the game has moved on, and taken the card back
                return
            if at.distance_to(self._start) < _DRAG_STARTS * self.board.geometry.unit:
                return
            if self._pressed not in controller.chosen:
                controller.release()
            controller.choose(self._pressed)
        self._trail.append((self._now, at))
        centre = at + self._grip
        controller.hold((centre.x, centre.y))
        controller.aim = self._target((centre.x, centre.y))

    def _lift(self, at: Vector2) -> None:
        controller, card = self.controller, self._pressed
        self._pressed = None
        if card is None:
            return
        if controller.held_at:
            landing = self._landing(at)
            if landing is None:
                self._rearrange(at + self._grip)
            self._drop(landing if self.board.geometry.area.collidepoint(at) else None)
            controller.hover = None
        # The second half of a double click would land on whichever card has slid into place.
        elif not self._trail and card in controller.in_hand and self._now >= self._deaf_until:
            played = controller.tap(card)
            self._deaf_until = self._now + _DOUBLE_CLICK_SECONDS * played

    def _rearrange(self, centre: Vector2) -> None:
        """Cards let go over the hand stay there, in the row that is nearest."""
        board, held = self.board, self.controller.chosen
        others = {card: board.poses[card] for card in self.controller.in_hand if card not in held}
        if others and board.geometry.prompt[1] < centre.y < board.geometry.area.bottom:
            near = min(others, key=lambda card: centre.distance_to(others[card][:2]))
            after = [card for card in board.hand[board.hand.index(near) + 1 :] if card not in held]
            board.move_cards(held, near if centre.x < others[near].x else next(iter(after), None))

    def _drop(self, target: Target | None) -> None:
        if target is None:
            self.controller.release()
        else:
            self.controller.put(target)

    def _landing(self, at: Vector2) -> Target | None:
        """Where the card is let go, or where a flick would carry it."""
        geometry, centre = self.board.geometry, at + self._grip
        target = self._target((centre.x, centre.y))
        recent = [(when, where) for when, where in self._trail if when >= self._now - _FLICK_MEMORY]
        if target is not None or not recent or recent[0][0] >= self._now:
            return target
        speed = (at - recent[0][1]) / (self._now - recent[0][0])
        if -speed.y < _FLICK_SPEED * geometry.unit:
            return None
        return self._target((centre.x + speed.x * _FLICK_CARRY, geometry.middle[1]))

    def _target(self, point: Point) -> Target | None:
        """What lies under the point, or else the nearest place that will have the cards."""
        board, choices = self.board, self.controller.choices
        if self.controller.is_accusing:
            lying = (card for card in choices if isinstance(card, int) and card in board.poses)
            return board.card_at(point, lying)
        places: dict[Target, pygame.Rect] = {
            spot: slot.rect
            for spot, slot in spots(board.picture, board.dressing.touch, board.geometry).items()
        }
        for card, cover in board.picture.table:
            if cover is None:
                places[card] = board.poses[card].rect
        under = next((place for place, rect in places.items() if rect.collidepoint(point)), None)
        if under is Spot.TALON or not board.geometry.field.collidepoint(point):
            return under
        if under is not None and Spot.FIELD not in choices:
            return under
        near = [place for place in choices if place in places and place is not Spot.TALON]
        # An attack is passed on only by a card put in that slot, unless it could do nothing else.
        covers = [place for place in near if isinstance(place, int)]
        return min(
            covers or near,
            key=lambda place: Vector2(point).distance_to(places[place].center),
            default=Spot.FIELD,
        )
