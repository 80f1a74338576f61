"""Real ways to leave a database with no room to write."""

import errno
import subprocess
from contextlib import contextmanager, suppress

import psutil
import pytest


@contextmanager
def small_disk(folder):
    """Mounts one on this empty folder where that is allowed, and says whether it did."""
    command, is_mounted = ["mount", "-t", "tmpfs", "-o", "size=128m,mode=700", "tmpfs", folder], False
    with suppress(FileNotFoundError):
        is_mounted = subprocess.run(command, capture_output=True).returncode == 0
    try:
        yield is_mounted
    finally:
        if is_mounted:
            subprocess.run(["umount", "--lazy", folder], check=True)
            folder.rmdir()


@contextmanager
def filled(folder):
    assert folder.is_mount()
    ballast = folder / "ballast"
    with ballast.open("wb", buffering=0) as file, pytest.raises(OSError, match=f"Errno {errno.ENOSPC}"):
        file.writelines(bytes(2**20) for _ in range(200))
    try:
        yield
    finally:
        ballast.unlink()


@contextmanager
def forbidden_to_write(popen):
    """The kernel fails every write to a file by this process and its children."""
    _limit_files(popen, "0")
    try:
        yield
    finally:
        _limit_files(popen, "unlimited")


def _limit_files(popen, size):
    def limit(process):
        # As its owner, who needs no privilege for this.
        subprocess.run(["prlimit", f"--pid={process.pid}", f"--fsize={size}:"], user=owner, capture_output=True)

    with suppress(psutil.NoSuchProcess):
        parent = psutil.Process(popen.pid)
        owner = parent.uids().real
        limit(parent)
        for child in parent.children():
            limit(child)
