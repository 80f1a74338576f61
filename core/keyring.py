"""The three secrets that live in files, outside the database.

`secret` signs sessions and links, `audit` keys the audit chains, and `vault` opens credentials.
Each file holds 32 bytes in hex. While the vault key is being replaced, its file holds one key on each line.
"""

import hashlib
import hmac
import os
import re
import secrets
from contextlib import suppress
from functools import cache
from pathlib import Path

from django.conf import settings
from nacl.exceptions import CryptoError
from nacl.public import PrivateKey, PublicKey, SealedBox

from core.errors import Refusal
from core.locks import lock, write_transaction
from core.models import KeyRecord

SECRET, AUDIT, VAULT = "secret", "audit", "vault"


class KeyProblem(Refusal):
    pass


def read(name: str) -> bytes:
    return _read_file(name, settings.KEY_FILES[name])


@cache
def _read_file(name: str, path: Path) -> bytes:
    return keys_in(name, path)[-1]


def vault_keys() -> list[bytes]:
    """Oldest first. They are read each time, so that a running worker follows a rotation."""
    return keys_in(VAULT, settings.KEY_FILES[VAULT])


def keys_in(name: str, path: Path) -> list[bytes]:
    try:
        lines = path.read_bytes().split()
    except OSError as error:
        raise KeyProblem(f"Cannot read the {name} key at {path}: {error.strerror}. {fix_for(name)}") from None
    has_too_many = len(lines) > 1 and name != VAULT
    if not lines or has_too_many or not all(re.fullmatch(rb"[0-9a-fA-F]{64}", line) for line in lines):
        raise KeyProblem(f"The {name} key at {path} is not 64 hexadecimal digits. {fix_for(name)}")
    return [bytes.fromhex(line.decode()) for line in lines]


def fix_for(name: str) -> str:
    return f"Restore the file that this database was created with, or name it in SECONDKEY_{name.upper()}_KEY_FILE."


def fingerprint(key: bytes) -> str:
    return hashlib.sha256(b"secondkey key fingerprint\n" + key).hexdigest()


def public_key(key: bytes) -> bytes:
    return bytes(PrivateKey(key).public_key)


def create_for_new_database() -> bool:
    """Give a database without keys its own, adopting any file that is already there. False if it had them."""
    if KeyRecord.objects.exists():
        return False
    with write_transaction():
        lock(administration=True)
        if KeyRecord.objects.exists():
            return False
        for name, path in settings.KEY_FILES.items():
            if not path.exists():
                _generate(name, path)
            key = keys_in(name, path)[-1]
            public = public_key(key).hex() if name == VAULT else ""
            KeyRecord.objects.create(name=name, fingerprint=fingerprint(key), public_key=public)
    return True


def _generate(name: str, path: Path) -> None:
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "w") as file:
            file.write(secrets.token_hex(32) + "\n")
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        raise KeyProblem(f"Cannot write the {name} key to {path}: {error.strerror}.") from None


def verify(*names: str) -> None:
    """Refuse to go on with a key that is missing or belongs to another database."""
    recorded = dict(KeyRecord.objects.values_list("name", "fingerprint"))
    for name in names:
        if name not in recorded:
            raise KeyProblem("This database has no keys yet. Run `secondkey migrate`.")
        if recorded[name] not in map(fingerprint, vault_keys() if name == VAULT else [read(name)]):
            raise KeyProblem(f"The {name} key at {settings.KEY_FILES[name]} is not this database's. {fix_for(name)}")


def vault_public_key() -> bytes:
    return bytes.fromhex(KeyRecord.objects.get(name=VAULT).public_key)


def seal(content: bytes) -> bytes:
    """Any process can seal. Only one with the vault key can open the result."""
    return SealedBox(PublicKey(vault_public_key())).encrypt(content)


def open_sealed(sealed: bytes) -> bytes | None:
    """None if it is damaged. Raises `KeyProblem` if this process's file is out of date after a rotation."""
    for key in reversed(vault_keys()):
        with suppress(CryptoError):
            return SealedBox(PrivateKey(key)).decrypt(sealed)
    verify(VAULT)
    return None


def short_hash(purpose: str, text: str) -> int:
    """Nobody without the audit key can test a guess, or find two texts with one hash. Stored rows depend on this."""
    message = f"secondkey {purpose}\n{text}".encode(errors="replace")
    return int.from_bytes(hmac.digest(read(AUDIT), message, "sha256")[:8], signed=True)
