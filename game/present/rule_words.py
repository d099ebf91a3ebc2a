"""Every preset, option and custom in the player's words: a title, and a line for each value."""

from dataclasses import asdict
from typing import NamedTuple

from engine.evening import Customs
from engine.rules import Rules
from game.present import wording
from game.present.arcade_words import charm_blurb, in_a_line
from game.present.language import N_, Language
from game.present.names import IconName
lazy from net import Session


class Preset(NamedTuple):
    icon: IconName
    name: str
    line: str


class Phrase(NamedTuple):
    line: str
    label: str = ""  # a yes-or-no option needs none


class Option(NamedTuple):
    title: str
    values: dict[int | str, Phrase]


def _switch(title: str, on: str, off: str = "") -> Option:
    """Being off needs a line only where the classic game has it on."""
    return Option(title, {False: Phrase(off), True: Phrase(on)})


PRESETS = {
    "classic": Preset(
        "attack",
        N_("Classic"),
        N_("Throw-in Durak. Attackers add cards in turn, even after the defender takes."),
    ),
    "swift": Preset(
        "clock",
        N_("Swift"),
        N_("Whoever is quickest throws in first, and a take ends the bout at once."),
    ),
    "transfer": Preset(
        "transfer",
        N_("With transfers"),
        N_("The defender may pass the attack on with a card of the same rank."),
    ),
    "teams": Preset(
        "defend",
        N_("Teams"),
        N_("Alternate seats are partners, and lose together. For 4, 6 or 8 players."),
    ),
}

OPTIONS = {
    "deck": Option(
        N_("Deck"),
        {
            24: Phrase(N_("24 cards, from the nines up, for up to four players."), "24"),
            36: Phrase(N_("36 cards, from the sixes up, for up to six players."), "36"),
            52: Phrase(N_("All 52 cards, for up to eight players."), "52"),
        },
    ),
    "transfer": Option(
        N_("Transfers"),
        {
            "off": Phrase(N_("The defender must cover or take."), N_("None")),
            "lay": Phrase(
                N_("The defender may pass the attack on by adding a card of its rank."), N_("Lay")
            ),
            "show": Phrase(
                N_("To pass the attack on, add a card of its rank, or just show that trump."),
                N_("Lay or show"),
            ),
        },
    ),
    "throwers": Option(
        N_("Who throws in"),
        {
            "all": Phrase(N_("Every opponent of the defender may add cards."), N_("Everyone")),
            "neighbours": Phrase(
                N_("Only the defender's two neighbours may add cards."), N_("Neighbours")
            ),
            "attacker": Phrase(N_("Only the player who led may add cards."), N_("Attacker")),
        },
    ),
    "order": Option(
        N_("Throw-in order"),
        {
            "clockwise": Phrase(N_("Attackers add cards one after another."), N_("In turn")),
            "race": Phrase(N_("Whoever is quickest adds a card first."), N_("Race")),
        },
    ),
    "pile_on": _switch(
        N_("Pile on after a take"),
        N_("Attackers may go on adding cards after the defender takes."),
        off=N_("A take ends the bout at once."),
    ),
    "teams": _switch(
        N_("Playing in teams"), N_("Alternate seats are partners, and lose together.")
    ),
    "ceiling": _switch(
        N_("Six cards a bout"),
        N_("A bout has at most six attack cards."),
        off=N_("Only the defender's hand limits an attack."),
    ),
    "first_bout_five": _switch(
        N_("First bout of five"), N_("The first bout has at most five attack cards.")
    ),
    "free_helpers": _switch(
        N_("Free helpers"), N_("A bout's limit counts only the cards of the player who led.")
    ),
    "decline": _switch(
        N_("Declining the lead"), N_("The first attacker may hand the lead to the left.")
    ),
    "named_trump": _switch(
        N_("Named trumps"), N_("The dealer names trumps before seeing any card.")
    ),
    "swap": _switch(
        N_("Swapping the lowest trump"),
        N_("The lowest trump may be exchanged for the turned-up card."),
    ),
    "first_bout_transfer": _switch(
        N_("Transfers in the first bout"),
        N_("Where there are transfers, the first bout has them too."),
        off=N_("No attack can be passed on in the first bout."),
    ),
    "low_beats_ace": _switch(
        N_("Low beats ace"), N_("The lowest card of a suit covers that suit's ace.")
    ),
    "proud_spades": _switch(N_("Proud spades"), N_("A spade is covered only by a higher spade.")),
    "draws": _switch(
        N_("Draws"),
        N_("If the last cards all go in one bout, nobody is the durak."),
        off=N_("If the last cards all go in one bout, its defender is the durak."),
    ),
    "cheating": _switch(
        N_("Cheating"), N_("A false card may be slipped in, and stands unless somebody catches it.")
    ),
}

