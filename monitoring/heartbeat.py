"""A worker's sign of life."""

import logging
import os
import secrets
import socket
import threading
from datetime import timedelta
from typing import Protocol

from django.db import Error as DatabaseFault
from django.db import connection
from django.utils import timezone

from core import clock
from core.locks import Busy, write_transaction
from core.periodic import PeriodicTask
from monitoring.models import Worker

logger = logging.getLogger(__name__)

INTERVAL = 4
_KEPT_FOR = timedelta(hours=1)


class Consumer(Protocol):
    def silence(self) -> float | None: ...

    def is_stalled(self) -> bool: ...


class Heartbeat(PeriodicTask):
    def __init__(self, concurrency: int, consumer: Consumer) -> None:
        super().__init__("pulse", self.beat, interval=INTERVAL, at_once=True)
        self._own = Worker.objects.filter(name=(name := secrets.token_hex(16)))
        self._identity = {"name": name, "host": socket.gethostname(), "pid": os.getpid(), "concurrency": concurrency}
        self._consumer = consumer
        self.has_beaten = threading.Event()

    def beat(self) -> bool:
        with write_transaction():
            asked, now, answered = timezone.now(), clock.now(), timezone.now()
            silence = self._consumer.silence()
            signs = {
                "seen_at": now,
                # The least that it can be, so that a slow reply never reads as a wrong clock.
                "clock_offset": (min(max(now, asked), answered) - now).total_seconds(),
                "heard_at": None if silence is None else now - timedelta(seconds=silence),
                "is_stalled": self._consumer.is_stalled(),
            }
            if not self._own.update(**signs):
                Worker.objects.create(started_at=now, **self._identity, **signs)
            Worker.objects.filter(seen_at__lt=now - _KEPT_FOR).delete()
        self.has_beaten.set()
        return False

    def run(self) -> None:
        super().run()
        try:
            with write_transaction():
                self._own.delete()
        except (Busy, DatabaseFault):
            logger.warning("Could not sign this worker off. It will be taken for dead shortly.")
        finally:
            connection.close()
