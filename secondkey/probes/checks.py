"""Checks that can hang, each in a thread of its own, so that the caller decides how long to wait."""

import logging
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import Generic, TypeVar

from django.db import connection

from monitoring import health

logger = logging.getLogger(__name__)

_Answer = TypeVar("_Answer")
_HUNG_AFTER = 10
_MIN_INTERVAL = 0.1


class BackgroundCheck(Generic[_Answer]):
    """Anyone can trigger a check, so callers share the one that is running, and checks are rate limited."""

    def __init__(self, what: str, ask: Callable[[], _Answer]) -> None:
        self._what, self._ask, self._lock = what, ask, threading.Lock()
        self._latest: Future[_Answer | None] | None = None
        self._began = 0.0
        self._is_failing = False

    def begin(self) -> Future[_Answer | None]:
        """Its result is None if the check raised."""
        with self._lock:
            if self._latest is None or self._latest.done() or time.monotonic() - self._began > _HUNG_AFTER:
                self._latest, self._began = Future(), max(time.monotonic(), self._began + _MIN_INTERVAL)
                self._latest.set_running_or_notify_cancel()  # So that a caller who gives up cancels nothing.
                threading.Thread(target=self._run, args=[self._latest], name="check", daemon=True).start()
            return self._latest

    def _run(self, future: Future[_Answer | None]) -> None:
        time.sleep(max(self._began - time.monotonic(), 0))
        answer = None
        try:
            answer, self._is_failing = self._ask(), False
        except Exception as error:
            if not self._is_failing:
                logger.warning("Could not check %s: %s", self._what, error)
            self._is_failing = True
        finally:
            future.set_result(answer)
            connection.close()


def _is_writable() -> bool:
    if health.database_is_writable():
        return True
    if pool := getattr(connection, "pool", None):
        pool.drain()  # Its sessions would stay read-only, or with the old primary, after the database was fixed.
    return False


database = BackgroundCheck("the database", _is_writable)
work = BackgroundCheck("the workers", health.read)
broker = BackgroundCheck("Redis", partial(health.broker_is_reachable, timeout=1))
