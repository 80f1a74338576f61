"""Writing files atomically."""

import errno
import os
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path


def write_atomically(path: Path, pieces: Iterable[bytes], *, replace: bool = False) -> None:
    """Write with mode 0600. Raises `FileExistsError` if the file exists, unless `replace` is set."""
    descriptor, name = tempfile.mkstemp(dir=path.parent, prefix=".secondkey-", suffix=".partial")
    partial = Path(name)
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.writelines(pieces)
            file.flush()
            os.fsync(file.fileno())
        if replace:
            partial.replace(path)
        else:
            _link_if_absent(partial, path)
    finally:
        partial.unlink(missing_ok=True)
    sync_folder(path.parent)


def _link_if_absent(partial: Path, path: Path) -> None:
    try:
        path.hardlink_to(partial)
    except OSError:  # The file exists, or this file system has no hard links.
        if os.path.lexists(path):
            raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST)) from None
        partial.rename(path)


def sync_folder(folder: Path) -> None:
    with suppress(OSError):  # Not every system can sync a folder.
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
