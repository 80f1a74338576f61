"""TLS that is always verified, against the system's authorities or a private one."""

import ssl
from contextlib import suppress
from functools import lru_cache


def context(authority: str | None = None) -> ssl.SSLContext:
    """With `authority`, certificates in PEM, only those are trusted."""
    made = ssl.create_default_context(cadata=authority)
    if not (authority or made.cert_store_stats()["x509"]) and (file := ssl.get_default_verify_paths().cafile):
        # OpenSSL says nothing if it could not open the file, and every certificate would then seem to be false.
        with suppress(ssl.SSLError, PermissionError):
            made.load_verify_locations(file)
    return made


@lru_cache(maxsize=64)
def http_context(authority: str | None = None) -> ssl.SSLContext:
    """Shared, and so for HTTP alone: it offers HTTP, for which a mail server may hang up."""
    made = context(authority)
    made.set_alpn_protocols(["http/1.1"])
    return made


def check_authority(pem: str) -> str:
    pem = pem.replace("\r\n", "\n").strip() + "\n"
    if "PRIVATE KEY" in pem:
        raise ValueError("This holds a private key. Give only the authority's certificate.")
    try:
        http_context(pem)
    except (ssl.SSLError, ValueError, TypeError):
        raise ValueError("Expected the text of a certificate, from -----BEGIN CERTIFICATE----- on.") from None
    return pem
