"""Work that waits for nothing but a worker's thread."""

from datetime import datetime

from django.db.models import QuerySet

from approvals.models import Action


def due_by(moment: datetime) -> QuerySet[Action]:
    """Oldest first. What a delay, a pause before a retry, a cap or a breaker holds back is not among it."""
    return Action.objects.filter(due_at__lte=moment, claim=None, fetch_claim=None, held_by=None).order_by("due_at")
