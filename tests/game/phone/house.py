"""A real window that hosts on 127.0.0.1, and phones that are Chromium with a touch screen."""

import shutil
import time
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from net import Launcher, Settings
from net.transport.addresses import LOOPBACK
from tests.game.driver import Driver
from tests.game.seat import Seat

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
PATIENCE = 30
UPRIGHT, SMALL, SIDEWAYS, TABLET = (390, 760), (320, 568), (740, 340), (820, 1100)

# The middle of the part of an element that a finger can reach.
_REACHABLE = """selector => {
  const element = document.querySelector(selector), points = [];
  const { top, bottom, left, right } = element?.getBoundingClientRect() ?? {};
  for (let y = top + 12; y < bottom && !points.length; y += 8)
    for (let x = left + 2; x < right; x += 4)
      if (document.elementFromPoint(x, y)?.closest("button") === element) points.push([x, y]);
  return points[points.length >> 1] ?? null;
}"""


@contextmanager
def chromium():
    offline = f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {LOOPBACK}"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=[offline])


class House:
    def __init__(self, folder, browser):
        self.window, self.browser, self.phones = Driver(folder), browser, []
        self.app = self.window.app
        self.app.launcher = Launcher(folder / "saves", LOOPBACK)
        self.app.settings.name = "Anna"
        self.app.go.menu()
        self._stepped_at = time.monotonic()

    @property
    def sitting(self):
        return self.app.go.sitting

    @property
    def table(self):
        return self.sitting.session.state.table

    @property
    def link(self):
        inviting = self.sitting.inviting
        return inviting.phones.link(inviting.address)

    def host(self, bots=0, password="", **settings):
        self.app.go.host(Settings(**{"pace": 0, **settings}), bots, password, port=0)
        self.until(lambda: "Invite phones" in self.window.words)
        self.window.press("Invite phones")
        self.window.press("OK")
        return self

    def step(self):
        time.sleep(0.01)
        elapsed, self._stepped_at = time.monotonic() - self._stepped_at, time.monotonic()
        self.app.step(elapsed)

    def until(self, condition, within=PATIENCE):
        deadline = time.monotonic() + within
        while not (result := condition()):
            assert time.monotonic() < deadline, "it did not happen in time"
            self.step()
        return result

    def phone(self, size=UPRIGHT, language="en", link=None, motion="reduce"):
        width, height = size
        context = self.browser.new_context(
            viewport={"width": width, "height": height},
            has_touch=True,
            is_mobile=True,
            locale=language,
            reduced_motion=motion,
        )
        self.phones.append(Phone(self, context, link or self.link))
        return self.phones[-1]

    def play_on(self, until, within=600):
        """Everybody plays as simply as they can."""
        self.until(lambda: self.sitting.at_table)
        window = Seat(self.window)

        def take_turns():
            window.take_turn()
            for phone in self.phones:
                phone.take_turn()
            return until()

        self.until(take_turns, within)

    def close(self):
        for phone in self.phones:
            phone.context.close()
        self.window.close()
        assert not [fault for phone in self.phones for fault in phone.faults]


class Phone:
    """It knows only what its page shows."""

    def __init__(self, house, context, link):
        self.house, self.context, self.faults = house, context, []
        self.page = context.new_page()
        self.page.on("pageerror", lambda error: self.faults.append(error))
        self.page.on("console", self._note_violation)
        self.page.goto(link)

    def _note_violation(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def sit(self, name):
        self.page.locator("#door input").first.fill(name)
        self.page.locator("#door .knob.red").tap()
        self.house.until(lambda: not self.page.is_visible("#door"))
        self.house.until(lambda: name in [each.name for each in self.house.table.everyone])
        return self

    def shows(self, words):
        return self.house.until(lambda: words in self.page.inner_text("body"))

    def press(self, words):
        self.page.get_by_role("button", name=words, exact=True).last.tap()

    @property
    def hand(self):
        held = self.page.locator('#cards [data-card]:not([data-card=""], .leaving)')
        return set(held.evaluate_all("cards => cards.map(card => card.dataset.card)"))

    def point_on(self, selector):
        return self.page.evaluate(_REACHABLE, selector)

    def tap(self, selector):
        if point := self.point_on(selector):
            self.page.touchscreen.tap(*point)
        return point

    def drag(self, card, onto):
        (x, y), (to_x, to_y) = self.point_on(f'[data-card="{card}"]'), onto
        touch = self.context.new_cdp_session(self.page)
        for step, kind in enumerate(["touchStart", *["touchMove"] * 4]):
            point = {"x": x + (to_x - x) * step / 4, "y": y + (to_y - y) * step / 4}
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def take_turn(self):
        """Plays its first card that fits, or else takes. Done is said for it."""
        if self.page.is_visible("#cue .task"):
            wishes = (
                '.card[data-mark="target"]',
                '.slot[data-mark="target"]',
                '[data-press]:not([data-press=""], .leaving)',
                '[data-knob="TAKE"]:enabled',
            )
            any(map(self.tap, wishes))
