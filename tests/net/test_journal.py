"""A journal that is cut or spoiled anywhere gives a game so far, or a clean refusal."""

import json
import os
import shutil
import time
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings

from net import GameSpec
from net.client.events import Closed
from net.host.room import Room
from net.protocol.entries import Evening, Head
from net.protocol.reasons import Cause, StartError, Verdict
from net.protocol.table import Profile, Settings
from net.protocol.values import RoleName
from net.saves.folder import saved_games
from net.saves.journal import Journal, read_ledger
from net.session.state import Status
from tests.net.party import Party
from tests.net.virtual_lan import VirtualLan
from tests.notation import cards, rngs


@pytest.fixture(scope="module")
def journals(tmp_path_factory):
    """A host's and a guest's, late in a game."""
    party = Party(tmp_path_factory.mktemp("party"), people=2).start().play_on(30)
    for person in party.people:
        person.kill()
    return [person.launcher.saved()[0].path.read_bytes() for person in party.people]


def test_cut_at_every_byte_it_keeps_every_whole_line(journals):
    data = journals[0]
    whole, head_size = read_ledger(data), data.index(b"\n")
    for size in range(len(data) + 1):
        if size < head_size:
            with pytest.raises(StartError):
                read_ledger(data[:size])
            continue
        lines = data[: size + 1].split(b"\n")[:-1]
        cut = read_ledger(data[:size])
        assert cut.steps == whole.steps[: sum(line.startswith(b"[") for line in lines)]
        if cut.get(Evening) and data[size - 1 : size] == b"\n":
            assert Room(cut, Random(0).randbytes, now=0).table.id == whole.get(Evening).table.id


@settings(max_examples=120, derandomize=True, deadline=None)
@given(rngs)
def test_with_any_digit_changed_it_resumes_or_is_refused(journals, tmp_path_factory, rng):
    data = bytearray(rng.choice(journals))
    place = rng.choice([at for at, byte in enumerate(data) if chr(byte).isdigit()])
    data[place : place + 1] = rng.choice([b"0", b"1", b"7", b"99", b"-1", b'"', b"\n"])
    folder = tmp_path_factory.mktemp("spoiled")
    (folder / "game.journal").write_bytes(data)
    lan = VirtualLan()
    launcher = lan.launcher(folder)
    session = launcher.resume(launcher.saved()[0])
    lan.advance(1)
    causes = {event.cause for event in session.poll() if isinstance(event, Closed)}
    assert causes <= {Cause.SAVE_DAMAGED, Cause.SAVE_NEWER}
    assert causes or session.state.status in (Status.ONLINE, Status.RECONNECTING)
    launcher.shutdown()


def test_windows_line_ends_and_a_byte_order_mark_read_like_a_clean_file(journals):
    resaved = b"\xef\xbb\xbf" + journals[0].replace(b"\n", b"\r\n")
    assert read_ledger(resaved).steps == read_ledger(journals[0]).steps != []


@pytest.mark.parametrize("data", [b"", b"[" * 100_000, b"\xff\xfe", b"{}\n" * 2_000_000], ids=len)
def test_what_is_no_journal_is_refused(data):
    with pytest.raises(StartError):
        read_ledger(data)


def test_a_long_lobby_does_not_grow_the_file(journals, tmp_path):
    source, journal = read_ledger(journals[0]), Journal(tmp_path / "game.journal")
    journal.ledger.write(source.get(Head))
    for _ in range(1000):
        journal.ledger.write(source.get(Evening))
        journal.flush()
    journal.release()
    assert len((tmp_path / "game.journal").read_bytes().splitlines()) < 110


def test_last_nights_seat_is_not_offered_and_nothing_is_deleted(journals, tmp_path):
    for name, data in zip(("host", "guest"), journals, strict=True):
        (tmp_path / f"{name}.journal").write_bytes(data)
        os.utime(tmp_path / f"{name}.journal", (time.time() - 24 * 3600,) * 2)
    assert [saved.role for saved in saved_games(tmp_path)] == [RoleName.HOST]
    VirtualLan().launcher(tmp_path).solo(Profile("Anna"), GameSpec(Settings())).leave()
    assert sorted(path.stem for path in tmp_path.iterdir()) == ["guest", "host"]


@pytest.mark.parametrize("lines", [1, None], ids=["cut short", "another token"])
def test_a_guests_journal_that_opens_no_seat_is_set_aside(party, lines):
    party = party(people=2).start()
    guest = party.people[1]
    guest.kill()
    path = guest.launcher.saved()[0].path
    head, *rest = path.read_bytes().splitlines()[:lines]
    spoiled = json.loads(head) | dict.fromkeys(("token", "secret"), "A" * 43 + "=")
    path.write_bytes(b"\n".join([json.dumps(spoiled).encode(), *rest]))
    guest.resume()
    party.wait()
    assert guest.state.cause is Cause.FULL
    assert [each.suffix for each in guest.folder.glob(f"{path.stem}.*")] == [".damaged"]


def test_a_locked_table_and_its_guest_from_format_1_go_on(party):
    """`stored/1` has both, in a game with named trumps. Its files never change."""
    party = party(people=2)
    host, guest = party.people
    for person, name in (host, "host.journal"), (guest, "guest.journal"):
        person.leave()
        shutil.copy(Path(__file__).parent / "stored" / "1" / name, person.folder)
        person.resume()
    party.wait(2)
    assert (host.view.hand, guest.view.hand) == (cards("7H QH AS"), cards("6C 7S 7C TD AC"))
    assert party.join("Dima", watch=True, password="tea").state.cause is Cause.PASSWORD
    assert party.join("Elena", watch=True, password="samovar").state.status is Status.ONLINE
    assert len(host.table.banned) == 1
    party.play_on()
    assert party.ending(host).verdict is party.ending(guest).verdict is Verdict.VERIFIED
    assert guest.table.score_of(guest.state.me).games == 2
