"""The warning that pages show when workers are not carrying out approved actions in time."""

from dataclasses import dataclass
from typing import Literal

from django.conf import settings

from monitoring import health


@dataclass(frozen=True)
class WorkerWarning:
    kind: Literal["none", "overdue", "stalled"]
    health: health.Health
    is_embedded: bool


def worker_warning() -> WorkerWarning | None:
    """The most serious one that applies."""
    status = health.read()
    # An embedded server is its own worker, however old its heartbeat may be, as after a laptop's sleep.
    if not status.workers and not settings.EMBEDDED:
        return WorkerWarning("none", status, settings.EMBEDDED)
    if status.is_overdue:
        return WorkerWarning("overdue", status, settings.EMBEDDED)
    return WorkerWarning("stalled", status, settings.EMBEDDED) if status.stalled else None
