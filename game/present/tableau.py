"""What one seat is being shown: it plays beats in order, and has the picture that they reach."""

import math
from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any, NamedTuple

from engine.cards import Card, Seat
from engine.moves import Move
from game.present.beats import Beat
from game.present.hands import refilled
from game.present.language import Language
from game.present.names import SoundName
from game.present.picture import Picture, Sitter
from game.present.touch import Touch
from game.store.settings import HandOrder

_HURRY = 0.6  # how much faster beats go for each move that is waiting
_MOST_MOVES_BEHIND = 12


class Tone(Enum):
    TASK = auto()
    WAIT = auto()
    FAULT = auto()
    ADVICE = auto()
    TIP = auto()


class Cue(NamedTuple):
    """The line above the hand."""

    words: str = ""
    tone: Tone = Tone.WAIT


@dataclass(frozen=True, slots=True)
class Dressing:
    """All that is shown besides the picture."""

    sitters: Sequence[Sitter]
    touch: Touch = Touch()  # noqa: RUF009 (it is frozen)
    advice: Move | None = None
    cue: Cue = Cue()  # noqa: RUF009
    clocks: Mapping[Seat, int] = field(default_factory=dict)


class Tableau:
    """The window draws one, and a phone is sent one."""

    def __init__(self, picture: Picture, sitters: Sequence[Sitter], viewer: Seat | None) -> None:
        self.beat, self.viewer = Beat(picture), viewer
        self.dressing = Dressing(sitters)
        self.hand: list[Card] = []  # the bottom seat's faces, from left to right
        self.order: HandOrder = "rank"
        self.dirty = True
        self._moves: deque[deque[Beat]] = deque()
        self._held_for = 0.0
        self._sorted_by: object = None

    @property
    def picture(self) -> Picture:
        return self.beat.picture

    @property
    def caught_up(self) -> bool:
        """Whether the last beat has been reached."""
        return not self._moves

    @property
    def at_rest(self) -> bool:
        return self.caught_up and self._held_for <= 0

    @property
    def next_beat_in(self) -> float:
        return max(0.0, self._held_for) / self._haste if self._moves else math.inf

    @property
    def _haste(self) -> float:
        return 1 + _HURRY * max(0, len(self._moves) - 1)

    def cue(self, _: Language) -> Cue:
        """A beat's caption comes first."""
        beat = self.beat
        if beat.caption and beat.seat is not None:
            return Cue(_(beat.caption).format(name=self.dressing.sitters[beat.seat].name))
        return self.dressing.cue

    def show(self, picture: Picture, viewer: Seat | None) -> None:
        """Go straight to a picture, from that seat or a spectator's; the cards fly there."""
        self.viewer = viewer
        self._moves.clear()
        self._begin(Beat(picture))

    def play(self, beats: Iterable[Beat]) -> None:
        """Show one move's beats after those that are waiting."""
        if len(self._moves) >= _MOST_MOVES_BEHIND:
            self.skip()
        self._moves.append(deque(beats))

    def skip(self) -> None:
        if self._moves:
            self.show(self._moves[-1][-1].picture, self.viewer)

    def advance(self, dt: float) -> None:
        self._held_for -= dt * self._haste
        if self._held_for <= 0 and self._moves:
            beat = self._moves[0].popleft()
            if not self._moves[0]:
                self._moves.popleft()
            self._begin(beat)

    def dress(self, **changes: Any) -> None:
        """Change fields of the `Dressing`."""
        old, self.dressing = self.dressing, replace(self.dressing, **changes)
        if (old.touch, old.advice) != (self.dressing.touch, self.dressing.advice):
            self._arrange()
        self.dirty |= old != self.dressing

    def move_cards(self, cards: Sequence[Card], before: Card | None) -> None:
        """Within the hand: to the left of another card, or to the right end."""
        rest = [card for card in self.hand if card not in cards]
        place = rest.index(before) if before in rest else len(rest)
        self.hand = [*rest[:place], *(card for card in self.hand if card in cards), *rest[place:]]
        self._arrange()

    def sound(self, name: SoundName) -> None:
        raise NotImplementedError

    def _begin(self, beat: Beat) -> None:
        self.beat, self._held_for = beat, beat.seconds
        self._arrange()
        if beat.sound:
            self.sound(beat.sound)

    def _arrange(self) -> None:
        picture, by = self.picture, (self.picture.trump, self.order)
        kept = self.hand if by == self._sorted_by or self.order == "dealt" else []
        self.hand, self._sorted_by = refilled(kept, picture.faces[self.viewer or 0], *by), by
        self.dirty = True
