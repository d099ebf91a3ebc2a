from game.store.archive import Entry, Person
from game.store.statistics import Result, Tally, form, people, statistics

ANNA, BORIS = Person("Anna", 0, None), Person("Boris", 4, None)
KOT, LISA, YAGA = (
    Person("Kot", 7, "casual"),
    Person("Lisa", 5, "casual"),
    Person("Yaga", 6, "master"),
)


def game(*players, durak, seat=0, epaulettes=0, marks=()):
    losers = None if durak is None else tuple(players.index(each) for each in durak)
    return Entry("", 0, players, seat, losers, epaulettes, marks)


OLDEST_FIRST = [
    game(ANNA, KOT, LISA, durak=[KOT], epaulettes=1),
    game(ANNA, YAGA, durak=[]),
    game(BORIS, ANNA, KOT, durak=[BORIS], seat=1),
    game(ANNA, BORIS, YAGA, durak=[ANNA], epaulettes=2),
    game(ANNA, YAGA, durak=[ANNA], marks=("undo",)),
    game(ANNA, KOT, durak=[KOT]),
    game(BORIS, KOT, durak=[BORIS], seat=None),
    game(ANNA, KOT, durak=None),
]
ENTRIES = OLDEST_FIRST[::-1]


def test_totals_count_only_finished_unaided_games_at_which_the_player_sat():
    total = statistics(ENTRIES, None, apart=False).total
    assert total == Tally(games=5, durak=1, draws=1, epaulettes=2, streak=1, best_streak=3)


def test_each_level_and_each_person_is_met_once_a_game():
    opponents = statistics(ENTRIES, None, apart=False).opponents
    rows = [(each.level or each.name, tally.games, tally.durak) for each, tally in opponents]
    assert rows == [("casual", 3, 0), ("master", 2, 1), ("Boris", 2, 1)]


def test_marked_games_are_counted_apart():
    assert statistics(ENTRIES, None, apart=True).results == [Result.DURAK]


def test_anyone_in_the_family_has_a_record_of_their_own():
    assert people(ENTRIES) == ["Anna", "Boris"]
    results = statistics(ENTRIES, "Boris", apart=False).results
    assert results == [Result.DURAK, Result.ESCAPED, Result.DURAK]


def test_a_person_named_like_a_bot_is_not_that_bot():
    assert statistics(ENTRIES, "Kot", apart=False).results == []


def test_form_follows_the_latest_games():
    points = form([Result.DURAK] * 30 + [Result.ESCAPED] * 15)
    assert (points[0], points[-1]) == ((0, 0), (1, 0.75))
    assert form([Result.DRAW]) == [(1, 1)]
    assert len(form([Result.DURAK] * 10_000)) <= 120
