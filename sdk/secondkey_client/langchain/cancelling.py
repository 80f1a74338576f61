"""Telling a run that was cancelled from one that paused, and withdrawing its open actions."""

import asyncio
import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from types import FrameType

from langgraph.errors import GraphBubbleUp

from secondkey_client.withdrawing import Call, withdraw_all

_in_main_thread: "set[RunCalls]" = set()


@dataclass(eq=False)
class RunCalls:
    """Those under one `invoke` or `stream`."""

    calls: list[Call] = field(default_factory=list)
    """Every call that proposes, and any other while it runs."""
    is_pausing_or_over: bool = False
    """A `ToolNode` then leaves its other calls running, and the end of the event loop cancels them."""

    def on_start(self) -> None:
        """After Ctrl-C, a graph waits for its tools' threads before it tells anyone. So the signal itself is handled.

        As in `asyncio.run`, that is only in the main thread, and only in place of Python's own handler.
        """
        if signal.getsignal(signal.SIGINT) in (signal.default_int_handler, _on_ctrl_c):
            with suppress(ValueError):  # Not the main thread.
                signal.signal(signal.SIGINT, _on_ctrl_c)
                _in_main_thread.add(self)

    def on_end(self) -> None:
        self.is_pausing_or_over = True
        _in_main_thread.discard(self)
        if not _in_main_thread and signal.getsignal(signal.SIGINT) is _on_ctrl_c:
            with suppress(ValueError):
                signal.signal(signal.SIGINT, signal.default_int_handler)

    def on_error(self, error: BaseException, *, is_whole_run: bool) -> None:
        self.is_pausing_or_over |= isinstance(error, GraphBubbleUp)
        if is_whole_run:
            self.on_end()
            if isinstance(error, asyncio.CancelledError | KeyboardInterrupt):
                withdraw_all(list(self.calls), wait=isinstance(error, KeyboardInterrupt))

    @contextmanager
    def including(self, call: Call, *, is_proposal: bool) -> Iterator[None]:
        self.calls.append(call)
        try:
            yield
        except KeyboardInterrupt:  # The tool was called with no graph.
            withdraw_all([call], wait=True)
            raise
        finally:
            if not is_proposal:
                self.calls.remove(call)


def _on_ctrl_c(number: int, frame: FrameType | None) -> None:
    for run in list(_in_main_thread):
        withdraw_all(list(run.calls), wait=False)
    signal.default_int_handler(number, frame)
