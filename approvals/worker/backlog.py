"""Work that waits for nothing but a worker's thread."""

from datetime import datetime
from uuid import UUID

from django.db.models import QuerySet

from approvals.lifecycle import statements
from approvals.models import Action
from connectors import concurrency
from core import clock
from policies.versions import current_policy

_MOST_UNBLOCKED = 100


def due_by(moment: datetime) -> QuerySet[Action]:
    """Oldest first. It leaves out what a connector's concurrency limit or circuit breaker holds."""
    return Action.objects.filter(due_at__lte=moment, claim=None, fetch_claim=None, held_by=None).order_by("due_at")


def unblocked() -> list[UUID]:
    """The oldest held actions of each connector that now has free slots."""
    found: list[UUID] = []
    for name in statements.connectors_holding():
        connector = current_policy().connectors.get(name)
        free = concurrency.free_slots(connector, clock.now()) if connector else None
        oldest = Action.objects.filter(held_by=name).order_by("due_at").values_list("pk", flat=True)
        found += oldest[: _MOST_UNBLOCKED if free is None else min(free, _MOST_UNBLOCKED)]
    return found
