"""Sending the Celery task that tells a worker an action is due. It is only a hint: the poller finds it otherwise."""

import logging
import queue
import threading
from collections.abc import Sequence
from functools import cache, partial
from uuid import UUID

from celery import Celery
from django.conf import settings
from django.db import transaction
from django.utils.module_loading import import_string

logger = logging.getLogger(__name__)

EXECUTE_TASK = "approvals.execute"

_outbox: queue.SimpleQueue[UUID] = queue.SimpleQueue()


def after_commit(action_ids: Sequence[UUID]) -> None:
    if action_ids:
        transaction.on_commit(partial(send, action_ids))


def send(action_ids: Sequence[UUID]) -> None:
    """Returns at once. A thread talks to the broker, so that no request waits for it."""
    for action_id in action_ids:
        _outbox.put(action_id)
        _start_sender()


@cache
def _start_sender() -> None:
    threading.Thread(target=_send_forever, name="dispatch", daemon=True).start()


def _publish(app: Celery, action_id: str) -> None:
    """The least that Celery's message protocol needs. `send_task` takes three times as long."""
    with app.producer_or_acquire() as producer:
        headers = {"task": EXECUTE_TASK, "id": action_id}
        producer.publish([[action_id], {}, None], app.conf.task_default_queue, headers=headers, serializer="json")


def _send_forever() -> None:
    app: Celery = import_string(settings.CELERY_APP)
    while True:
        action_id = _outbox.get()
        try:
            _publish(app, str(action_id))
        except Exception as error:
            logger.warning("Could not reach the broker (%s). Workers will find the work in the database.", error)
            while not _outbox.empty():
                _outbox.get()
