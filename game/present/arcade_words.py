"""The player's words for charms, twists, points, roads and achievements."""

from typing import NamedTuple

from engine.arcade import feats
from engine.arcade.feats import Feat
from engine.arcade.score import BONUSES, HEAD_START, MOST_MULTIPLIER, Award, Merit
from engine.arcade.twists import Twist
from engine.charms import Charm
from game.present.language import N_, Language


class Blurb(NamedTuple):
    name: str
    line: str


# fmt: off
_CHARMS = {
    Charm.BOOMERANG: Blurb(N_("Boomerang"), N_("You may pass an attack on with a card of the same rank.")),
    Charm.POCKET: Blurb(N_("Deep pocket"), N_("You draw up to seven cards.")),
    Charm.SHIELD: Blurb(N_("Shield"), N_("You never face more than three cards.")),
    Charm.FIREBIRD: Blurb(N_("Firebird"), N_("While the talon lasts, the lowest plain card that you would take burns.")),
    Charm.HAT: Blurb(N_("Magic hat"), N_("Nobody can throw in to match your covers.")),
    Charm.BOOTS: Blurb(N_("Flying boots"), N_("You lead even after you take.")),
    Charm.MIRROR: Blurb(N_("Mirror"), N_("You may cover a plain card with one of the same rank.")),
    Charm.MOUSE: Blurb(N_("Mouse"), N_("Your cards of the deck's lowest rank cover any plain card.")),
    Charm.BRUSH: Blurb(N_("Paintbrush"), N_("You may cover a plain card with a higher one of its colour.")),
    Charm.HORSESHOE: Blurb(N_("Horseshoe"), N_("At the deal, your two lowest cards become trumps.")),
    Charm.PIKE: Blurb(N_("Wishing pike"), N_("At the deal, your lowest card becomes the best trump there is.")),
    Charm.MAGPIE: Blurb(N_("Magpie"), N_("At the deal, steal the next player's best trump for your lowest card.")),
    Charm.SAUCER: Blurb(N_("Magic saucer"), N_("You lead, and the next player's first cards are face up.")),
    Charm.TURNIP: Blurb(N_("Tops and roots"), N_("At the deal, swap your two lowest cards for the next player's best plain ones.")),
    Charm.LAPTI: Blurb(N_("Bast shoes"), N_("+{points} for each cover without a trump.")),
    Charm.SAMOVAR: Blurb(N_("Samovar"), N_("Taking does not lower your multiplier.")),
    Charm.SPADE: Blurb(N_("Garden spade"), N_("+{points} for each spade that you play.")),
    Charm.GINGERBREAD: Blurb(N_("Gingerbread"), N_("+{points} for each heart that you play.")),
    Charm.KOKOSHNIK: Blurb(N_("Kokoshnik"), N_("+{points} for each jack, queen or king that you play.")),
    Charm.MATRYOSHKA: Blurb(N_("Matryoshka"), N_("+{points} for each attack card that joins another of its rank.")),
    Charm.NEEDLE: Blurb(N_("Needle"), N_("+{points} for covering with the very next card of the suit.")),
    Charm.BASKET: Blurb(N_("Basket"), N_("+{points} for each card that you make somebody take.")),
    Charm.BALALAIKA: Blurb(N_("Balalaika"), N_("Your multiplier starts at {points}.")),
    Charm.TROIKA: Blurb(N_("Swift horse"), N_("+{points} for each bout to spare when you escape.")),
    Charm.EGG: Blurb(N_("Golden egg"), N_("+{points} when you escape.")),
}
TWISTS = {
    Twist.SHORT_DECK: Blurb(N_("Short deck"), N_("Only 24 cards, from the nines up.")),
    Twist.COMPANY: Blurb(N_("Three's company"), N_("Three play, and only the last loses.")),
    Twist.CROWD: Blurb(N_("A crowd"), N_("Four play, and everyone throws in.")),
    Twist.TEAMS: Blurb(N_("Partners"), N_("Two against two: your partner sits opposite.")),
    Twist.TRANSFER: Blurb(N_("Hot potato"), N_("A defender may pass the attack on with a card of its rank.")),
    Twist.SHOW: Blurb(N_("Free pass"), N_("Pass an attack on with its rank, or by only showing that trump.")),
    Twist.NO_CEILING: Blurb(N_("Avalanche"), N_("Only the defender's hand limits an attack.")),
    Twist.SWIFT: Blurb(N_("Mercy"), N_("A take ends the bout at once.")),
    Twist.PROUD_SPADES: Blurb(N_("Proud spades"), N_("A spade is covered only by a higher spade.")),
    Twist.LOW_BEATS_ACE: Blurb(N_("Low beats ace"), N_("The lowest card of a suit covers that suit's ace.")),
    Twist.NO_DRAWS: Blurb(N_("No draws"), N_("If the last cards all go in one bout, its defender is the durak.")),
    Twist.SWAP: Blurb(N_("Fair trade"), N_("The lowest trump may be exchanged for the turned-up card.")),
    Twist.NAMED_TRUMP: Blurb(N_("Hidden bottom"), N_("Trumps are named, and no card is turned up.")),
    Twist.CHEATING: Blurb(N_("Sleight of paw"), N_("She slips in false cards. Catch one, or cheat her back.")),
}
ROADS = (
    Blurb(N_("The village lane"), N_("Eight stages, three lives, and Koschei at the end.")),
    Blurb(N_("The forest track"), N_("Every rival plays one level better.")),
    Blurb(N_("The marsh path"), N_("Better rivals, and each boss has one more charm.")),
    Blurb(N_("The mountain pass"), N_("All of that, and you carry only three charms.")),
    Blurb(N_("The thrice-ninth road"), N_("All of that, and every rival has a charm.")),
)
_FEATS = {
    Feat.FIRST_WIN: Blurb(N_("Not the fool"), N_("Win a stage.")),
    Feat.UNTOUCHED: Blurb(N_("Untouched"), N_("Win without taking once.")),
    Feat.WALL: Blurb(N_("Stone wall"), N_("Beat off five cards in one bout.")),
    Feat.GENEROUS: Blurb(N_("Generous soul"), N_("Make a rival take five of your cards.")),
    Feat.ON_FIRE: Blurb(N_("On fire"), N_("Reach a multiplier of {number}.")),
    Feat.EPAULETTES: Blurb(N_("Promotion"), N_("Pin epaulettes on a rival.")),
    Feat.EMPTY_HANDED: Blurb(N_("Bare hands"), N_("Win from a deal with no trump.")),
    Feat.COMEBACK: Blurb(N_("Comeback"), N_("Win after holding {number} cards.")),
    Feat.BIG_GAME: Blurb(N_("Big game"), N_("Win a game with {number} points.")),
    Feat.BIG_RUN: Blurb(N_("Half the kingdom"), N_("Score {number} in one run.")),
    Feat.BABUSHKA: Blurb(N_("Sorry, Babushka"), N_("Beat the first boss.")),
    Feat.YAGA: Blurb(N_("Out of the oven"), N_("Beat Yaga.")),
    Feat.KOSCHEI: Blurb(N_("Not so deathless"), N_("Beat Koschei.")),
    Feat.DAREDEVIL: Blurb(N_("Daredevil"), N_("Win the harder side of every fork.")),
    Feat.BY_A_THREAD: Blurb(N_("By a thread"), N_("Clear a road on your last life.")),
    Feat.FLAWLESS: Blurb(N_("Flawless"), N_("Clear a road without losing a life.")),
    Feat.THIRD_ROAD: Blurb(N_("Dry feet"), N_("Clear the third road.")),
    Feat.LAST_ROAD: Blurb(N_("Hero of the tale"), N_("Clear the fifth road.")),
    Feat.DAILY: Blurb(N_("Daily bread"), N_("Finish a daily run.")),
    Feat.WEEK: Blurb(N_("Seven Fridays"), N_("Play the daily run seven days in a row.")),
}
# fmt: on
_FEAT_NUMBERS = {
    Feat.ON_FIRE: MOST_MULTIPLIER,
    Feat.COMEBACK: feats.BIG_HAND,
    Feat.BIG_GAME: feats.BIG_GAME,
    Feat.BIG_RUN: feats.BIG_RUN,
}
_MERITS = {
    Merit.COVER: N_("Plain cover"),
    Merit.TRUMP_COVER: N_("Trump cover"),
    Merit.NARROW: N_("Close shave"),
    Merit.TRANSFER: N_("Passed on"),
    Merit.CATCH: N_("Cheat caught"),
    Merit.BEATEN_OFF: N_("Beaten off"),
    Merit.UNLOADED: N_("Unloaded"),
    Merit.ESCAPE: N_("Escape"),
    Merit.FIRST_OUT: N_("First out"),
    Merit.SWIFT: N_("Bouts to spare"),
    Merit.TRUMPS_LEFT: N_("The durak's trumps"),
    Merit.EPAULETTES: N_("Epaulettes"),
}


def figure(_: Language, number: int) -> str:
    return f"{number:,}".replace(",", _.pgettext("between thousands", ","))


def charm_blurb(_: Language, charm: Charm) -> Blurb:
    name, line = _CHARMS[charm]
    return Blurb(_(name), _(line).format(points=BONUSES.get(charm, HEAD_START)))


def feat_blurb(_: Language, feat: Feat) -> Blurb:
    name, line = _FEATS[feat]
    return Blurb(_(name), _(line).format(number=figure(_, _FEAT_NUMBERS.get(feat, 0))))


def in_a_line(_: Language, blurb: Blurb) -> str:
    return _("{name}: {words}").format(name=blurb.name, words=blurb.line)


def award_name(_: Language, award: Award) -> str:
    return _(_CHARMS[award.charm].name if award.charm else _MERITS[award.merit])
