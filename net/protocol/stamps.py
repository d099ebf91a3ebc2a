"""Two small facts about a public state that both ends work out, to tell whether they agree."""

import struct
import zlib

from engine.moves import Kind
from engine.public import Public

_DEFENCES = (Kind.COVER, Kind.TAKE, Kind.TRANSFER, Kind.SHOW)


def defences(public: Public) -> int:
    """How many times a defender has acted in this bout. Each cancels every Done before it."""
    return sum(move.kind in _DEFENCES for _, move in public.plays)


def checksum(public: Public) -> int:
    facts = (
        *(public.talon, public.hidden, public.discard, public.table, public.uncovered),
        *(public.bouts, public.lead, public.defender, public.said_done, public.taking),
        *public.counts,
        *public.known,
    )
    return zlib.crc32(struct.pack(f">{len(facts)}Q", *facts))
