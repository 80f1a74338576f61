"""Telling workers that an action is ready. A lost message costs only time, since the sweep sends it again."""

import json
import logging
import queue
import threading
from base64 import b64encode
from collections.abc import Sequence
from contextlib import suppress
from functools import cache, partial
from typing import Any
from uuid import UUID, uuid4

from django.conf import settings
from django.db import transaction
from django.utils.module_loading import import_string

logger = logging.getLogger(__name__)

EXECUTE_TASK = "approvals.execute"

_outbox: queue.SimpleQueue[Sequence[UUID]] = queue.SimpleQueue()


def after_commit(action_ids: Sequence[UUID]) -> None:
    if action_ids:
        transaction.on_commit(partial(send, action_ids))


def send(action_ids: Sequence[UUID]) -> None:
    """Returns at once: a thread talks to the broker, so that no request ever waits on it."""
    if action_ids:
        _outbox.put(action_ids)
        _start_sender()


@cache
def _start_sender() -> None:
    threading.Thread(target=_send_for_ever, name="dispatch", daemon=True).start()


def _send_for_ever() -> None:
    app = import_string(settings.CELERY_APP)
    while True:
        action_ids = [*_outbox.get(), *_backlog()]
        try:
            publish(app, action_ids)
        except Exception as error:
            logger.warning("Could not reach the broker (%s). The sweep will send the work again.", error)
            _backlog()


def _backlog() -> list[UUID]:
    taken: list[UUID] = []
    with suppress(queue.Empty):
        while True:
            taken += _outbox.get_nowait()
    return taken


def publish(app: Any, action_ids: Sequence[UUID]) -> None:
    """One task for each. Celery takes a round trip to Redis for every task, so there they are all pushed at once."""
    with app.producer_or_acquire() as producer:
        if producer.connection.transport.driver_type == "redis":
            name = app.conf.task_default_queue
            producer.channel.client.lpush(name, *(redis_message(name, action_id) for action_id in action_ids))
            return
        for action_id in action_ids:
            app.send_task(EXECUTE_TASK, [str(action_id)], producer=producer, retry=False, ignore_result=True)


def redis_message(queue_name: str, action_id: UUID) -> str:
    """What `send_task` would store, in version 2 of Celery's protocol, without the fields that are optional."""
    task_id = str(uuid4())
    return json.dumps(
        {
            "body": b64encode(f'[["{action_id}"], {{}}, {{}}]'.encode()).decode(),
            "content-encoding": "utf-8",
            "content-type": "application/json",
            "headers": {"lang": "py", "task": EXECUTE_TASK, "id": task_id, "ignore_result": True},
            "properties": {
                "correlation_id": task_id,
                "delivery_mode": 2,
                "delivery_info": {"exchange": "", "routing_key": queue_name},
                "priority": 0,
                "body_encoding": "base64",
                "delivery_tag": task_id,
            },
        }
    )
