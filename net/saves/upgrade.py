"""Turns the lines of a format 1 journal into those of format 2."""

import secrets
from base64 import b64decode
from typing import Any

from msgspec import to_builtins

from net.protocol.keys import Padlock, stretched

type Lines = list[Any]

# Places in the arrays that stand for a table, a contact, a player and a sync.
_SEATS, _LOCKED, _GAMES = 2, 8, 9
_FINGERPRINT = 2
_ID = 0
_GAME, _OPENING, _SEAL = 1, 3, 8


def from_format_1(lines: Lines) -> Lines:
    """Of a damaged journal, it raises whatever the missing or mistyped part does."""
    entries = {line["is"]: line for line in lines if isinstance(line, dict)}
    entries["head"]["format"] = 2
    _upgrade_lock(entries)
    _upgrade_seals(entries)
    return [*entries.values(), *(line for line in lines if not isinstance(line, dict))]


def _upgrade_lock(entries: dict[str, Any]) -> None:
    """Format 1 kept a password's plain hash, and the removed were the host's own business."""
    head, evening = entries["head"], entries.get("evening")
    passkey = None
    if password := (evening or head)["password"]:
        salt = head["identity"]["fingerprint"] if evening else head["host"][_FINGERPRINT]
        passkey = stretched(b64decode(password), b64decode(salt))
    head["passkey"] = None if evening else to_builtins(passkey)
    if table := (evening or entries.get("seen", {})).get("table"):
        # A guest who was never told the password can still keep strangers out.
        unknown = Padlock(secrets.token_bytes(32), secrets.token_bytes(32))
        padlock = passkey.padlock if passkey else unknown
        table[_LOCKED] = to_builtins(padlock) if table[_LOCKED] else None
        table.append(evening["banned"] if evening else [])


def _upgrade_seals(entries: dict[str, Any]) -> None:
    """Format 1's terms had no game, players or trump. Those of the saved game stand."""
    stake = entries.pop("stake", None)
    if begun := entries.get("begun"):
        seal, game, trump = begun["seal"], begun["game"], begun["deal"]["trump"]
    elif followed := entries.get("followed"):
        sync = followed["sync"]
        seal, game, trump = sync[_SEAL], sync[_GAME], sync[_OPENING]["trump"]
    else:
        return
    if not seal:
        return
    if stake and stake["seal"] == seal:
        entries["stake"] = {"is": "stake", "seal": seal}
    roster = entries.get("evening") or entries["seen"]
    table = roster["table"]
    players = table[_SEATS] if game > table[_GAMES] else roster.get("last_players", [])
    seal[0] += [game, [player[_ID] for player in players], trump]
