"""Approvals given faster than their card could be read."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any
from uuid import UUID

from approvals.lifecycle.chunking import ROWS_AT_ONCE
from approvals.models import Review, ReviewDecision
from approvals.privacy.visibility import Visibility

FAST_APPROVAL_SECONDS = 1
CHARACTERS_PER_SECOND = 25
MOST_LISTED = 10

_COLUMNS = ("reviewer__username", "reading_ms", "created_at", "action_id", "action__headline", "action__arguments")


@dataclass(frozen=True)
class TimedApproval:
    action_id: UUID
    approved_at: datetime
    seconds_taken: float | None
    seconds_needed: float

    @property
    def is_measured(self) -> bool:
        return self.seconds_taken is not None

    @property
    def is_fast(self) -> bool:
        return self.seconds_taken is not None and self.seconds_taken < self.seconds_needed


KINDS: dict[str, Callable[[TimedApproval], bool]] = {
    "measured": lambda it: it.is_measured,
    "unmeasured": lambda it: not it.is_measured,
    "hasty": lambda it: it.is_fast,
}


@dataclass
class ReviewerSpeed:
    reviewer: str
    measured: int = 0
    unmeasured: int = 0
    fast: int = 0
    latest: list[TimedApproval] = field(default_factory=list)
    headlines: dict[UUID, list[str]] = field(default_factory=dict)

    @property
    def listed(self) -> list[tuple[TimedApproval, list[str]]]:
        return [(it, self.headlines[it.action_id]) for it in self.latest if it.action_id in self.headlines]


def reviewer_speeds(visibility: Visibility, since: datetime) -> list[ReviewerSpeed]:
    """One for each reviewer who approved something, those with the most fast approvals first."""
    found: dict[str, ReviewerSpeed] = {}
    for name, approval in _approvals(visibility, since):
        speed = found.setdefault(name, ReviewerSpeed(name))
        speed.measured += approval.is_measured
        speed.unmeasured += not approval.is_measured
        speed.fast += approval.is_fast
        if approval.is_fast and len(speed.latest) < MOST_LISTED:
            speed.latest.append(approval)
    for speed in found.values():
        speed.headlines = {it.pk: it.headline for it in visibility.lines([it.action_id for it in speed.latest])}
    return sorted(found.values(), key=lambda speed: (-speed.fast, speed.reviewer))


def approvals_by(visibility: Visibility, reviewer: str, kind: str, since: datetime) -> list[UUID]:
    """The actions of one reviewer's approvals of one of the `KINDS`, newest first."""
    return [it.action_id for _, it in _approvals(visibility, since, reviewer__username=reviewer) if KINDS[kind](it)]


def _approvals(visibility: Visibility, since: datetime, **filters: str) -> Iterator[tuple[str, TimedApproval]]:
    approvals = Review.objects.filter(decision=ReviewDecision.APPROVE, created_at__gte=since, **filters)
    approvals = approvals if visibility.sees_all else approvals.filter(action__in=visibility.actions)
    rows = approvals.order_by("-created_at", "-pk").values_list(*_COLUMNS)
    for name, reading_ms, approved_at, action_id, headline, arguments in rows.iterator(ROWS_AT_ONCE):
        taken = None if reading_ms is None else reading_ms / 1000
        needed = FAST_APPROVAL_SECONDS + _length([headline, arguments]) / CHARACTERS_PER_SECOND
        yield name, TimedApproval(action_id, approved_at, taken, needed)


def _length(value: Any) -> int:
    if isinstance(value, dict):
        value = list(value.values())
    return sum(map(_length, value)) if isinstance(value, list) else len(str(value))
