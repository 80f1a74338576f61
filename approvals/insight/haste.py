"""Approvals given faster than their card could be read."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any
from uuid import UUID

from approvals.models import Decision, Review

GLANCE_SECONDS = 1
CHARACTERS_PER_SECOND = 25
MOST_LISTED = 10

_COLUMNS = ("reviewer__username", "reading_ms", "created_at", "action_id", "action__headline", "action__arguments")


@dataclass(frozen=True)
class Glance:
    action_id: UUID
    headline: list[str]
    approved_at: datetime
    seconds_taken: float
    seconds_needed: float


@dataclass
class Pace:
    reviewer: str
    measured: int = 0
    unmeasured: int = 0
    hasty: int = 0
    latest: list[Glance] = field(default_factory=list)


def paces(since: datetime) -> list[Pace]:
    """Of everyone who approved something, those with the most hasty approvals first."""
    approvals = Review.objects.filter(decision=Decision.APPROVE, created_at__gte=since).order_by("-created_at", "-pk")
    found: dict[str, Pace] = {}
    for name, reading_ms, approved_at, action_id, headline, arguments in approvals.values_list(*_COLUMNS).iterator(500):
        pace = found.setdefault(name, Pace(name))
        if reading_ms is None:
            pace.unmeasured += 1
            continue
        pace.measured += 1
        taken, needed = reading_ms / 1000, GLANCE_SECONDS + _length([headline, arguments]) / CHARACTERS_PER_SECOND
        if taken < needed:
            pace.hasty += 1
            if len(pace.latest) < MOST_LISTED:
                pace.latest.append(Glance(action_id, headline, approved_at, taken, needed))
    return sorted(found.values(), key=lambda pace: (-pace.hasty, pace.reviewer))


def _length(value: Any) -> int:
    if isinstance(value, dict):
        value = list(value.values())
    return sum(map(_length, value)) if isinstance(value, list) else len(str(value))
