"""From one game to the next: the dealer, the lead, trumps, epaulettes and the tally."""

from copy import replace

import pytest

from engine.cards import SUIT_CARDS, rank_of
from engine.evening import Customs
from engine.rules import PRESETS, Rules
from net.client.events import Dealt
from net.protocol.reasons import Verdict
from net.protocol.table import Stage
from tests.notation import record

ANNA_WINS_BORIS_LOSES = ("0: attack 6S 6C", "1: take")


def last_deal(person):
    return person.heard(Dealt)[-1]


def after_boris_loses(party, **settings):
    party = party(people=3, **settings).rig(record("6S 6C", "7D 8D", ""))
    party.play(*ANNA_WINS_BORIS_LOSES)
    return party


def test_everyone_sees_the_same_draw_for_the_first_dealer_and_only_for_the_first(party):
    party = party(people=3).start()
    [ceremony] = {last_deal(person).ceremony for person in party.people}
    lowest, _ = min(ceremony.rounds[-1], key=lambda drawn: rank_of(drawn[1]))
    assert last_deal(party.host).public.opening.dealer == lowest
    assert last_deal(party.play_on().start().host).ceremony is None


@pytest.mark.parametrize(
    ("customs", "dealer", "lead"),
    [(Customs("winner", "left"), 2, 2), (Customs("durak", "right"), 1, 0)],
)
def test_the_next_dealer_and_lead_follow_the_customs(party, customs, dealer, lead):
    party = after_boris_loses(party, customs=customs).start()
    opening = last_deal(party.people[2]).public.opening
    assert (opening.dealer, opening.lead) == (dealer, lead)
    assert party.play_on().ending().verdict is Verdict.VERIFIED


def test_the_durak_is_tallied_and_wears_epaulettes_through_the_next_game(party):
    party = after_boris_loses(party).start()
    table = party.people[2].table
    assert [player.epaulettes for player in table.seats] == [0, 2, 0]
    assert [(s.name, s.games, s.durak) for s in table.tally] == [
        ("Anna", 1, 0),
        ("Boris", 1, 1),
        ("Clara", 1, 0),
    ]


def test_with_the_redeal_no_hand_has_five_of_a_suit(party):
    def longest_suit(redeal):
        rules, customs = Rules(deck=52), Customs(redeal=redeal)
        evenings = (party(people=8, rules=rules, customs=customs, seed=n) for n in range(6))
        hands = [person.view.hand for each in evenings for person in each.start().people]
        return max((hand & suit).bit_count() for hand in hands for suit in SUIT_CARDS)

    assert longest_suit(redeal=True) < 5 <= longest_suit(redeal=False)


def test_only_the_dealer_names_trumps_and_before_anyone_has_seen_a_card(party):
    party = party(people=2, rules=Rules(named_trump=True)).start()
    table = party.host.table
    dealer, other = party.people[table.namer], party.people[1 - table.namer]
    other.name_trump(1)
    party.wait(60)
    assert party.host.table.stage is Stage.NAMING
    assert not dealer.heard(Dealt)
    dealer.name_trump(3)
    party.wait()
    opening = last_deal(other).public.opening
    assert (opening.trump, opening.trump_card, opening.dealer) == (3, None, dealer.seat)
    assert party.play_on().ending(other).verdict is Verdict.VERIFIED


def test_between_games_people_come_and_go_and_the_rules_change(party):
    party = after_boris_loses(party)
    host, boris, _ = party.people
    boris.leave()
    host.configure(replace(host.table.settings, rules=PRESETS["teams"], seats=4))
    party.wait()
    dima = party.join("Dima")
    boris.join(host.address)
    party.wait()
    party.start().play_on()
    assert last_deal(dima).public.opening.rules.teams
    assert last_deal(dima).ceremony
    games = {score.name: score.games for score in boris.table.tally}
    assert games == {"Anna": 2, "Boris": 2, "Clara": 2, "Dima": 1}
