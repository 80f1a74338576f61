"""Writing files so that a crash leaves the whole of one or none of it."""

import errno
import os
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path


def write_whole(path: Path, pieces: Iterable[bytes], *, replace: bool = False) -> None:
    """With mode 0600. Unless it is to `replace` one, it raises `FileExistsError` for a file that is there."""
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
            _name_if_free(partial, path)
    finally:
        partial.unlink(missing_ok=True)
    sync_folder(path.parent)


def _name_if_free(partial: Path, path: Path) -> None:
    try:
        path.hardlink_to(partial)
    except OSError:  # It is there, or this file system has no links.
        if os.path.lexists(path):
            raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST)) from None
        partial.rename(path)


def sync_folder(folder: Path) -> None:
    with suppress(OSError):  # Not every system can.
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
