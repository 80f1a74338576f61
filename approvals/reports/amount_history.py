"""The amounts that a tool was recently asked to move, and how each was decided."""

from collections import defaultdict
from datetime import datetime, timedelta
from enum import Enum

from approvals.models import Action, Status

SPAN = timedelta(days=90)
MOST_ACTIONS = 10_000
_PAST_APPROVAL = (Status.APPROVED, Status.RUNNING, Status.SUCCEEDED, Status.FAILED, Status.UNKNOWN)


class Decided(Enum):
    ALLOWED = "allowed by policy"
    APPROVED = "approved by a person"
    DENIED = "denied by a person"
    OTHER = "other"


def past_amounts(tool: str, now: datetime) -> dict[str, list[tuple[int, Decided]]]:
    """The amounts in minor units, by currency."""
    recent = Action.objects.filter(tool=tool, created_at__gt=now - SPAN, amount__isnull=False).order_by("-created_at")
    found = defaultdict(list)
    for row in recent.values_list("currency", "amount", "status", "reviewed", "denied_at", named=True)[:MOST_ACTIONS]:
        found[row.currency].append((row.amount or 0, _decided(row.status, row.reviewed, row.denied_at)))
    return dict(found)


def _decided(status: str, reviewed: bool, denied_at: datetime | None) -> Decided:
    if denied_at:
        return Decided.DENIED
    if status not in _PAST_APPROVAL:
        return Decided.OTHER
    return Decided.APPROVED if reviewed else Decided.ALLOWED
