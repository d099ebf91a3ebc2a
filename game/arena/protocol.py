"""The bot protocol: a JSON line with all that a seat may know, and a JSON line with its move."""

from copy import replace
from typing import Any

import msgspec

from engine.cards import (
    SUITS,
    Card,
    Cards,
    card_name,
    card_names,
    mask_of,
    parse_card,
    parse_cards,
    parse_suit,
)
from engine.hearsay import follow
from engine.moves import Move, parse_move
from engine.opening import Opening
from engine.public import Public, pairs
from engine.refusal import IllegalMoveError
from engine.rules import parse_rules
from engine.start import public_at
from engine.view import View

LONGEST_ANSWER = 10_000
LONGEST_REQUEST = 1_000_000


class _Start(msgspec.Struct):
    counts: tuple[int, ...]
    talon: int
    lead: int
    trump_card: str | None = None


class _Play(msgspec.Struct):
    seat: int
    move: str


class _Request(msgspec.Struct):
    """The keys that rebuild a `View`. The others follow from these."""

    seat: int
    hand: list[str]
    rules: str | dict[str, Any]
    trump: str
    start: _Start
    history: list[_Play]
    known: list[list[str]] = []
    discard: list[str] = []


class _Answer(msgspec.Struct):
    move: str


def write_request(view: View) -> bytes:
    public, opening = view.public, view.public.opening
    return msgspec.json.encode(
        {
            "seat": view.seat,
            "hand": card_names(view.hand),
            "legal": [str(move) for move in view.legal()],
            "rules": public.rules.stated(public.rules.options()),
            "trump": SUITS[public.trump],
            "start": _Start(opening.counts, opening.talon, opening.lead, _name(opening.trump_card)),
            "history": [_Play(seat, str(move)) for seat, move in public.log],
            "trump_card": _name(public.trump_card),
            "talon": public.talon,
            "counts": public.counts,
            "known": [card_names(cards) for cards in public.known],
            "discard": card_names(public.discard),
            "table": [(card_name(attack), _name(cover)) for attack, cover in pairs(public.plays)],
            "lead": public.lead,
            "defender": public.defender,
            "taking": public.taking,
        }
    )


def read_request(line: bytes) -> View:
    """The view that a request describes. Raises a `ValueError` that names any fault."""
    if len(line) > LONGEST_REQUEST:
        raise ValueError(f"a request is at most {LONGEST_REQUEST:,} bytes")
    request = _decode(line, _Request)
    start, seats = request.start, len(request.start.counts)
    plays = [(play.seat, parse_move(play.move)) for play in request.history]
    played = mask_of(card for _, move in plays for card in move.cards)
    opening = Opening(
        rules=parse_rules(request.rules),
        trump=parse_suit(request.trump),
        trump_card=None if start.trump_card is None else parse_card(start.trump_card),
        talon=start.talon,
        counts=start.counts,
        known=(0,) * seats,
        lead=start.lead,
        dealer=seats - 1,
        discard=parse_cards(request.discard) & ~played,
    )
    if not opening.talon:
        # The dealer's shown card, which some referees name here, is among the known cards.
        opening = replace(opening, trump_card=None)
    opening.check()
    public = public_at(opening)
    for seat, move in plays:
        follow(public, seat, move)
    for seat, names in enumerate(request.known[:seats]):
        seen_at_the_start = parse_cards(names) & public.hidden
        public.known[seat] |= seen_at_the_start
        public.hidden ^= seen_at_the_start
    return _view(public, request.seat, parse_cards(request.hand))


def write_answer(move: Move) -> bytes:
    return msgspec.json.encode(_Answer(str(move)))


def read_answer(line: bytes, view: View) -> Move:
    """The legal move that an answer names. Raises a `ValueError` that names any fault."""
    move = parse_move(_decode(line, _Answer).move)
    if reason := view.refusal(move):
        raise IllegalMoveError(view.seat, move, reason)
    return move


def _view(public: Public, seat: int, hand: Cards) -> View:
    if seat not in range(public.seats):
        raise ValueError(f"there is no seat {seat}")
    overfull = any(
        known.bit_count() > count for known, count in zip(public.known, public.counts, strict=True)
    )
    if overfull or hand != public.held(seat, hand) or hand.bit_count() != public.counts[seat]:
        raise ValueError("the hands do not agree with the history")
    view = View(public, seat, hand)
    if not view.legal():
        raise ValueError(f"seat {seat} has no move")
    return view


def _decode[T](line: bytes, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(line.decode("utf-8-sig"), type=kind)
    except (msgspec.DecodeError, RecursionError) as error:
        raise ValueError(str(error)) from None


def _name(card: Card | None) -> str | None:
    return None if card is None else card_name(card)
