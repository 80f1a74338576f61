"""MCP's stdio transport: a program that reads and writes one message on each line."""

import os
import selectors
import subprocess
import time
from collections import deque
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from pathlib import Path

from connectors.kinds import programs
from connectors.kinds.mcp.transports import SECONDS_TO_CLOSE, Answer, Attempt, Message, NoAnswer, Transport, parse
from core import sending

_CHUNK_BYTES = 65536
_ENDED = "The program ended without an answer."


@dataclass(frozen=True)
class Command:
    argv: Sequence[str]
    environment: Mapping[str, str] = field(repr=False)
    file_version: tuple[int, int] | None
    """It differs once the program's file has been changed or replaced."""

    @classmethod
    def of(cls, argv: Sequence[str], environment: Mapping[str, str]) -> "Command":
        try:
            file = Path(argv[0]).stat()
        except OSError:
            return cls(argv, environment, None)
        return cls(argv, environment, (file.st_ino, file.st_ctime_ns))

    def transport(self) -> Transport:
        return StdioTransport(self)


class StdioTransport(Transport):
    """The program starts with the first message."""

    has_streams = False

    def __init__(self, command: Command) -> None:
        self._command = command
        self._child: subprocess.Popen[bytes] | None = None
        self._cleanup = ExitStack()
        self._lines: deque[bytes] = deque()
        self._partial_line = b""

    def ask(self, request: Message, attempt: Attempt) -> Answer:
        self.tell(request, attempt)
        while not attempt.is_late:
            if not self._lines:
                _wait({self._stdout: selectors.EVENT_READ}, attempt.deadline)
                self._read(attempt)
            elif (incoming := parse(self._lines.popleft(), request)) is None:
                continue  # Some servers print a banner.
            elif answer := self._answer_in(incoming, request, attempt):
                return answer
        raise NoAnswer

    def tell(self, message: Message, attempt: Attempt) -> None:
        rest = memoryview(message.encoded() + b"\n")
        if self._child is None:
            self._start(attempt)
        while rest:
            # A program that waits for its output to be read would never read its input.
            ready = _wait({self._stdin: selectors.EVENT_WRITE, self._stdout: selectors.EVENT_READ}, attempt.deadline)
            if self._stdout in ready:
                self._read(attempt)
            if self._stdin in ready:
                if message.is_write:
                    sending.begin()
                try:
                    with suppress(BlockingIOError):
                        rest = rest[os.write(self._stdin, rest) :]
                        attempt.sent |= message.is_call
                except BrokenPipeError:
                    raise attempt.fail(_ENDED) from None

    def close(self, deadline: float) -> None:
        deadline = min(deadline, time.monotonic() + SECONDS_TO_CLOSE)
        with self._cleanup, suppress(NoAnswer, OSError):
            if self._child and self._child.stdin:
                self._child.stdin.close()
                while _wait({self._stdout: selectors.EVENT_READ}, deadline) and os.read(self._stdout, _CHUNK_BYTES):
                    pass

    def _start(self, attempt: Attempt) -> None:
        try:
            child = subprocess.Popen(
                self._command.argv,
                env=self._command.environment,
                cwd="/",
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            )
            self._end_on_close(child)
            self._end_on_close(programs.start_watchdog(child))
        except OSError as error:
            fault = f"The program could not be started: {error.strerror}."
            raise attempt.fail(fault, is_misconfigured=error.errno not in programs.TRANSIENT_ERRNOS) from None
        assert child.stdin
        assert child.stdout
        self._child, self._stdin, self._stdout = child, child.stdin.fileno(), child.stdout.fileno()
        os.set_blocking(self._stdin, False)

    def _end_on_close(self, process: "subprocess.Popen[bytes]") -> None:
        for pipe in filter(None, (process.stdin, process.stdout)):
            self._cleanup.enter_context(pipe)
        self._cleanup.callback(programs.kill_group, process)  # It is not reaped before, so no other group has its id.

    def _read(self, attempt: Attempt) -> None:
        if not (chunk := os.read(self._stdout, _CHUNK_BYTES)):
            raise attempt.fail(_ENDED)
        *lines, self._partial_line = (self._partial_line + attempt.count(chunk)).split(b"\n")
        self._lines += lines


def _wait(pipes: Mapping[int, int], deadline: float) -> list[int]:
    """Those that are ready."""
    with selectors.PollSelector() as selector:
        for pipe, event in pipes.items():
            selector.register(pipe, event)
        if (left := deadline - time.monotonic()) > 0 and (ready := selector.select(left)):
            return [key.fd for key, _ in ready]
    raise NoAnswer
