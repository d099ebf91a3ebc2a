from itertools import product

from engine.rules import CHOICES, PRESETS, Rules
from game.scenes.setup import seating
from net.protocol.table import Settings

ALL_RULES = [Rules(deck=deck, teams=teams) for deck, teams in product(CHOICES["deck"], (0, 1))]


def test_no_choice_of_rules_is_impossible_or_unseats_anyone():
    for seats, rules in product(seating.SEAT_COUNTS, ALL_RULES):
        settings = seating.with_rules(Settings(seats=seats), rules)
        assert settings.seats in settings.rules.seat_counts
        assert settings.seats >= seats
        if seats in rules.seat_counts:
            assert (settings.seats, settings.rules) == (seats, rules)


def test_a_seventh_seat_brings_the_big_deck_and_takes_it_away_again():
    crowd = seating.with_seats(Settings(seats=4), 7)
    assert (crowd.seats, crowd.rules.deck) == (7, 52)
    assert seating.with_seats(crowd, 4) == Settings(seats=4)


def test_teams_bar_odd_tables_and_people_bar_small_ones():
    assert seating.barred_seats(PRESETS["teams"], people=1) == {2, 3, 5, 7}
    assert seating.barred_seats(PRESETS["classic"], people=4) == {2, 3}
    assert seating.barred_decks(Settings(seats=5)) == {24}
