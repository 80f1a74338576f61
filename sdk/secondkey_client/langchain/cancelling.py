"""Telling a run that was cancelled from one that paused, and withdrawing its open actions."""

import asyncio
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from langgraph.errors import GraphBubbleUp

from secondkey_client.withdrawing import Call, withdraw_all

_POLL_SECONDS = 0.1


@dataclass
class RunCalls:
    """Those under one `invoke` or `stream`."""

    proposals: list[Call] = field(default_factory=list)
    thread: int = field(default_factory=threading.get_ident)
    is_pausing_or_over: bool = False
    """A `ToolNode` then leaves its other calls running, and the end of the event loop cancels them."""

    def on_error(self, error: BaseException, *, is_whole_run: bool) -> None:
        self.is_pausing_or_over |= is_whole_run or isinstance(error, GraphBubbleUp)
        if is_whole_run and isinstance(error, asyncio.CancelledError | KeyboardInterrupt):
            withdraw_all(self.proposals, wait=isinstance(error, KeyboardInterrupt))

    @contextmanager
    def withdrawing_on_interrupt(self, call: Call) -> Iterator[None]:
        """A graph runs its tools in other threads. After Ctrl-C it waits for them, and tells nobody until they end."""
        ended = threading.Event()

        def watch() -> None:
            while not ended.wait(_POLL_SECONDS):
                if _is_interrupted(self.thread):
                    withdraw_all([call, *self.proposals], wait=False)
                    return

        if self.thread == threading.main_thread().ident != threading.get_ident():
            threading.Thread(target=watch, name="secondkey-interrupts", daemon=True).start()
        try:
            yield
        except KeyboardInterrupt:
            withdraw_all([call], wait=True)
            raise
        finally:
            ended.set()


def _is_interrupted(thread: int) -> bool:
    handled: object = sys._current_exceptions().get(thread)
    return isinstance(handled[1] if isinstance(handled, tuple) else handled, KeyboardInterrupt)  # A tuple before 3.12.
