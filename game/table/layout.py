"""A pure function from a picture, the player's touch and the table's size to a pose for each card.

Sprites follow their poses, so dealing, taking and sorting need no animation code of their own.
"""

import math
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from pygame import Rect

from engine.cards import Card, Seat, each
from engine.moves import Move
from game.present.hands import arrange
from game.present.picture import Picture
from game.present.touch import Point, Touch, slot_count, table_with
from game.table.geometry import CARD_SHAPE, HAND_CARD, PILE_CARD, Geometry, Slot, Station

# A face is named by its card, and a back by its place: a seat or a pile, and a number.
type Key = Card | tuple[Seat | str, int]
type Placed = Iterator[tuple[Key, "Pose"]]

# Depths. Within a pile or a hand, each card is one above the last.
PILES, FANS, PLATES, HAND, TABLE, SIGNS, HELD = range(0, 700, 100)

_INDEX_SHARE = 0.235  # of a card's width: what must show for its index to be read
_HOVER_LIFT, _CHOSEN_LIFT, _PLAYABLE_LIFT, _QUEUED_LIFT = 22, 28, 10, 22
_COVER_SHIFT = (0.15, 0.1)  # of a card's height
_ACCUSED_GROWTH = 1.4
_DISCARDS_SHOWN = 7
_CARDS_TO_AN_EDGE = 4


class Highlight(Enum):
    PLAIN = auto()
    DIM = auto()
    TARGET = auto()
    CHOSEN = auto()
    QUEUED = auto()
    ACCUSED = auto()
    ADVISED = auto()


class Pose(NamedTuple):
    x: float
    y: float
    height: float
    angle: float  # degrees, anticlockwise
    depth: int
    mark: Highlight = Highlight.PLAIN
    buried: bool = False  # not worth drawing once it has come to rest

    @property
    def rect(self) -> Rect:
        return Slot(self.x, self.y, self.height).rect

    def holds(self, point: Point, below: float = 0) -> bool:
        """Whether the point is on the card, or up to `below` under its lower edge."""
        turn = math.radians(self.angle)
        dx, dy = point[0] - self.x, point[1] - self.y
        across = dx * math.cos(turn) - dy * math.sin(turn)
        down = dx * math.sin(turn) + dy * math.cos(turn)
        half = self.height / 2
        return abs(across) <= half * CARD_SHAPE and -half <= down <= half + below


def lay_out(
    picture: Picture, hand: Sequence[Card], touch: Touch, advice: Move | None, geometry: Geometry
) -> dict[Key, Pose]:
    """`hand` is the bottom seat's faces from left to right; `advice` is a move to point out."""
    poses = dict(_talon(picture, geometry))
    poses.update(_discard(picture.discard, geometry))
    for seat in range(picture.seats):
        if seat != geometry.viewer:
            poses.update(_fan(picture, seat, geometry))
    poses.update(_table(picture, touch, geometry))
    in_hand = [card for card in hand if card not in poses]
    if geometry.viewer is not None:
        poses.update(_hand(picture, in_hand, geometry))
        for card in in_hand:
            advised = advice is not None and card in advice.cards
            poses[card] = _touched(poses[card], card, touch, advised, geometry.unit)
    if touch.held_at:
        poses.update(_held([card for card in touch.chosen if card in in_hand], touch, geometry))
    if advice:
        for named in (*advice.cards, advice.target):
            if named is not None and named in poses and named not in touch.chosen:
                poses[named] = poses[named]._replace(mark=Highlight.ADVISED)
    return poses


def _talon(picture: Picture, geometry: Geometry) -> Placed:
    unit = geometry.unit
    x, y = geometry.middle if picture.dealing else geometry.talon
    height = PILE_CARD * unit
    backs = picture.talon
    if picture.trump_card is not None:
        backs -= 1
        yield picture.trump_card, Pose(x + (46 if backs else 22) * unit, y, height, -90, PILES)
    for number in range(backs):
        shift = 0.0
        if picture.cut:
            shift = (60 if number >= backs - picture.cut else -60) * unit
        rise = number // _CARDS_TO_AN_EDGE * 1.5 * unit
        buried = number % _CARDS_TO_AN_EDGE > 0 and number < backs - 1
        pose = Pose(x + shift - rise, y - rise, height, 0, PILES + 1 + number, buried=buried)
        yield ("talon", number), pose


def _discard(count: int, geometry: Geometry) -> Placed:
    (x, y), unit = geometry.discard, geometry.unit
    for number in range(count):
        across, down, turn = (_wobble(number % _DISCARDS_SHOWN + step) for step in (0, 40, 80))
        at, buried = (
            (x + across * 14 * unit, y + down * 10 * unit),
            number < count - _DISCARDS_SHOWN,
        )
        pose = Pose(*at, PILE_CARD * 0.9 * unit, turn * 26, PILES + number, buried=buried)
        yield ("discard", number), pose


def _fan(picture: Picture, seat: Seat, geometry: Geometry) -> Placed:
    """Another seat's cards. Faces are spread for reading, and backs are packed behind them."""
    station, unit = geometry.stations[seat], geometry.unit
    faces = arrange(list(each(picture.faces[seat])), picture.trump, "rank")
    keys = [*_backs(picture, seat), *faces]
    if faces:
        height = max(92 * unit, min(station.width * 0.36, 140 * unit))
        station = station._replace(fan=(station.fan[0], station.fan[1] + height / 2 - 42 * unit))
        yield from _rows(keys, station, height, FANS, spread=0.56, bend=0, downwards=True)
    else:
        height = (92 if picture.seats < 4 else 78) * unit
        yield from _row(keys, station, height, FANS, spread=0.3, bend=-2.6)


