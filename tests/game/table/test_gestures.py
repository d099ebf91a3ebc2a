"""The real table scene, driven by mouse and keyboard events against bots."""

from copy import replace

import pygame
import pytest

from engine.cards import parse_card
from engine.moves import TAKE, parse_move
from engine.refusal import Refusal
from engine.rules import Rules
from game.present.cues import REASONS
from game.present.hands import refilled
from game.present.lessons import Lesson
from game.present.picture import LONGEST_NOSE
from game.present.touch import Press, Spot
from game.table.layout import Highlight
from net.protocol.reasons import Race
from tests.game.seat import QUICK_FRAME, Seat, sit
from tests.notation import cards, record

SLOW_BOTS = 30.0


def leading(driver, hand="7S 7C 9D KH", **header):
    return sit(driver, record(hand, "8S TC JD AD", **header), pace=SLOW_BOTS)


def after(driver, *hands, moves, seat, pace=SLOW_BOTS, **header):
    plays = tuple((int(move[0]), parse_move(move[2:])) for move in moves)
    return sit(driver, replace(record(*hands, **header), moves=plays), seat, pace=pace)


def defending(driver, hand, attack="7S", **header):
    attacker = f"{attack} 8C 9C TC JC"
    return after(driver, attacker, hand, moves=[f"0 attack {attack}"], seat=1, **header)


def settle(seat, seconds=0.6):
    seat.driver.wait(seconds, QUICK_FRAME)
    return seat.log


def test_a_whole_game_is_played_from_the_menu_by_dragging_and_then_another(driver):
    driver.app.go.menu()
    driver.press("Play against bots")
    driver.click(next(each for each in driver.widgets if each.default).rect.center)
    driver.wait(0.4, QUICK_FRAME)
    seat = Seat(driver)
    seat.play_on(until=lambda: "Play again" in driver.words)
    assert seat.session.public.durak is not None
    assert any(by == 0 and move.cards for by, move in seat.session.public.log)
    driver.press("Play again")
    driver.wait(0.4, QUICK_FRAME)
    assert (seat.log, driver.app.overlays) == ([], [])


def test_a_card_is_dragged_to_the_table_to_attack(driver):
    seat = leading(driver)
    seat.drag("9D", Spot.FIELD)
    assert settle(seat) == ["attack 9D"]


def test_a_card_covers_the_attack_that_it_is_dropped_on(driver):
    seat = defending(driver, "KH AH 6D", attack="7S 7D")
    seat.drag("KH", "7D")
    assert settle(seat)[-1] == "cover 7D KH"


def test_a_card_is_not_covered_twice_while_the_first_cover_is_on_its_way(driver, monkeypatch):
    seat = defending(driver, "KH AH 6D", attack="7S 7D")
    sent = []
    monkeypatch.setattr(seat.session, "play", sent.append)
    seat.drag("KH", "7D")
    seat.drag("AH", "7D")
    assert list(map(str, sent)) == ["cover 7D KH"]
    assert seat.prompt == REASONS[Refusal.NOTHING_UNCOVERED]


def test_playable_cards_and_their_targets_are_marked(driver):
    seat = defending(driver, "9S 6D AD", attack="7S 7D")
    marks = {name: seat.board.poses[parse_card(name)].mark for name in ("9S", "6D")}
    assert marks == {"9S": Highlight.PLAIN, "6D": Highlight.DIM}
    seat.pick_up("9S")
    assert seat.board.dressing.touch.targets == (parse_card("7S"),)


def test_a_refused_card_springs_back_and_a_line_says_why(driver):
    seat = defending(driver, "9S 6D")
    seat.drag("6D", "7S")
    assert seat.prompt == REASONS[Refusal.DOES_NOT_BEAT]
    assert seat.has_no_stuck_card()
    assert seat.log == ["attack 7S"]


def test_every_refusal_has_a_line():
    assert set(REASONS) == {*Refusal, *Race}


def test_a_click_plays_a_card_that_can_mean_one_thing_and_a_double_click_no_more(driver):
    seat = defending(driver, "9S 8D", attack="7S 7D")
    spot = seat.place("8D")
    driver.click(spot)
    driver.wait(0.2)
    driver.click(seat.place("9S"))
    assert settle(seat)[1:] == ["cover 7D 8D"]


def test_cards_of_a_rank_are_chosen_by_clicking_and_played_as_one_move(driver):
    seat = leading(driver)
    driver.click(seat.place("7S"))
    driver.click(seat.place("7C"))
    assert settle(seat) == []
    driver.click(seat.middle)
    assert settle(seat) == ["attack 7S 7C"]


