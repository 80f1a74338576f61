"""Making a backup."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from django.conf import settings
from django.db import connections

from core import keyring
from secondkey.base import startup
from secondkey.maintenance.backups import keys, lines, packing
from secondkey.maintenance.backups.contents import BackupProblem
from secondkey.maintenance.backups.disk import write_atomically
from secondkey.maintenance.backups.snapshots import snapshot

_CHOICES = """No backup was made. It would hold the keys in clear, and with them every credential. Add one of these:
  --passphrase-file FILE   encrypt it
  --no-keys                leave the keys out, and keep their files apart
  --plain                  write the keys in clear"""


@contextmanager
def backup(*, include_keys: bool, passphrase: bytes | None, plain: bool) -> Iterator[Iterator[bytes]]:
    """Yields the file as a stream of bytes. Keys are written without a passphrase only if `plain` is set."""
    database = connections["default"]
    if settings.EMBEDDED:
        startup.refuse_if_moved(settings.HOME)
        # Other commands would create one, and a backup of the wrong home would then seem to work.
        if not Path(database.settings_dict["NAME"]).is_file():
            raise BackupProblem(f"There is no database in {settings.HOME}. Name the right home in SECONDKEY_HOME.")
    if include_keys and not os.access(vault := settings.KEY_FILES[keyring.VAULT], os.R_OK):
        raise BackupProblem(
            f"This host has no vault key to read at {vault}, and no credential could be restored without it. "
            "Run this where a worker runs, or add --no-keys if you keep the keys apart."
        )
    if include_keys and passphrase is None and not plain:
        raise BackupProblem(_CHOICES)
    with snapshot(database) as contents:
        header = keys.with_keys(contents.header, settings.KEY_FILES) if include_keys else contents.header
        yield packing.packed(lines.written(replace(contents, header=header)), passphrase)


def check_destination(path: Path, *, overwrite: bool) -> None:
    if not os.path.lexists(path):
        return
    own = [*settings.KEY_FILES.values(), *settings.HOME.glob("*.sqlite3*")]
    if not path.is_file() or path.resolve() in (it.resolve() for it in own):
        raise BackupProblem(f"{path} is not a file that a backup may replace. Choose another name.")
    if not overwrite:
        raise BackupProblem(f"{path} exists. Choose another name, or add --force to replace it.")


def save(path: Path, pieces: Iterator[bytes], *, overwrite: bool) -> None:
    try:
        write_atomically(path, pieces, replace=overwrite)
    except OSError as error:
        raise BackupProblem(f"Cannot write {path}: {error.strerror}. No backup was made.") from None
