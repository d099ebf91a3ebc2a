"""Self-signed certificates, which are trusted by their fingerprint and by nothing else."""

import os
import ssl
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import NameOID

from net.protocol.entries import Identity

# Nobody checks the dates, so a laptop with a wrong clock can still play.
_VALID_FROM = datetime(2000, 1, 1, tzinfo=UTC)
_VALID_UNTIL = datetime(2200, 1, 1, tzinfo=UTC)
_PIPE_ROOM = 4096  # more, which only a damaged save could hold, might block


def new_identity() -> Identity:
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, "durak")])
    certificate = x509.CertificateBuilder(
        name, name, key.public_key(), x509.random_serial_number(), _VALID_FROM, _VALID_UNTIL
    ).sign(key, hashes.SHA256())
    pem = serialization.Encoding.PEM
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return Identity(
        secret + certificate.public_bytes(pem), certificate.fingerprint(hashes.SHA256())
    )


def server_context(identity: Identity) -> ssl.SSLContext:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.num_tickets = 0
    with _path_to(identity.pem) as certificate, _path_to(identity.pem) as key:
        context.load_cert_chain(certificate, key)
    return context


@contextmanager
def _path_to(data: bytes) -> Iterator[Path]:
    """`ssl` reads keys only from paths. A pipe's needs no room on the disk; Windows has none."""
    if sys.platform == "win32":
        with tempfile.TemporaryDirectory() as folder:
            (path := Path(folder, "identity.pem")).write_bytes(data)
            yield path
    else:
        reader, writer = os.pipe()
        with os.fdopen(reader, "rb"):
            with os.fdopen(writer, "wb") as pipe:
                pipe.write(data[:_PIPE_ROOM])
            yield Path("/dev/fd", str(reader))


def client_context() -> ssl.SSLContext:
    """Accepts any certificate: whoever dials compares it with the pin before sending a byte."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.check_hostname = False
    context.verify_mode = ssl.CERT_NONE
    return context
