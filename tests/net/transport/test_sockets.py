"""A table on real sockets."""

import asyncio
import contextlib
import errno
import socket
import ssl
import sys
import threading
from copy import replace

import pytest

from net import Launcher
from net.client.events import Closed
from net.host.room import Room
from net.protocol import limits
from net.protocol import messages as m
from net.protocol.framing import encode
from net.protocol.reasons import Cause, Verdict
from net.protocol.table import Advert, Profile, Settings
from net.protocol.values import digest
from net.session.state import Status
from net.transport import certificate, discovery
from net.transport.addresses import LOOPBACK
from tests.net.transport.loopback import PATIENCE, place


def secure_socket(host, context=None):
    plain = socket.create_connection(place(host), PATIENCE)
    return (context or certificate.client_context()).wrap_socket(plain)


def test_two_people_find_each_other_with_zeroconf_and_play_a_game(loopback):
    browser = loopback.launcher.browse()
    host = loopback.host("пароль", name="Кухня · 台所")

    def listed():
        return [advert for advert in browser.tables if advert.id == host.state.table.id]

    [advert] = loopback.until(listed)
    assert (advert.name, advert.players, advert.seats, advert.locked) == (
        "Кухня · 台所",
        1,
        2,
        True,
    )
    guest = loopback.join(advert, password="пароль")
    loopback.until(lambda: listed()[0].players == 2)
    endings = loopback.play_a_game(host, guest)
    assert [ending.verdict for ending in endings] == [Verdict.VERIFIED] * 2
    assert endings[0].record.moves == endings[1].record.moves
    host.close()
    loopback.until(lambda: not listed() and not guest.is_open)
    assert guest.state.cause is Cause.TABLE_CLOSED


def test_two_tables_may_have_one_name(loopback):
    tables = {loopback.host(name="Дача").state.table.id for _ in range(2)}
    browser = loopback.launcher.browse()
    assert loopback.until(lambda: tables <= {a.id for a in browser.tables if a.name == "Дача"})


def test_only_tls_1_3_is_spoken_with_the_certificate_in_the_roster(loopback):
    host = loopback.host()
    with secure_socket(host) as session:
        assert session.version() == "TLSv1.3"
        shown = digest(session.getpeercert(binary_form=True))
    assert shown == host.state.me.contact.fingerprint
    old = certificate.client_context()
    old.minimum_version = old.maximum_version = ssl.TLSVersion.TLSv1_2
    with pytest.raises(ssl.SSLError):
        secure_socket(host, old)


def test_a_certificate_other_than_the_announced_one_is_sent_nothing(loopback):
    host = loopback.host()
    contact = replace(host.state.me.contact, fingerprint=bytes(32))
    guest = loopback.join(Advert(bytes(32), "", contact, "", 1, 2, False, False))
    assert guest.state.cause is Cause.IMPOSTOR
    assert len(host.state.table.players) == 1


def test_a_port_in_use_a_closed_port_and_a_foreign_interface_are_each_named(loopback):
    _, port = place(loopback.host())
    assert loopback.host(port=port).state.cause is Cause.PORT_IN_USE
    with socket.socket() as unused:
        unused.bind((LOOPBACK, 0))
        assert loopback.join(f"localhost:{unused.getsockname()[1]}").state.cause is Cause.NO_TABLE
    foreign = Launcher(None, "192.0.2.1").host(Profile("Anna"), Settings())
    assert loopback.add(foreign).state.cause is Cause.CANNOT_LISTEN


def test_junk_and_a_silent_connection_do_not_disturb_a_game(loopback):
    host = loopback.host()
    with socket.create_connection(place(host)), socket.create_connection(place(host)) as junk:
        junk.settimeout(PATIENCE)
        junk.sendall(b"GET / HTTP/1.1\r\n\r\n")
        with contextlib.suppress(ConnectionError):
            while junk.recv(1024):
                pass
        guest = loopback.join(host.state.addresses[0])
        assert loopback.play_a_game(host, guest)[1].verdict is Verdict.VERIFIED


def test_a_reader_that_has_stopped_is_dropped_when_its_queue_is_full(loopback, monkeypatch):
    monkeypatch.setattr(limits, "SILENCE", 10 * PATIENCE)
    monkeypatch.setattr(limits, "SEND_QUEUE", 32 * 1024)
    host = loopback.host()
    guest = loopback.join(host.state.addresses[0])
    with secure_socket(host) as deaf:
        deaf.sendall(encode(m.Hello(limits.VERSION, b"t" * 32, Profile("Deaf"), watch=True)))
        loopback.until(lambda: host.state.table.watchers)

        def is_dropped():
            # In step with the guest, or on a busy machine its small queue would overflow too.
            host.pause(True)
            loopback.until(lambda: guest.state.table.pause)
            host.pause(False)
            loopback.until(lambda: not guest.state.table.pause)
            return not host.state.table.watchers

        loopback.until(is_dropped)
    assert guest.state.status is Status.ONLINE
    assert not any(isinstance(event, Closed) for event in loopback.events[guest])


def test_shutting_down_ends_every_thread_and_frees_the_port_and_keeps_the_game(loopback):
    before = set(threading.enumerate())
    host = loopback.host(seats=3, level="expert", pace=60)
    loopback.join(host.state.addresses[0])
    loopback.launcher.browse()
    host.start()
    loopback.until(lambda: all(each.view for each in loopback.sessions))
    loopback.launcher.shutdown()
    loopback.until(lambda: set(threading.enumerate()) <= before)
    socket.create_server(place(host)).close()
    assert len(loopback.launcher.saved()) == 2


def test_an_error_in_the_network_thread_is_raised_by_poll(loopback, monkeypatch):
    host = loopback.host()
    monkeypatch.setattr(Room, "receive", lambda *arguments: 1 / 0)
    host.start()
    with pytest.raises(ZeroDivisionError):
        loopback.until(lambda: False)


def test_an_announcement_that_fails_is_tried_again(loopback, monkeypatch):
    real, failures = discovery.AsyncZeroconf, [OSError("no interface yet")]

    def flaky(*arguments, **options):
        if failures:
            raise failures.pop()
        return real(*arguments, **options)

    monkeypatch.setattr(discovery, "AsyncZeroconf", flaky)
    monkeypatch.setattr(discovery, "RETRY_INTERVAL", 0.01)
    host = loopback.host()
    loopback.until(lambda: not failures)
    browser = loopback.launcher.browse()
    assert loopback.until(lambda: host.state.table.id in [advert.id for advert in browser.tables])


@pytest.mark.skipif(sys.platform == "win32", reason="there the certificate must go through a file")
def test_with_the_disk_full_a_table_is_still_hosted_and_joined(loopback, monkeypatch):
    def full(*arguments, **options):
        raise OSError(errno.ENOSPC, "No space left on device")

    for writer in "os.mkdir", "os.fsync":
        monkeypatch.setattr(writer, full)
    host = loopback.host()
    endings = loopback.play_a_game(host, loopback.join(host.state.addresses[0]))
    assert [ending.verdict for ending in endings] == [Verdict.VERIFIED] * 2


def test_the_loop_is_the_kind_that_keeps_its_port_on_windows(loopback):
    assert isinstance(loopback.host()._machine.clock, asyncio.SelectorEventLoop)
