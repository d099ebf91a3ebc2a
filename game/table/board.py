"""A tableau in the window: its sprites, signs and effects."""

import math
from collections.abc import Iterable, Iterator, Sequence
from copy import replace

from pygame import Rect, Surface

from assets.make.moods import Mood
from engine.cards import Card, Seat, suit_of
from engine.charms import Charm
from game.app import STEP, App
from game.art import pictures
from game.present.beats import Beat
from game.present.names import SoundName
from game.present.picture import Picture, Sitter
from game.present.tableau import Tableau, Tone
from game.present.touch import Point
from game.table import signs
from game.table.canvas import Canvas, Stamp, centred
from game.table.cardlook import CardLooks
from game.table.effects import Effects
from game.table.geometry import HAND_CARD, Geometry
from game.table.layout import HELD, SIGNS, TABLE, lay_out
from game.table.markings import markings, tags
from game.table.plates import plate
from game.table.scoreboard import Scoreboard, charm_places
from game.table.sprites import Sprites
from game.ui import decor, theme
from game.ui.i18n import _

_CALL_SECONDS, _EMOTE_SECONDS, _MOOD_SECONDS = 1.3, 3.0, 2.6
_HIT_STOP = 0.1  # a big moment holds everything still for this long
_BIG_MOMENT = 60  # points for a bout or an escape, before the multiplier
_LANDING_SECONDS = 0.16
_VERDICT_SECONDS = 2.2
_FIRST_COURT = 36
_PANELS = {
    Tone.TASK: signs.GOLD,
    Tone.WAIT: signs.SHADE,
    Tone.FAULT: signs.RED,
    Tone.ADVICE: signs.PAPER,
    Tone.TIP: signs.DARK,
}


class Board(Tableau):
    """Call `resize` before the first `update` or `draw`."""

    def __init__(
        self, app: App, picture: Picture, sitters: Sequence[Sitter], viewer: Seat | None
    ) -> None:
        super().__init__(picture, sitters, viewer)
        self.app = app
        self.geometry = Geometry((0, 0, *app.size), picture.seats, viewer)
        self.sprites = Sprites()
        self.effects = Effects()
        self.scoreboard = Scoreboard()
        self._frozen_for = 0.0
        self._moods: dict[Seat, tuple[Mood, float]] = {}  # each with the time that it has left
        self._unpainted: list[Card] = []
        self._kept_plates: list[Stamp] = []
        self._plates_show: object = None
        self._looks = CardLooks(decor.card_style(app.settings), 0)

    @property
    def at_rest(self) -> bool:
        return super().at_rest and self.scoreboard.at_rest and not self.sprites.moving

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
        self._plates_show = None
        self.effects.clear()
        self.scoreboard.settle()
        self._arrange()
        self.sprites.settle()

    def show(self, picture: Picture, viewer: Seat | None) -> None:
        self.geometry = replace(self.geometry, seats=picture.seats, viewer=viewer)
        self.scoreboard.standing = None
        super().show(picture, viewer)
        self.scoreboard.settle()

    def sound(self, name: SoundName) -> None:
        self.app.audio.play(name)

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

    def card_at(self, point: Point, among: Iterable[Card]) -> Card | None:
        """The top one. A lifted card still counts as lying lower, or hovering would flicker."""
        poses = {card: pose for card in among if (pose := self.poses[card]).depth < HELD}
        under = (
            card
            for card, pose in poses.items()
            if pose.holds(point, below=pose.height / 3 * (pose.depth < TABLE))
        )
        return max(under, key=lambda card: poses[card].depth, default=None)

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
            self.dirty |= self.scoreboard.update(dt, self.geometry.unit)
        if self._moods:
            self._update_moods(dt)
        self.advance(dt)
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

    def _plates(self) -> Iterator[Stamp]:
        picture, geometry, dressing = self.picture, self.geometry, self.dressing
        for seat, sitter in enumerate(dressing.sitters[: picture.seats]):
            mood, _left = self._moods.get(seat, (Mood.CALM, 0))
            yield from plate(seat, sitter, picture, geometry, dressing.clocks.get(seat), mood)
        yield from markings(picture, dressing.touch, geometry, self._looks.style)

    def _signs(self) -> Iterator[Stamp]:
        geometry = self.geometry
        moods = [(seat, mood) for seat, (mood, _left) in self._moods.items()]
        # In most frames only cards move.
        if (shown := (self.picture, self.dressing, geometry, moods)) != self._plates_show:
            self._plates_show, self._kept_plates = shown, list(self._plates())
        yield from self._kept_plates
        yield from tags(self.dressing.touch, self.poses, geometry.unit)
        words, tone = self.cue(_)
        if words:
            line = signs.pill(words, _PANELS[tone], theme.BODY, geometry.unit, widest=820)
            yield centred(SIGNS, line, geometry.prompt)

    def _begin(self, beat: Beat) -> None:
        super()._begin(beat)
        unit, (x, y) = self.geometry.unit, self.geometry.middle
        self._moods |= {seat: (mood, _MOOD_SECONDS) for seat, mood in beat.moods}
        if beat.line and beat.seat is not None:
            bubble = signs.pill(_(beat.line), signs.PAPER, 21, unit, widest=420)
            x_of_seat, y_of_seat = self._bubble_place(beat.seat)
            inside = min(max(x_of_seat, bubble.width / 2), self.app.size[0] - bubble.width / 2)
            self.effects.bubble(bubble, (inside, y_of_seat), _EMOTE_SECONDS)
        if beat.verdict:
            seal = signs.seal(_(beat.verdict), beat.slam is not None, unit)
            self.effects.bubble(seal, (x, y + 118 * unit), _VERDICT_SECONDS)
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

    def _update_moods(self, dt: float) -> None:
        moods = {seat: (mood, left - dt) for seat, (mood, left) in self._moods.items() if left > dt}
        self.dirty |= len(moods) < len(self._moods)
        self._moods = moods

    def _arrange(self) -> None:
        self.order, dressing = self.app.settings.hand_order, self.dressing
        super()._arrange()
        touch, advice = dressing.touch, dressing.advice
        self.poses = lay_out(self.picture, self.hand, touch, advice, self.geometry)
        self.sprites.follow(self.poses)

    def _bubble_place(self, seat: Seat) -> Point:
        station, unit = self.geometry.stations[seat], self.geometry.unit
        if seat == self.geometry.bottom:
            rise = 118 if self.picture.charms else 66  # above the score
            return station.avatar[0] + 10 * unit, station.avatar[1] - rise * unit
        return station.fan[0], station.fan[1] + 4 * unit
