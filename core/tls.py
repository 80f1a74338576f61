"""TLS that is always verified, against the system's authorities or a private one."""

import ssl
from functools import lru_cache


def context(authority: str | None = None) -> ssl.SSLContext:
    """With `authority`, certificates in PEM, only those are trusted."""
    return ssl.create_default_context(cadata=authority)


@lru_cache(maxsize=64)
def http_context(authority: str | None = None) -> ssl.SSLContext:
    """Shared, and so for HTTP alone: the client makes it offer HTTP, for which a mail server may hang up."""
    return context(authority)


def check_authority(pem: str) -> str:
    pem = pem.replace("\r\n", "\n").strip() + "\n"
    if "PRIVATE KEY" in pem:
        raise ValueError("This holds a private key. Give only the authority's certificate.")
    try:
        http_context(pem)
    except (ssl.SSLError, ValueError, TypeError):
        raise ValueError("Expected the text of a certificate, from -----BEGIN CERTIFICATE----- on.") from None
    return pem
