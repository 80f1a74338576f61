"""Actions that were sent for review, and what the reviewers did."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import groupby
from typing import Any
from uuid import UUID

from approvals.models import ReviewDecision
from approvals.privacy.visibility import Visibility

_COLUMNS = (
    *("id", "tool", "created_at", "revision", "denied_at", "requirements", "trace"),
    *("reviews__decision", "reviews__revision", "reviews__groups", "reviews__created_at"),
)


@dataclass(frozen=True)
class ReviewedAction:
    action_id: UUID
    tool: str
    proposed_at: datetime
    trace: list[dict[str, Any]]
    wait: timedelta | None
    """The time until the review that decided it. None if reviewers never decided it."""
    was_contested: bool
    """A reviewer denied it, edited it, or cancelled it during its delay."""
    was_edited: bool


def reviewed_actions(visibility: Visibility, since: datetime) -> Iterator[ReviewedAction]:
    actions = visibility.actions.filter(reviewed=True, created_at__gte=since).order_by("created_at", "pk")
    rows: Iterator[Any] = actions.values_list(*_COLUMNS, named=True).iterator(chunk_size=500)
    for _, joined in groupby(rows, lambda row: row.id):
        yield _reviewed_action(list(joined))


def _reviewed_action(rows: list[Any]) -> ReviewedAction:
    action = rows[0]
    reviews = [row for row in rows if row.reviews__revision == action.revision]
    has_denial = any(row.reviews__decision == ReviewDecision.DENY for row in reviews)
    is_settled = reviews and (has_denial or all(_is_met(needs, reviews) for needs in action.requirements))
    return ReviewedAction(
        action_id=action.id,
        tool=action.tool,
        proposed_at=action.created_at,
        trace=action.trace,
        wait=max(row.reviews__created_at for row in reviews) - action.created_at if is_settled else None,
        was_contested=has_denial or action.denied_at is not None or action.revision > 1,
        was_edited=action.revision > 1,
    )


def _is_met(needs: dict[str, Any], approvals: list[Any]) -> bool:
    asked = {needs["group"], needs.get("escalate_to")}
    return bool(sum(not asked.isdisjoint(row.reviews__groups) for row in approvals) >= needs["approvals"])
