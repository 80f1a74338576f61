"""A thread that does one job over and over, and outlasts its faults."""

import logging
import threading
from collections.abc import Callable

from django.conf import settings
from django.db import close_old_connections, connection

from core.locks import Busy

logger = logging.getLogger(__name__)

_BETWEEN_PAGES = 0.05


class Standing(threading.Thread):
    def __init__(self, name: str, step: Callable[[], bool], *, interval: float, at_once: bool = False) -> None:
        """`step` returns True if it has more to do now. Without `at_once`, the first comes after an interval."""
        super().__init__(name=name, daemon=True)
        self._step, self._interval, self._stopping = step, interval, threading.Event()
        self._at_once = at_once

    def run(self) -> None:
        is_behind, failing = self._at_once, False
        while not self._stopping.wait(_BETWEEN_PAGES if is_behind else self._interval):
            is_behind = False
            try:
                is_behind, failing = self._step(), False
            except Busy:
                continue
            except Exception:
                if not failing:
                    logger.exception("The %s failed. It goes on trying.", self.name)
                failing = True
            finally:
                close_old_connections()
        connection.close()

    def stop(self) -> None:
        self._stopping.set()
        self.join(timeout=settings.LOCK_TIMEOUT)
