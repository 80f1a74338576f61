"""Running counts for /metrics. A worker keeps them from the audit log, so a scrape reads one row of them."""

from bisect import bisect_left
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

from approvals.models import OPEN, Action, Status
from audit import following
from audit.corruption import CORRUPT_ROW_ERRORS, readable_values
from audit.models import Event
from core.locks import write_transaction
from monitoring import jobs
from monitoring.models import Progress

JOB = "counters"
INTERVAL = 2
PAGE = 500
OUTCOMES = {Status.APPROVED: "allow", Status.PENDING: "review", Status.DENIED: "deny"}
ENDINGS = [status for status in Status if status not in OPEN]
BOUNDS = (0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 15, 30, 60, 300, 900, 3600, 4 * 3600, 24 * 3600)
"""Of the histograms' buckets, in seconds. Stored counts depend on them."""

_LEASE = timedelta(seconds=15)
_JUDGEMENTS = ("action.proposed", "action.judged")
_DECISIONS = ("action.approved", "action.denied")
_RESULTS = ("action.succeeded", "action.failed", "action.unknown")
_COUNTED = {*_JUDGEMENTS, *_DECISIONS, *(f"action.{it}" for it in ENDINGS), "action.running", "proposal.refused"}


def _empty_histogram() -> dict[str, Any]:
    return {"buckets": [0] * (len(BOUNDS) + 1), "sum": 0}


@dataclass
class Counts:
    proposals: dict[str, int] = field(default_factory=dict)
    refusals: dict[str, int] = field(default_factory=dict)
    endings: dict[str, int] = field(default_factory=dict)
    attempts: int = 0
    to_decision: dict[str, Any] = field(default_factory=_empty_histogram)
    to_result: dict[str, Any] = field(default_factory=_empty_histogram)


def counts() -> Counts:
    state = Progress.objects.filter(job=JOB).values_list("state", flat=True).first() or {}
    return Counts(**state.get("counts", {}))


def step() -> bool:
    """A page of each chain that has grown. True if more is left."""
    if (progress := jobs.take(JOB, _LEASE)) is None:
        return False
    state, is_behind = progress.state, False
    if "places" not in state:  # History is left out, or it would all show as one burst.
        state["places"] = following.heads()
    elif chains := following.behind(state["places"]):
        so_far = Counts(**state.get("counts", {}))
        for chain in chains:
            if events := following.page(chain, state["places"].get(chain, 0), PAGE):
                _count(so_far, [event for event in events if event.kind in _COUNTED])
                state["places"][chain] = events[-1].seq
            is_behind |= len(events) == PAGE
        state["counts"] = asdict(so_far)
    else:
        return False
    with suppress(jobs.Overtaken), write_transaction():
        jobs.advance(progress)
    return is_behind


def _count(so_far: Counts, events: list[Event]) -> None:
    starts = dict(_starts({event.action_id for event in events if event.kind in _DECISIONS + _RESULTS}))
    for event in events:
        kind, data = event.kind, event.data
        with suppress(*CORRUPT_ROW_ERRORS):  # Verification names such a row.
            if kind == "proposal.refused":
                _add(so_far.refusals, str(data["cause"]))
                continue
            so_far.attempts += kind == "action.running"
            if kind in _JUDGEMENTS and data["status"] in OUTCOMES:
                _add(so_far.proposals, OUTCOMES[data["status"]])
            if data["status"] in ENDINGS:
                _add(so_far.endings, data["status"])
            if kind in _DECISIONS:
                _observe(so_far.to_decision, event.at - starts[event.action_id][0])
            elif kind in _RESULTS:
                _observe(so_far.to_result, event.at - starts[event.action_id][1])


def _starts(action_ids: set[UUID | None]) -> Iterator[tuple[UUID | None, tuple[datetime, datetime]]]:
    """For each, when it was put to reviewers, and when it was first due."""
    actions = Action.objects.filter(pk__in=[it for it in action_ids if it])
    for action_id, judged_at, decided_at, delay in readable_values(actions, "pk", "judged_at", "decided_at", "delay"):
        with suppress(*CORRUPT_ROW_ERRORS):
            yield action_id, (judged_at, (decided_at or judged_at) + delay)


def _add(counter: dict[str, int], label: str) -> None:
    counter[label] = counter.get(label, 0) + 1


def _observe(histogram: dict[str, Any], span: timedelta) -> None:
    seconds = max(span.total_seconds(), 0)
    histogram["buckets"][bisect_left(BOUNDS, seconds)] += 1
    histogram["sum"] += seconds
