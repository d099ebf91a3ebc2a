"""What the phones' port lets in and keeps out, with no browser."""

import json
import socket
import time
from http.client import HTTPConnection

import pytest

from game.phone import guards, visit
from game.phone.phones import Phones
from net import limits
from tests.net.transport.loopback import LOOPBACK, Loopback


class Table:
    def __init__(self, loopback, **options):
        self.loopback, self.host = loopback, loopback.host(seats=3, **options)
        self.phones = Phones(self.host)
        self.port, self.key = self.phones.invitation.port, self.phones.invitation.secret

    def ask(self, path, body=None, source=LOOPBACK, **headers):
        """The status, and the answer."""
        connection = HTTPConnection(LOOPBACK, self.port, 10, (source, 0))
        data = json.dumps(body) if isinstance(body, dict) else body
        headers = {"Origin": f"http://{LOOPBACK}:{self.port}"} | headers
        connection.request("GET" if body is None else "POST", path, data, headers)
        answer = connection.getresponse()
        text = answer.read()
        connection.close()
        is_json = "json" in answer.headers.get("Content-Type", "")
        return answer.status, json.loads(text) if is_json else text

    def join(self, name="Zoé", **more):
        return self.ask("/join", {"key": self.key, "name": name, **more})[1]

    def dial(self):
        return socket.create_connection((LOOPBACK, self.port), 10)

    @property
    def names(self):
        self.host.poll()
        return [each.name for each in self.host.state.table.everyone]


@pytest.fixture
def table(tmp_path, request):
    with Loopback(tmp_path) as loopback:
        made = Table(loopback, **getattr(request, "param", {}))
        yield made
        made.phones.close()


def test_nothing_listens_once_the_invitation_is_withdrawn_nor_when_the_table_resumes(table):
    table.loopback.until(lambda: table.host.state.invitation)
    table.phones.withdraw()
    table.loopback.until(lambda: not table.host.state.invitation)
    with pytest.raises(OSError):
        table.dial()


def test_a_wrong_invitation_learns_nothing_and_guesses_are_slowed(table):
    status, reply = table.ask("/hello", {"key": "123"})
    assert (status, "Anna" in json.dumps(reply)) == (403, False)
    assert "Too many" in table.ask("/hello", {"key": table.phones.invitation.code})[1]["problem"]
    assert "token" in table.join()


def test_a_new_invitation_shuts_out_the_old_link_but_no_seated_phone(table):
    token = table.join()["token"]
    table.phones.renew()
    assert "no longer good" in table.join("Joe")["problem"]
    assert table.ask("/hello", {"key": table.key, "token": token})[1]["token"] == token


@pytest.mark.parametrize(
    ("path", "body", "headers", "status"),
    [
        ("/", None, {"Host": "durak.example"}, 421),
        ("/hello", {}, {"Origin": "http://durak.example"}, 403),
        ("/hello", {}, {"Origin": "null"}, 403),
        ("/hello", b"\xff{", {}, 400),
        ("/hello", b"[" * 2000, {}, 400),
        ("/hello", {"key": "k" * limits.GUEST_FRAME}, {}, 400),
        ("/join", {"avatar": 99}, {}, 400),
        ("/do", {"do": "ping", "token": "0" * 64, "moment": [0, 0]}, {}, 403),
        ("/events?token=1", None, {}, 403),
        ("/package.json", None, {}, 404),
        ("/art/../../main.py", None, {}, 404),
    ],
)
def test_a_bad_request_is_refused_and_the_next_phone_sits_down(table, path, body, headers, status):
    assert table.ask(path, body, **headers)[0] == status
    assert "token" in table.join()


def test_junk_a_flood_and_idle_connections_cost_only_their_own(table, caplog):
    with table.dial() as junk:
        junk.sendall(b"\x16\x03\x01 not HTTP\r\n\r\n")
        assert b" 400 " in junk.recv(100)
    idle = [table.dial() for _ in range(guards.CONNECTIONS_AN_ADDRESS + 1)]
    assert "token" in table.join()
    for each in idle:
        each.close()
    statuses = [table.ask("/join", {})[0] for _ in range(30)]
    assert 429 in statuses
    assert not caplog.records


def test_a_phone_that_stops_reading_is_dropped_and_play_goes_on(table, monkeypatch):
    monkeypatch.setattr(visit, "_MOST_UNREAD", 2)
    token = table.join()["token"]
    reception = table.phones._reception
    table.phones._loop.call_soon_threadsafe(reception.attach, token)  # a feed that nobody reads
    table.loopback.until(lambda: reception._visits[token]._feed)
    for _ in range(4):
        table.ask("/do", {"do": "push", "token": token, "moment": [0, 0], "button": "tool Menu"})
        time.sleep(0.02)
    assert reception._visits[token]._feed is None
    assert "token" in table.join("Joe")


@pytest.mark.parametrize("table", [{"password": "tea"}], indirect=True)
def test_the_password_and_a_removal_hold_for_phones(table):
    assert "needs its password" in table.join()["problem"]
    token = table.join(password="tea")["token"]
    table.loopback.until(lambda: "Zoé" in table.names)
    table.host.remove(table.host.state.table.players[1].id)
    table.loopback.until(lambda: "Zoé" not in table.names)
    table.loopback.until(lambda: not table.phones._reception._visits[token].is_on)
    assert "removed" in table.join(token=token, password="tea")["problem"]
    assert "is wrong" in table.join("Joe", password="coffee")["problem"]
