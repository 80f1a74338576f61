"""Replacing the vault key while everything runs: stage a new key, seal everything to it, then retire the old one."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from django.conf import settings
from django.db import models

from audit.chains import record_administration
from connectors.models import Credential
from core import keyring
from core.keyring import VAULT, KeyProblem
from core.locks import lock, retry_while_busy, write_transaction
from core.models import KeyRecord
from notifications.models import Channel

_MODELS_WITH_SECRETS: tuple[type[models.Model], ...] = (Credential, Channel)


@dataclass
class Resealing:
    count: int = 0
    unopened: list[str] = field(default_factory=list)
    """Secrets that no key in the file opens. They were already unusable, and are left unchanged."""


def _keys() -> tuple[list[bytes], int]:
    """The keys in the file, and the index of the one in use. Earlier ones are old, and later ones are staged."""
    keyring.verify(VAULT)
    keys = keyring.vault_keys()
    return keys, [keyring.public_key(key) for key in keys].index(keyring.vault_public_key())


@contextmanager
def _key_file() -> Iterator[Path]:
    path = settings.KEY_FILES[VAULT].resolve()
    try:
        yield path
    except OSError as error:
        raise KeyProblem(
            f"Cannot write to {path}: {error.strerror}. Run this where that file can be changed."
        ) from None


def _write(path: Path, mode: str, text: str) -> None:
    with open(path, mode, opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.write(text)
        file.flush()
        os.fsync(file.fileno())


@write_transaction()
def stage() -> bool:
    """Add a new key to the file, unless one is staged already. Nothing is sealed to it yet."""
    lock(administration=True)
    keys, current = _keys()
    if keys[current + 1 :]:
        return False
    with _key_file() as path:
        separator = "" if path.read_text().endswith("\n") else "\n"
        _write(path, "a", f"{separator}{secrets.token_hex(32)}\n")
    return True


def rotate(*, actor: str) -> Resealing:
    return retry_while_busy(lambda: _rotate(actor))


@write_transaction()
def _rotate(actor: str) -> Resealing:
    lock(policy=True, administration=True)
    keys, current = _keys()
    if not keys[current + 1 :]:
        raise KeyProblem("No new key is staged. Run `secondkey vault stage`, and give every worker the file.")
    record = {"fingerprint": keyring.fingerprint(keys[-1]), "public_key": keyring.public_key(keys[-1]).hex()}
    KeyRecord.objects.filter(name=VAULT).update(**record)
    resealing = _reseal()
    record_administration("vault.rotated", actor=actor, fingerprint=record["fingerprint"], resealed=resealing.count)
    return resealing


def _reseal() -> Resealing:
    """This uses `update` to keep each credential's date, on which retries of open writes depend."""
    resealing = Resealing()
    for model in _MODELS_WITH_SECRETS:
        rows = model._default_manager.exclude(sealed=b"")
        for pk, sealed in list(rows.select_for_update().values_list("pk", "sealed")):
            if (content := keyring.open_sealed(bytes(sealed))) is None:
                resealing.unopened.append(str(rows.get(pk=pk)))
            else:
                resealing.count += rows.filter(pk=pk).update(sealed=keyring.seal(content))
    return resealing


def retire(*, actor: str) -> int:
    """Remove the old keys from the file, and return how many there were."""
    with write_transaction():
        lock(policy=True, administration=True)
        if not _keys()[1]:
            return 0
        _reseal()  # A form that was being saved during the rotation may have put an old seal back.
    with write_transaction(), _key_file() as path:
        lock(administration=True)
        keys, current = _keys()
        draft, status = path.with_name(f"{path.name}.new"), path.stat()
        _write(draft, "w", "".join(f"{key.hex()}\n" for key in keys[current:]))
        shutil.copymode(path, draft)
        shutil.chown(draft, status.st_uid, status.st_gid)
        draft.replace(path)
        record_administration("vault.retired", actor=actor, keys=current)
    return current
