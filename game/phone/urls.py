"""Where the page finds each picture and sound."""

from assets.make.moods import Mood
from engine.cards import SUITS, Suit
from engine.charms import Charm
from game.present.names import AVATARS, EMOTES, IconName, SoundName
from net import Emote


def picture(name: str) -> str:
    return f"/art/{name}.svg"


def avatar(index: int, mood: Mood = Mood.CALM) -> str:
    return picture(f"avatars/{AVATARS[index]}-{mood}")


def icon(name: IconName | None) -> str:
    return picture(f"icons/{name}") if name else ""


def charm(which: Charm) -> str:
    return picture(f"charms/{which}")


def emote(which: Emote) -> str:
    return picture(f"emotes/{EMOTES[which - 1]}")


def suit(which: Suit) -> str:
    return picture(f"cards/suit-{SUITS[which]}")


def sound(name: SoundName) -> str:
    return f"/sounds/{name}-1.wav"
