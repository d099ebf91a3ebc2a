"""Each client checks the shuffle, and catches a host that cheats."""

from copy import replace
from hashlib import sha256

import pytest

from engine.deal import deal_game
from engine.record import read_record, write_record
from engine.rules import Rules
from net.client.client import Client
from net.client.events import Ended
from net.host.dealer import Dealer
from net.host.match import Match
from net.host.referee import Referee
from net.host.shuffling import Shuffling
from net.protocol import messages as m
from net.protocol.entries import Begun, Ledger
from net.protocol.fairness import Seal, Terms, commitment, seed_from
from net.protocol.framing import ProtocolError
from net.protocol.reasons import Verdict
from net.protocol.table import Player, Settings, Table


def test_the_hashes_are_the_documented_ones():
    host, guest = b"h" * 32, b"g" * 32
    assert commitment(host) == sha256(b"durak commit " + host).digest()
    assert seed_from((host, guest)) == sha256(b"durak seed " + host + guest).digest()


def test_everyone_verifies_an_honest_game_and_keeps_the_same_full_record(party):
    party = party(people=3, bots=1).start().play_on()
    endings = [party.ending(person) for person in party.people]
    assert {(ending.verdict, ending.keep) for ending in endings} == {(Verdict.VERIFIED, True)}
    records = [read_record(write_record(ending.record)) for ending in endings]
    assert len({(record.deal, record.moves, record.players) for record in records}) == 1
    assert [record.about.seat for record in records] == [0, 1, 2]


def stacked_deck(begun):
    return replace(begun, deal=deal_game(Rules(), 2, bytes(32), begun.deal.dealer))


def other_value(begun):
    values = (bytes(32), *begun.values[1:])
    return replace(begun, values=values, deal=begun.seal.terms.deal(seed_from(values)))


def other_commitment(begun):
    begun = other_value(begun)
    return replace(begun, seal=Seal(begun.seal.terms, tuple(map(commitment, begun.values))))


def two_cards_exchanged(begun):
    first, second, *rest = begun.deal.talon
    return replace(begun, deal=replace(begun.deal, talon=(second, first, *rest)))


def no_proof(begun):
    return replace(stacked_deck(begun), seal=None, values=None, marks=frozenset(m.Mark))


@pytest.mark.parametrize(
    "cheat", [stacked_deck, other_value, other_commitment, two_cards_exchanged, no_proof]
)
def test_a_host_that_deals_other_cards_is_caught(party, monkeypatch, cheat):
    honest = Dealer.advance
    monkeypatch.setattr(Dealer, "advance", lambda *a: (begun := honest(*a)) and cheat(begun))
    party = party(people=2).start().play_on()
    assert party.ending(party.people[1]).verdict is Verdict.FAILED


def test_a_host_that_shows_the_honest_deal_after_playing_another_is_caught(party, monkeypatch):
    honest, dealt = Dealer.advance, []

    def advance(dealer, now):
        if begun := honest(dealer, now):
            dealt.append(begun)
            *talon, trump = begun.deal.talon
            return replace(begun, deal=replace(begun.deal, talon=(*talon[::-1], trump)))
        return None

    def ending(match, players):
        [begun] = dealt
        return m.Ending(1, begun.deal.hands, begun.deal.talon, begun.values, players, frozenset())

    monkeypatch.setattr(Dealer, "advance", advance)
    monkeypatch.setattr(Match, "ending", ending)
    party = party(people=2).start().play_on()
    ended = party.ending(party.people[1])
    assert (ended.verdict, ended.keep) == (Verdict.FAILED, False)


def test_a_value_is_revealed_only_once_and_only_under_a_seal_that_holds_it():
    def committed():
        client = Client(Ledger(), lambda count: b"g" * count)
        client.receive(
            m.Welcome(1, Table(bytes(32), Settings(), (Player(1, "Anna", 0), None, None, None))), 0
        )
        _, [commit] = client.receive(m.Shuffle(b"h" * 32), 0)
        return client, commit.commitment

    def sealed(*commitments, game=1, players=(1, 2, 3, 4)):
        return m.Sealed(Seal(Terms(Rules(), 4, None, None, False, game, players), commitments))

    client, mine = committed()
    assert client.receive(sealed(b"h" * 32, mine), 0)[1] == [m.Reveal(b"g" * 32)]
    for victim, seal in [
        (client, sealed(b"h" * 32, mine)),
        (committed()[0], sealed(b"x" * 32, mine)),
        (committed()[0], sealed(b"h" * 32, b"x" * 32)),
        (committed()[0], sealed(b"h" * 32, mine, game=2)),
        (committed()[0], sealed(b"h" * 32, mine, players=(2, 1, 3, 4))),
    ]:
        with pytest.raises(ProtocolError):
            victim.receive(seal, 0)


