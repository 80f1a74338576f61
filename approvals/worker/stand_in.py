"""Standing in for the broker: work that it has not delivered goes from the database to this worker's own threads."""

import logging
import random
import threading
import time
from collections import deque
from collections.abc import Callable
from datetime import timedelta
from uuid import UUID

from django.db import close_old_connections

from approvals.lifecycle import calling, states
from approvals.lifecycle.executing import execute
from approvals.worker import backlog, poller
from core import clock
from core.logs import about_action
from core.periodic import PeriodicTask

logger = logging.getLogger(__name__)

PATIENCE = states.RESEND_AFTER + timedelta(seconds=1)
"""With a broker that seems well. The sweep's second task has its chance first."""

_BATCH = 200
_REST_AFTER_FAULT = 5


class StandIn(PeriodicTask):
    """It writes nothing, and reads one page however long the backlog is. The claim settles who runs what."""

    def __init__(
        self, submit: Callable[[Callable[[], None]], None], concurrency: int, is_stalled: Callable[[], bool]
    ) -> None:
        """`submit` queues a job for the threads that run the broker's tasks, so the two share one bound."""
        super().__init__("stand-in for the broker", self.step, interval=poller.INTERVAL)
        self._submit, self._concurrency, self._is_stalled = submit, concurrency, is_stalled
        self._guard = threading.Lock()
        self._line: deque[UUID] = deque()
        self._jobs = 0
        self._not_before: dict[UUID, float] = {}
        """For those that are being run, or that have just met a fault."""

    def step(self) -> bool:
        is_stalled = self._is_stalled()
        overdue = backlog.due_by(clock.now() - (timedelta() if is_stalled else PATIENCE))
        found = list(overdue.values_list("pk", flat=True)[:_BATCH])
        if len(found) > self._concurrency:
            random.shuffle(found)  # Or every worker would reach for the same one.
        if is_stalled:
            found = calling.releasable() + found
        with self._guard:
            now = time.monotonic()
            self._not_before = {action_id: it for action_id, it in self._not_before.items() if it > now}
            self._line = deque(action_id for action_id in found if action_id not in self._not_before)
            wanted = min(len(self._line), self._concurrency - self._jobs)
            self._jobs += wanted
        for _ in range(wanted):
            self._submit(self._run_next)
        return False

    def _run_next(self) -> None:
        with self._guard:
            if not self._line or self._stopping.is_set():
                self._jobs -= 1
                return
            action_id = self._line.popleft()
            self._not_before[action_id] = float("inf")
        rest = 0
        with about_action(action_id):
            try:
                execute(action_id)
            except Exception:
                logger.exception("A step of an action broke off, and will be tried again.")
                rest = _REST_AFTER_FAULT
            finally:
                close_old_connections()
        with self._guard:
            self._not_before[action_id] = time.monotonic() + rest
        self._submit(self._run_next)  # At the back, so that what the broker does deliver has its turn.
