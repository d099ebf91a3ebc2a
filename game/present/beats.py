"""Spreads a deal or a move over time, so that the last cover, the sweep and each draw are seen."""

from collections.abc import Iterator, Sequence
from copy import replace
from dataclasses import dataclass

from assets.make.moods import Mood
from engine.arcade.acts import Act
from engine.arcade.score import Award
from engine.cards import Card, Cards, Seat, each, suit_of
from engine.cheating import Watched
from engine.evening import DrawRound, cutter
from engine.moves import Kind, Move
from engine.public import LAYING, Public, pairs
from game.present.language import N_
from game.present.names import SoundName
from game.present.picture import LONGEST_NOSE, Duty, Picture, deck_picture, picture_of

# How long each picture is held, in seconds.
MOVE = 0.22
BEFORE_SWEEP = 0.75
BEFORE_SWEEP_ON_DONE = 0.55
SWEEP = 0.4
DRAW = 0.085
GOING_OUT = 0.7
GATHER = 0.45
DEALING = 1.3  # all the cards together
TURN_UP = 0.45
DRAWN_FOR_DEALER = 1.3
CUT = 0.4
ACCUSING = 1.1
NOSE_GROWS = 0.28
EXCUSE = 1.5

_CALLS = {
    Kind.TRANSFER: N_("Passed on!"),
    Kind.SHOW: N_("I have the trump!"),
    Kind.SWAP: N_("Swapped!"),
    Kind.DECLINE: N_("After you"),
}
_ACCUSATIONS = (N_("Cheat!"), N_("What is that?"), N_("Hold on!"))
_EXCUSES = (
    N_("It fell out of my sleeve!"),
    N_("In my village that counts."),
    N_("I left my glasses at home."),
    N_("The cat put it there."),
    N_("I was only testing you."),
    N_("It looked right in this light."),
    N_("I have never seen that card before."),
)
_PROTESTS = (N_("Me? How dare you!"), N_("I shall want an apology."), N_("Look again."))
_SOUNDS: dict[Kind, SoundName] = {
    Kind.ATTACK: "place",
    Kind.COVER: "cover",
    Kind.TAKE: "pick",
    Kind.TRANSFER: "place",
    Kind.SHOW: "flip",
    Kind.SWAP: "flip",
}


@dataclass(frozen=True, slots=True)
class Beat:
    picture: Picture
    seconds: float = 0.0
    sound: SoundName | None = None
    slam: Card | None = None  # a trump that lands hard
    seat: Seat | None = None  # who says `call`, or whose name is in `caption`
    call: str = ""  # untranslated, like the caption
    caption: str = ""
    cheer: tuple[Seat, ...] = ()  # the seats that have just gone out
    verdict: str = ""  # stamped across the table
    line: str = ""  # that `seat` says at more length than a call
    moods: tuple[tuple[Seat, Mood], ...] = ()
    # In the arcade.
    awards: tuple[Award, ...] = ()
    acts: tuple[Act, ...] = ()


def move_beats(
    before: Public,
    seat: Seat,
    move: Move,
    faces_before: Sequence[Cards],
    faces_after: Sequence[Cards],
    viewer: Seat | None = None,
) -> list[Beat]:
    """Everything that one legal move sets off."""
    after = before.copy()
    draws = after.advance(seat, move)
    start = picture_of(before, faces_before, viewer)
    end = picture_of(after, faces_after, viewer)
    if move.kind is Kind.CATCH:
        return _catch_beats(before, seat, move.cards[0], start, end)
    is_trump = move.kind is Kind.COVER and suit_of(move.cards[0]) == before.trump
    played = Beat(
        end,
        0.0 if move.kind is Kind.DONE else MOVE,
        "trump" if is_trump else _SOUNDS.get(move.kind),
        slam=move.cards[0] if is_trump else None,
        seat=seat,
        call=_CALLS.get(move.kind, ""),
    )
    if move.kind is Kind.SHOW:
        held_up = _with(end.faces, seat, end.faces[seat] | move.mask)
        return [
            replace(played, picture=replace(end, faces=held_up), seconds=BEFORE_SWEEP),
            Beat(end),
        ]
    if draws is None:
        beats = [played]
    else:
        laid = _laid(start, before, seat, move)
        pause = BEFORE_SWEEP_ON_DONE if move.kind is Kind.DONE else BEFORE_SWEEP
        beats = [
            replace(played, picture=laid, seconds=pause),
            _swept(laid, end, before.defender, after.discard),
        ]
        for drawer, count in draws:
            beats += _drawing(beats[-1].picture, end, drawer, count)
        beats.append(Beat(end))
    out = tuple(
        each
        for each in range(end.seats)
        if end.duties[each] is Duty.OUT and start.duties[each] is not Duty.OUT
    )
    if out:
        beats.append(Beat(end, GOING_OUT, "out", cheer=out))
    return beats


def deal_beats(public: Public, dealt: Picture) -> list[Beat]:
    """The deck is gathered, dealt one card at a time, and its trump turned up."""
    dealer = public.opening.dealer
    now = deck_picture(public.seats, public.rules.deck, dealt.teams, dealer)
    beats = [Beat(now, GATHER, "shuffle")]
    total = sum(dealt.counts)
    for number in range(total):
        now = _one_more(now, dealt, (dealer + 1 + number) % public.seats)
        beats.append(Beat(now, min(DRAW, DEALING / total), "deal" if number % 2 else None))
    # With no talon to turn up, the dealer shows the last card.
    faces = tuple(mine | known for mine, known in zip(dealt.faces, public.known, strict=True))
    shown = replace(dealt, faces=faces, duties=now.duties, awaited=())
    seconds = DRAWN_FOR_DEALER if any(public.known) else TURN_UP
    return [*beats, Beat(shown, seconds, "flip"), Beat(dealt)]


