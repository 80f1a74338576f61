"""How many actions came, how they were judged, and how long people took, over time."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from math import ceil
from statistics import median

from django.db import models
from django.db.models import Count, Q

from approvals.models import Status
from approvals.privacy.visibility import Visibility
from approvals.reports.insight.reviews import reviewed_actions
from approvals.reports.search.finding import POLICY_OUTCOMES

_KINDS = {
    "proposed": Q(),
    "allowed": POLICY_OUTCOMES["allow"],
    "held": POLICY_OUTCOMES["review"],
    "denied": POLICY_OUTCOMES["deny"],
    "expired": Q(reviewed=True, status=Status.EXPIRED),
}


@dataclass
class PeriodCounts:
    proposed: int = 0
    allowed: int = 0
    held: int = 0
    denied: int = 0
    """Denied by policy. An action that a person denied counts as `held`."""
    expired: int = 0
    """How many of the `held` expired."""
    waits: list[float] = field(default_factory=list)
    """In seconds, for each action that people decided."""

    @property
    def judged(self) -> int:
        return self.allowed + self.held + self.denied

    @property
    def unjudged(self) -> int:
        return self.proposed - self.judged

    @property
    def decided(self) -> int:
        return len(self.waits)

    @property
    def share_allowed(self) -> float | None:
        return self.allowed / self.judged if self.judged else None

    @property
    def share_expired(self) -> float | None:
        return self.expired / self.held if self.held else None

    @property
    def median_wait(self) -> float | None:
        return median(self.waits) if self.waits else None

    @property
    def long_wait(self) -> float | None:
        """The 90th percentile."""
        return sorted(self.waits)[ceil(len(self.waits) * 9 / 10) - 1] if self.waits else None


def counts_by_period(visibility: Visibility, starts: Sequence[datetime]) -> list[PeriodCounts]:
    """The counts of the actions proposed from each start until the next. The last period has no end."""
    # Pass instants, not a time zone's name, since the database may know other names than Python does.
    earlier = (models.When(created_at__lt=end, then=index) for index, end in enumerate(starts[1:]))
    period = models.Case(*earlier, default=models.Value(len(starts) - 1))
    counts = {kind: Count("pk", filter=condition or None) for kind, condition in _KINDS.items()}
    actions = visibility.actions.filter(created_at__gte=starts[0])
    rows = actions.annotate(period=period).values("period").annotate(**counts)
    found = [PeriodCounts() for _ in starts]
    for index, *numbers in rows.values_list("period", *_KINDS):
        found[index] = PeriodCounts(**dict(zip(_KINDS, numbers, strict=True)))
    for action in reviewed_actions(visibility, starts[0]):
        if action.wait is not None:
            index = bisect_right(starts, action.proposed_at) - 1
            found[index].waits.append(max(action.wait, timedelta()).total_seconds())
    return found


def overall(parts: Sequence[PeriodCounts]) -> PeriodCounts:
    counts = {kind: sum(getattr(part, kind) for part in parts) for kind in _KINDS}
    return PeriodCounts(**counts, waits=[wait for part in parts for wait in part.waits])
