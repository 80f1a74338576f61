"""Taking turns at a standing job, among any number of workers."""

import secrets
from datetime import timedelta

from django.db.models import F

from core import clock
from core.locks import write_transaction
from monitoring.models import Progress

_THIS_PROCESS = secrets.token_hex(16)


class Overtaken(Exception):
    """Another worker did this piece meanwhile."""


def take(job: str, lease: timedelta) -> Progress | None:
    """The job's progress, unless another worker holds it."""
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
    """Store its state, in the transaction that stores what follows from it. Raises `Overtaken`."""
    unchanged = Progress.objects.filter(pk=progress.pk, version=progress.version)
    if not unchanged.update(version=F("version") + 1, state=progress.state):
        raise Overtaken
    progress.version += 1