def test_a_right_click_chooses_the_rank_and_a_drag_carries_it_all(driver):
    seat = leading(driver)
    driver.send(pygame.MOUSEBUTTONDOWN, pos=seat.place("7C"), button=pygame.BUTTON_RIGHT)
    seat.drag("7C", Spot.FIELD)
    assert settle(seat) == ["attack 7S 7C"]


def test_a_flick_reaches_the_table(driver):
    seat = leading(driver)
    seat.pick_up("9D")
    x, y = seat.place("KH")[0], driver.app.size[1] - 20
    driver.move((x, y), (1, 0, 0))
    driver.wait(0.2)
    for step in range(4):
        driver.wait(1 / 60)
        driver.move((x, y - 16 * step - 40), (1, 0, 0))
    assert seat.board.dressing.touch.aim is None
    driver.up((x, y - 88))
    assert settle(seat) == ["attack 9D"]


def test_a_stray_click_never_takes(driver):
    seat = defending(driver, "6D 6C")
    take = driver.find("Take").rect.center
    for point in (seat.middle, seat.spot(parse_card("7S")), seat.place("6D")):
        driver.click(point)
    driver.down(seat.middle)
    driver.up(take)
    seat.drag("6D", take)
    assert settle(seat) == ["attack 7S"]
    driver.press("Take")
    assert settle(seat)[-1] == "take"


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda driver: driver.send(pygame.WINDOWFOCUSLOST),
        lambda driver: driver.up((-40, 250)),
        lambda driver: driver.resize((1100, 700)),
        lambda driver: driver.key(pygame.K_ESCAPE),
        lambda driver: driver.move((300, 300)),
    ],
    ids=["lost focus", "released outside", "resized", "escape", "button-up was missed"],
)
def test_an_interrupted_drag_puts_the_card_back(driver, interrupt):
    seat = leading(driver)
    seat.pick_up("9D")
    seat.carry_to(seat.middle)
    interrupt(driver)
    assert seat.has_no_stuck_card()
    assert seat.log == []


def test_a_throw_in_still_in_the_air_does_not_open_the_next_bout(driver):
    seat = after(driver, "7S 7C AD", "6D 6C", moves=["0 attack 7S"], seat=0, pace=1, rules="swift")
    seat.pick_up("7C")
    pointer = seat.carry_to(seat.middle)
    assert settle(seat, 6) == ["attack 7S", "take"]
    driver.up(pointer)
    assert seat.has_no_stuck_card()
    assert seat.log == ["attack 7S", "take"]


def test_slots_stay_put_when_a_card_arrives_under_a_drag(driver):
    moves = ["0 attack 7S"]
    seat = after(driver, "7S 7C AD", "9S 9C KD", moves=moves, seat=1)
    seat.pick_up("9S")
    before = seat.board.poses[parse_card("7S")].rect
    shown = seat.board.picture
    seat.board.show(replace(shown, table=(*shown.table, (parse_card("7C"), None))), 1)
    assert seat.board.poses[parse_card("7S")].rect == before


@pytest.mark.parametrize(
    ("target", "move"),
    [("7S", "cover 7S 7H"), (Spot.TRANSFER, "transfer 7H"), (Spot.SHOW, "show 7H")],
)
def test_a_trump_covers_transfers_or_shows_by_where_it_is_dropped(driver, target, move):
    seat = defending(driver, "7H 6D", rules={"transfer": "show"})
    seat.drag("7H", target)
    assert settle(seat)[-1] == move


def test_swapping_and_declining_are_offered_only_when_they_apply(driver):
    rules = {"swap": True, "decline": True}
    seat = leading(driver, "6H 7C 9D", talon="6S AH", rules=rules)
    seat.drag("6H", Spot.TALON)
    assert settle(seat) == ["swap"]
    driver.press("Decline the lead")
    assert settle(seat) == ["swap", "decline"]
    assert not {"Swap the trump", "Decline the lead"} & set(driver.words)


def test_the_dealer_names_trumps(driver):
    for seed in range(9):
        seat = sit(driver, seed=seed, seats=2, rules=Rules(named_trump=True))
        if seat.session.state.table.namer == 0:
            break
        seat.scene.sitting.give_up()
    driver.press("Clubs")
    settle(seat)
    assert (seat.session.public.trump, driver.app.overlays) == (3, [])


def test_a_throw_in_is_queued_until_its_turn(driver):
    hands = "7S AD", "6D 6C KC", "7C AS"
    seat = after(driver, *hands, moves=["0 attack 7S", "1 take"], seat=2, pace=1)
    seat.drag("7C", Spot.FIELD)
    assert seat.board.poses[parse_card("7C")].mark is Highlight.QUEUED
    assert settle(seat, 6)[2:4] == ["done", "attack 7C"]


