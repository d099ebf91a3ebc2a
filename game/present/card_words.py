"""Cards and suits by name."""

from engine.cards import JACK, Card, Rank, Suit, rank_of, suit_of
from game.present.language import N_, Language

_SUITS = (N_("Spades"), N_("Hearts"), N_("Diamonds"), N_("Clubs"))
_OF_SUIT = (
    N_("{rank} of spades"), N_("{rank} of hearts"), N_("{rank} of diamonds"), N_("{rank} of clubs"),
)  # fmt: skip
_RANKS = N_("two three four five six seven eight nine ten jack queen king ace")
_THE_RANKS = N_(
    "the two, the three, the four, the five, the six, the seven, the eight, the nine, the ten, "
    "the jack, the queen, the king, the ace"
)


def suit_words(_: Language, suit: Suit) -> str:
    return _(_SUITS[suit])


def card_words(_: Language, card: Card) -> str:
    return _(_OF_SUIT[suit_of(card)]).format(rank=_(_RANKS).split()[rank_of(card)])


def the_card(_: Language, card: Card) -> str:
    """As the subject of a sentence."""
    return _(_OF_SUIT[suit_of(card)]).format(rank=_(_THE_RANKS).split(", ")[rank_of(card)])


def index_of(letters: str, rank: Rank) -> str:
    """What a card's corner says."""
    return letters[rank - JACK] if rank >= JACK else str(rank + 2)


def court_letters(_: Language) -> str:
    return _.pgettext("indices of the jack, queen, king and ace", "JQKA")
