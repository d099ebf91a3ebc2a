"""The table as it is seen: it plays beats in order and draws the picture that they have reached."""

import math
from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import replace
from dataclasses import dataclass, field
from typing import Any

from pygame import Rect, Surface

from assets.make.moods import Mood
from engine.cards import Card, Seat, each, suit_of
from engine.charms import Charm
from engine.moves import Move
from game.app import STEP, App
from game.art import pictures
from game.present.beats import Beat
from game.present.cues import Cue, Tone
from game.present.picture import Picture, Sitter
from game.present.touch import Point, Touch
from game.table import signs
from game.table.canvas import Canvas, Stamp, centred
from game.table.cardlook import CardLooks
from game.table.effects import Effects
from game.table.geometry import HAND_CARD, Geometry
from game.table.layout import SIGNS, arrange, lay_out
from game.table.markings import markings
from game.table.plates import plate
from game.table.scoreboard import Scoreboard, charm_places
from game.table.sprites import Sprites
from game.ui import decor, theme
from game.ui.i18n import _

_CALL_SECONDS, _EMOTE_SECONDS, _MOOD_SECONDS = 1.3, 3.0, 2.6
_HIT_STOP = 0.1  # a big moment holds everything still for this long
_BIG_MOMENT = 60  # points for a bout or an escape, before the multiplier
_LANDING_SECONDS = 0.16
_HURRY = 0.6  # how much faster beats go for each move that is waiting
_MOST_MOVES_BEHIND = 12
_FIRST_COURT = 36
_PANELS = {
    Tone.TASK: signs.GOLD,
    Tone.WAIT: signs.SHADE,
    Tone.FAULT: signs.RED,
    Tone.ADVICE: signs.PAPER,
    Tone.TIP: signs.DARK,
}


@dataclass(frozen=True, slots=True)
class Dressing:
    """All that is shown besides the picture."""

    sitters: Sequence[Sitter]
    touch: Touch = Touch()  # noqa: RUF009 (it is frozen)
    advice: Move | None = None
    cue: Cue = Cue()  # noqa: RUF009
    clocks: Mapping[Seat, int] = field(default_factory=dict)


