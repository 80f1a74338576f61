"""The Celery task, and the bound on how many actions a worker runs at once."""

import logging
import threading
from uuid import UUID

from celery import shared_task
from django.db import close_old_connections

from approvals.lifecycle import dispatch
from approvals.lifecycle.executing import execute
from approvals.worker import backlog
from connectors import concurrency
from core.logs import about_action

logger = logging.getLogger(__name__)

capacity = threading.Semaphore(0)
"""One unit for each of `--concurrency`, added when the worker starts. Celery's threads and the poller's share them."""

_next_in_line = threading.Lock()


@shared_task(name=dispatch.EXECUTE_TASK, ignore_result=True)
def execute_action(action_id: str) -> None:
    run(UUID(action_id))


def run(action_id: UUID) -> bool:
    """Take the action's next step. Returns False if that raised an error."""
    # A semaphore is not fair. Without this lock, Celery's threads would take back each unit ahead of the poller's.
    with _next_in_line:
        capacity.acquire()
    with about_action(action_id):
        try:
            if not concurrency.stopping.is_set() and execute(action_id):
                dispatch.send(backlog.unblocked())  # The call that ended may have freed a slot.
        except Exception:
            logger.exception("A step of an action failed with an error. The poller will try it again.")
            return False
        finally:
            capacity.release()
            close_old_connections()
    return True
