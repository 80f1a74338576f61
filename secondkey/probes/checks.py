"""Checks that can hang, each in a thread of its own, so that whoever asks decides how long to wait."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import Generic, TypeVar

from django.db import connection

from monitoring import health

_Answer = TypeVar("_Answer")
_HUNG_AFTER = 10


class Check(Generic[_Answer]):
    """Callers share the one that is under way, so a flood of them costs one thread and one connection."""

    def __init__(self, ask: Callable[[], _Answer]) -> None:
        self._ask, self._guard = ask, threading.Lock()
        self._latest: Future[_Answer | None] | None = None
        self._began = 0.0

    def begin(self) -> Future[_Answer | None]:
        """Its result is None if the check raised."""
        with self._guard:
            if self._latest is None or self._latest.done() or time.monotonic() - self._began > _HUNG_AFTER:
                self._latest, self._began = Future(), time.monotonic()
                self._latest.set_running_or_notify_cancel()  # So that a caller who gives up cancels nothing.
                threading.Thread(target=self._run, args=[self._latest], name="check", daemon=True).start()
            return self._latest

    def _run(self, future: Future[_Answer | None]) -> None:
        try:
            future.set_result(self._ask())
        except Exception:
            future.set_result(None)
        finally:
            connection.close()


def _is_writable() -> bool:
    if health.database_is_writable():
        return True
    if pool := getattr(connection, "pool", None):
        pool.drain()  # Its sessions would stay read-only, or with the old primary, after the database was mended.
    return False


database = Check(_is_writable)
work = Check(health.read)
broker = Check(partial(health.broker_is_reachable, timeout=1))
