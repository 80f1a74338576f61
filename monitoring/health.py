"""A deployment's health, for /readyz, /metrics, the console and `secondkey doctor`."""

import os
from dataclasses import dataclass
from datetime import datetime, timedelta

import redis
from django.conf import settings
from django.db import connection
from redis.backoff import NoBackoff
from redis.retry import Retry

from approvals.models import Status
from approvals.worker import backlog
from core import clock
from monitoring.models import Worker

ALIVE_FOR = timedelta(seconds=20)
"""How long after its last heartbeat a worker counts as alive."""

OVERDUE_AFTER = timedelta(seconds=60)


@dataclass(frozen=True)
class Health:
    now: datetime
    workers: list[Worker]
    """Those that are alive."""
    oldest_due_at: datetime | None
    """Of the approved actions that wait for nothing but a worker."""

    @property
    def stalled(self) -> list[Worker]:
        return [worker for worker in self.workers if worker.is_stalled]

    @property
    def longest_wait(self) -> timedelta | None:
        return None if self.oldest_due_at is None else self.now - self.oldest_due_at

    @property
    def is_overdue(self) -> bool:
        return (self.longest_wait or timedelta()) > OVERDUE_AFTER


def read() -> Health:
    """From the database alone, in two small statements."""
    now = clock.now()
    workers = Worker.objects.filter(seen_at__gt=now - ALIVE_FOR).order_by("started_at")
    approved = backlog.due_by(now).exclude(status__in=(Status.CHECKING, Status.UNKNOWN))
    return Health(now, list(workers), approved.values_list("due_at", flat=True).first())


def database_is_writable() -> bool:
    """False for a standby, or one that was made read-only. Raises `django.db.Error` if it cannot be read either."""
    with connection.cursor() as cursor:
        if settings.EMBEDDED:
            cursor.execute("SELECT 1 FROM agents_halt LIMIT 1")
            return os.access(connection.settings_dict["NAME"], os.W_OK)
        cursor.execute("SELECT current_setting('transaction_read_only')")
        return bool(cursor.fetchone()[0] == "off")


def broker_is_reachable(timeout: float = 2) -> bool:
    """From this process, on a new connection. `timeout` is for connecting, and again for each reply."""
    if settings.EMBEDDED:
        return True
    options = {"socket_connect_timeout": timeout, "socket_timeout": timeout, "retry": Retry(NoBackoff(), 0)}
    try:
        with redis.Redis.from_url(settings.CELERY_BROKER_URL, **options) as client:
            return bool(client.ping())
    except (redis.RedisError, OSError):
        return False