CUSTOMS = {
    "next_dealer": Option(
        N_("Who deals next"),
        {
            "winner": Phrase(N_("Whoever went out first deals the next game."), N_("First out")),
            "durak": Phrase(N_("The durak deals the next game."), N_("The durak")),
        },
    ),
    "next_lead": Option(
        N_("Who leads next"),
        {
            "trump": Phrase(N_("The holder of the lowest trump leads."), N_("Lowest trump")),
            "left": Phrase(N_("The player on the durak's left leads."), N_("After the durak")),
            "right": Phrase(
                N_("The player on the durak's right leads, and attacks the durak."),
                N_("At the durak"),
            ),
        },
    ),
    "redeal": _switch(
        N_("Deal again on five of a suit"),
        N_("If anyone is dealt five cards of one suit, the cards are dealt again."),
    ),
}

_ALL = OPTIONS | CUSTOMS
STEPS: tuple[tuple[IconName, str], ...] = (
    ("crown", N_("Get rid of your cards. The last player who still holds any is the durak.")),
    ("attack", N_("Attack with any card. After that, throw in only ranks that are on the table.")),
    ("defend", N_("Cover each attack with a higher card of its suit, or with a trump.")),
    ("take", N_("If you cannot or will not cover, take all the cards, and miss your attack.")),
    ("done", N_("When all is covered and the attackers are done, the defender leads next.")),
    ("plus", N_("After each bout, everyone draws back up to six while the talon lasts.")),
)
_SCORING = N_(
    "Covers and cards unloaded earn points. A good bout raises the multiplier; a take halves it."
)


def preset_name(_: Language, preset: str | None) -> str:
    return _(PRESETS[preset].name) if preset in PRESETS else _("House rules")


def rules_name(_: Language, rules: Rules) -> str:
    return preset_name(_, rules.preset_of_any_deck)


def summary(_: Language, rules: Rules, customs: Customs) -> str:
    """The titles of the options that differ from the classic game."""
    titles = [_(_ALL[name].title) for name in _unusual(rules, customs)]
    return " · ".join(titles) or preset_name(_, "classic")


def differences(_: Language, rules: Rules, customs: Customs) -> list[str]:
    """A sentence for each way in which a table departs from the classic game."""
    return [_(_ALL[name].values[value].line) for name, value in _unusual(rules, customs).items()]


def basics(_: Language, rules: Rules) -> list[str]:
    """A sentence for each thing that players ask about, and that is here as in the classic game."""
    asked = ("deck", "throwers", "order", "ceiling", "pile_on", "transfer")
    values, unusual = rules.options(), rules.differences()
    return [_(OPTIONS[name].values[values[name]].line) for name in asked if name not in unusual]


def charm_lines(_: Language, session: Session) -> list[str]:
    """Who holds which, in an arcade game."""
    held = session.public.rules.charms if session.public else ()
    lines = [
        f"{wording.player_name(_, player)} · {in_a_line(_, charm_blurb(_, charm))}"
        for player, charms in zip(session.state.players, held, strict=False)
        for charm in charms
    ]
    return lines + [_(_SCORING)] * bool(held)


def _unusual(rules: Rules, customs: Customs) -> dict[str, int | str]:
    usual = asdict(Customs())
    changed = {name: value for name, value in asdict(customs).items() if value != usual[name]}
    return rules.differences() | changed