@pytest.mark.parametrize(("hand", "said"), [("7S AD", ["done"]), ("7S 7C", [])])
def test_against_bots_done_is_automatic_only_with_nothing_to_add(driver, hand, said):
    seat = after(driver, hand, "6D 6C", moves=["0 attack 7S", "1 take"], seat=0)
    assert settle(seat, 3)[2:] == said


def test_the_keyboard_chooses_a_card_and_then_its_target(driver):
    seat = defending(driver, "6C KH", attack="7S 7D")
    for key in (pygame.K_RIGHT, pygame.K_RETURN, pygame.K_RIGHT, pygame.K_RETURN):
        driver.key(key)
    assert settle(seat)[-1] == "cover 7D KH"
    driver.key(ord("е"), scancode=pygame.KSCAN_T)  # the T key of a Russian layout
    assert settle(seat)[-1] == "take"


def test_the_keyboard_leads_a_pair(driver):
    seat = leading(driver)
    for key in (pygame.K_RIGHT, pygame.K_UP, pygame.K_RETURN):
        driver.key(key)
    assert parse_move(settle(seat)[0]).mask == parse_move("attack 7S 7C").mask


def test_a_click_skips_the_draw_for_dealer_and_the_deal(driver):
    seat = sit(driver, seats=4)
    assert seat.board.picture.dealing
    driver.click(seat.middle)
    assert seat.board.picture.counts == (6, 6, 6, 6)


def test_nothing_is_drawn_while_nothing_changes(driver):
    settle(leading(driver), 2)
    assert not any(driver.app.step(1 / 60) for _ in range(30))


def test_repainting_only_what_moved_gives_the_same_pixels_as_painting_it_all(driver):
    seat = sit(driver, seats=4)
    seat.play_on(until=lambda: seat.board.picture.bout >= 2 and seat.board.at_rest)
    seat.board.effects.clear()
    seat.board.dirty = True
    while driver.app.step(1 / 60):
        pass
    patched = pygame.image.tobytes(driver.app.screen.surface, "RGB")
    driver.app.screen.surface.fill("magenta")
    driver.app.apply_settings()
    driver.app.step(0)
    assert pygame.image.tobytes(driver.app.screen.surface, "RGB") == patched


def test_following_the_tutorial_teaches_every_lesson_and_wins_within_five_minutes(driver):
    driver.app.go.menu()
    driver.app.go.tutorial()
    driver.wait(0.4, QUICK_FRAME)
    seat, lessons = Seat(driver), []
    reading_time = 8
    while "You have escaped!" not in driver.words:
        assert driver.app.now + reading_time * len(set(lessons)) < 300
        if driver.app.overlays:
            lessons.append(driver.app.overlays[-1].lesson)
            driver.press("I see")
        elif (advice := seat.board.dressing.advice) and seat.scene.controller.may(advice):
            lessons.append(seat.scene.mode.lesson)
            seat.make(advice)
        driver.wait(QUICK_FRAME, QUICK_FRAME)
    assert lessons[:4] == [Lesson.GOAL, Lesson.TALON, Lesson.FIRST, Lesson.ATTACK]
    assert set(lessons) == set(Lesson)


def test_the_cursor_skips_cards_that_cannot_be_played(driver):
    seat, visited = defending(driver, "6S 8S 9D QS JD"), set()
    for _ in range(6):
        driver.key(pygame.K_RIGHT)
        visited.add(seat.scene.controller.hover)
    assert visited == {parse_card("8S"), parse_card("QS")}


@pytest.mark.parametrize(("card", "press"), [("9D", Press.PLAYS), ("7S", Press.CHOOSES)])
def test_a_card_says_what_a_click_will_do_and_the_click_does_it(driver, card, press):
    seat = leading(driver)
    driver.move(seat.place(card))
    assert seat.board.dressing.touch.press is press
    driver.click(seat.place(card))
    assert bool(settle(seat)) == (press is Press.PLAYS)


def test_a_throw_in_that_must_wait_says_so_before_it_is_played(driver):
    hands = "7S 9S", "8S 8C 6D", "7D QC"
    seat = after(driver, *hands, moves=["0 attack 7S", "1 cover 7S 8S"], seat=2)
    driver.move(seat.place("7D"))
    touch = seat.board.dressing.touch
    assert (touch.must_wait, touch.press) == (True, Press.QUEUES)
    assert "will wait" in seat.prompt


def test_a_hand_stays_as_it_is_dragged_and_new_cards_find_their_places(driver):
    seat = defending(driver, "6C 8D 9D QD")
    x, y, *_ = seat.board.poses[parse_card("6C")]
    seat.drag("QD", (round(x - 40), round(y)))
    assert seat.board.hand == [*map(parse_card, ["QD", "6C", "8D", "9D"])]
    assert refilled(seat.board.hand, cards("6C 7S 8D 9D QD"), 1, "rank") == [
        *map(parse_card, ["QD", "6C", "7S", "8D", "9D"])
    ]


