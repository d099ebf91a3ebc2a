import codecs

import pytest

from engine.evening import Customs
from engine.rules import Rules
from game.store.home import Trouble
from game.store.settings import House, Preferences, SettingsFile


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.json"


def test_settings_are_kept_between_runs(path):
    file = SettingsFile(path)
    file.settings.name, file.settings.volume = "Маша", 0.25
    file.settings.houses["Дача"] = House(Rules(transfer="show", deck=52), Customs(redeal=True))
    assert file.save()
    again = SettingsFile(path)
    assert (again.settings, again.trouble) == (file.settings, None)


def test_a_file_saved_by_a_windows_editor_reads_like_any_other(path):
    path.write_bytes(codecs.BOM_UTF8 + '{\r\n"name": "Zoé"\r\n}\r\n'.encode())
    assert SettingsFile(path).settings.name == "Zoé"


DAMAGE = {
    "empty": b"",
    "torn": b'{"name": ',
    "not UTF-8": b'{"name": "\xff"}',
    "out of range": b'{"volume": 7}',
    "seven seats with 36 cards": b'{"solo_table": ["", {}, {}, 7]}',
    "bottomless": b'{"x":' + b"[" * 100_000,
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_file_is_set_aside_with_a_message(path, damage):
    for number in (1, 2):
        path.write_bytes(damage)
        file = SettingsFile(path)
        file.save()
        aside = path.with_name(f"settings.damaged-{number}.json")
        assert file.settings == Preferences()
        assert file.trouble == Trouble("damaged", aside)
        assert aside.read_bytes() == damage


def test_a_newer_file_is_refused_and_never_overwritten(path):
    newer = b'{"version": 2, "name": ["Masha"]}'
    path.write_bytes(newer)
    file = SettingsFile(path)
    file.save()
    assert file.trouble.kind == "newer"
    assert path.read_bytes() == newer


def test_a_failure_to_save_is_said(tmp_path):
    file = SettingsFile(tmp_path / "home" / "settings.json")
    (tmp_path / "home").write_text("a file in the folder's place")
    assert not file.save()
    assert file.trouble.kind == "unsaved"


def test_two_windows_keep_each_others_changes(path):
    houses = {
        name: House(Rules(deck=deck), Customs())
        for name, deck in zip("abc", (24, 36, 52), strict=True)
    }
    start = SettingsFile(path)
    start.settings.houses["a"] = houses["a"]
    start.save()
    first, second = SettingsFile(path), SettingsFile(path)
    first.settings.volume, first.settings.houses = 0.1, {"b": houses["b"]}
    second.settings.name, second.settings.houses["c"] = "Zoé", houses["c"]
    for file in first, second, first:
        assert file.save()
    kept = Preferences(name="Zoé", volume=0.1, houses={name: houses[name] for name in "bc"})
    assert SettingsFile(path).settings == kept
