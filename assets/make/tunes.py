"""Traditional Russian tunes, all in the public domain, as this project plays them.

A note is its name and then its length in quavers, if that is not one. Every bar has four quavers
and two chords.
"""

from collections.abc import Iterator
from typing import NamedTuple

_STEPS = dict(zip("CDEFGAB", (0, 2, 4, 5, 7, 9, 11), strict=True))
# The bass note, and then the chord.
CHORDS = {
    "Am": (45, 57, 60, 64), "Dm": (50, 57, 62, 65), "E": (40, 56, 59, 64), "E7": (40, 56, 59, 62),
    "C": (48, 55, 60, 64), "F": (41, 57, 60, 65), "G": (43, 55, 59, 62),
}  # fmt: skip


class Tune(NamedTuple):
    melody: str
    chords: str

    @property
    def quavers(self) -> int:
        return 2 * len(self.chords.split())

    def notes(self) -> Iterator[tuple[float, int, float]]:
        """Each one's start, MIDI number and length."""
        start = 0.0
        for word in self.melody.replace("|", " ").split():
            name, _, stated = word.partition(":")
            length = float(stated or 1)
            yield start, 12 * (int(name[-1]) + 1) + _STEPS[name[0]], length
            start += length


KALINKA = Tune(
    "D5:2 B4 C5 | D5:2 B4 C5 | D5:2 C5 B4 | A4:2 E5 E5 |"
    "D5:1.5 C5:.5 B4 C5 | D5:2 B4 C5 | D5:2 C5 B4 | A4:2 E5:2",
    "E7 E7 E7 E7 E7 E7 Am Am " * 2,
)
UNDER_THE_PINE = Tune(  # Kalinka's verse
    "C5 E5 D5 E5:.5 D5:.5 | C5:2 G4:2 | C5 E5 D5 E5:.5 D5:.5 | C5:2 G4:2 |"
    "A4:2 A4 B4 | D5 C5 B4 A4 | G4:2 G4:2 | G4:2 E5:2",
    "C G C C C G C C F F Dm Dm G G G C",
)
BIRCH = Tune(
    "E5 E5 E5 E5 | D5:2 C5 C5 | B4:2 A4:2 | E5 E5 G5 E5 | D5 D5 C5 C5 | B4:2 A4:2 |"
    + "B4:3 C5 | D5:2 C5 C5 | B4:2 A4:2 |" * 2,
    "Am Am Dm Am E Am Am C G Am E Am " + "E E Dm Am E Am " * 2,
)
PORCH = Tune(
    "G5:2 A5 F5 | G5 E5 C5 E5 | G5:2 A5 F5 | G5:2 G5 E5 |"
    "F5 F5 D5 F5 | E5 E5 C5 E5 | D5 D5 G4 G4 | C5:4",
    "C F C C C F C C G G C C G G C C",
)
BOATMEN = Tune(
    "C5 A4 D5:2 | A4:4 | C5 A4 D5:2 | A4:4 | C5:2 F5:2 | E5 F5:.5 E5:.5 D5:2 | C5 A4 D5:2 | A4:4",
    "Am Dm Am Am Am Dm Am Am F F C Dm Am Dm Am Am",
)
HEAVE = Tune(  # the boatmen's second strain
    "G5:1.5 G5:.5 G5:.5 F5:.5 E5:.5 D5:.5 | C5 G5 E5:2 |" * 2, "C G C C " * 2
)
CHEER = Tune("E5 G5 C6 G5 | A5:.5 G5:.5 F5 E5 D5 | G5 B5 C6:2", "C C F G G C")
LAMENT = Tune("E5:2 D5 C5 | B4:2 A4:2", "Am Dm E Am")
