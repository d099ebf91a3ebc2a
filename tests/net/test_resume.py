"""The host dies, and comes back from its journal."""

import errno
import json
import os

import pytest

from net import GameSpec
from net.client.events import Closed
from net.protocol import limits
from net.protocol import messages as m
from net.protocol.entries import FORMAT
from net.protocol.framing import Decoder
from net.protocol.reasons import Cause, News, Verdict
from net.protocol.table import Settings
from net.saves import journal
from net.session.state import Status


@pytest.fixture
def game(party):
    return party(people=3, bots=1).start().play_on().start().play_on(9)


def test_every_move_is_in_the_journal_before_anyone_is_told(party):
    party = party(people=2, bots=1).start()
    checked = []

    def tap(wire, data):
        if wire.machine.computer.address == party.host.address:
            for message in Decoder(m.FromHost, limits.HOST_FRAME).feed(data):
                if isinstance(message, m.Delta):
                    [path] = party.host.folder.glob("*.journal")
                    moves = [line for line in path.read_bytes().splitlines() if line[:1] == b"["]
                    checked.append(len(moves) > message.number)

    party.lan.tap = tap
    party.play_on()
    assert len(checked) > 20
    assert all(checked)


@pytest.mark.parametrize("where", ["same", "new port", "new address"])
def test_the_game_and_the_tally_come_back_and_guests_find_them_by_themselves(game, where):
    host = game.host
    before = [(person.view.hand, person.public.log) for person in game.people]
    tally = host.table.tally
    host.kill()
    game.wait(10)
    if where == "new address":
        host.move_house()
    host.resume(port=4000 if where == "new port" else None)
    game.until(
        lambda: all(person.state.status is Status.ONLINE for person in game.people), within=2
    )
    assert [(person.view.hand, person.public.log) for person in game.people] == before
    assert host.table.tally == tally
    game.play_on()
    assert {game.ending(person).verdict for person in game.people} == {Verdict.VERIFIED}
    assert {score.games for score in host.table.tally} == {2}


def test_a_host_that_closes_its_window_in_mid_game_can_resume_but_one_that_leaves_cannot(game):
    host, guest, _ = game.people
    host.close()
    game.wait(1)
    assert guest.state.status is Status.RECONNECTING
    host.resume()
    game.wait(1)
    host.leave()
    game.wait()
    assert guest.heard(Closed) == [Closed(Cause.TABLE_CLOSED)]
    assert host.launcher.saved() == guest.launcher.saved() == []


def test_a_torn_last_line_loses_only_that_move_and_marks_the_game_without_blame(game):
    host, guest, _ = game.people
    log = host.public.log
    host.kill()
    path = host.launcher.saved()[0].path
    lines = path.read_bytes().splitlines(keepends=True)
    last_move = max(number for number, line in enumerate(lines) if line.startswith(b"["))
    path.write_bytes(b"".join(lines[: last_move + 1])[:-4])
    for person in game.people[1:]:
        person.cut()
    host.resume()
    game.wait()
    assert host.public.log == log[:-1]
    for person in game.people[1:]:
        person.mend()
    game.wait(1)
    game.play_on()
    assert {game.ending(person).verdict for person in game.people} == {Verdict.REWOUND}
    assert game.ending(guest).record.about.marks == ("rewound",)
    assert game.start().play_on().ending(guest).verdict is Verdict.VERIFIED


def test_a_stale_journal_cannot_play_a_finished_game_again_unmarked(game):
    host = game.host
    [path] = host.folder.glob("*.journal")
    stale = path.read_bytes()
    game.play_on()
    host.kill()
    path.write_bytes(stale)
    host.resume()
    game.wait(1)
    game.play_on()
    assert {game.ending(person).record.about.marks for person in game.people} == {("rewound",)}


def test_an_evening_that_is_closed_between_games_goes_on_another_day(game):
    host, guest, _ = game.play_on().people
    tally = host.table.tally
    host.close()
    game.wait()
    assert guest.state.cause is Cause.TABLE_CLOSED
    os.utime(host.launcher.saved()[0].path, (0, 0))
    host.restart()
    host.launcher.solo(host.profile, GameSpec(Settings())).leave()
    host.resume()
    guest.restart()
    guest.join(host.address)
    game.wait()
    assert (guest.table.tally, guest.table.pause, guest.state.me.name) == (tally, None, "Boris")
    assert guest.table.score_of(guest.state.me).games == 2


def test_served_again_a_table_does_not_wait_for_its_old_host(game):
    host, guest, _ = game.people
    host.kill()
    host.session = host.launcher.serve(host.launcher.saved()[0])
    game.wait(1)
    assert (host.state.me, guest.table.host, guest.table.seats[0].left) == (None, None, True)
    assert game.play_on().ending(guest).verdict is Verdict.VERIFIED


def test_a_host_that_wakes_up_alone_stays_paused(game):
    host = game.host
    log = host.public.log
    for person in game.people:
        person.kill()
    host.resume()
    game.wait(600)
    assert host.table.pause.by is None
    assert host.public.log == log
    assert not any(player.stand_in for player in host.table.players)


def test_a_full_disk_is_said_once_and_play_goes_on_and_is_saved_when_there_is_room(
    game, monkeypatch
):
    def full(*arguments, **options):
        raise OSError(errno.ENOSPC, "No space left on device")

    host = game.host
    with monkeypatch.context() as patch:
        patch.setattr(journal, "_write_all", full)
        patch.setattr("os.fsync", full)
        game.play_on(5)
    assert host.news().count((News.NOT_SAVED, None)) == 1
    assert not list(host.folder.glob("*.new"))
    log = game.play_on(2).host.public.log
    host.kill()
    host.resume()
    game.wait(1)
    assert host.public.log == log


def test_a_folder_that_cannot_be_written_is_said_and_play_goes_on(party, tmp_path):
    (tmp_path / "0").write_text("a file where the folder should be")
    party = party(people=1, bots=1).start().play_on()
    assert party.host.news() == [(News.NOT_SAVED, None)]
    assert party.ending().verdict is Verdict.VERIFIED


def test_a_newer_save_is_refused_and_left_as_it_is(game):
    host = game.host
    host.kill()
    path = host.launcher.saved()[0].path
    head, rest = path.read_bytes().split(b"\n", 1)
    newer = json.dumps({**json.loads(head), "format": FORMAT + 1}).encode() + b"\n" + rest
    path.write_bytes(newer)
    host.resume()
    assert host.poll() == [Closed(Cause.SAVE_NEWER)]
    assert path.read_bytes() == newer


@pytest.mark.parametrize(
    ("sound", "damaged"), [(b'"is":"begun"', b'"is":"b'), (b'"hands":[', b'"hands":[1,')]
)
def test_a_damaged_save_is_set_aside_as_it_was(game, sound, damaged):
    host = game.host
    host.kill()
    path = host.launcher.saved()[0].path
    path.write_bytes(spoiled := path.read_bytes().replace(sound, damaged))
    host.resume()
    assert host.poll() == [Closed(Cause.SAVE_DAMAGED)]
    assert host.launcher.saved() == []
    assert path.with_suffix(".damaged").read_bytes() == spoiled


def test_one_save_cannot_be_resumed_twice(game):
    host = game.host
    host.kill()
    [saved] = host.launcher.saved()
    host.resume()
    assert host.launcher.resume(saved).poll() == [Closed(Cause.SAVE_IN_USE)]
    assert saved.path.exists()
