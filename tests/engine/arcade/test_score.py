from engine.arcade.score import Merit, standing_of, standings
from tests.notation import position

SCORED = {"charms": [[], []]}


def awards(game):
    scores = standings(game.public)
    return [(each.seat, each.merit, each.total) for score in scores for each in score.awards]


def test_a_defence_pays_for_each_cover_and_then_for_the_bout():
    game = position("7S 7C 9D", "8S 6H AD", rules=SCORED)
    game.play("attack 7S 7C", "cover 7S 8S", "cover 7C 6H", "done")
    assert awards(game) == [
        (1, Merit.COVER, 20),
        (1, Merit.NARROW, 20),
        (1, Merit.TRUMP_COVER, 10),
        (1, Merit.BEATEN_OFF, 30),
    ]
    assert standing_of(game.public).multipliers == (1, 2)


def test_a_take_halves_the_multiplier_and_pays_the_attacker():
    game = position("7S 7C 9D", "8D 8C", rules={"charms": [[], ["balalaika"]]})
    game.play("attack 7S 7C", "take")
    assert awards(game) == [(0, Merit.UNLOADED, 40)]
    assert standing_of(game.public).multipliers == (2, 2)


def test_a_card_earns_only_the_first_time_that_it_is_played():
    game = position("7S AC KC", "8D 9D", "8C 9C", rules={"charms": [[], [], []]})
    game.play("attack 7S", "take", "done", "done", "attack 8C", "take", "done", "done")
    before = standing_of(game.public).points
    game.play("attack 7S", "take")
    while game.public.table:
        game.play("done")
    assert standing_of(game.public).points == before


def test_the_same_win_pays_less_for_coming_later():
    def win(bouts):
        game = position("7S", "8D 9D", rules=SCORED, bouts=bouts).play("attack 7S", "take")
        return standing_of(game.public).points[0]

    assert win(8) > win(12) > win(30) == win(40)
