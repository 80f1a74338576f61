"""Sending a run's events from the background. Events are dropped if sending them would slow or break the agent."""

import atexit
import logging
import math
import os
import threading
import time
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any
from weakref import WeakSet

from secondkey_client.clients import Secondkey
from secondkey_client.errors import Refused
from secondkey_client.messages import UNSTORABLE
from secondkey_client.records import Event

_EXIT_TIMEOUT = 2
"""Seconds for which a process that is ending waits for its events to be sent."""
_TEXT_FIELDS = ("text", "arguments", "message")
# In characters, which JSON can make 12 bytes each. The server takes 64 KiB for an event and 1 MiB for a request.
_EVENT_BUDGET, _BATCH_BUDGET, _VALUE_COST = 8000, 64_000, 16
_MAX_BATCH, _MAX_DEPTH = 100, 12
_ATTEMPTS, _RETRY_DELAY = 8, 10
_CUT = "… (cut here)"

logger = logging.getLogger("secondkey_client")
_reporters: "WeakSet[Reporter]" = WeakSet()


@dataclass(frozen=True)
class _QueuedEvent:
    run: str
    event: Event
    size: int


class Reporter:
    """Safe to share between threads and runs. Its thread lives only while there is something to send."""

    def __init__(self, client: Secondkey, *, text: bool = False, capacity: int = 2000) -> None:
        """Only with `text` do events hold text, arguments or messages. Beyond `capacity`, the oldest are dropped."""
        if not isinstance(client, Secondkey):
            raise TypeError("Give a Secondkey, not an AsyncSecondkey: it serves async agents too.")
        self.client, self._text, self._capacity = client, text, capacity
        self._reset()
        _reporters.add(self)

    def _reset(self) -> None:
        self.dropped = 0
        self._queue: deque[_QueuedEvent] = deque(maxlen=self._capacity)
        self._changed = threading.Condition()
        self._is_sending = self._has_warned = False

    def add(self, run: str, type: str, /, **data: Any) -> None:
        """Never waits and never raises. Fields that are None are left out; give the longest last."""
        try:
            left_out = () if self._text else _TEXT_FIELDS
            truncator = _Truncator()
            kept = truncator.truncated(
                {name: it for name, it in data.items() if it is not None and name not in left_out}
            )
            with self._changed:
                if len(self._queue) == self._capacity:
                    self._drop(1, "too many are waiting")
                self._queue.append(_QueuedEvent(run, Event(type, kept), _EVENT_BUDGET - truncator.budget))
                if not self._is_sending:
                    threading.Thread(target=self._send_all, name="secondkey-reporter", daemon=True).start()
                    self._is_sending = True
        except Exception as error:
            self._drop(1, repr(error))

    def failed(self, run: str, error: BaseException, **data: Any) -> None:
        kind = type(error).__name__
        self.add(run, "error", kind=kind, **data, message=f"{kind}: {_as_text(error)}")

    def flush(self, timeout: float = _EXIT_TIMEOUT) -> bool:
        """Wait until every event is sent or dropped. False if the time ran out first."""
        with self._changed:
            return self._changed.wait_for(lambda: not self._is_sending, timeout)

    def _send_all(self) -> None:
        while batch := self._next_batch():
            try:
                self._send(batch)
            except Exception as error:
                self._drop(len(batch), str(error))

    def _next_batch(self) -> list[_QueuedEvent]:
        """The oldest event, and those that follow it in its run."""
        with self._changed:
            batch: list[_QueuedEvent] = []
            budget = _BATCH_BUDGET
            for _ in range(len(self._queue)):
                it = self._queue.popleft()
                if not batch or (it.run == batch[0].run and len(batch) < _MAX_BATCH and budget >= _EVENT_BUDGET):
                    batch.append(it)
                    budget -= it.size
                else:
                    self._queue.append(it)
            if not batch:
                self._is_sending = False
                self._changed.notify_all()
            return batch

    def _send(self, batch: list[_QueuedEvent]) -> None:
        for tries_left in reversed(range(_ATTEMPTS)):
            try:
                self.client.report(batch[0].run, [it.event for it in batch])
            except Refused as refusal:
                if refusal.status != 429 or not tries_left:
                    raise
                time.sleep(_RETRY_DELAY)  # The server's limit is for a minute, longer than the client may retry.
            else:
                self._has_warned = False
                return

    def _drop(self, count: int, why: str) -> None:
        with self._changed:
            self.dropped += count
            has_warned, self._has_warned = self._has_warned, True
        if not has_warned:
            logger.warning("Some of a run's events did not reach Secondkey: %s", why)


class _Truncator:
    """Makes a copy that the server will take, in a time that does not grow with the original."""

    def __init__(self) -> None:
        self.budget = _EVENT_BUDGET

    def truncated(self, value: Any, depth: int = 0) -> Any:
        self.budget -= _VALUE_COST
        if value is None or (isinstance(value, int) and abs(value) < 2**53):
            return value
        if isinstance(value, float) and math.isfinite(value) and abs(value) < 2**53:
            return value
        if not isinstance(value, Mapping | list | tuple | set | frozenset):
            return self._text(value)
        if depth >= _MAX_DEPTH:
            return _CUT
        if isinstance(value, Mapping):
            fields: dict[str, Any] = {}
            for name, it in value.items():
                if self.budget <= 0:
                    return fields | {"…": _CUT}
                key = self._text(name)
                fields[key] = self.truncated(it, depth + 1)
            return fields
        items: list[Any] = []
        for it in value:
            if self.budget <= 0:
                return [*items, _CUT]
            items.append(self.truncated(it, depth + 1))
        return items

    def _text(self, value: Any) -> str:
        text, limit = _as_text(value), max(self.budget // 2, 0) + _VALUE_COST
        if len(text) > limit:
            text = text[:limit] + _CUT
        text = UNSTORABLE.sub("\ufffd", text)
        self.budget -= len(text)
        return text


def _as_text(value: Any) -> str:
    try:
        return str(value)
    except Exception:
        return f"<{type(value).__name__}>"


@atexit.register
def _flush_all() -> None:
    deadline = time.monotonic() + _EXIT_TIMEOUT
    for reporter in list(_reporters):
        reporter.flush(max(deadline - time.monotonic(), 0))


def _after_fork() -> None:
    """The parent process sends the queued events. Its sending thread does not exist in the child."""
    for reporter in list(_reporters):
        reporter._reset()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_after_fork)
