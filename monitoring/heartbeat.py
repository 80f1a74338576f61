"""A worker's heartbeat: a row that it keeps up to date while it runs."""

import logging
import os
import secrets
import socket
import threading
from datetime import timedelta
from typing import Protocol

from django.db import Error as DatabaseError
from django.db import connection
from django.utils import timezone

from core import clock, statements
from core.locks import Busy, write_transaction
from core.periodic import PeriodicTask
from monitoring.models import Worker

logger = logging.getLogger(__name__)

INTERVAL = 4
_KEPT_FOR = timedelta(hours=1)
_CHANGING = ("seen_at", "is_stalled", "clock_offset", "heard_at")


class Consumer(Protocol):
    def silence(self) -> float | None: ...

    def is_stalled(self) -> bool: ...


class Heartbeat(PeriodicTask):
    def __init__(self, concurrency: int, consumer: Consumer) -> None:
        super().__init__("heartbeat", self.beat, interval=INTERVAL, at_once=True)
        self._consumer = consumer
        self._worker = Worker(name=secrets.token_hex(16), host=socket.gethostname(), concurrency=concurrency)
        self.has_beaten = threading.Event()

    def beat(self) -> bool:
        worker = self._worker
        with write_transaction():
            asked, now, answered = timezone.now(), clock.now(), timezone.now()
            silence = self._consumer.silence()
            worker.seen_at, worker.is_stalled = now, self._consumer.is_stalled()
            # The smallest offset that fits, so that a slow reply is never taken for a wrong clock.
            worker.clock_offset = (min(max(now, asked), answered) - now).total_seconds()
            worker.heard_at = None if silence is None else now - timedelta(seconds=silence)
            if not statements.update(worker, _CHANGING, "name = %s", [worker.name]):
                worker.pid, worker.started_at = os.getpid(), now
                statements.insert([worker])
                Worker.objects.filter(seen_at__lt=now - _KEPT_FOR).delete()
        self.has_beaten.set()
        return False

    def run(self) -> None:
        super().run()
        try:
            with write_transaction():
                Worker.objects.filter(name=self._worker.name).delete()
        except (Busy, DatabaseError):
            logger.warning("Could not sign this worker off. It will soon count as dead.")
        finally:
            connection.close()