def _hand(picture: Picture, cards: Sequence[Card], geometry: Geometry) -> Placed:
    station, unit = geometry.stations[geometry.bottom], geometry.unit
    keys = [*_backs(picture, geometry.bottom), *cards]
    # A long hand shrinks a little before it takes a second row.
    fitting = station.width / (1 + (len(keys) - 1) * _INDEX_SHARE) / CARD_SHAPE if keys else 0
    height = max(min(HAND_CARD * unit, fitting // (8 * unit) * 8 * unit), 160 * unit)
    return _rows(keys, station, height, HAND, spread=0.66, bend=2.4, downwards=False)


def _touched(pose: Pose, card: Card, touch: Touch, advised: bool, unit: float) -> Pose:
    lift, mark = 0, Highlight.PLAIN
    if card in touch.chosen:
        lift, mark = _CHOSEN_LIFT, Highlight.CHOSEN
    elif card in touch.queued:
        lift, mark = _QUEUED_LIFT, Highlight.QUEUED
    elif advised:
        lift = _HOVER_LIFT
    elif touch.playable is not None:
        ready = 0 if touch.must_wait else _PLAYABLE_LIFT
        lift, mark = (ready, mark) if touch.playable >> card & 1 else (0, Highlight.DIM)
    if card == touch.hover:
        lift = max(lift, _HOVER_LIFT)
        pose = pose._replace(height=pose.height * 1.04)
    return _lifted(pose, lift * unit)._replace(mark=mark)


def _lifted(pose: Pose, lift: float) -> Pose:
    turn = math.radians(pose.angle)
    return pose._replace(x=pose.x - lift * math.sin(turn), y=pose.y - lift * math.cos(turn))


def _held(cards: Sequence[Card], touch: Touch, geometry: Geometry) -> Placed:
    assert touch.held_at
    (x, y), unit = touch.held_at, geometry.unit
    for number, card in enumerate(cards):
        behind = len(cards) - 1 - number
        pose = Pose(x - behind * 34 * unit, y, HAND_CARD * 0.92 * unit, behind * 5, HELD + number)
        yield card, pose


def _table(picture: Picture, touch: Touch, geometry: Geometry) -> Placed:
    count = slot_count(picture, touch)
    for index, (card, cover) in enumerate(table_with(picture.table, touch.pending)):
        x, y, height = geometry.slot(index, count)
        dx, dy = (height * share / 2 for share in _COVER_SHIFT)
        depth = TABLE + 2 * index
        lying = {card: Pose(x - dx, y - dy, height, 2 + _wobble(card) * 2, depth)}
        if cover is not None:
            turn = _wobble(cover) * 1.5 - 6
            lying[cover] = Pose(x + dx * 1.3, y + dy * 1.4, height, turn, depth + 1)
        for each_card, pose in lying.items():
            if each_card == picture.accused:
                at = x + height * 0.5 * (each_card == cover), y - height * 0.15
                pose = Pose(*at, height * _ACCUSED_GROWTH, -5, SIGNS - 5, Highlight.ACCUSED)
            elif each_card in touch.targets:
                is_aim = each_card == touch.aim
                pose = pose._replace(mark=Highlight.CHOSEN if is_aim else Highlight.TARGET)
            yield each_card, pose


def _backs(picture: Picture, seat: Seat) -> list[Key]:
    return [(seat, n) for n in range(picture.counts[seat] - picture.faces[seat].bit_count())]


def _rows(
    keys: Sequence[Key],
    station: Station,
    height: float,
    depth: int,
    spread: float,
    bend: float,
    downwards: bool,
) -> Placed:
    """As many rows as it takes for every index to show, each lying over the one above it."""
    width = height * CARD_SHAPE
    most = int((station.width - width) / (width * _INDEX_SHARE) + 1.01)
    rows = min(math.ceil(len(keys) / most), 3)
    for row in range(rows):
        first, last = (math.ceil(len(keys) * edge / rows) for edge in (row, row + 1))
        drop = (row if downwards else row - (rows - 1) * 0.6) * height * 0.36
        place = station._replace(fan=(station.fan[0], station.fan[1] + drop))
        yield from _row(keys[first:last], place, height, depth + first, spread, bend / rows**2)


def _row(
    keys: Sequence[Key], station: Station, height: float, depth: int, spread: float, bend: float
) -> Placed:
    """Cards `spread` of their width apart and `bend` degrees apart, or less where they crowd."""
    width, gaps = height * CARD_SHAPE, max(len(keys) - 1, 1)
    step = min(width * spread, (station.width - width) / gaps)
    turn = bend * min(1, (5 / gaps) ** 1.25)
    for number, key in enumerate(keys):
        offset = number - (len(keys) - 1) / 2
        sag = offset * step * math.tan(math.radians(offset * turn / 2))
        x, y = station.fan[0] + offset * step, station.fan[1] + sag
        yield key, Pose(x, y, height, -offset * turn, depth + number)


def _wobble(number: int) -> float:
    """From -1 to 1 and always the same, so that cards lie as if a hand had put them down."""
    return math.sin(number * 12.9898 + 1)
