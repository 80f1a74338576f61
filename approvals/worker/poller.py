"""Each worker's poller. It reads the database twice a second, which makes the broker a mere hint."""

import logging
import random
import statistics
import threading
import time
from concurrent.futures import Future, ThreadPoolExecutor
from datetime import timedelta
from pathlib import Path
from uuid import UUID

from django.conf import settings
from django.db import connection
from django.db.models import F, Q, QuerySet

from approvals.models import Action
from approvals.worker import backlog, tasks
from approvals.worker.run_queue import Due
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
_MOST_PAGES = 3
_PAUSE_AFTER_ERROR = 10


class Poller(PeriodicTask):
    def __init__(self, threads: int) -> None:
        super().__init__("poller", self.poll, interval=INTERVAL, at_once=True)
        self._threads = threads
        self._pool = ThreadPoolExecutor(threads, thread_name_prefix="poller")
        self._runs: list[Future[None]] = []

    def poll(self) -> bool:
        """Returns True if more timers are due already."""
        fired = 0
        if backlog.has_work(clock.now()):
            fired = self.fire_timers()
            self.run_due()
            for job_id in jobs.claimable_ids():
                threading.Thread(target=_run_connector_job, args=[job_id], name="connector job", daemon=True).start()
        if settings.HEARTBEAT_FILE:
            Path(settings.HEARTBEAT_FILE).touch()
        return fired >= _PAGE

    def fire_timers(self) -> int:
        """Each in a transaction of its own, so that one which fails holds up no other. Returns how many fired."""
        paused, busy_agents, fired = _paused(), set(), 0
        woken = Action.objects.filter(wake_at__lte=clock.now()).order_by("wake_at")
        for action_id, agent_id, _ in _pages(woken, _PAGE + len(paused)):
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
                    tasks.failed_at[action_id] = time.monotonic()
        return fired

    def run_due(self) -> None:
        """Add to the worker's queue what no task brought. The claim decides which worker runs an action."""
        now, paused = clock.now(), _paused()
        # No task is sent for a step that was scheduled for later: a delay, a retry, a check.
        late = backlog.due_by(now).filter(Q(due_at__lte=now - HEAD_START) | Q(due_at__gt=F("updated_at")))
        found = _pages(late, _PAGE + len(paused))
        if len(found) > self._threads:
            random.shuffle(found)  # Or every worker would try the same one at the same moment.
        found = [due for due in backlog.unblocked(tasks.queue) + found if due.action_id not in paused]
        for due in found:
            tasks.queue.add(due)
        self._runs = [run for run in self._runs if not run.done()]
        self._runs += [self._pool.submit(tasks.run_queued) for _ in found[: self._threads - len(self._runs)]]


def _pages(actions: QuerySet[Action], size: int) -> list[Due]:
    """The first page. If it is full, more without the agent that fills it, so that no backlog hides other work."""
    found: list[Due] = []
    for _ in range(_MOST_PAGES):
        page = [Due(*row) for row in actions.values_list("pk", "agent_id", "tool")[:size]]
        found += page
        if len(page) < size:
            break
        actions = actions.exclude(agent_id=statistics.mode(due.agent_id for due in page))
    return list(dict.fromkeys(found))


def _paused() -> set[UUID]:
    """The actions that raised an error a moment ago."""
    for action_id, failed_at in tasks.failed_at.copy().items():
        if time.monotonic() - failed_at > _PAUSE_AFTER_ERROR:
            del tasks.failed_at[action_id]
    return set(tasks.failed_at)


def _run_connector_job(job_id: int) -> None:
    """In a thread of its own, so that a connection test still runs while every other thread waits for a slow call."""
    try:
        jobs.run(job_id)
    finally:
        connection.close()
