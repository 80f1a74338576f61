"""Compressing a backup with gzip and, if there is a passphrase, encrypting it with libsodium's secret stream."""

import gzip
import io
import zlib
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain
from typing import IO, Any

from nacl import bindings as sodium
from nacl.exceptions import CryptoError
from nacl.pwhash import argon2id
from nacl.utils import random

from secondkey.maintenance.backups.contents import BackupProblem
from secondkey.maintenance.backups.lines import DamagedBackup

# Existing backups depend on all of these values. To change one, add a new version of the first line.
_ENCRYPTED = b"secondkey-encrypted-1\n"
_PASSES, _MEMORY, _PIECE = 3, 64 * 1024 * 1024, 64 * 1024
_GZIP = b"\x1f\x8b"
_LAST = sodium.crypto_secretstream_xchacha20poly1305_TAG_FINAL


def packed(lines: Iterable[bytes], passphrase: bytes | None) -> Iterator[bytes]:
    return _compressed(lines) if passphrase is None else _encrypted(_compressed(lines), passphrase)


def unpacked(file: IO[bytes], passphrase: bytes | None) -> IO[bytes]:
    """Decrypt and decompress the file. An uncompressed backup is read as it is."""
    start = file.read(len(_ENCRYPTED))
    if start == _ENCRYPTED:
        if passphrase is None:
            raise BackupProblem("It is encrypted. Give its passphrase with --passphrase-file.")
        pieces = _decrypted(file, passphrase)
        start = next(pieces)
    elif start.startswith(_ENCRYPTED.removesuffix(b"1\n")) and len(start) == len(_ENCRYPTED):
        raise BackupProblem("It was encrypted by a later release of Secondkey. Install that release.")
    elif passphrase is not None:
        raise BackupProblem("It is not encrypted, so anyone may have written it. If you trust it, give no passphrase.")
    else:
        pieces = iter(partial(file.read, _PIECE), b"")
    stream = _stream(chain([start], pieces))
    return _stream(_decompressed(stream)) if start.startswith(_GZIP) else stream


def _compressed(lines: Iterable[bytes]) -> Iterator[bytes]:
    packer = zlib.compressobj(level=3, wbits=zlib.MAX_WBITS | 16)
    yield from filter(None, map(packer.compress, lines))
    yield packer.flush()


def _decompressed(stream: IO[bytes]) -> Iterator[bytes]:
    try:
        with gzip.GzipFile(fileobj=stream) as file:
            yield from iter(partial(file.read, _PIECE), b"")
    except EOFError:
        raise DamagedBackup("it is cut short") from None
    except (gzip.BadGzipFile, zlib.error):
        raise DamagedBackup("it cannot be decompressed") from None


def _key(passphrase: bytes, salt: bytes) -> bytes:
    size = sodium.crypto_secretstream_xchacha20poly1305_KEYBYTES
    return argon2id.kdf(size, passphrase, salt, opslimit=_PASSES, memlimit=_MEMORY)


def _encrypted(pieces: Iterator[bytes], passphrase: bytes) -> Iterator[bytes]:
    salt, state = random(argon2id.SALTBYTES), sodium.crypto_secretstream_xchacha20poly1305_state()
    yield _ENCRYPTED + salt + sodium.crypto_secretstream_xchacha20poly1305_init_push(state, _key(passphrase, salt))
    stream = _stream(pieces)
    while len(piece := stream.read(_PIECE)) == _PIECE:
        yield sodium.crypto_secretstream_xchacha20poly1305_push(state, piece)
    yield sodium.crypto_secretstream_xchacha20poly1305_push(state, piece, tag=_LAST)


def _decrypted(file: IO[bytes], passphrase: bytes) -> Iterator[bytes]:
    salt, state = file.read(argon2id.SALTBYTES), sodium.crypto_secretstream_xchacha20poly1305_state()
    opening, tag = file.read(sodium.crypto_secretstream_xchacha20poly1305_HEADERBYTES), None
    try:
        sodium.crypto_secretstream_xchacha20poly1305_init_pull(state, opening, _key(passphrase, salt))
        while tag != _LAST:
            sealed = file.read(_PIECE + sodium.crypto_secretstream_xchacha20poly1305_ABYTES)
            piece, tag = sodium.crypto_secretstream_xchacha20poly1305_pull(state, sealed)
            yield piece
    except CryptoError:
        if tag is None:
            raise BackupProblem("The passphrase is wrong, or the file is damaged.") from None
        raise DamagedBackup("it was changed or cut short") from None


def _stream(pieces: Iterator[bytes]) -> IO[bytes]:
    return io.BufferedReader(_Pieces(pieces), _PIECE)


class _Pieces(io.RawIOBase):
    def __init__(self, pieces: Iterator[bytes]) -> None:
        self._pieces, self._left = filter(None, pieces), memoryview(b"")

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        self._left = self._left or memoryview(next(self._pieces, b""))
        size = min(len(buffer), len(self._left))
        buffer[:size], self._left = self._left[:size], self._left[size:]
        return size
