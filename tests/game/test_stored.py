"""What players stored opens whole in every later release.

`stored/1` is a home folder written at format version 1. Its files never change.
"""

import shutil
from pathlib import Path

import pytest

from engine.arcade.feats import Feat
from engine.evening import Customs
from engine.rules import Rules
from game.store import archive
from game.store.arcade_book import ArcadeBook
from game.store.journey import Journey
from game.store.puzzle_book import Progress, shipped
from game.store.settings import House, SettingsFile
from tests.net.virtual_lan import VirtualLan
from tests.notation import cards


@pytest.fixture
def home(home):
    shutil.copytree(Path(__file__).parent / "stored" / "1", home, dirs_exist_ok=True)
    return home


def test_settings(home):
    settings = SettingsFile(home / "settings.json").settings
    rules = Rules(transfer="show", swap=True, first_bout_five=True)
    assert (settings.name, settings.four_colour) == ("Аня", True)
    assert settings.houses == {"Dacha": House(rules, Customs("durak", "right"))}
    table = settings.hosted_table
    assert (table.name, table.seats, table.throw_in_clock) == ("Kitchen", 5, 12)


def test_a_saved_game_and_its_tally(home):
    lan = VirtualLan()
    launcher = lan.launcher(home / "saves")
    session = launcher.resume(*launcher.saved())
    lan.advance(0.1)
    session.poll()
    assert session.view.hand == cards("6C 7C QS QC KS")
    assert [(row.name, row.durak) for row in session.state.table.tally] == [
        ("Аня", 0),
        ("Vasilisa", 1),
    ]
    session.close()


def test_a_record(home):
    record = archive.load(*(home / "games").iterdir())
    assert record.players == ("Аня", "Vasilisa")
    assert record.world().public.durak == record.about.durak == (1,)


def test_puzzle_progress(home):
    assert Progress().solved == {shipped("easy")[0].key: "unaided"}


def test_the_arcades_files(home):
    shutil.copytree(Path(__file__).parent / "stored" / "arcade-1", home, dirs_exist_ok=True)
    book = ArcadeBook()
    journey = Journey(book, is_daily=False)
    assert (book.trouble, journey.trouble) == (None, None)
    assert (book.honours.feats[0], book.honours.top[0].name) == (Feat.FIRST_WIN, "Аня")
    assert (journey.run.seed, journey.run.stage, len(journey.run.charms)) == (5, 1, 1)
    assert len(journey.game.moves) == 3
