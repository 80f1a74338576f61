"""Whether the broker still delivers to this worker. A connection can go silent with no error, so it is probed."""

import logging
import secrets
import time
from contextlib import suppress
from typing import Any

from celery import signals
from kombu import Queue

from connectors import concurrency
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


class BrokerProbe(PeriodicTask):
    def __init__(self) -> None:
        super().__init__("broker probe", self._send, interval=INTERVAL)
        name = f"{app.conf.task_default_queue}.probes.{secrets.token_hex(8)}"
        self.queue = Queue(name, routing_key=name, expires=_QUEUE_LIFE)
        """Only this process consumes it, on the connection that brings its tasks."""
        self._began = time.monotonic()
        self._received_at: float | None = None
        self._unanswered = 0
        self._was_stalled = False
        # This fires on arrival, so a pool that is merely busy does not look stalled.
        signals.task_received.connect(self._on_received)

    def _on_received(self, **details: Any) -> None:
        self._received_at, self._unanswered = time.monotonic(), 0

    def silence(self) -> float | None:
        """Seconds since the last message from the broker, if there has been one."""
        return None if self._received_at is None else time.monotonic() - self._received_at

    def is_stalled(self) -> bool:
        silent_for = time.monotonic() - (self._received_at or self._began)
        return silent_for > STALLED_AFTER and not concurrency.stopping.is_set()

    def take_reconnect_request(self) -> bool:
        """True once for each run of probes that the broker accepted and did not deliver."""
        if self._unanswered < _LOST_BEFORE_RECONNECTING:
            return False
        self._unanswered = 0
        return True

    def _send(self) -> bool:
        if concurrency.stopping.is_set():
            return False
        if self.is_stalled() != self._was_stalled:
            self._was_stalled = not self._was_stalled
            stalled = "The broker delivers nothing to this worker, which takes its work from the database."
            logger.warning(stalled if self._was_stalled else "The broker delivers to this worker again.")
        with suppress(Exception):  # Any failure to send shows as silence.
            app.send_task(probe.name, queue=self.queue.name, retry=False, ignore_result=True)
            self._unanswered += 1
        return False
