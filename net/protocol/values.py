"""The checked types that messages and saves are made of, and how players' text is tidied."""

import re
import unicodedata
from enum import Enum
from typing import Annotated
lazy import hashlib

from msgspec import Meta, Struct

from net.protocol import limits

# Control characters, line breaks, surrogates and the marks that reverse the text around them.
_UNSAFE = "\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff"
_PLAIN = rf"\A[^{_UNSAFE}]*\Z"
_INKLESS = ("Cf", "Me", "Mn", "Zs")
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"  # Hangul's fillers, and Braille with no dots
_OCTET = r"(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])"

type Name = Annotated[str, Meta(min_length=1, max_length=limits.NAME_LENGTH, pattern=_PLAIN)]
type TableName = Annotated[str, Meta(max_length=limits.TABLE_NAME_LENGTH, pattern=_PLAIN)]
type ChatLine = Annotated[str, Meta(min_length=1, max_length=limits.CHAT_LENGTH, pattern=_PLAIN)]
type IPv4 = Annotated[str, Meta(pattern=rf"\A{_OCTET}(\.{_OCTET}){{3}}\Z")]
type Port = Annotated[int, Meta(ge=1, le=65535)]
type Seat = Annotated[int, Meta(ge=0, lt=limits.SEATS)]
type Card = Annotated[int, Meta(ge=0, lt=52)]
type Suit = Annotated[int, Meta(ge=0, lt=4)]
type Avatar = Annotated[int, Meta(ge=0, lt=limits.AVATARS)]
type Count = Annotated[int, Meta(ge=0, lt=2**32)]
type Seconds = Annotated[float, Meta(ge=0, le=3600)]
type Mask = Annotated[int, Meta(ge=0, lt=2**52)]
type Digest = Annotated[bytes, Meta(min_length=32, max_length=32)]


class RoleName(Enum):
    SOLO = "solo"
    HOST = "host"
    GUEST = "guest"


class Packed(Struct, frozen=True, array_like=True):
    """Immutable, so it may cross threads."""


def digest(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()


def tidy(text: str, length: int) -> str:
    """`text` on one line, with nothing that could command a terminal, cut to `length`.

    Text in which nothing would show is empty.
    """
    words = re.sub(f"[{_UNSAFE}]", " ", text).split()
    line = unicodedata.normalize("NFC", " ".join(words))[:length].rstrip()
    return line if any(map(_shows, line)) else ""


def _shows(character: str) -> bool:
    return unicodedata.category(character) not in _INKLESS and character not in _BLANK_LETTERS
