"""Two small facts about a public state that both ends work out, to tell whether they agree."""

import struct
import zlib

from engine.moves import Kind
from engine.public import Public

_DEFENCES = (Kind.COVER, Kind.TAKE, Kind.TRANSFER, Kind.SHOW)
_UNDER_CHEATING = (*_DEFENCES, Kind.ATTACK)


def moment(public: Public) -> int:
    """How long the log was after the last move that gave the attackers something new to see."""
    fresh = public.plays[public.restated :]
    news = _UNDER_CHEATING if public.is_watched else _DEFENCES
    latest = len(fresh)
    while latest and fresh[latest - 1][1].kind not in news:
        latest -= 1
    return len(public.past) + latest


def checksum(public: Public) -> int:
    facts = (
        *(public.talon, public.hidden, public.discard, public.table, public.uncovered),
        *(public.bouts, public.lead, public.defender, public.said_done, public.taking),
        *public.counts,
        *public.known,
    )
    return zlib.crc32(struct.pack(f">{len(facts)}Q", *facts))
