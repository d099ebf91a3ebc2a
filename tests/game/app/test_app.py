import pygame
import pytest

from game.app import STEP, Scene, crash
from game.app.dialog import Dialog
from game.present.answer import Answer
from tests.game.seat import sit


class Probe(Scene):
    """Paints its ground once, as a scene that repaints only what moved would."""

    def __init__(self, app, colour="navy"):
        self.app = app
        self.colour, self.steps, self.events, self.sizes, self.left = colour, 0, [], [], False

    def resize(self):
        self.sizes.append(self.app.size)
        self.painted = False

    def handle(self, event):
        self.events.append(event.type)
        return True

    def update(self, dt):
        self.steps += 1

    def draw(self, surface, alpha):
        self.alpha = alpha
        if not self.painted:
            self.painted = True
            surface.fill(self.colour)

    def leave(self):
        self.left = True


@pytest.fixture
def scene(driver):
    driver.app.push(Probe(driver.app))
    driver.app.step(0)
    return driver.app.scene


def pixels(driver):
    return pygame.image.tobytes(driver.app.screen.surface, "RGB")


def test_time_passes_in_fixed_steps_and_the_rest_is_interpolated(driver, scene):
    scene.dirty = True
    driver.app.step(2.5 * STEP)
    assert (scene.steps, scene.alpha) == (2, pytest.approx(0.5))


def test_a_long_stall_is_not_caught_up(driver, scene):
    driver.app.step(60)
    assert scene.steps <= 0.25 / STEP


def test_nothing_is_drawn_while_nothing_changes(driver, scene):
    assert not any(driver.app.step(0.1) for _ in range(20))


def test_what_floated_above_a_scene_leaves_no_trace(driver, scene):
    before = pixels(driver)
    driver.app.toast("Vanya joins the table")
    driver.app.open(Dialog(driver.app, "Title", "Words"))
    driver.wait(frame=0.1)
    assert pixels(driver) != before
    driver.key(pygame.K_ESCAPE)
    driver.wait(5, frame=0.25)
    assert pixels(driver) == before


def test_an_overlay_takes_the_input_and_ends_drags_but_the_scene_plays_on(driver, scene):
    answered = []
    answers = Answer("Yes", lambda: answered.append("yes")), Answer("No")
    driver.app.open(Dialog(driver.app, "Title", "Words", *answers))
    driver.wait(frame=0.1)
    driver.key(pygame.K_t)
    assert scene.events == [pygame.WINDOWFOCUSLOST]
    assert scene.steps > 0
    driver.press("Yes")
    assert (answered, driver.app.overlays) == (["yes"], [])


def test_a_new_scene_gets_input_while_the_old_one_still_fades(driver, scene):
    driver.app.push(Probe(driver.app, "white"), depth=0)
    driver.wait(0.03)
    driver.key(pygame.K_t)
    assert driver.app.screen.surface.get_at((5, 5)) not in (
        pygame.Color("white"),
        pygame.Color("navy"),
    )
    assert scene.left
    assert pygame.KEYDOWN in driver.app.scene.events


def test_a_flood_of_resizes_is_stretched_and_then_laid_out_once(driver, scene):
    for width in range(970, 1001, 10):
        driver.stretch((width, 700))
        driver.wait(0.05)
        assert driver.app.screen.surface.get_at((width - 1, 699)) == pygame.Color("navy")
    driver.wait(0.3)
    assert [size for size in scene.sizes if size != (960, 600)] == [(1000, 700)]
    assert driver.app.screen.surface.get_at((999, 699)) == pygame.Color("navy")


def test_a_held_enter_counts_once(driver, scene):
    for _ in range(5):
        driver.send(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
    assert scene.events == [pygame.KEYDOWN]


def test_a_double_click_does_not_also_press_what_its_first_click_opened(driver, scene):
    driver.send(pygame.MOUSEBUTTONDOWN, pos=(9, 9), button=1, clicks=1)
    driver.app.push(Probe(driver.app))
    driver.send(pygame.MOUSEBUTTONDOWN, pos=(9, 9), button=1, clicks=2)
    assert driver.app.scene.events == []


def test_an_unexpected_error_leaves_a_log_and_says_where(driver, tmp_path, capsys):
    crash.report(ZeroDivisionError("no cards"), tmp_path / "home")
    log = tmp_path / "home" / "crash.log"
    assert "ZeroDivisionError: no cards" in log.read_text(encoding="utf-8")
    assert str(log) in capsys.readouterr().err


def test_the_display_may_sleep_except_at_a_table(driver):
    assert pygame.display.get_allow_screensaver()
    seat = sit(driver)
    assert not pygame.display.get_allow_screensaver()
    seat.scene.sitting.give_up()
    assert pygame.display.get_allow_screensaver()


@pytest.mark.parametrize(("rates", "frames"), [([60, 120], 120), ([0], 60), ([500], 240)])
def test_frames_keep_up_with_the_fastest_display(driver, monkeypatch, rates, frames):
    monkeypatch.setattr(pygame.display, "get_desktop_refresh_rates", lambda: rates)
    driver.app.screen.renew()
    assert driver.app.screen.frame_seconds == 1 / frames
