"""Telling workers that an action is ready. A lost message costs only time, since the sweep sends it again."""

import logging
import queue
import threading
from collections.abc import Sequence
from functools import cache, partial
from uuid import UUID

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
    _outbox.put(action_ids)
    _start_sender()


@cache
def _start_sender() -> None:
    threading.Thread(target=_send_for_ever, name="dispatch", daemon=True).start()


def _send_for_ever() -> None:
    app = import_string(settings.CELERY_APP)
    while True:
        action_ids = _outbox.get()
        try:
            with app.producer_or_acquire() as producer:
                for action_id in action_ids:
                    app.send_task(EXECUTE_TASK, [str(action_id)], producer=producer, retry=False, ignore_result=True)
        except Exception as error:
            logger.warning("Could not reach the broker (%s). The sweep will send the work again.", error)
            _discard_backlog()


def _discard_backlog() -> None:
    try:
        while True:
            _outbox.get_nowait()
    except queue.Empty:
        pass
