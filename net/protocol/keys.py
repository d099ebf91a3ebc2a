"""Showing a host that one holds a secret, in a way that opens no other table.

A person's identity and a table's password are both Ed25519 keys. Their holder signs the
certificate of the host at the other end, so a false table learns nothing that the real one accepts.
"""

import unicodedata
from typing import Annotated
lazy import hashlib

from msgspec import Meta
lazy from cryptography.exceptions import InvalidSignature
lazy from cryptography.hazmat.primitives.asymmetric.ed25519 import (
    Ed25519PrivateKey,
    Ed25519PublicKey,
)

from net.protocol.values import Digest, Packed, digest

_PURPOSE = b"durak proof "
# Each guess at a password costs 32 MiB and about a sixth of a second.
_SCRYPT = frozendict(n=2**15, r=8, p=3, maxmem=2**26, dklen=32)


class Proof(Packed, frozen=True):
    key: Digest
    signature: Annotated[bytes, Meta(min_length=64, max_length=64)]

    def key_shown_to(self, fingerprint: bytes) -> bytes | None:
        """The key, if this was made for the host with that certificate."""
        try:
            Ed25519PublicKey.from_public_bytes(self.key).verify(
                self.signature, _PURPOSE + fingerprint
            )
        except InvalidSignature:
            return None
        return self.key


class Padlock(Packed, frozen=True):
    """Checks a password, and cannot stand in for it: so every player may hold it."""

    salt: Digest  # the certificate of the host who set it
    key: Digest


class Passkey(Packed, frozen=True):
    """What a guest keeps in place of the password."""

    salt: Digest
    secret: Digest

    @property
    def padlock(self) -> Padlock:
        return Padlock(self.salt, prove(self.secret, self.salt).key)


def prove(secret: bytes, fingerprint: bytes) -> Proof:
    key = Ed25519PrivateKey.from_private_bytes(secret)
    return Proof(key.public_key().public_bytes_raw(), key.sign(_PURPOSE + fingerprint))


def passkey_for(password: str, salt: bytes) -> Passkey:
    typed = unicodedata.normalize("NFC", password).encode("utf-8", "backslashreplace")
    return stretched(digest(b"durak password " + typed), salt)


def padlock_for(password: str, fingerprint: bytes) -> Padlock | None:
    """An empty password is none."""
    return passkey_for(password, fingerprint).padlock if password else None


def stretched(password_hash: bytes, salt: bytes) -> Passkey:
    return Passkey(salt, hashlib.scrypt(password_hash, salt=salt, **_SCRYPT))
