"""What an arcade game adds to its beats: points, charms that act, and faces that react.

All of it follows from public events, so a face never shows a hand.
"""

from collections.abc import Iterable, Sequence
from copy import replace

from assets.make.moods import Mood
from engine.arcade.acts import acts_at_the_deal, acts_of
from engine.arcade.score import Award, Standing
from engine.cards import Cards, Seat
from engine.charms import Charm
from engine.moves import Kind, Move
from engine.public import Public
from game.present.beats import Beat
from game.present.characters import lines_of
from net import Player, Stage, Table

_WORTH_A_WORD = 3  # cards taken

# For each seat, its character if a bot plays it.
type Cast = Sequence[int | None]


class Bank:
    """Each player's points from the earlier games of a match."""

    def __init__(self) -> None:
        self._points: dict[int, int] = {}

    def before_the_game(self, table: Table | None, player: Player) -> int:
        if table and table.stage is not Stage.LOBBY:  # afterwards the rows have this game's too
            self._points[player.id] = row.points if (row := table.score_of(player)) else 0
        return self._points.get(player.id, 0)


def face_up(public: Public) -> list[Cards]:
    """The cards that a charm has laid open, for as long as they are held."""
    held = public.rules.charms or ((),) * public.seats
    return [
        public.known[seat] & public.opening.known[seat] if Charm.SAUCER in held[seat - 1] else 0
        for seat in range(public.seats)
    ]


def with_deal(beats: list[Beat], public: Public, cast: Cast) -> list[Beat]:
    standing = Standing.at_the_deal(public)
    beats = [
        _scored(replace(beat, picture=replace(beat.picture, charms=public.rules.charms)), standing)
        for beat in beats
    ]
    last = replace(beats[-1], acts=tuple(acts_at_the_deal(public)))
    for seat, character in enumerate(cast):
        if character is not None:
            last = replace(last, seat=seat, line=lines_of(character).greets)
            break
    return [*beats[:-1], last]


def with_move(
    beats: list[Beat],
    before: Public,
    seat: Seat,
    move: Move,
    scores: tuple[Standing, Standing],
    cast: Cast,
) -> list[Beat]:
    """`scores` are before the move and after it."""
    earlier, later = scores
    acts = tuple(acts_of(before, seat, move))
    if move.kind is Kind.CATCH:  # the points must not give the verdict away
        return [
            *(_scored(beat, earlier) for beat in beats[:-1]),
            _scored(beats[-1], later, later.awards),
        ]
    if beats[-1].picture.bout == before.bouts:
        return [
            _scored(replace(beats[0], acts=acts), later, later.awards),
            *(_scored(beat, later) for beat in beats[1:]),
        ]
    # The cards earn as they land, and the bout as it is swept away.
    on_landing = [award for award in later.awards if award.card is not None]
    points = list(earlier.points)
    for award in on_landing:
        points[award.seat] += award.total
    landing = _scored(beats[0], replace(earlier, points=tuple(points)), on_landing)
    swept = _scored(beats[1], later, (award for award in later.awards if award.card is None))
    rest = [_scored(beat, later) for beat in beats[2:]]
    return [landing, _reacting(replace(swept, acts=acts, call=""), before, move, cast), *rest]


def _scored(beat: Beat, standing: Standing, awards: Iterable[Award] = ()) -> Beat:
    return replace(beat, picture=replace(beat.picture, standing=standing), awards=tuple(awards))


def _reacting(beat: Beat, before: Public, move: Move, cast: Cast) -> Beat:
    lead, defender = before.lead, before.defender
    cards = (before.table | move.mask).bit_count()
    if not (before.taking or move.kind is Kind.TAKE):
        was_hard = cards > _WORTH_A_WORD
        return replace(beat, moods=((defender, Mood.GLAD), (lead, Mood.CROSS)) if was_hard else ())
    hurt = Mood.CROSS if cards > _WORTH_A_WORD + 1 else Mood.SAD
    beat = replace(beat, moods=((defender, hurt), (lead, Mood.GLAD)))
    taker, giver = cast[defender], cast[lead]
    if cards >= _WORTH_A_WORD and taker is not None:
        return replace(beat, seat=defender, line=lines_of(taker).grumbles)
    if cards >= _WORTH_A_WORD and giver is not None:
        return replace(beat, seat=lead, line=lines_of(giver).gloats)
    return beat
