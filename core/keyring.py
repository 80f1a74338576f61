"""The three secrets that live in files, outside the database.

`secret` signs sessions and links, `audit` keys the audit chains, and `vault` opens credentials.
Each file holds 32 bytes in hex.
"""

import hashlib
import os
import re
import secrets
from functools import cache
from pathlib import Path

from django.conf import settings
from nacl.public import PrivateKey

from core.errors import Refusal
from core.locks import lock, writing
from core.models import KeyRecord

SECRET, AUDIT, VAULT = "secret", "audit", "vault"


class KeyProblem(Refusal):
    pass


def read(name: str) -> bytes:
    return _read_file(name, settings.KEY_FILES[name])


@cache
def _read_file(name: str, path: Path) -> bytes:
    try:
        text = path.read_bytes().strip()
    except OSError as error:
        raise KeyProblem(f"Cannot read the {name} key at {path}: {error.strerror}. {_mend(name)}") from None
    if not re.fullmatch(rb"[0-9a-fA-F]{64}", text):
        raise KeyProblem(f"The {name} key at {path} is not 64 hexadecimal digits. {_mend(name)}")
    return bytes.fromhex(text.decode())


def _mend(name: str) -> str:
    return f"Restore the file that this database was created with, or name it in SECONDKEY_{name.upper()}_KEY_FILE."


def _fingerprint(name: str) -> str:
    return hashlib.sha256(b"secondkey key fingerprint\n" + read(name)).hexdigest()


def create_for_new_database() -> bool:
    """Give a database without keys its own, adopting any file that is already there. False if it had them."""
    if KeyRecord.objects.exists():
        return False
    with writing():
        lock(administration=True)
        if KeyRecord.objects.exists():
            return False
        for name, path in settings.KEY_FILES.items():
            if not path.exists():
                _generate(name, path)
            public = bytes(PrivateKey(read(name)).public_key).hex() if name == VAULT else ""
            KeyRecord.objects.create(name=name, fingerprint=_fingerprint(name), public_key=public)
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
        if _fingerprint(name) != recorded[name]:
            raise KeyProblem(f"The {name} key at {settings.KEY_FILES[name]} is not this database's. {_mend(name)}")


def vault_public_key() -> bytes:
    return bytes.fromhex(KeyRecord.objects.get(name=VAULT).public_key)
