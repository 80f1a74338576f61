"""The standing jobs that a deployment turns on: checkpoints and retention."""

from functools import partial
from pathlib import Path

from django.conf import settings

from audit import checkpoints
from core.periodic import PeriodicTask
from secondkey.maintenance.erasure.by_age import Retention


def _checkpoint(path: Path) -> bool:
    checkpoints.append_if_moved(path)
    return False


def standing_jobs() -> list[PeriodicTask]:
    jobs = []
    if settings.CHECKPOINT_FILE:
        interval = max(1, settings.CHECKPOINT_EVERY.total_seconds())
        jobs.append(
            PeriodicTask("checkpoint writer", partial(_checkpoint, settings.CHECKPOINT_FILE), interval=interval)
        )
    if settings.RETENTION is not None:
        retention = Retention(settings.RETENTION)
        jobs.append(PeriodicTask("retention job", retention.step, interval=retention.interval))
    return jobs
