"""What is written on the cloth: the trump suit, the talon's size, the room left and the slots."""

from collections.abc import Iterator

from game.art.cards import CardStyle
from game.present.language import N_
from game.present.names import IconName
from game.present.picture import Picture
from game.present.touch import Spot, Touch
from game.table import signs
from game.table.canvas import Stamp, centred
from game.table.geometry import PILE_CARD, Geometry, Slot
from game.table.layout import PILES, PLATES, slot_count, table_with
from game.ui import theme
from game.ui.i18n import _

_SLOT_SIGNS: dict[Spot, tuple[IconName, str]] = {
    Spot.FIELD: ("attack", ""),
    Spot.TRANSFER: ("transfer", N_("Pass it on")),
    Spot.SHOW: ("eye", N_("Show the trump")),
    Spot.TALON: ("swap", N_("Swap")),
}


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
        icon, words = _SLOT_SIGNS[spot]
        outline = signs.slot(round(slot.height), spot is touch.aim, unit, icon, words and _(words))
        yield centred(PLATES, outline, (slot.x, slot.y))
    if picture.room is not None:
        yield centred(PLATES, signs.pill(_room(picture.room), signs.SHADE, 17, unit), geometry.room)
    if picture.trump is None:
        return
    x, y = geometry.talon
    if picture.talon:
        yield centred(
            PLATES, signs.medallion(picture.trump, 46, style, unit), (x - 48 * unit, y + 92 * unit)
        )
        left = _.ngettext("{count} card", "{count} cards", picture.talon).format(
            count=picture.talon
        )
        count = signs.pill(left, signs.DARK, theme.SMALL, unit, widest=130)
        yield centred(PLATES - 1, count, (x - 26 * unit + count.width / 2, y + 92 * unit))
    else:
        yield centred(PILES - 1, signs.medallion(picture.trump, 96, style, unit), (x, y))
        label = signs.pill(_("Trumps"), signs.DARK, theme.SMALL, unit)
        yield centred(PILES - 1, label, (x, y + 70 * unit))


def _room(room: int) -> str:
    if not room:
        return _("No room for more cards")
    return _.ngettext("Room for {count} more card", "Room for {count} more cards", room).format(
        count=room
    )
