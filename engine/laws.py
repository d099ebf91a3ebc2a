"""The rules as they bind each seat, worked out once for a game. A charm bends its holder's."""

from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from typing import Final

from engine.cards import ACE, RANK_CARDS, SPADES, SUIT_CARDS, Card, Cards, Suit, rank_of, suit_of
from engine.charms import Charm, Charms
from engine.rules import HAND_SIZE, Rules

SHIELDED_REACH: Final = 3
_ANY_REACH: Final = 52

type Beaters = tuple[Cards, ...]  # for each card, every card that covers it


class Passing(IntEnum):
    """How a defender may pass an attack on."""

    OFF = 0
    LAY = 1
    SHOW = 2


@dataclass(frozen=True, slots=True)
class Laws:
    """Each has an entry for every seat."""

    beaters: tuple[Beaters, ...]
    passing: tuple[Passing, ...]
    hand_size: tuple[int, ...]
    reach: tuple[int, ...]  # the most cards that it can be made to face
    hides_covers: tuple[bool, ...]
    burns: tuple[bool, ...]
    keeps_lead: tuple[bool, ...]


@lru_cache(maxsize=256)
def laws_of(rules: Rules, trump: Suit, seats: int) -> Laws:
    held = rules.charms or ((),) * seats
    passing = Passing[rules.transfer.upper()]
    return Laws(
        beaters=tuple(_beaters(rules, trump, charms) for charms in held),
        passing=tuple(max(passing, Passing(Charm.BOOMERANG in charms)) for charms in held),
        hand_size=tuple(HAND_SIZE + (Charm.POCKET in charms) for charms in held),
        reach=tuple(SHIELDED_REACH if Charm.SHIELD in charms else _ANY_REACH for charms in held),
        hides_covers=tuple(Charm.HAT in charms for charms in held),
        burns=tuple(Charm.FIREBIRD in charms for charms in held),
        keeps_lead=tuple(Charm.BOOTS in charms for charms in held),
    )


def higher_in_suit(card: Card) -> Cards:
    return SUIT_CARDS[suit_of(card)] >> card + 1 << card + 1


def charmed_beaters(rules: Rules, card: Card) -> dict[Charm, Cards]:
    """What each charm lets its holder put on this card, unless it is a trump."""
    same_colour = 3 - suit_of(card)  # the suits go black, red, red, black
    return {
        Charm.MIRROR: RANK_CARDS[rank_of(card)],
        Charm.MOUSE: RANK_CARDS[rules.lowest_rank],
        Charm.BRUSH: higher_in_suit(rank_of(card) * 4 + same_colour),
    }


def _beaters(rules: Rules, trump: Suit, charms: Charms) -> Beaters:
    def beaters(card: Card) -> Cards:
        suit, found = suit_of(card), higher_in_suit(card)
        if rules.low_beats_ace and rank_of(card) == ACE:
            found |= 1 << rules.lowest_rank * 4 + suit
        if suit == trump or (rules.proud_spades and suit == SPADES):
            return found
        for charm, cards in charmed_beaters(rules, card).items() if charms else ():
            found |= cards if charm in charms else 0
        return (found | SUIT_CARDS[trump]) & ~(1 << card)

    return tuple(map(beaters, range(52)))