def test_a_false_card_is_refused_unless_it_is_meant(driver):
    seat = defending(driver, "6S 9D", rules={"cheating": True})
    seat.drag("9D", "7S")
    assert (settle(seat), seat.prompt) == (["attack 7S"], REASONS[Refusal.DOES_NOT_BEAT])
    driver.press("Cheat")
    seat.drag("9D", "7S")
    assert settle(seat)[1:] == ["cover 7S 9D"]
    assert not seat.scene.controller.is_sly


def covered_with(driver, card):
    moves = ["0 attack 7S", f"1 cover 7S {card}"]
    return after(driver, "7S QD", f"{card} 6C KC", moves=moves, seat=0, rules={"cheating": True})


def test_a_cheat_is_caught_by_pointing_and_wears_the_nose_afterwards(driver):
    seat = covered_with(driver, "9C")
    driver.press("Catch a cheat")
    assert settle(seat, 10)[2:] == []  # nobody says Done for a player who is pointing
    driver.click(seat.spot(parse_card("9C")))
    assert settle(seat, 6)[2:] == ["catch 9C"]
    assert seat.board.picture.noses == (0, LONGEST_NOSE)


def test_nothing_shown_tells_a_false_card_from_an_honest_one(driver):
    shown = []
    for card in "9S", "9C":
        seat = covered_with(driver, card)
        touch, picture = seat.board.dressing.touch, replace(seat.board.picture, table=())
        shown.append((touch, picture, seat.prompt, driver.words))
        assert settle(seat, 2)[2:] == []  # there is time to look
        assert settle(seat, 2)[2:] == ["done"]
        seat.scene.sitting.give_up()
    assert shown[0] == shown[1]


def test_a_held_key_makes_one_move(driver):
    seat = after(driver, "6D 7D 8C", "7S 8S 9C TC", moves=["1 attack 7S"], seat=0, lead=1, pace=0)
    for _ in range(20):
        driver.send(pygame.KEYDOWN, key=pygame.K_t, mod=0)
        driver.wait(QUICK_FRAME, QUICK_FRAME)
    assert seat.log.count("take") == 1
    assert seat.scene.controller.may(TAKE)


def test_a_held_arrow_and_the_keypads_go_on_moving_the_cursor(driver):
    seat, visited = leading(driver), set()
    for key in pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_KP6, pygame.K_KP6:
        driver.send(pygame.KEYDOWN, key=key, mod=0, unicode="")
        visited.add(seat.scene.controller.hover)
    assert len(visited) == 4


def test_b_says_done_for_the_whole_bout_against_bots_too(driver):
    seat = after(driver, "7S 7C 9D", "8S TC JD", moves=["0 attack 7S", "1 cover 7S 8S"], seat=0)
    driver.key(pygame.K_b)
    driver.wait(1, QUICK_FRAME)
    assert seat.log[-1] == "done"


@pytest.mark.parametrize("key", [pygame.K_ESCAPE, pygame.K_r], ids=["menu", "rules"])
def test_bots_wait_behind_a_sheet_and_go_on_when_it_closes(driver, key):
    seat = after(driver, "7S 7C 9D", "8S TC JD", moves=["0 attack 7S"], seat=0, pace=2)
    driver.key(key)
    driver.wait(10, QUICK_FRAME)
    assert seat.log == ["attack 7S"]
    assert not {"Continue", "Chat"} & set(driver.words)
    driver.key(pygame.K_ESCAPE)
    driver.wait(4, QUICK_FRAME)
    assert seat.log[1] == "cover 7S 8S"


def test_a_pause_of_the_players_own_outlasts_the_menu(driver):
    seat = after(driver, "7S 7C 9D", "8S TC JD", moves=["0 attack 7S"], seat=0, pace=2)
    for key in pygame.K_p, pygame.K_ESCAPE, pygame.K_ESCAPE:
        driver.key(key)
        driver.wait(4, QUICK_FRAME)
    assert seat.log == ["attack 7S"]
    assert "The game is paused" in driver.words


def test_the_card_counter_is_off_again_in_the_next_game(driver):
    seat = sit(driver, seats=2, pace=0)
    driver.key(pygame.K_k)
    seat.play_on(until=lambda: driver.app.overlays)
    assert seat.scene.ended.record.about.marks == ("hints",)
    driver.press("Play again")
    driver.wait(QUICK_FRAME, QUICK_FRAME)
    seat.play_on(until=lambda: driver.app.overlays)
    assert seat.scene.ended.record.about.marks == ()
