"""Approvals given faster than their card could be read."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any
from uuid import UUID

from approvals.models import Decision, Review
from approvals.privacy.visibility import Visibility

FAST_APPROVAL_SECONDS = 1
CHARACTERS_PER_SECOND = 25
MOST_LISTED = 10

_COLUMNS = ("reviewer__username", "reading_ms", "created_at", "action_id", "action__headline", "action__arguments")


@dataclass(frozen=True)
class Glance:
    action_id: UUID
    approved_at: datetime
    seconds_taken: float | None
    seconds_needed: float

    @property
    def is_measured(self) -> bool:
        return self.seconds_taken is not None

    @property
    def is_hasty(self) -> bool:
        return self.seconds_taken is not None and self.seconds_taken < self.seconds_needed


KINDS: dict[str, Callable[[Glance], bool]] = {
    "measured": lambda it: it.is_measured,
    "unmeasured": lambda it: not it.is_measured,
    "hasty": lambda it: it.is_hasty,
}


@dataclass
class Pace:
    reviewer: str
    measured: int = 0
    unmeasured: int = 0
    hasty: int = 0
    latest: list[Glance] = field(default_factory=list)
    headlines: dict[UUID, list[str]] = field(default_factory=dict)

    @property
    def listed(self) -> list[tuple[Glance, list[str]]]:
        return [(it, self.headlines[it.action_id]) for it in self.latest if it.action_id in self.headlines]


def paces(visibility: Visibility, since: datetime) -> list[Pace]:
    """Of everyone who approved something, those with the most hasty approvals first."""
    found: dict[str, Pace] = {}
    for name, glance in _approvals(visibility, since):
        pace = found.setdefault(name, Pace(name))
        pace.measured += glance.is_measured
        pace.unmeasured += not glance.is_measured
        pace.hasty += glance.is_hasty
        if glance.is_hasty and len(pace.latest) < MOST_LISTED:
            pace.latest.append(glance)
    for pace in found.values():
        pace.headlines = {it.pk: it.headline for it in visibility.lines([it.action_id for it in pace.latest])}
    return sorted(found.values(), key=lambda pace: (-pace.hasty, pace.reviewer))


def approvals_by(visibility: Visibility, reviewer: str, kind: str, since: datetime) -> list[UUID]:
    """The action of each approval in one of a pace's counts, newest first."""
    return [it.action_id for _, it in _approvals(visibility, since, reviewer__username=reviewer) if KINDS[kind](it)]


def _approvals(visibility: Visibility, since: datetime, **narrowing: str) -> Iterator[tuple[str, Glance]]:
    approvals = Review.objects.filter(decision=Decision.APPROVE, created_at__gte=since, **narrowing)
    approvals = approvals if visibility.sees_all else approvals.filter(action__in=visibility.actions)
    rows = approvals.order_by("-created_at", "-pk").values_list(*_COLUMNS)
    for name, reading_ms, approved_at, action_id, headline, arguments in rows.iterator(500):
        taken = None if reading_ms is None else reading_ms / 1000
        needed = FAST_APPROVAL_SECONDS + _length([headline, arguments]) / CHARACTERS_PER_SECOND
        yield name, Glance(action_id, approved_at, taken, needed)


def _length(value: Any) -> int:
    if isinstance(value, dict):
        value = list(value.values())
    return sum(map(_length, value)) if isinstance(value, list) else len(str(value))
