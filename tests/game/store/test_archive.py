import json
from copy import replace
from datetime import timedelta

import pytest

from engine.record import MAX_BYTES, About, write_record
from game.present.language import Language
from game.present.wording import error_words
from game.store import archive
from tests.game.study.games import played


def scanned():
    scan = archive.Scan()
    while scan.read_one():
        pass
    return scan


def put(name, data):
    archive.folder().mkdir(exist_ok=True)
    (archive.folder() / name).write_bytes(data)


def with_about(record, **changes):
    first, _, moves = write_record(record).partition(b"\n")
    header = json.loads(first)
    header["about"] |= changes
    return json.dumps(header).encode() + b"\n" + moves


def test_kept_games_come_back_whole_and_the_newest_first():
    games = [played(seed) for seed in (2, 0, 1)]
    for game in games:
        archive.keep(game)
    loaded = [archive.load(archive.folder() / entry.name) for entry in scanned().entries]
    assert loaded == [games[1], games[2], games[0]]


def test_two_games_of_one_second_are_both_kept_and_one_game_only_once():
    first = played(0)
    for game in (first, first, played(1, date=first.about.date)):
        archive.keep(game)
    assert len(scanned().entries) == 2


def test_no_folder_is_no_games():
    scan = scanned()
    assert (scan.entries, scan.damaged, scan.progress) == ([], [], 1)


GOOD = write_record(played(3))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "line 1: the file is empty"),
        (GOOD[:40], "line 1"),
        (GOOD[:-9], f"line {len(GOOD.splitlines())}"),
        (GOOD + b"\0" * 100, "line"),
        (GOOD.replace(b'"durak": 1', b'"durak": 2', 1), "newer"),
        (GOOD.decode().encode("utf-16"), "UTF-8"),
        (GOOD + b"\n" * MAX_BYTES, "at most"),
        (b"[" * 100_000, "line 1"),
        (with_about(played(3), date="0001-01-01T00:00:00+23:00"), "date"),
    ],
    ids=range(9),
)
def test_a_damaged_record_is_named_and_hides_no_other(data, cause):
    archive.keep(played(0))
    put("broken.durak", data)
    archive.keep(played(1))
    scan = scanned()
    assert len(scan.entries) == 2
    assert [each.name for each in scan.damaged] == ["broken.durak"]
    assert cause in error_words(Language("en"), scan.damaged[0].error)
    assert not error_words(Language("ru"), scan.damaged[0].error).isascii()
    assert (archive.folder() / "broken.durak").read_bytes() == data


def test_a_record_saved_by_an_editor_reads_like_a_clean_one():
    put("clean.durak", GOOD)
    [clean] = scanned().entries
    (archive.folder() / "clean.durak").unlink()
    put("EDITED.DURAK", b"\xef\xbb\xbf\r\n" + GOOD.replace(b"\n", b"\r\n\r\n"))
    [edited] = scanned().entries
    assert clean._replace(name="") == edited._replace(name="")


def test_a_record_that_does_not_state_its_result_is_replayed_for_it():
    game = played(3)
    put("whole.durak", write_record(replace(game, about=About(), players=())))
    put("part.durak", write_record(replace(game, about=About(), moves=game.moves[:5])))
    results = {entry.name: entry.durak for entry in scanned().entries}
    assert results == {"whole.durak": game.about.durak, "part.durak": None}


def test_what_does_not_fit_the_table_is_not_believed():
    game = played(3)
    put("odd.durak", with_about(game, seat=9, durak=[5], levels=["god", "x"], avatars=[1]))
    (entry,) = scanned().entries
    assert (entry.seat, entry.durak) == (None, game.about.durak)
    assert [person.level for person in entry.players] == [None, None]


def test_a_scan_knows_when_the_folder_has_changed():
    scan = scanned()
    assert not scan.is_stale
    archive.keep(played(0))
    assert scan.is_stale


def test_a_game_between_two_windows_counts_once_for_the_first_seat():
    for seat in None, 1, 0:
        archive.keep(played(1, people=2, seat=seat))
    assert [(entry.seat, entry.marks) for entry in scanned().entries] == [(0, ())]


def test_cards_that_were_played_before_are_counted_apart():
    first = played(1)
    later = replace(first.about, date=first.about.date + timedelta(hours=1))
    archive.keep(first)
    archive.keep(replace(first, about=later))
    archive.keep(played(2))
    assert [entry.marks for entry in scanned().entries] == [("rewound",), (), ()]
