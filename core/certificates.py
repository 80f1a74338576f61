"""Reads a client certificate and its private key, in the forms that they are issued in: PEM, DER and PKCS#12."""

import ssl
from contextlib import suppress
from datetime import datetime

from cryptography import x509
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.types import PrivateKeyTypes
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat, pkcs12

from core import tls
from core.errors import Refusal
from core.text import visible
from core.tls import ClientCertificate

MAX_FILE_BYTES = 256 * 1024
_PEM = b"-----BEGIN "


class UnusableCertificate(Refusal):
    """Its message never quotes a file."""


class NeedsPassphrase(UnusableCertificate):
    pass


def read(file: bytes, key_file: bytes | None, passphrase: bytes, *, now: datetime) -> ClientCertificate:
    """`file` holds the certificate and any others of its chain, in any order. It may hold the key too."""
    if max(len(file), len(key_file or b"")) > MAX_FILE_BYTES:
        raise UnusableCertificate(f"A certificate's or key's file may have {MAX_FILE_BYTES // 1024} KiB at most.")
    if b"\0" in passphrase:
        raise UnusableCertificate("A passphrase cannot hold a NUL. Is its file in UTF-8?")
    try:
        certificates, key = _contents(file, passphrase)
        if key_file is not None:
            key = _private_key(key_file, passphrase)
        elif b"PRIVATE KEY-----" in file:
            key = _private_key(file, passphrase)
        if key is None:
            raise UnusableCertificate("The certificate's file holds no private key. Give the key's file too.")
        chain = _chain_of(key, certificates)
        names = chain[0].subject.get_attributes_for_oid(x509.NameOID.COMMON_NAME)
    except UnsupportedAlgorithm:
        raise UnusableCertificate("The certificate or its key uses an algorithm that is not supported.") from None
    except (ValueError, TypeError):  # The library reads a certificate's fields only when they are used.
        raise UnusableCertificate("The certificate's file is damaged.") from None
    begins, ends = chain[0].not_valid_before_utc, chain[0].not_valid_after_utc
    if now < begins:
        raise UnusableCertificate(f"The certificate is not valid until {begins:%Y-%m-%d %H:%M} UTC.")
    if now > ends:
        raise UnusableCertificate(f"The certificate expired on {ends:%Y-%m-%d %H:%M} UTC.")
    certificate = ClientCertificate(
        chain="".join(it.public_bytes(Encoding.PEM).decode() for it in chain),
        key=key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()).decode(),
        subject=visible(str(names[0].value) if names else chain[0].subject.rfc4514_string()),
        expires_at=ends,
    )
    try:
        tls.load_certificate(ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT), certificate)
    except ssl.SSLError as error:
        raise UnusableCertificate(f"TLS refuses this certificate or its chain ({error.reason}).") from None
    return certificate


def _contents(file: bytes, passphrase: bytes) -> tuple[list[x509.Certificate], PrivateKeyTypes | None]:
    """The certificates, and the key of a PKCS#12 file."""
    with suppress(ValueError, x509.InvalidVersion):
        return x509.load_pem_x509_certificates(file) if _PEM in file else [x509.load_der_x509_certificate(file)], None
    if _PEM in file:
        raise UnusableCertificate("The certificate's file holds no valid certificate (BEGIN CERTIFICATE).")
    try:
        key, own, others = pkcs12.load_key_and_certificates(file, passphrase or None)
    except ValueError as error:
        if "password" not in str(error):
            raise UnusableCertificate("The certificate's file is not PEM, DER or PKCS#12 (.p12, .pfx).") from None
        if not passphrase:
            raise NeedsPassphrase("The PKCS#12 file needs its passphrase.") from None
        raise UnusableCertificate("The passphrase does not open the PKCS#12 file.") from None
    return [own, *others] if own else others, key


def _private_key(file: bytes, passphrase: bytes) -> PrivateKeyTypes:
    load = serialization.load_pem_private_key if _PEM in file else serialization.load_der_private_key
    try:
        return load(file, None)
    except ValueError:
        raise UnusableCertificate("No valid private key was found. Expected one in PEM or DER.") from None
    except TypeError:
        if not passphrase:
            raise NeedsPassphrase("The private key is encrypted, and needs its passphrase.") from None
    try:
        return load(file, passphrase)
    except ValueError:
        raise UnusableCertificate("The passphrase does not open the private key.") from None


def _chain_of(key: PrivateKeyTypes, certificates: list[x509.Certificate]) -> list[x509.Certificate]:
    """The key's newest certificate, and then each one's issuer, as TLS sends them."""
    if not (own := [it for it in certificates if it.public_key() == key.public_key()]):
        raise UnusableCertificate("The private key does not match the certificate.")
    chain = [max(own, key=lambda it: it.not_valid_after_utc)]
    issuers = [it for it in certificates if it not in own]
    for certificate in chain:
        chain += [it for it in issuers if it.subject == certificate.issuer and it not in chain]
    return chain
