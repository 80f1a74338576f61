"""The Celery task. It puts its action in this worker's queue, and then runs whichever is next."""

import logging
import time
from uuid import UUID

from celery import shared_task
from django.db import close_old_connections

from approvals.lifecycle import dispatch, statements
from approvals.lifecycle.executing import execute
from approvals.worker import backlog
from approvals.worker.run_queue import Due, RunQueue
from connectors import concurrency
from core.logs import about_action
from core.outages import is_outage
from policies.versions import cached_policy

logger = logging.getLogger(__name__)

queue = RunQueue()
"""Celery's threads and the poller's share it."""
failed_at: dict[UUID, float] = {}
"""When an action last raised an error, so that the poller leaves it for a while."""


@shared_task(name=dispatch.EXECUTE_TASK, ignore_result=True)
def execute_action(action_id: str) -> None:
    try:
        if found := statements.unclaimed(UUID(action_id)):
            queue.add(Due(UUID(action_id), *found))
    except Exception as error:
        logger.error("A task could not be read, and is left to the poller: %s", error, exc_info=not is_outage(error))
    run_queued()


def run_queued() -> None:
    """Until nothing more may start."""
    try:
        while not concurrency.stopping.is_set() and (due := queue.take(cached_policy())):
            with about_action(due.action_id):
                try:
                    _run(due)
                except Exception:
                    logger.exception("A step of an action failed with an error. The poller will try it again.")
                    failed_at[due.action_id] = time.monotonic()
                    close_old_connections()
    finally:
        close_old_connections()


def _run(due: Due) -> None:
    was_served = False
    try:
        was_served = execute(due.action_id)
    finally:
        queue.finish(due, was_served=was_served)
    if was_served:  # The call that ended may have freed a slot.
        dispatch.send([it.action_id for it in backlog.unblocked(queue)])
