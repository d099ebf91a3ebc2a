"""Kept games for tests, and patience with the process that thinks."""

import time
from datetime import datetime, timedelta
from random import Random

from engine.bots import LEVELS, choose
from engine.bots.characters import CHARACTERS
from engine.deal import deal_game
from engine.evening import outcome
from engine.record import About, Record
from engine.rules import Rules
from game.store import archive

FAMILY = ("Anna", "Наташа", "Grandpa Joe", "Zoé")
NEW_YEAR = datetime(2027, 1, 1, 20, 30).astimezone()


def played(seed, seats=2, people=1, level="expert", rules=None, **about):
    """A whole game of Anna's, in seat 0. People play like novices, and bots casually."""
    rng = Random(seed)
    rules = rules or Rules(deck=52 if seats > 6 else 36)
    deal = deal_game(rules, seats, rng.randbytes(32), dealer=seats - 1)
    world = deal.world()
    while (public := world.public).durak is None:
        skill = "novice" if public.turn < people and rng.random() < 0.6 else "casual"
        world.play(public.turn, choose(skill, world.view(public.turn), rng.getrandbits(32), 0))
    avatars = (0, 9, 3, 5)[:people] + (7, 6, 10, 11, 4, 8, 2)[: seats - people]
    stated = {
        "date": NEW_YEAR - timedelta(hours=7 * seed),
        "seat": 0,
        "levels": (None,) * people + (level,) * (seats - people),
        "avatars": avatars,
        "durak": public.durak,
        "epaulettes": outcome(public).epaulettes,
    }
    names = FAMILY[:people] + tuple(CHARACTERS[avatar] for avatar in avatars[people:])
    return Record(deal, public.log, names, About(**stated | about))


def keep_many(count, seats):
    """A mix of tables, the largest of that many seats."""
    for seed in range(count):
        size = (2, seats, 2, min(seats, 3))[seed % 4]
        marks = ("hints", "undo") if seed % 7 == 3 else ()
        people = min(size, 1 + seed % 3 * (seed % 2) * 3 // 2)
        archive.keep(played(seed, size, people, LEVELS[seed // 2 % 4], marks=marks))


def wait_until(driver, reached, seconds=60):
    """Thinking takes real time, which the driver's own waiting does not."""
    deadline = time.monotonic() + seconds
    while not reached():
        assert time.monotonic() < deadline, "the thinking never ended"
        time.sleep(0.002)
        driver.wait(0.02, 0.02)
