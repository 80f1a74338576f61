"""Adding the key files to a backup, and installing them on a restore."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings

from core import keyring
from core.keyring import VAULT, KeyProblem
from secondkey.maintenance.backups.contents import BackupProblem, Header
from secondkey.maintenance.backups.disk import write_atomically


def _holds(lines: Iterable[str], fingerprint: str) -> bool:
    return fingerprint in (keyring.fingerprint(bytes.fromhex(line)) for line in lines)


def _lines(name: str, path: Path) -> list[str]:
    return [key.hex() for key in keyring.keys_in(name, path)]


def with_keys(header: Header, files: Mapping[str, Path]) -> Header:
    keys = {name: _lines(name, files[name]) for name in header.fingerprints}
    for name, fingerprint in header.fingerprints.items():
        if not _holds(keys[name], fingerprint):
            fix = f"Name the right file in SECONDKEY_{name.upper()}_KEY_FILE."
            raise KeyProblem(f"The {name} key at {files[name]} is not this database's. {fix}")
    return header.model_copy(update={"keys": keys})


def missing_files(header: Header) -> dict[Path, list[str]]:
    """The key files that this host lacks. Refuses if it has a different key, or if a needed key is nowhere."""
    missing = {}
    for name, fingerprint in header.fingerprints.items():
        path, variable = settings.KEY_FILES[name], f"SECONDKEY_{name.upper()}_KEY_FILE"
        if os.path.lexists(path):
            if not _holds(_lines(name, path), fingerprint):
                fix = f"Move it away, or name another place in {variable}."
                raise BackupProblem(f"The {name} key at {path} is another database's, and is never replaced. {fix}")
        elif lines := header.keys.get(name):
            if not _holds(lines, fingerprint):
                raise BackupProblem(f"The {name} key in it is not the one that its database was made with.")
            missing[path] = lines
        elif name != VAULT or settings.EMBEDDED:  # In server mode only workers have that one.
            raise BackupProblem(f"It holds no keys. Put its {name} key at {path}, or name the file in {variable}.")
    return missing


@contextmanager
def installed(files: Mapping[Path, list[str]]) -> Iterator[None]:
    """Write the key files, and remove them again if the block fails."""
    written = []
    try:
        for path, lines in files.items():
            _write(path, lines)
            written.append(path)
        yield
    except BaseException:
        for path in written:
            path.unlink(missing_ok=True)
        raise


def _write(path: Path, lines: list[str]) -> None:
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_atomically(path, (f"{line}\n".encode() for line in lines))
    except OSError as error:
        raise KeyProblem(f"Cannot write {path}: {error.strerror}. Run this where the keys can be written.") from None
