"""Whether the broker still delivers to this worker. A consumer can stop without any error, so it is put to the test."""

import logging
import secrets
import time
from contextlib import suppress
from typing import Any

from celery import signals
from celery.worker import state
from kombu import Queue

from core.periodic import PeriodicTask
from secondkey.celery import app

logger = logging.getLogger(__name__)

INTERVAL = 2
STALLED_AFTER = 8
_LOST_BEFORE_RECONNECTING = 6
_QUEUE_LIFE = 60


@app.task(name="secondkey.probe", ignore_result=True)
def probe() -> None:
    """Its arrival is all that matters."""


def own_queue() -> Queue:
    """A queue that only this process consumes, on the connection that brings its tasks. Make it before the worker."""
    name = f"{app.conf.task_default_queue}.probes.{secrets.token_hex(8)}"
    queue = Queue(name, routing_key=name, expires=_QUEUE_LIFE)
    app.amqp.queues.select_add(queue)
    return queue


def is_leaving() -> bool:
    return state.should_stop is not None


class Prober(PeriodicTask):
    def __init__(self, controller: Any, queue: Queue) -> None:
        super().__init__("prober", self._pass, interval=INTERVAL)
        self._controller, self._queue = controller, queue
        self._began = time.monotonic()
        self._heard: float | None = None
        self._unanswered = 0
        self._was_stalled = False
        # This fires on arrival, so a pool that is merely busy does not look stalled.
        signals.task_received.connect(self._hear)

    def _hear(self, **details: Any) -> None:
        self._heard, self._unanswered = time.monotonic(), 0

    def silence(self) -> float | None:
        """Seconds since the last message from the broker, if there has been one."""
        return None if self._heard is None else time.monotonic() - self._heard

    def is_stalled(self) -> bool:
        return time.monotonic() - (self._heard or self._began) > STALLED_AFTER and not is_leaving()

    def _pass(self) -> bool:
        if is_leaving():
            return False
        if self.is_stalled() != self._was_stalled:
            self._was_stalled = not self._was_stalled
            stalled = "The broker delivers nothing to this worker, which now takes its work from the database."
            logger.warning(stalled if self._was_stalled else "The broker delivers to this worker again.")
        if self._unanswered >= _LOST_BEFORE_RECONNECTING:
            self._unanswered = 0
            self._reconnect()
        with suppress(Exception):  # Whatever kept it from leaving shows as silence.
            queue: Any = self._queue  # Celery takes a Queue here, though its stubs allow only a name.
            app.send_task(probe.name, queue=queue, retry=False, ignore_result=True)
            self._unanswered += 1
        return False

    def _reconnect(self) -> None:
        """Celery connects afresh when its loop meets a connection error, so the loop is handed one."""
        consumer = self._controller.consumer
        if not consumer.hub or (suspect := consumer.connection) is None:
            return

        def fail() -> None:
            if consumer.connection is suspect:
                raise consumer.connection_errors[0]("The broker takes messages, and delivers none on this connection.")

        consumer.call_soon(fail)
