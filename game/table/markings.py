"""What is written on the cloth: the trump suit, the talon's size, the room left and the slots."""

from collections.abc import Iterator, Mapping

from engine.cards import each
from game.art.cards import CardStyle
from game.present.picture import Picture, cards_words, room_words
from game.present.touch import SPOT_SIGNS, Press, Spot, Touch, slot_count, table_with
from game.table import signs
from game.table.canvas import Stamp, centred
from game.table.geometry import PILE_CARD, Geometry, Slot
from game.table.layout import HAND, PILES, PLATES, SIGNS, TABLE, Key, Pose
from game.ui import theme
from game.ui.i18n import _


def spots(picture: Picture, touch: Touch, geometry: Geometry) -> dict[Spot, Slot]:
    """The slots that are open now, other than the attack cards."""
    taken, count = len(table_with(picture.table, touch.pending)), slot_count(picture, touch)
    after = [*touch.offered, *(spot for spot in touch.targets if spot is Spot.FIELD)]
    slots = {spot: geometry.slot(taken + index, count) for index, spot in enumerate(after)}
    if Spot.TALON in touch.targets:
        slots[Spot.TALON] = Slot(*geometry.talon, PILE_CARD * 1.15 * geometry.unit)
    return slots


def markings(
    picture: Picture, touch: Touch, geometry: Geometry, style: CardStyle
) -> Iterator[Stamp]:
    unit = geometry.unit
    for spot, slot in spots(picture, touch, geometry).items():
        icon, words = SPOT_SIGNS[spot]
        outline = signs.slot(round(slot.height), spot is touch.aim, unit, icon, words and _(words))
        yield centred(PLATES, outline, (slot.x, slot.y))
    if picture.room is not None:
        yield centred(
            PLATES, signs.pill(room_words(_, picture.room), signs.SHADE, 17, unit), geometry.room
        )
    if picture.trump is None:
        return
    x, y = geometry.talon
    if picture.talon:
        yield centred(
            PLATES, signs.medallion(picture.trump, 46, style, unit), (x - 48 * unit, y + 92 * unit)
        )
        left = cards_words(_, picture.talon)
        count = signs.pill(left, signs.DARK, theme.SMALL, unit, widest=130)
        yield centred(PLATES - 1, count, (x - 26 * unit + count.width / 2, y + 92 * unit))
    else:
        yield centred(PILES - 1, signs.medallion(picture.trump, 96, style, unit), (x, y))
        label = signs.pill(_("Trumps"), signs.DARK, theme.SMALL, unit)
        yield centred(PILES - 1, label, (x, y + 70 * unit))


def tags(touch: Touch, poses: Mapping[Key, Pose], unit: float) -> Iterator[Stamp]:
    """On the hand: a clock on each card that would wait, and what a click would do."""
    for card in each((touch.playable or 0) * touch.must_wait):
        if (pose := poses.get(card)) and HAND <= pose.depth < TABLE:
            at = pose.x - pose.height * 0.25, pose.y - pose.height * 0.1
            yield centred(pose.depth, signs.badge("", signs.BLUE, unit, "clock"), at)
    if touch.press and touch.hover is not None and (pose := poses.get(touch.hover)):
        panel = signs.GOLD if touch.press is Press.PLAYS else signs.DARK
        tag = signs.pill(_(touch.press.words), panel, theme.TINY, unit, touch.press.icon)
        yield centred(SIGNS + 1, tag, (pose.x, pose.y - pose.height * 0.1))
