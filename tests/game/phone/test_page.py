"""The page in real Chromium, with a touch screen, at a real window's table."""

import pytest

from engine.cards import card_names
from engine.rules import PRESETS, Rules
from game.phone import visit
from net import Stage
from tests.game.phone.house import SIDEWAYS, SMALL, UPRIGHT

NAMES = ("Наташа", "Zoé", "Joe")


def dealt(house, *phones):
    house.sitting.session.start()
    house.until(lambda: all(len(phone.hand) == 6 for phone in phones))


def hand_of(house, name):
    """As the host's room has it."""
    room = house.sitting.session._place.role._room
    seat = [each.name for each in room.table.players].index(name)
    return set(card_names(room._referee.match.world.hand(seat)))


@pytest.mark.parametrize("preset", ["short", *PRESETS])
def test_three_phones_a_window_and_a_bot_play_a_whole_game(house, request, preset):
    if preset != "short" and not request.config.getoption("phone_games"):
        pytest.skip("each takes minutes: run with --phone-games")
    rules, sizes = PRESETS.get(preset, Rules(deck=24)), (UPRIGHT, SMALL, SIDEWAYS)
    if preset == "short":
        sizes = sizes[:1]
    house.host(seats=len(sizes) + 2 + rules.teams + (preset == "short"), rules=rules)
    phones = [
        house.phone(size, language).sit(name)
        for size, language, name in zip(sizes, ("ru", "fr", "en"), NAMES, strict=False)
    ]
    dealt(house, *phones)
    house.play_on(until=lambda: house.table.games)
    session = house.sitting.session
    assert {seat for seat, move in session.public.log if move.cards} >= {1, len(phones)}
    for phone, again in zip(phones, ("Ещё партию", "Rejouer", "Play again"), strict=False):
        phone.shows(again)
        phone.press(again)
    house.until(lambda: sum(each.ready for each in house.table.players) == len(phones))


def test_markup_stays_text_and_a_seat_outlasts_every_interruption(house, monkeypatch):
    monkeypatch.setattr(visit, "SILENCE", 3.5)
    name = "<img src=x>&amp;"
    phone = house.host(seats=2, away_wait=0).phone().sit(name)
    dealt(house, phone)
    hand = hand_of(house, name)
    assert phone.hand == hand
    assert (phone.page.inner_text("#me .name"), phone.page.locator("[src=x]").count()) == (name, 0)

    def is_back():
        house.until(lambda: phone.hand == hand and not phone.page.is_visible("#banner"))
        house.until(lambda: not house.table.players[1].away)

    phone.page.evaluate("localStorage.clear()")
    phone.page.reload()
    is_back()

    phone.context.set_offline(True)
    house.until(lambda: house.table.players[1].away)
    phone.shows("Reconnecting")
    phone.context.set_offline(False)
    is_back()

    screen = phone.context.new_cdp_session(phone.page)
    screen.send("Debugger.enable")
    screen.send("Debugger.pause")  # as a locked phone's page stops, with its connections open
    house.until(lambda: house.table.players[1].away)
    screen.send("Debugger.disable")
    is_back()

    house.sitting.close()
    phone.shows("Reconnecting")
    house.app.go.resume(house.until(house.app.launcher.saved)[0])
    house.until(lambda: house.table)
    is_back()


def test_of_two_tabs_with_one_token_the_newer_plays(house):
    first = house.host(seats=2).phone().sit("Zoé")
    second = house.phone(link=first.page.url)
    first.shows("open in another tab")
    second.shows("I am ready")
    first.press("Play here")
    second.shows("open in another tab")
    assert [each.name for each in house.table.everyone] == ["Anna", "Zoé"]


def test_a_typed_code_lets_a_phone_in_and_the_host_hands_its_lost_seat_back(house, monkeypatch):
    monkeypatch.setattr(visit, "SILENCE", 3.5)
    lost = house.host(seats=2, away_wait=0).phone().sit("Zoé")
    dealt(house, lost)
    lost.page.goto("about:blank")
    house.until(lambda: house.table.players[1].away)
    found = house.phone(link=f"http://{house.sitting.inviting.address}/")
    found.page.fill("#door input", house.sitting.inviting.phones.invitation.code)
    found.press("OK")
    found.press("I was playing as Zoé")
    house.until(lambda: "Give it back" in house.window.words)
    assert not found.hand
    house.window.press("Give it back")
    house.until(lambda: found.hand == hand_of(house, "Zoé"))


def test_the_laptop_is_only_the_table_deals_when_all_are_ready_and_a_card_is_dragged(house):
    house.host(seats=2)
    for words in "Invite phones", "This screen is only the table", "OK":
        house.window.press(words)
    phones = [house.phone(SMALL).sit(name) for name in NAMES[:2]]
    for phone in phones:
        phone.press("I am ready")
    house.until(lambda: house.table.stage is Stage.PLAYING and house.sitting.session.public)
    session = house.sitting.session
    leader = phones[session.public.lead]
    leader.shows("Your lead")
    assert (session.view, house.app.scene.board.picture.faces) == (None, (0, 0))
    card = min(leader.hand)
    leader.drag(card, onto=(160, 230))
    assert str(house.until(lambda: session.public.log)[0][1]) == f"attack {card}"
