"""Everything that a phone may send."""

from typing import Annotated

from msgspec import Meta, Struct

from net import Avatar, limits

TOKEN_BYTES = 32
type Token = Annotated[str, Meta(pattern=rf"\A[0-9a-f]{{{2 * TOKEN_BYTES}}}\Z")]
type Short = Annotated[str, Meta(max_length=limits.CHAT_LENGTH)]


class Arrival(Struct, forbid_unknown_fields=True):
    """From a phone that may have no seat yet."""

    key: Short = ""  # the invitation's secret, or its code
    token: Token | None = None
    language: Short = ""


class Joining(Arrival):
    name: Short = ""
    avatar: Avatar = 0
    watch: bool = False
    password: Short = ""
    claim: int | None = None  # the player whose seat it has lost


class Gesture(Struct, tag_field="do", tag=str.lower, forbid_unknown_fields=True):
    """Cards go by name. `moment` is that of the frame which the player was looking at."""

    token: Token
    moment: tuple[int, int]


class Ping(Gesture):
    pass


class Push(Gesture):
    button: Short


class Tap(Gesture):
    """On a card of the hand."""

    card: Short


class Put(Gesture):
    """The chosen cards go there; or this card, if it is not among them."""

    target: Short
    card: Short | None = None


class Slide(Gesture):
    """Within the hand."""

    card: Short
    before: Short | None


class Write(Gesture):
    text: Short


type AnyGesture = Ping | Push | Tap | Put | Slide | Write