def ceremony_beats(public: Public, rounds: Sequence[DrawRound], cut: int) -> list[Beat]:
    """The draw for the first dealer, and the cut."""
    dealer, deck = public.opening.dealer, public.rules.deck
    whole = deck_picture(public.seats, deck, public.rules.teams)
    chosen = deck_picture(public.seats, deck, public.rules.teams, dealer)
    beats = [Beat(whole, MOVE)]
    for drawn in rounds:
        cards = dict(drawn)
        faces = tuple(1 << cards[seat] if seat in cards else 0 for seat in range(public.seats))
        last = drawn is rounds[-1]
        picture = replace(
            chosen if last else whole,
            counts=tuple(face.bit_count() for face in faces),
            faces=faces,
            talon=deck - len(drawn),
        )
        caption = N_("The lowest card deals: {name}") if last else N_("A tie: draw again")
        beats.append(Beat(picture, DRAWN_FOR_DEALER, "flip", seat=dealer, caption=caption))
    cutting = Beat(chosen, CUT, seat=cutter(dealer, public.seats), caption=N_("The cut: {name}"))
    return [*beats, cutting, replace(cutting, picture=replace(chosen, cut=cut), sound="pick")]


def _catch_beats(
    before: Public, seat: Seat, card: Card, start: Picture, end: Picture
) -> list[Beat]:
    """The card is held up in silence. Then a cheat's nose grows, and they have an excuse."""
    assert isinstance(before, Watched)
    owner, held_up = before.owner(card), replace(start, accused=card, awaited=(), room=None)

    def one_of(lines: tuple[str, ...]) -> str:
        return lines[(card + len(before.log)) % len(lines)]

    accusing = Beat(held_up, ACCUSING, "whistle", seat=seat, line=one_of(_ACCUSATIONS))
    if not before.false >> card & 1:
        moods = (owner, Mood.CROSS), (seat, Mood.SAD)
        cleared = Beat(held_up, EXCUSE, "sink", seat=owner, line=one_of(_PROTESTS), moods=moods)
        return [accusing, replace(cleared, verdict=N_("Honest!")), Beat(end)]
    moods = (owner, Mood.SAD), (seat, Mood.GLAD)
    stamped = Beat(held_up, NOSE_GROWS, "trump", slam=card, verdict=N_("Caught!"), moods=moods)
    growing = [
        Beat(replace(held_up, noses=_with(start.noses, owner, length)), NOSE_GROWS, "boing")
        for length in range(start.noses[owner] + 1, LONGEST_NOSE + 1)
    ]
    shamed = replace(held_up, noses=end.noses)
    excuse = Beat(shamed, EXCUSE, "durak", seat=owner, line=one_of(_EXCUSES))
    return [accusing, stamped, *growing, excuse, Beat(end, SWEEP, "take")]


def _laid(start: Picture, before: Public, seat: Seat, move: Move) -> Picture:
    """The table after the move that closes the bout, before it is cleared."""
    duty = start.duties[seat]
    if move.kind is Kind.TAKE:
        duty = Duty.TAKES
    elif move.kind is Kind.DONE and seat != before.defender:  # who says it after a last look
        duty = Duty.DONE
    thrown = len(move.cards) if move.kind in LAYING else 0
    return replace(
        start,
        counts=_with(start.counts, seat, start.counts[seat] - len(move.cards)),
        faces=_with(start.faces, seat, start.faces[seat] & ~move.mask),
        duties=_with(start.duties, seat, duty),
        table=tuple(pairs((*before.plays, (seat, move)))),
        awaited=(),
        room=max(0, (start.room or 0) - thrown),
    )


def _swept(laid: Picture, end: Picture, defender: Seat, discard: Cards) -> Beat:
    cleared = replace(laid, table=(), room=None, discard=end.discard, bout=end.bout)
    if laid.duties[defender] is not Duty.TAKES:
        return Beat(cleared, SWEEP, "discard", seat=defender, call=N_("Beaten off!"))
    taken = sum(1 << card for pair in laid.table for card in pair if card is not None) & ~discard
    picture = replace(
        cleared,
        counts=_with(laid.counts, defender, laid.counts[defender] + taken.bit_count()),
        faces=_with(laid.faces, defender, laid.faces[defender] | taken & end.faces[defender]),
    )
    return Beat(picture, SWEEP, "take")


def _drawing(now: Picture, end: Picture, seat: Seat, count: int) -> Iterator[Beat]:
    for _ in range(count):
        now = _one_more(now, end, seat)
        yield Beat(now, DRAW, "deal")


def _one_more(now: Picture, end: Picture, seat: Seat) -> Picture:
    """The talon's top card goes to `seat`, face up if it is so in the `end`."""
    coming = end.faces[seat] & ~now.faces[seat]
    if now.trump_card is not None:
        turned_up = 1 << now.trump_card
        coming &= turned_up if now.talon == 1 else ~turned_up
    face = next((1 << card for card in each(coming)), 0)
    return replace(
        now,
        counts=_with(now.counts, seat, now.counts[seat] + 1),
        faces=_with(now.faces, seat, now.faces[seat] | face),
        talon=now.talon - 1,
        trump_card=now.trump_card if now.talon > 1 else None,
    )


def _with[T](values: tuple[T, ...], seat: Seat, value: T) -> tuple[T, ...]:
    return (*values[:seat], value, *values[seat + 1 :])
