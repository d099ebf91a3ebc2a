"""A phone with no browser, at a table on the virtual LAN."""

import json
from random import Random

import msgspec

from game.phone.frames import frame_of
from game.phone.handset import Handset
from game.phone.requests import AnyGesture
from game.present.hesitation import Hesitation
from game.present.language import Language
from net import Lodging, Profile
from net.protocol.entries import Begun
from net.saves.journal import Journal

TOKEN = bytes(32)


class Pocket:
    """A phone at a party's table, which keeps every frame."""

    def __init__(self, party, host=None, token=TOKEN, language="en"):
        self.party, self.frames = party, []
        lodging = Lodging(token, Profile("Zoé"), "10.0.0.99")
        session = (host or party.host).lodge(lodging, lambda: None)
        self.handset = Handset(session, Language(language), None, Hesitation(Random(0)))
        self.wait()

    def wait(self, seconds=0.5):
        for _ in range(round(seconds * 10)):
            self.party.wait(0.1)
            self.handset.update(0.1)
            if self.handset.is_stale:
                self.frames.append(json.loads(msgspec.json.encode(frame_of(self.handset))))
        return self.frames[-1]

    def do(self, gesture, **more):
        sent = {"do": gesture, "token": TOKEN.hex(), "moment": self.frames[-1]["moment"], **more}
        self.handset.obey(msgspec.convert(sent, AnyGesture))
        return self.wait()

    def knobs(self):
        frame = self.frames[-1]
        pane, banner = frame["pane"], frame["banner"]
        knobs = pane["knobs"] + pane["tiles"] if pane else frame["moves"] + frame["tools"]
        return [knob for knob in knobs + (banner["knobs"] if banner else []) if knob["enabled"]]

    def press(self, words):
        return self.do("push", button=next(k["id"] for k in self.knobs() if k["words"] == words))


def rigged(party, start, language="en", **settings):
    """The host has seat 0 and the phone seat 1, and the host has crashed and resumed."""
    party = party(people=1, seats=len(start.deal.hands), **settings)
    Pocket(party)
    party.start()
    party.host.kill()
    journal = Journal(party.host.launcher.saved()[0].path)
    journal.load().begin(Begun(1, start.deal))
    journal.flush()
    journal.release()
    party.host.resume()
    party.wait(1)
    return party, Pocket(party, language=language)
