"""One sprite for each card of the deck, following its pose on springs."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from pygame import Surface, Vector2

from engine.cards import Card, Suit, suit_of
from game.present.touch import Point
from game.table.canvas import Stamp, centred
from game.table.cardlook import CardLooks, Look
from game.table.layout import HELD, Highlight, Key, Pose

_STIFFNESS = 250.0
_DAMPING = 2 * 0.8 * math.sqrt(_STIFFNESS)  # a little under critical: cards settle with a nod
_EASING = 15.0  # of angle and size, a second
_FLIP_SECONDS = 0.2
_TILT, _MOST_TILT = 2.4, 22.0  # degrees for each card's height a second, and at most
_LONGEST_STEP = 1 / 60  # the springs are stable up to here
# A moving card's image is this coarse, so that most frames reuse the last one.
_ANGLE_STEP, _SIZE_STEP, _FLIP_STEPS = 3, 1.06, 5
# Turning an image is the costly part of a frame, so only this many pixels are turned in each.
# A moving card that must wait keeps its last image for a frame, which the eye does not see.
_PIXELS_A_FRAME = 130_000


@dataclass(slots=True, eq=False)
class Sprite:
    pose: Pose
    card: Card | None  # the face that it is to show
    at: Vector2
    speed: Vector2
    angle: float
    height: float
    face: Card | None  # the face that it shows, until a flip is half done
    width: float = 1.0
    moving: bool = False
    look: Look | None = None
    image: Surface | None = None
    waited: int = 0  # frames since its image went out of date

    @classmethod
    def resting(cls, pose: Pose, card: Card | None) -> Sprite:
        return cls(pose, card, Vector2(pose.x, pose.y), Vector2(), pose.angle, pose.height, card)

    def step(self, dt: float) -> None:
        pose = self.pose
        gap = Vector2(pose.x, pose.y) - self.at
        ease = min(1.0, _EASING * dt)
        tilt = 0.0
        if pose.depth >= HELD:
            self.speed += (gap / dt - self.speed) * ease
            self.at += gap
            tilt = max(-_MOST_TILT, min(_MOST_TILT, -self.speed.x / pose.height * _TILT))
        else:
            self.speed += (gap * _STIFFNESS - self.speed * _DAMPING) * dt
            self.at += self.speed * dt
        self.angle += (pose.angle + tilt - self.angle) * ease
        self.height += (pose.height - self.height) * ease
        if self.face != self.card:
            self.width -= 2 * dt / _FLIP_SECONDS
            if self.width <= 0:
                self.face, self.width = self.card, 0.0
        elif self.width < 1:
            self.width = min(1.0, self.width + 2 * dt / _FLIP_SECONDS)
        elif (
            gap.length_squared() < 0.5
            and self.speed.length_squared() < 200
            and abs(pose.angle - self.angle) + abs(pose.height - self.height) < 0.8
        ):
            self.settle()

    def settle(self) -> None:
        pose = self.pose
        self.at.update(pose.x, pose.y)
        self.speed.update(0, 0)
        self.angle, self.height, self.face, self.width = pose.angle, pose.height, self.card, 1.0
        self.moving = False

    def wanted(self, trump: Suit | None) -> Look:
        """Steps are counted from the pose, so the last coarse image is the exact one."""
        pose = self.pose
        angle, height, width = round(pose.angle * 2) / 2, pose.height, 1.0
        if self.moving:
            angle += round((self.angle - pose.angle) / _ANGLE_STEP) * _ANGLE_STEP
            height *= _SIZE_STEP ** round(math.log(self.height / height, _SIZE_STEP))
            width = math.ceil(self.width * _FLIP_STEPS) / _FLIP_STEPS
        if self.face is None:
            return Look(None, False, Highlight.PLAIN, round(height), angle, width)
        return Look(self.face, suit_of(self.face) == trump, pose.mark, round(height), angle, width)


class Sprites:
    def __init__(self) -> None:
        self._sprites: dict[Key, Sprite] = {}
        self.behind = False  # some image is out of date, so another frame is needed

    def __getitem__(self, key: Key) -> Sprite:
        return self._sprites[key]

    @property
    def moving(self) -> bool:
        return any(sprite.moving for sprite in self._sprites.values())

    def follow(self, poses: Mapping[Key, Pose]) -> None:
        """A card that leaves one place as another fills is the same card, moving and flipping."""
        old, self._sprites = self._sprites, {}
        spare = [sprite for key, sprite in old.items() if key not in poses]
        spare.sort(key=lambda sprite: -sprite.pose.depth)
        for key, pose in poses.items():
            card = key if isinstance(key, int) else None
            sprite = old.get(key) or (spare.pop() if spare else Sprite.resting(pose, card))
            if sprite.pose != pose or sprite.card != card:
                sprite.pose, sprite.card, sprite.moving = pose, card, True
            self._sprites[key] = sprite

    def settle(self) -> None:
        for sprite in self._sprites.values():
            sprite.settle()

    def forget_images(self) -> None:
        for sprite in self._sprites.values():
            sprite.look = sprite.image = None

    def update(self, dt: float) -> bool:
        """Let time pass; true if any card moved."""
        moving = [sprite for sprite in self._sprites.values() if sprite.moving]
        steps = math.ceil(dt / _LONGEST_STEP)
        for sprite in moving:
            for _ in range(steps):
                sprite.step(dt / steps)
        return bool(moving)

    def jolt(self, centre: Point, reach: float) -> None:
        """Knock the cards near a point away from it."""
        for sprite in self._sprites.values():
            away = sprite.at - centre
            if 0 < away.length() < reach:
                sprite.speed += away.normalize() * (reach - away.length()) * 1.4
                sprite.moving = True

    def stamps(self, looks: CardLooks, trump: Suit | None, ago: float) -> Iterator[Stamp]:
        """The cards as they were `ago` seconds before the last step."""
        shown = [each for each in self._sprites.values() if each.moving or not each.pose.buried]
        self._refresh(shown, looks, trump)
        for sprite in shown:
            assert sprite.image and sprite.look
            pose = sprite.pose
            if pose.depth >= HELD:
                shadow = looks.shadow(sprite.look.height, sprite.look.angle)
                drop = pose.height * 0.09
                yield centred(HELD - 1, shadow, (pose.x + drop / 2, pose.y + drop))
                yield centred(pose.depth, sprite.image, (pose.x, pose.y))
            else:
                x, y = sprite.at - sprite.speed * ago
                yield centred(pose.depth, sprite.image, (x, y))

    def _refresh(self, shown: list[Sprite], looks: CardLooks, trump: Suit | None) -> None:
        stale = [(each, look) for each in shown if (look := each.wanted(trump)) != each.look]
        stale.sort(key=lambda pair: (pair[0].pose.depth < HELD, -pair[0].waited))
        budget, self.behind = _PIXELS_A_FRAME, False
        for sprite, look in stale:
            if not looks.is_ready(look):
                if budget <= 0 and sprite.image:
                    sprite.waited += 1
                    self.behind = True
                    continue
                budget -= look.height**2
            sprite.look, sprite.image, sprite.waited = look, looks.image(look), 0
