"""What happens around a game: the first dealer, how it ended, and who deals and leads next."""

from dataclasses import dataclass
from itertools import takewhile
from typing import Literal

from engine.cards import Card, Seat, each, rank_of
from engine.rules import Rules
lazy from engine.moves import TAKE
lazy from engine.public import Public, pairs
lazy from engine.shuffle import shuffled
lazy from engine.start import public_at

MAX_EPAULETTES = 2

type DrawRound = tuple[tuple[Seat, Card], ...]


@dataclass(frozen=True, slots=True)
class Customs:
    """A house's ways between games. They change no move, so records do not hold them."""

    next_dealer: Literal["winner", "durak"] = "winner"
    # "left" and "right" are the durak's: the seat on the right attacks the durak.
    next_lead: Literal["trump", "left", "right"] = "trump"
    redeal: bool = False


@dataclass(frozen=True, slots=True)
class Outcome:
    seats: int
    dealer: Seat
    durak: tuple[Seat, ...]  # the losing seat or team; empty for a draw
    finished: tuple[Seat, ...]  # the seats whose hands emptied for good, the winner first
    # The one seat that counts as the durak: of a team, its first live seat from the dealer's left.
    fool: Seat | None
    epaulettes: int  # worn by `fool` through the next game


def draw_for_dealer(rules: Rules, seats: int, seed: bytes) -> tuple[Seat, tuple[DrawRound, ...]]:
    """The first dealer, who drew the lowest card, and each round's cards: ties draw again."""
    drawing = list(range(seats))
    rounds: list[DrawRound] = []
    while len(drawing) > 1:
        deck = shuffled(each(rules.cards), seed, f"dealer {len(rounds)}")
        rounds.append(tuple(zip(drawing, deck, strict=False)))
        lowest = min(rank_of(card) for _, card in rounds[-1])
        drawing = [seat for seat, card in rounds[-1] if rank_of(card) == lowest]
    return drawing[0], tuple(rounds)


def cutter(dealer: Seat, seats: int) -> Seat:
    return (dealer - 1) % seats


def outcome(public: Public) -> Outcome:
    """How a finished game ended."""
    if public.durak is None:
        raise ValueError("the game is not over")
    dealer = public.opening.dealer
    from_left = [(dealer + step) % public.seats for step in range(1, public.seats + 1)]
    last_played = {seat: number for number, (seat, move) in enumerate(public.log) if move.laid}
    losers = [seat for seat in from_left if seat in public.durak]
    # Where there are no draws, a defender can be the durak with an empty hand.
    fool = next(
        (seat for seat in losers if public.counts[seat]), public.defender if losers else None
    )
    out = [seat for seat in from_left if not public.counts[seat] and seat != fool]
    out.sort(key=lambda seat: last_played.get(seat, -1))
    return Outcome(public.seats, dealer, public.durak, tuple(out), fool, _epaulettes(public))


def _epaulettes(end: Public) -> int:
    """The lowest cards, up to two, that ended the attack which the durak took last."""
    before = public_at(end.opening)
    for seat, move in end.log[:-1]:
        before.advance(seat, move)
    last_bout = (*before.plays, *end.log[-1:])
    if not any(move == TAKE and seat in (end.durak or ()) for seat, move in last_bout):
        return 0
    attacks = [card for card, _ in pairs(last_bout)][::-1][:MAX_EPAULETTES]
    return len(list(takewhile(lambda card: rank_of(card) == end.rules.lowest_rank, attacks)))


def next_dealer(customs: Customs, last: Outcome) -> Seat:
    if last.fool is None:
        return (last.dealer + 1) % last.seats
    return last.fool if customs.next_dealer == "durak" else last.finished[0]


def next_lead(customs: Customs, last: Outcome) -> Seat | None:
    """None leaves it to the lowest trump."""
    if last.fool is None or customs.next_lead == "trump":
        return None
    return (last.fool + (1 if customs.next_lead == "left" else -1)) % last.seats