def deal_instead(monkeypatch, change):
    """From now on the host deals `change(dealer, begun)`."""
    honest = Dealer.advance
    monkeypatch.setattr(
        Dealer,
        "advance",
        lambda dealer, now: (begun := honest(dealer, now)) and change(dealer, begun),
    )


def test_an_earlier_games_cards_cannot_be_dealt_again(party, monkeypatch):
    dealt = []
    deal_instead(
        monkeypatch, lambda _, begun: dealt.append(begun) or replace(dealt[0], game=begun.game)
    )
    monkeypatch.setattr(Dealer, "_new_round", lambda dealer, *a: alone(dealer, *a, len(dealt)))
    party = party(people=2).start().play_on().start().play_on()
    verdicts = [ended.verdict for ended in party.people[1].heard(Ended)]
    assert verdicts == [Verdict.VERIFIED, Verdict.FAILED]


def alone(dealer, terms, now, games, new_round=Dealer._new_round):
    """After the first game nobody is asked for a value, so their last one still stands."""
    return Shuffling(terms, bytes(32), [], now) if games else new_round(dealer, terms, now)


@pytest.mark.parametrize("other", [1, 2], ids=["with the guest", "with a bot"])
def test_seats_cannot_be_swapped_once_the_deal_is_known(party, monkeypatch, other):
    def swap(dealer, begun):
        seats = list(dealer._roster.table.seats)
        seats[0], seats[other] = seats[other], seats[0]
        dealer._roster.change(seats=tuple(seats))
        return begun

    deal_instead(monkeypatch, swap)
    party = party(people=2, bots=1).start().play_on()
    assert party.ending(party.people[1]).verdict is Verdict.FAILED


def guest_names_trumps(party):
    parties = (party(people=2, rules=Rules(named_trump=True), seed=n).start() for n in range(9))
    return next(each for each in parties if each.host.table.namer == 1)


def test_the_named_trump_cannot_be_replaced_after_the_shuffle(party, monkeypatch):
    def other_trump(_, begun):
        return replace(begun, deal=replace(begun.seal.terms, trump=3).deal(seed_from(begun.values)))

    deal_instead(monkeypatch, other_trump)
    party = guest_names_trumps(party).play_on()
    assert {party.ending(person).verdict for person in party.people} == {Verdict.FAILED}


def test_the_dealer_notices_a_trump_that_is_replaced_before_it(party, monkeypatch):
    party, honest = guest_names_trumps(party), Dealer.receive

    def mishear(dealer, player, message):
        honest(dealer, player, m.NameTrump(3) if isinstance(message, m.NameTrump) else message)

    monkeypatch.setattr(Dealer, "receive", mishear)
    assert party.play_on().ending(party.people[1]).verdict is Verdict.FAILED


def test_a_game_that_is_rewound_by_a_sync_is_not_verified(party, monkeypatch):
    party = party(people=2).start().play_on(8)
    monkeypatch.setattr(Referee, "mark", lambda *arguments: None)
    monkeypatch.setattr(Referee, "undo", lambda r, _: r.begin(Match(r.match.begun), fresh=False))
    party.host._send(m.Undo(0))
    ended = party.play_on().ending(party.people[1])
    assert (ended.verdict, ended.record.about.marks) == (Verdict.REWOUND, ("rewound",))


def test_a_stacked_deck_cannot_pass_as_recovered_while_the_host_is_the_same(party, monkeypatch):
    def recovered(dealer, begun):
        dealer._roster.change(branch=1)
        return Begun(begun.game, stacked_deck(begun).deal, marks=frozenset({m.Mark.RECOVERED}))

    deal_instead(monkeypatch, recovered)
    party = party(people=2).start().play_on()
    assert party.ending(party.people[1]).verdict is Verdict.FAILED
