"""The coach's words: why a move was a mistake, what to do about its kind, and a puzzle's theme."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.study.faults import Diagnosis, Fault
from engine.study.puzzles import Theme
from game.present.card_words import the_card
from game.present.language import N_, Language


class Counsel(NamedTuple):
    name: str
    reason: str
    advice: str


# fmt: off
FAULTS = {
    Fault.GAVE_A_RANK: Counsel(N_("Giving a rank to throw in"), N_("{card} gave {name} a rank to throw in"), N_("Cover with a rank that is already on the table, or one that the attacker is unlikely to hold.")),
    Fault.ALLOWED_A_TRANSFER: Counsel(N_("Allowing a transfer"), N_("{name} could pass it on with {card}"), N_("Lead a rank whose other cards you hold, or have seen go.")),
    Fault.NEEDLESS_TAKE: Counsel(N_("Taking too soon"), N_("there was no need to take: {card} covers"), N_("A take costs you the lead as well as the cards. Count both before you save a card.")),
    Fault.FUTILE_COVER: Counsel(N_("Covering in vain"), N_("{card} only delayed the take"), N_("Before you cover, ask what else can be thrown in, and whether you can cover that too.")),
    Fault.COSTLY_COVER: Counsel(N_("Defending too dearly"), N_("{card} was worth more than the bout"), N_("A few cheap cards in your hand cost less than a high trump out of it.")),
    Fault.MISSED_TRANSFER: Counsel(N_("Missing a transfer"), N_("{card} would have passed the attack on"), N_("Look for a card of the attack's rank before anything else.")),
    Fault.MISSED_THROW_IN: Counsel(N_("Missing a throw-in"), N_("{card} could have been thrown in"), N_("Every weak card that you throw in is one that you will not have to lead.")),
    Fault.SPENT_A_TRUMP: Counsel(N_("Spending trumps"), N_("{card} is a trump, and could have been kept"), N_("Trumps decide the last bouts. Spend one only where nothing else will do.")),
    Fault.GAVE_A_GOOD_CARD: Counsel(N_("Giving good cards away"), N_("{name} picks up {card}, and can use it"), N_("Whoever takes keeps what you give. Give only cards that you would not want.")),
    Fault.NEEDLESS_THROW_IN: Counsel(N_("Throwing in too much"), N_("{card} was worth keeping"), N_("That a card fits is no reason to throw it in. Keep what you need to defend.")),
    Fault.BROKE_A_PAIR: Counsel(N_("Breaking up pairs"), N_("{card} was half of a pair"), N_("Cover with single cards, and keep pairs to lead.")),
    Fault.EASY_LEAD: Counsel(N_("Attacking a strong suit"), N_("{name} could cover {card}, but not {other}"), N_("Remember what the defender has taken, and which suits they covered with trumps.")),
    Fault.MISSED_A_PAIR: Counsel(N_("Leaving pairs unled"), N_("{card} had a pair to go with it"), N_("Lead a rank of which you hold several: they all go in one bout.")),
    Fault.OVERPAID: Counsel(N_("Playing too high"), N_("{card} was too much, where {other} would do"), N_("Play the lowest card that does the job.")),
    Fault.KEPT_THE_WRONG_CARD: Counsel(N_("Keeping the wrong card"), N_("{card} should have stayed, and {other} gone"), N_("The cheapest card is not always the one to lose. Plan which you will go out with.")),
    Fault.WRONG_MOMENT: Counsel(N_("The wrong order"), N_("another move should have come first"), N_("Look at all that you can do before you do the obvious.")),
}
# fmt: on
THEMES = {
    Theme.TAKE: N_("Take to win"),
    Theme.COVER: N_("The right cover"),
    Theme.PAIR: N_("Pairs"),
    Theme.TRUMP: N_("Lead a trump"),
    Theme.FORCE: N_("Force a take"),
    Theme.DECOY: N_("Draw a card out"),
}


def reason(_: Language, found: Diagnosis, names: Sequence[str]) -> str:
    card, other = ("" if each is None else the_card(_, each) for each in (found.card, found.other))
    name = "" if found.by is None else names[found.by]
    words = _(FAULTS[found.fault].reason).format(card=card, other=other, name=name)
    return words if name and words.startswith(name) else words[0].upper() + words[1:]


def accuracy_words(_: Language, share: float) -> str:
    return _("Accuracy: {number}%").format(number=round(share * 100))


def rating_words(_: Language, rating: int) -> str:
    return _("Your rating: {rating}").format(rating=rating)
