"""Leases, by which only one of any number of workers runs a periodic task at a time."""

import json
import secrets
from datetime import timedelta
from typing import Any

from core import clock, statements
from core.locks import write_transaction
from monitoring.models import Progress

CURSORS = "places"
"""The key of a follower's cursors in `Progress.state`. The detectors' whole state is their cursors."""

_THIS_PROCESS = secrets.token_hex(16)


class StaleProgress(Exception):
    """Another worker has stored the job's progress since it was read."""


def stored_state(job: str) -> dict[str, Any] | None:
    """None if the job has never run."""
    found = statements.rows("SELECT state FROM monitoring_progress WHERE job = %s", [job])
    return json.loads(found[0][0]) if found else None


def stored_cursors(job: str) -> dict[str, int] | None:
    return (stored_state(job) or {}).get(CURSORS)


def take(job: str, lease: timedelta) -> Progress | None:
    """Take or renew the lease, and return the job's progress. Returns None if another worker holds the lease."""
    now = clock.now()
    columns = statements.columns(Progress, "progress")
    if found := statements.rows(f"SELECT {columns} FROM monitoring_progress AS progress WHERE job = %s", [job]):
        progress = statements.instance(Progress, found[0])
    else:
        with write_transaction():
            progress = Progress.objects.get_or_create(job=job, defaults={"held_until": now, "started_at": now})[0]
    holder, held_until = progress.holder, progress.held_until
    if holder and holder != _THIS_PROCESS and held_until > now:
        return None
    progress.holder, progress.held_until = _THIS_PROCESS, now + lease
    if holder == _THIS_PROCESS and held_until > now + lease / 2:
        return progress  # `advance` renews it, which saves a commit.
    unchanged = "job = %s AND holder = %s AND held_until = %s", [job, holder, statements.moment(held_until)]
    with write_transaction():
        return progress if statements.update(progress, ["holder", "held_until"], *unchanged) else None


def advance(progress: Progress) -> None:
    """Store its state, in the transaction that stores the job's results. Raises `StaleProgress`."""
    unchanged = "id = %s AND version = %s", [progress.pk, progress.version]
    progress.version += 1
    if not statements.update(progress, ["version", "state", "holder", "held_until"], *unchanged):
        raise StaleProgress
