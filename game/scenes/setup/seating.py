"""Changes to a table's settings that keep its seats, deck and teams possible together."""

from copy import replace

from engine.rules import CLASSIC, MAX_SEATS, MIN_SEATS, Rules
from net import Settings

SEAT_COUNTS = range(MIN_SEATS, MAX_SEATS + 1)


def with_rules(settings: Settings, rules: Rules) -> Settings:
    """Seats are added until teams are even, and the deck grows to deal them; none is lost."""
    seats = min(count for count in _possible(rules) if count >= settings.seats)
    while seats not in rules.seat_counts:
        rules = replace(rules, deck=36 if rules.deck == 24 else 52)
    return replace(settings, rules=rules, seats=seats)


def with_seats(settings: Settings, seats: int) -> Settings:
    """A deck that grew for a crowd shrinks again when the crowd does."""
    rules = settings.rules
    if seats <= CLASSIC.seat_counts[-1] < settings.seats:
        rules = replace(rules, deck=CLASSIC.deck)
    return with_rules(replace(settings, seats=seats), rules)


def barred_seats(rules: Rules, people: int) -> frozenset[int]:
    return frozenset(n for n in SEAT_COUNTS if n < people or n not in _possible(rules))


def barred_decks(settings: Settings) -> frozenset[int]:
    decks = (Rules(deck=24), Rules(deck=36))
    return frozenset(each.deck for each in decks if settings.seats not in each.seat_counts)


def _possible(rules: Rules) -> range:
    return replace(rules, deck=52).seat_counts
