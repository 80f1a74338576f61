"""Runs one child process in its own session, and kills its whole process group afterwards."""

import os
import selectors
import subprocess
import tempfile
import time
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field

from connectors.kinds.programs import kill_group
from core import sending

_POLL_SECONDS = 0.02
_CHUNK = 65_536


class NotStarted(OSError):
    pass


@dataclass
class Output:
    kept: bytearray = field(default_factory=bytearray)
    is_cut: bool = False


@dataclass
class ProcessResult:
    exit_code: int | None = None
    """Negative for a signal, and None if the deadline came first."""
    stdout: Output = field(default_factory=Output)
    stderr: Output = field(default_factory=Output)


def run(argv: Sequence[str], environment: Mapping[str, str], deadline: float, max_bytes: int) -> ProcessResult:
    with ExitStack() as stack:
        pipes = stack.enter_context(selectors.DefaultSelector())
        folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="secondkey-", ignore_cleanup_errors=True))
        sending.begin()
        try:
            child = subprocess.Popen(
                [entry.encode() for entry in argv],  # In UTF-8, whatever the worker's locale.
                env={name.encode(): value.encode() for name, value in environment.items()},
                cwd=folder,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                start_new_session=True,
            )
        except OSError as error:
            raise NotStarted(error.errno, error.strerror) from None
        result = ProcessResult()
        try:
            for pipe, output in ((child.stdout, result.stdout), (child.stderr, result.stderr)):
                assert pipe is not None
                pipes.register(stack.enter_context(pipe), selectors.EVENT_READ, output)
            # The exit ends the call, not the pipes' closing: a grandchild can hold those open.
            while child.poll() is None and (left := deadline - time.monotonic()) > 0:
                if pipes.get_map():
                    _read(pipes, min(left, _POLL_SECONDS), max_bytes)
                else:
                    with suppress(subprocess.TimeoutExpired):
                        child.wait(left)
            result.exit_code = child.returncode
        finally:
            kill_group(child)
        _read_what_is_left(pipes, max_bytes)
        return result


def _read(pipes: selectors.BaseSelector, wait: float, max_bytes: int) -> bool:
    """What is past the cap is read and dropped, so that the child never blocks on a full pipe."""
    ready = pipes.select(wait)
    for key, _ in ready:
        if chunk := os.read(key.fd, _CHUNK):
            room = max_bytes - len(key.data.kept)
            key.data.kept += chunk[:room]
            key.data.is_cut |= len(chunk) > room
        else:
            pipes.unregister(key.fileobj)
    return bool(ready)


def _read_what_is_left(pipes: selectors.BaseSelector, max_bytes: int) -> None:
    """Bounded, since a process that left the group could write for ever."""
    for _ in range(max_bytes // _CHUNK + 3):
        if not _read(pipes, 0, max_bytes):
            return
    for key in pipes.get_map().values():
        key.data.is_cut |= bool(key.data.kept)
