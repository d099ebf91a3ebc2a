"""What a face does with each mood. Every part is given its calm drawing, to keep or replace."""

from enum import StrEnum, auto

from assets.make.palette import BLUSH, DARK_RED, LACQUER, SKY, WHITE
from assets.make.svg import box, inked, line, mirrored, put, shape


class Mood(StrEnum):
    CALM = auto()
    GLAD = auto()
    SAD = auto()
    CROSS = auto()

    def eyes(self, calm: str, x: float, y: float, colour: str = LACQUER) -> str:
        """They are `x` either side of the middle."""
        if self is Mood.GLAD:
            return mirrored(put(line("M-4.6 2Q0-5.5 4.6 2", colour, 2.4), x, y))
        tear = put(inked("M0 0C4 6 4 10 0 10C-4 10-4 6 0 0Z", SKY, 0.8), x + 3, y + 4)
        return calm + (tear if self is Mood.SAD else "")

    def brows(self, calm: str, x: float, y: float, colour: str = LACQUER) -> str:
        if self in (Mood.CALM, Mood.GLAD):
            return calm
        slant, width = (20, 2.2) if self is Mood.SAD else (-26, 3.2)
        return mirrored(put(line("M-6 0H6", colour, width), x, y + 2 * (slant < 0), turn=slant))

    def mouth(self, calm: str, y: float, size: float = 1) -> str:
        laugh = (
            inked("M-11-3Q0 0 11-3Q9 10 0 10Q-9 10-11-3Z", DARK_RED, 1.1)
            + shape("M-9.6-2Q0 .6 9.6-2L8.6 1.4Q0 3.4-8.6 1.4Z", WHITE)
            + shape("M-5 8Q0 3.6 5 8Q0 10.6-5 8Z", BLUSH)
        )
        drawn = {
            Mood.GLAD: laugh,
            Mood.SAD: inked("M-7 5Q0-5 7 5Q0 1.6-7 5Z", DARK_RED, 1.3),
            Mood.CROSS: inked(box(-9, -2, 18, 7.5, 3), WHITE, 1.3)
            + line("M-4-2v7M0-2v7M4-2v7M-9 1.8H9", width=0.8),
        }
        return put(drawn[self], 0, y, size) if self in drawn else calm
