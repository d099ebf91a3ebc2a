"""Each client checks the shuffle, and catches a host that cheats."""

from copy import replace
from hashlib import sha256

import pytest

from engine.deal import deal_game
from engine.record import read_record, write_record
from engine.rules import Rules
from net.fairness import Seal, Terms, commitment, seed_from
from net.player.client import Client
from net.reasons import Verdict
from net.room.dealer import Dealer
from net.room.match import Match
from net.saving.journal import Journal
from net.table import Settings, Table
from net.wire import messages as m
from net.wire.framing import ProtocolError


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
    return replace(begun, values=values, deal=begun.seal.terms.deal(seed_from(values), None))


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
        client = Client(Journal(None), lambda count: b"g" * count)
        client.receive(m.Welcome(1, Table(bytes(32), Settings(), (None,) * 4)), 0)
        _, [commit] = client.receive(m.Shuffle(b"h" * 32), 0)
        return client, commit.commitment

    def sealed(*commitments):
        return m.Sealed(Seal(Terms(Rules(), 4, None, None, False), commitments))

    client, mine = committed()
    assert client.receive(sealed(b"h" * 32, mine), 0)[1] == [m.Reveal(b"g" * 32)]
    for victim, seal in [
        (client, sealed(b"h" * 32, mine)),
        (committed()[0], sealed(b"x" * 32, mine)),
        (committed()[0], sealed(b"h" * 32, b"x" * 32)),
    ]:
        with pytest.raises(ProtocolError):
            victim.receive(seal, 0)
