import pygame
import pytest

from game.app.page import Page
from game.present.commands import Command
from game.ui import keys
from game.ui.controls import Button, Choice, Slider, Toggle
from game.ui.field import TextField
from game.ui.listbox import ListBox

CYRILLIC_EM = 1084  # the key that an English keyboard calls V


class Form(Page):
    """One of each widget, down the page."""

    def __init__(self, app):
        super().__init__(app)
        self.presses, self.picked, self.painted = 0, None, set()
        self.on, self.size, self.level, self.name = False, 24, 0.5, ""

    def build(self):
        def setter(name):
            return lambda value: setattr(self, name, value)

        def press():
            self.presses += 1

        def paint(surface, rect, scale, row):
            self.painted.add(row)

        sizes = {24: "24", 36: "36", 52: "52"}
        yield Button((100, 50, 300, 50), "Go", press)
        yield Button((500, 50, 300, 50), "Off", press, enabled=False)
        yield Toggle((100, 120, 300, 40), "Switch", self.on, setter("on"))
        yield Choice(
            (100, 180, 300, 40), sizes, self.size, setter("size"), frozenset({36}), hint="size"
        )
        yield Slider((100, 240, 300, 40), self.level, setter("level"), hint="level")
        yield TextField((100, 300, 300, 40), self.name, setter("name"), 8, hint="name")
        yield ListBox((100, 360, 300, 200), 10_000, 50, paint, setter("picked"), hint="list")


@pytest.fixture
def form(driver):
    driver.app.push(Form(driver.app))
    driver.wait(frame=0.2)
    return driver.app.scene


def test_a_button_acts_only_when_pressed_and_released_on_it(driver, form):
    centre = driver.find("Go").rect.center
    driver.down(centre)
    driver.up((-40, 9000))
    driver.up(centre)
    driver.down(centre)
    driver.send(pygame.WINDOWFOCUSLOST)
    driver.up(centre)
    driver.press("Off")
    assert form.presses == 0
    driver.press("Go")
    assert form.presses == 1


def test_the_keyboard_alone_works_every_widget(driver, form):
    for key in (pygame.K_RETURN, pygame.K_DOWN, pygame.K_SPACE, pygame.K_TAB, pygame.K_RIGHT):
        driver.key(key)
    for key in (pygame.K_DOWN, pygame.K_LEFT, pygame.K_DOWN):
        driver.key(key)
    driver.type("Яга")
    for key in (pygame.K_TAB, pygame.K_END, pygame.K_UP, pygame.K_RETURN):
        driver.key(key)
    assert (form.presses, form.on, form.size, form.level) == (1, True, 52, 0.45)
    assert (form.name, form.picked) == ("Яга", 9998)


def test_a_barred_option_cannot_be_clicked(driver, form):
    driver.press("size")
    assert form.size == 24


def test_a_slider_follows_a_drag_past_its_end(driver, form):
    driver.down(driver.find("level").rect.center)
    driver.move((5000, 0))
    assert form.level == 1


def test_a_long_list_paints_only_the_rows_in_sight(driver, form):
    driver.move(driver.find("list").rect.center)
    driver.send(pygame.MOUSEWHEEL, x=0, y=-10)
    driver.wait(0.75, frame=0.25)
    form.painted.clear()
    driver.press("list")
    assert form.picked in form.painted
    assert form.painted == set(range(14, 19))


def test_a_dead_key_composes_one_letter(driver, form):
    driver.press("name")
    driver.type("Zo")
    driver.send(pygame.TEXTEDITING, text="¨", start=0, length=1)
    driver.type("e\u0308")
    assert form.name == "Zoë"


def test_paste_on_a_russian_layout_types_no_stray_letter_and_keeps_the_limit(driver, form):
    driver.press("name")
    pygame.scrap.put_text("Баба\r\nЯга Костяная")
    driver.key(CYRILLIC_EM, pygame.KMOD_LCTRL, pygame.KSCAN_V)
    driver.key(pygame.K_BACKSPACE)
    driver.key(CYRILLIC_EM, pygame.KMOD_LCTRL, pygame.KSCAN_C)
    driver.type("м")
    assert form.name == "Баба Яг"


def test_altgr_types_and_a_selection_is_replaced(driver, form):
    driver.press("name")
    driver.type("abc")
    driver.key(pygame.K_LEFT, pygame.KMOD_LSHIFT)
    driver.key(pygame.K_e, pygame.KMOD_LCTRL | pygame.KMOD_RALT)
    driver.type("€")
    assert form.name == "ab€"


@pytest.mark.parametrize(
    ("key", "place", "command"),
    [
        (ord("е"), pygame.KSCAN_T, Command.TAKE),
        (pygame.K_t, pygame.KSCAN_K, Command.TAKE),
        (pygame.K_COMMA, pygame.KSCAN_T, None),
    ],
)
def test_shortcuts_go_by_a_latin_keys_letter_and_by_any_other_keys_place(
    driver, key, place, command
):
    event = pygame.Event(pygame.KEYDOWN, key=key, scancode=place, mod=0, unicode="")
    assert keys.pick(event, {each: each for each in Command}) is command


def test_a_clipboard_that_fails_pastes_nothing(driver, form, monkeypatch):
    def busy():
        raise pygame.error("Couldn't open clipboard")

    monkeypatch.setattr(pygame.scrap, "get_text", busy)
    driver.press("name")
    driver.type("Zoé")
    driver.key(pygame.K_v, pygame.KMOD_LCTRL)
    assert form.name == "Zoé"
