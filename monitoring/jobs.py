"""Leases, by which only one of any number of workers runs a periodic task at a time."""

import secrets
from datetime import timedelta
from typing import Any

from django.db.models import F

from core import clock
from core.locks import write_transaction
from monitoring.models import Progress

CURSORS = "places"
"""The key of a follower's cursors in `Progress.state`. The detectors' whole state is their cursors."""

_THIS_PROCESS = secrets.token_hex(16)


class StaleProgress(Exception):
    """Another worker has stored the job's progress since it was read."""


def stored_state(job: str) -> dict[str, Any]:
    return Progress.objects.filter(job=job).values_list("state", flat=True).first() or {}


def take(job: str, lease: timedelta) -> Progress | None:
    """Take or renew the lease, and return the job's progress. Returns None if another worker holds the lease."""
    now = clock.now()
    progress = Progress.objects.filter(job=job).first()
    if progress and progress.holder == _THIS_PROCESS and progress.held_until > now + lease / 2:
        return progress
    if progress and progress.holder != _THIS_PROCESS and progress.held_until > now:
        return None
    with write_transaction():
        progress = (
            progress or Progress.objects.get_or_create(job=job, defaults={"held_until": now, "started_at": now})[0]
        )
        unchanged = Progress.objects.filter(job=job, holder=progress.holder, held_until=progress.held_until)
        return progress if unchanged.update(holder=_THIS_PROCESS, held_until=now + lease) else None


def advance(progress: Progress) -> None:
    """Store its state, in the transaction that stores the job's results. Raises `StaleProgress`."""
    unchanged = Progress.objects.filter(pk=progress.pk, version=progress.version)
    if not unchanged.update(version=F("version") + 1, state=progress.state):
        raise StaleProgress
    progress.version += 1
