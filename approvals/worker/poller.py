"""Each worker's poller. It reads the database twice a second, which makes the broker a mere hint."""

import logging
import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from pathlib import Path
from uuid import UUID

from django.conf import settings
from django.db import connection
from django.db.models import F, Q

from approvals.models import Action
from approvals.worker import backlog, tasks
from approvals.worker.timers import fire_timer
from connectors import jobs
from core import clock
from core.locks import Busy
from core.logs import about_action
from core.outages import is_outage
from core.periodic import PeriodicTask

logger = logging.getLogger(__name__)

INTERVAL = 0.5
HEAD_START = timedelta(seconds=2)
"""How long an action for which a task was sent is left to that task."""

_PAGE = 200
_PAUSE_AFTER_ERROR = 10


class Poller(PeriodicTask):
    def __init__(self, threads: int) -> None:
        super().__init__("poller", self.poll, interval=INTERVAL, at_once=True)
        self._threads = threads
        self._pool = ThreadPoolExecutor(threads, thread_name_prefix="poller")
        self._submitted: set[UUID] = set()
        self._failed_at: dict[UUID, float] = {}

    def poll(self) -> bool:
        """Returns True if more timers are due already."""
        fired = self.fire_timers()
        self.run_due()
        for job_id in jobs.claimable_ids():
            threading.Thread(target=_run_connector_job, args=[job_id], name="connector job", daemon=True).start()
        if settings.HEARTBEAT_FILE:
            Path(settings.HEARTBEAT_FILE).touch()
        return fired == _PAGE

    def fire_timers(self) -> int:
        """Each in a transaction of its own, so that one which fails holds up no other. Returns how many fired."""
        paused, busy_agents, fired = self._paused(), set(), 0
        woken = Action.objects.filter(wake_at__lte=clock.now()).order_by("wake_at").values_list("agent_id", "pk")
        for agent_id, action_id in woken[: _PAGE + len(paused)]:
            if action_id in paused or agent_id in busy_agents:
                continue
            with about_action(action_id):
                try:
                    fire_timer(agent_id=agent_id, action_id=action_id)
                    fired += 1
                except Busy:
                    logger.warning("The poller could not lock agent %s, and will come back to it.", agent_id)
                    busy_agents.add(agent_id)
                except Exception as error:
                    if is_outage(error):
                        raise
                    logger.exception("An action's timer failed. If its row is corrupt, run: secondkey audit verify")
                    self._failed_at[action_id] = time.monotonic()
        return fired

    def run_due(self) -> None:
        """Hand the pool a page of work, unless it has enough. The claim decides which worker runs an action."""
        if len(self._submitted) > self._threads:
            return
        now, skipped = clock.now(), self._paused() | self._submitted
        # No task is sent for a step that was scheduled for later: a delay, a retry, a check.
        due = backlog.due_by(now).filter(Q(due_at__lte=now - HEAD_START) | Q(due_at__gt=F("updated_at")))
        action_ids = list(due.values_list("pk", flat=True)[: _PAGE + len(skipped)])
        if len(action_ids) > self._threads:
            random.shuffle(action_ids)  # Or every worker would try the same one at the same moment.
        for action_id in backlog.unblocked() + action_ids:
            if action_id not in skipped:
                self._submitted.add(action_id)
                self._pool.submit(self._run, action_id)

    def _run(self, action_id: UUID) -> None:
        if not tasks.run(action_id):
            self._failed_at[action_id] = time.monotonic()
        self._submitted.discard(action_id)

    def _paused(self) -> set[UUID]:
        """The actions that raised an error a moment ago."""
        for action_id, failed_at in self._failed_at.copy().items():
            if time.monotonic() - failed_at > _PAUSE_AFTER_ERROR:
                del self._failed_at[action_id]
        return set(self._failed_at)


def _run_connector_job(job_id: int) -> None:
    """In a thread of its own, so that a connection test still runs while every other thread waits for a slow call."""
    try:
        jobs.run(job_id)
    finally:
        connection.close()
