"""Whether people must be told that approved work is not being carried out as it should be."""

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
    """The gravest that applies."""
    reading = health.read()
    # An embedded server is its own worker, however old its sign of life may be, as after a laptop's sleep.
    if not reading.workers and not settings.EMBEDDED:
        return WorkerWarning("none", reading, settings.EMBEDDED)
    if reading.is_overdue:
        return WorkerWarning("overdue", reading, settings.EMBEDDED)
    return WorkerWarning("stalled", reading, settings.EMBEDDED) if reading.stalled else None
