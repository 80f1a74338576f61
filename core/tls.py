"""TLS that is always verified, against the system's authorities or a private one."""

import secrets
import ssl
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory


@dataclass(frozen=True)
class ClientCertificate:
    chain: str
    """In PEM, with the client's own certificate first."""
    key: str = field(repr=False)
    """In PEM, and not encrypted."""
    subject: str
    """Whose it is, for people to read."""
    expires_at: datetime


def context(authority: str | None = None) -> ssl.SSLContext:
    """With `authority`, certificates in PEM, only those are trusted."""
    made = ssl.create_default_context(cadata=authority)
    if not (authority or made.cert_store_stats()["x509"]) and (file := ssl.get_default_verify_paths().cafile):
        # OpenSSL says nothing if it could not open the file, and every certificate would then seem to be false.
        with suppress(ssl.SSLError, PermissionError):
            made.load_verify_locations(file)
    return made


@lru_cache(maxsize=64)
def http_context(authority: str | None = None, certificate: ClientCertificate | None = None) -> ssl.SSLContext:
    """Shared, and so for HTTP alone: it offers HTTP, for which a mail server may hang up."""
    made = context(authority)
    made.set_alpn_protocols(["http/1.1"])
    if certificate:
        made.post_handshake_auth = True  # Some servers ask for it only once they know the path.
        load_certificate(made, certificate)
    return made


def load_certificate(into: ssl.SSLContext, certificate: ClientCertificate) -> None:
    """Python loads a key only from a file. So it is written encrypted, with a passphrase that is then forgotten."""
    from cryptography.hazmat.primitives import serialization  # It is slow to load, and few processes need it.

    passphrase = secrets.token_hex(32).encode()
    key = serialization.load_pem_private_key(certificate.key.encode(), None)
    encrypted = key.private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.BestAvailableEncryption(passphrase)
    )
    with TemporaryDirectory() as folder:
        path = Path(folder, "client.pem")
        path.write_bytes(certificate.chain.encode() + encrypted)
        into.load_cert_chain(path, password=passphrase)


def check_authority(pem: str) -> str:
    pem = pem.replace("\r\n", "\n").strip() + "\n"
    if "PRIVATE KEY" in pem:
        raise ValueError("This holds a private key. Give only the authority's certificate.")
    try:
        http_context(pem)
    except (ssl.SSLError, ValueError, TypeError):
        raise ValueError("Expected the text of a certificate, from -----BEGIN CERTIFICATE----- on.") from None
    return pem
