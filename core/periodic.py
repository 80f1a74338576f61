"""A thread that does one job over and over, and outlasts its faults."""

import logging
import threading
from collections.abc import Callable

from django.conf import settings
from django.db import close_old_connections, connection

from core.locks import Busy
from core.outages import is_outage

logger = logging.getLogger(__name__)

_BETWEEN_PAGES = 0.05


class PeriodicTask(threading.Thread):
    def __init__(self, name: str, step: Callable[[], bool], *, interval: float, at_once: bool = False) -> None:
        """`step` returns True if it has more to do now. Without `at_once`, the first comes after an interval."""
        super().__init__(name=name, daemon=True)
        self._step, self._interval, self._stopping = step, interval, threading.Event()
        self._at_once = at_once

    def run(self) -> None:
        is_behind = self._at_once
        told: set[type[Exception]] = set()
        while not self._stopping.wait(_BETWEEN_PAGES if is_behind else self._interval):
            is_behind = False
            try:
                is_behind = self._step()
                told.clear()
            except Busy:
                continue
            except Exception as error:
                if type(error) not in told:
                    self._tell(error)
                told.add(type(error))
            finally:
                close_old_connections()
        connection.close()

    def _tell(self, error: Exception) -> None:
        if is_outage(error):
            logger.error("The %s cannot use the database, and goes on trying: %s", self.name, error)
        else:
            logger.error("The %s failed. It goes on trying.", self.name, exc_info=error)

    def stop(self) -> None:
        self._stopping.set()
        self.join(timeout=settings.LOCK_TIMEOUT)
