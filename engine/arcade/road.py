"""The eight stages that a seed lays out: who waits at each, and with what twist."""

from collections.abc import Iterable
from hashlib import sha256
from typing import Final, NamedTuple

from engine.arcade import ROADS, STAGES
from engine.arcade.twists import BENDS, Twist
from engine.bots import LEVELS, Level
from engine.bots.characters import CHARACTERS
from engine.charms import MOST_CHARMS, SCORING, Charm, Charms
from engine.rules import CLASSIC, Rules
from engine.shuffle import shuffled

PURSE: Final = 1000  # for each stage reached and each road; the harder fork pays double

# Each road has all that makes the one before it hard, and this.
SHARPER_RIVALS, ARMED_BOSSES, FEWER_CHARMS, ARMED_RIVALS = range(2, ROADS + 1)

_FIRST_RIVALS: Final = ("Masha", "Vanya")
_CHEAT: Final = CHARACTERS.index("Lisa")  # She alone brings that twist.
_FORKS: Final = (1, 2, 4, 5)


class Encounter(NamedTuple):
    characters: tuple[int, ...]  # by seat, from the player's left; the first is the stage's own
    level: Level
    twists: tuple[Twist, ...]
    purse: int = 0
    # The first character's charms, for each win that it takes to pass.
    forms: tuple[Charms, ...] = ((),)
    is_boss: bool = False

    @property
    def seats(self) -> int:
        return len(self.characters) + 1

    def rules(self, own: Charms, wins: int) -> Rules:
        """With the player in seat 0, holding those charms."""
        rules = CLASSIC
        for twist in self.twists:
            rules = rules.changed(BENDS[twist].options)
        return rules.with_charms([own, self.forms[wins], *[()] * (self.seats - 2)])


def _boss(name: str, level: Level, twists: tuple[Twist, ...], *forms: Charms) -> Encounter:
    return Encounter((CHARACTERS.index(name),), level, twists, forms=forms, is_boss=True)


BOSSES: Final = frozendict({
    3: _boss("Babushka", "casual", (Twist.LOW_BEATS_ACE,), (Charm.PIKE,)),
    6: _boss("Yaga", "expert", (Twist.NAMED_TRUMP, Twist.PROUD_SPADES), (Charm.BOOMERANG,)),
    7: _boss(
        "Koschei", "master", (Twist.NO_DRAWS,),
        (Charm.SHIELD, Charm.MOUSE), (Charm.MIRROR, Charm.BOOTS),
    ),
})  # fmt: skip


def lot(seed: int, purpose: str) -> bytes:
    """Randomness that is the same on every computer."""
    return sha256(f"durak arcade {seed} {purpose}".encode()).digest()


def drawn[T](items: Iterable[T], randomness: bytes) -> list[T]:
    """The items in an order that follows from it."""
    listed = list(items)
    return [listed[place] for place in shuffled(range(len(listed)), randomness, "order")]


def lay_road(seed: int, road: int) -> tuple[tuple[Encounter, ...], ...]:
    """Each stage's one encounter, or at a fork the easier and then the harder."""
    bosses = {boss.characters[0] for boss in BOSSES.values()}
    first = CHARACTERS.index(drawn(_FIRST_RIVALS, lot(seed, "first"))[0])
    folk = [each for each in range(len(CHARACTERS)) if each not in bosses]
    rivals = iter(drawn((each for each in folk if each != first), lot(seed, "rivals")))
    twists = iter(
        drawn((each for each in Twist if each is not Twist.CHEATING), lot(seed, "twists"))
    )

    def side(harder: bool) -> Encounter:
        rival = next(rivals)
        twist = Twist.CHEATING if rival == _CHEAT else next(twists)
        extras = drawn((each for each in folk if each != rival), lot(seed, f"company {rival}"))
        characters = (rival, *extras[: BENDS[twist].seats - 2])
        return Encounter(characters, _sharper("casual", harder), (twist,))

    stages: dict[int, tuple[Encounter, ...]] = {
        0: (Encounter((first,), "novice", (Twist.SHORT_DECK,)),),
        **{stage: (side(False), side(True)) for stage in _FORKS},
        **{stage: (boss,) for stage, boss in BOSSES.items()},
    }
    return tuple(
        tuple(_on_road(each, seed, road, stage, fork) for fork, each in enumerate(stages[stage]))
        for stage in range(STAGES)
    )


def _on_road(encounter: Encounter, seed: int, road: int, stage: int, fork: int) -> Encounter:
    forms = encounter.forms
    if road >= (ARMED_BOSSES if encounter.is_boss else ARMED_RIVALS):
        useful = (charm for charm in Charm if charm not in SCORING.union(*forms))
        extra = drawn(useful, lot(seed, f"arms {stage} {fork}"))[0]
        forms = tuple((*charms, extra)[:MOST_CHARMS] for charms in forms)
    return encounter._replace(
        level=_sharper(encounter.level, road >= SHARPER_RIVALS),
        purse=PURSE * (stage + 1) * road * (1 + fork),
        forms=forms,
    )


def _sharper(level: Level, by: int) -> Level:
    return LEVELS[min(LEVELS.index(level) + by, len(LEVELS) - 1)]
