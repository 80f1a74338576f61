"""A thread that runs one function at an interval, and survives its errors."""

import logging
import threading
import time
from collections.abc import Callable, Sequence

from django.conf import settings
from django.db import close_old_connections, connection

from core.locks import Busy
from core.outages import is_outage

logger = logging.getLogger(__name__)

_LEAST_PAUSE = 0.01
_PAUSE_FOR_WORK = 2
"""A task that is behind pauses for this many times what its step took of the processor, which calls also need."""


class PeriodicTask(threading.Thread):
    def __init__(self, name: str, step: Callable[[], bool], *, interval: float, at_once: bool = False) -> None:
        """`step` returns True if it has more to do now. Without `at_once`, the first comes after an interval."""
        super().__init__(name=name, daemon=True)
        self._step, self._interval, self._stopping = step, interval, threading.Event()
        self._at_once = at_once

    def run(self) -> None:
        pause = _LEAST_PAUSE if self._at_once else self._interval
        logged: set[type[Exception]] = set()
        while not self._stopping.wait(pause):
            began, pause = time.thread_time(), self._interval
            try:
                if self._step():
                    pause = min(max(_LEAST_PAUSE, _PAUSE_FOR_WORK * (time.thread_time() - began)), pause)
                logged.clear()
            except Busy:
                continue
            except Exception as error:
                if type(error) not in logged:
                    self._log(error)
                logged.add(type(error))
            finally:
                close_old_connections()
        connection.close()

    def _log(self, error: Exception) -> None:
        if is_outage(error):
            logger.error("The %s cannot use the database, and goes on trying: %s", self.name, error)
        else:
            logger.error("The %s failed. It goes on trying.", self.name, exc_info=error)

    def stop(self) -> None:
        """After the step that is running, if one is."""
        self._stopping.set()


def stop_all(tasks: Sequence[PeriodicTask]) -> None:
    """Waits for them together, so that a dead database costs one time-out."""
    deadline = time.monotonic() + settings.LOCK_TIMEOUT
    for task in tasks:
        task.stop()
    for task in tasks:
        task.join(max(0, deadline - time.monotonic()))