class Board:
    """Call `resize` before the first `update` or `draw`."""

    def __init__(
        self, app: App, picture: Picture, sitters: Sequence[Sitter], viewer: Seat | None
    ) -> None:
        self.app = app
        self.beat = Beat(picture)
        self.dressing = Dressing(sitters)
        self.geometry = Geometry((0, 0, *app.size), picture.seats, viewer)
        self.sprites = Sprites()
        self.effects = Effects()
        self.scoreboard = Scoreboard()
        self.hand: list[Card] = []  # the bottom seat's faces, from left to right
        self.dirty = True
        self._arrived: list[Card] = []
        self._moves: deque[deque[Beat]] = deque()
        self._held_for = self._frozen_for = 0.0
        self._moods: dict[Seat, tuple[Mood, float]] = {}  # each with the time that it has left
        self._unpainted: list[Card] = []
        self._looks = CardLooks(decor.card_style(app.settings), 0)

    @property
    def picture(self) -> Picture:
        return self.beat.picture

    @property
    def caught_up(self) -> bool:
        """Whether the last beat has been reached."""
        return not self._moves

    @property
    def at_rest(self) -> bool:
        is_still = self.scoreboard.at_rest and not self.sprites.moving
        return self.caught_up and self._held_for <= 0 and is_still

    def resize(self, area: Rect | None = None) -> None:
        """Fill `area`, or the window, and paint everything at the next draw."""
        area = area or Rect((0, 0), self.app.size)
        self.geometry = replace(self.geometry, box=(area.x, area.y, area.width, area.height))
        style, height = decor.card_style(self.app.settings), round(HAND_CARD * self.geometry.unit)
        if (style, height) != (self._looks.style, self._looks.hand_height):
            self._looks = CardLooks(style, height)
            self._unpainted = list(range(_FIRST_COURT, 52))
            self.sprites.forget_images()
        self._canvas = Canvas(decor.cloth(self.app.size, self.app.settings.cloth), area)
        self.effects.clear()
        self.scoreboard.settle()
        self._arrange()
        self.sprites.settle()

    def show(self, picture: Picture, viewer: Seat | None) -> None:
        """Go straight to a picture, from that seat or a spectator's; the cards fly there."""
        self.geometry = replace(self.geometry, seats=picture.seats, viewer=viewer)
        self._moves.clear()
        self.scoreboard.standing = None
        self._begin(Beat(picture))
        self.scoreboard.settle()

    def play(self, beats: Iterable[Beat]) -> None:
        """Show one move's beats after those that are waiting."""
        if len(self._moves) >= _MOST_MOVES_BEHIND:
            self.skip()
        self._moves.append(deque(beats))

    def skip(self) -> None:
        if self._moves:
            self.show(self._moves[-1][-1].picture, self.geometry.viewer)

    def dress(self, **changes: Any) -> None:
        """Change fields of the `Dressing`."""
        old, self.dressing = self.dressing, replace(self.dressing, **changes)
        if (old.touch, old.advice) != (self.dressing.touch, self.dressing.advice):
            self._arrange()
        self.dirty |= old != self.dressing

    def say(self, seat: Seat, words: str, emote: int | None = None) -> None:
        """A bubble beside the seat, with one of the emotes' pictures if one is given."""
        unit = self.geometry.unit
        x, y = self._bubble_place(seat)
        seconds = _CALL_SECONDS if emote is None else _EMOTE_SECONDS
        bubble = signs.pill(words, signs.PAPER, 22, unit, widest=200)
        self.effects.bubble(bubble, (x, y), seconds)
        if emote is not None:
            face = pictures.emote(emote, round(64 * unit))
            self.effects.bubble(face, (x, y - 50 * unit), seconds)

    def charm_at(self, point: Point) -> Charm | None:
        places = charm_places(self.picture, self.geometry)
        return next(
            (act[1] for act, at, size in places if math.dist(at, point) < size * 0.55), None
        )

    def update(self, dt: float) -> bool:
        """Let time pass; true if it needs drawing."""
        settings = self.app.settings
        dt *= settings.animation_speed
        if self._frozen_for > 0:
            self._frozen_for -= dt
            return self.dirty
        if self.picture.charms:
            self._update_flair(dt)
        self._held_for -= dt * (1 + _HURRY * max(0, len(self._moves) - 1))
        if self._held_for <= 0 and self._moves:
            beat = self._moves[0].popleft()
            if not self._moves[0]:
                self._moves.popleft()
            self._begin(beat)
        self.dirty |= self.sprites.update(dt) | self.effects.update(dt) | self.sprites.behind
        if settings.reduced_motion:
            self.sprites.settle()
        if self._unpainted and not self.dirty and self.picture.trump is not None:
            # A court takes longer to paint than a frame lasts, so it is done while nothing moves.
            card = self._unpainted.pop()
            self._looks.face(card, suit_of(card) == self.picture.trump)
        return self.dirty

    def draw(self, surface: Surface, alpha: float, extra: Iterable[Stamp] = ()) -> None:
        ago = (1 - alpha) * STEP * self.app.settings.animation_speed
        cards = self.sprites.stamps(self._looks, self.picture.trump, ago)
        effects = self.effects.stamps(self.geometry.unit)
        is_still = self.app.settings.reduced_motion
        score = self.scoreboard.stamps(self.picture, self.dressing.sitters, self.geometry, is_still)
        self._canvas.draw(surface, (*cards, *self._signs(), *effects, *score, *extra))
        self.dirty = False

    def _signs(self) -> Iterator[Stamp]:
        picture, geometry, dressing = self.picture, self.geometry, self.dressing
        for seat, sitter in enumerate(dressing.sitters[: picture.seats]):
            mood, _left = self._moods.get(seat, (Mood.CALM, 0))
            yield from plate(seat, sitter, picture, geometry, dressing.clocks.get(seat), mood)
        yield from markings(picture, dressing.touch, geometry, self._looks.style)
        words, tone = dressing.cue
        if self.beat.caption and self.beat.seat is not None:
            name = dressing.sitters[self.beat.seat].name
            words, tone = _(self.beat.caption).format(name=name), Tone.WAIT
        if words:
            line = signs.pill(words, _PANELS[tone], theme.BODY, geometry.unit, widest=820)
            yield centred(SIGNS, line, geometry.prompt)

    def _begin(self, beat: Beat) -> None:
        self.beat, self._held_for = beat, beat.seconds
        self._arrange()
        if beat.sound:
            self.app.audio.play(beat.sound)
        if beat.call and beat.seat is not None:
            self.say(beat.seat, _(beat.call))
        if beat.picture.charms:
            self._begin_flair(beat)
        if self.app.settings.reduced_motion:
            return
        for seat in beat.cheer:
            self.effects.confetti(self.geometry.stations[seat].avatar, 44, 400, 1.4)
        if beat.slam is not None:
            sprite = self.sprites[beat.slam]
            at, height = (sprite.pose.x, sprite.pose.y), sprite.pose.height
            sprite.height = height * 1.4
            self.effects.ring(at, height * 1.2, _LANDING_SECONDS)
            self.effects.confetti(at, 10, 420, 0.45, _LANDING_SECONDS)
            self.sprites.jolt(at, height * 2.4)

    def _begin_flair(self, beat: Beat) -> None:
        geometry, own = self.geometry, self.geometry.bottom
        if standing := beat.picture.standing:
            self.scoreboard.follow(standing, own)
        for act in beat.acts:
            self.scoreboard.flash(act)
        self._moods |= {seat: (mood, _MOOD_SECONDS) for seat, mood in beat.moods}
        if beat.line and beat.seat is not None:
            bubble = signs.pill(_(beat.line), signs.PAPER, 21, geometry.unit, widest=420)
            self.effects.bubble(bubble, self._bubble_place(beat.seat), _EMOTE_SECONDS)
        awards = [award for award in beat.awards if award.seat == own]
        for award in awards:
            pose = self.poses.get(-1 if award.card is None else award.card)
            self.scoreboard.count(
                award, (pose.x, pose.y - pose.height / 2) if pose else geometry.middle
            )
        earned = sum(award.points for award in awards if award.card is None and not award.charm)
        if earned >= _BIG_MOMENT and not self.app.settings.reduced_motion:
            self._frozen_for = _HIT_STOP
            self.app.audio.play("boom")
            self.sprites.jolt(geometry.middle, geometry.area.height * 0.55)
            self.effects.ring(geometry.middle, HAND_CARD * geometry.unit, 0)
            self.effects.confetti(geometry.middle, 22, 620, 0.7)

    def _update_flair(self, dt: float) -> None:
        moods = {seat: (mood, left - dt) for seat, (mood, left) in self._moods.items() if left > dt}
        self.dirty |= self.scoreboard.update(dt, self.geometry.unit) or len(moods) < len(
            self._moods
        )
        self._moods = moods

    def _arrange(self) -> None:
        picture, touch = self.picture, self.dressing.touch
        faces = picture.faces[self.geometry.bottom]
        self._arrived = [card for card in self._arrived if faces >> card & 1]
        self._arrived += [card for card in each(faces) if card not in self._arrived]
        self.hand = arrange(self._arrived, picture.trump, self.app.settings.hand_order)
        self.poses = lay_out(picture, self.hand, touch, self.dressing.advice, self.geometry)
        self.sprites.follow(self.poses)
        self.dirty = True

    def _bubble_place(self, seat: Seat) -> Point:
        station, unit = self.geometry.stations[seat], self.geometry.unit
        if seat == self.geometry.bottom:
            return station.avatar[0] + 10 * unit, station.avatar[1] - 66 * unit
        return station.fan[0], station.fan[1] + 4 * unit
