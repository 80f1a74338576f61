"""Running counts for /metrics. A worker updates them from the audit log, so a scrape reads only one row."""

from bisect import bisect_left
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any

from approvals.models import OPEN, Status
from audit.following import Follower
from audit.statements import LoggedEvent, Span, events_in
from core.locks import write_transaction
from monitoring import jobs, statements
from monitoring.observations import OUTCOMES, is_judgement

JOB = "counters"
INTERVAL = 2
FOLLOWER = Follower(JOB, lambda: jobs.stored_cursors(JOB), page_size=750)
ENDINGS = [status for status in Status if status not in OPEN]
BOUNDS = (0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 15, 30, 60, 300, 900, 3600, 4 * 3600, 24 * 3600)
"""The upper bounds of the histograms' buckets, in seconds. Stored counts depend on them."""

_LEASE = timedelta(seconds=15)
_DECISIONS = ("action.approved", "action.denied")
_RESULTS = ("action.succeeded", "action.failed", "action.unknown")
_TIMED = _DECISIONS + _RESULTS
_COUNTED = ["proposal.refused", "action.proposed", "action.judged", "action.approved", "action.running"]
_COUNTED += [f"action.{status}" for status in ENDINGS]


def _empty_histogram() -> dict[str, Any]:
    return {"buckets": [0] * (len(BOUNDS) + 1), "sum": 0}


@dataclass
class RunningCounts:
    proposals: dict[str, int] = field(default_factory=dict)
    refusals: dict[str, int] = field(default_factory=dict)
    endings: dict[str, int] = field(default_factory=dict)
    attempts: int = 0
    to_decision: dict[str, Any] = field(default_factory=_empty_histogram)
    to_result: dict[str, Any] = field(default_factory=_empty_histogram)


def counts() -> RunningCounts:
    return RunningCounts(**(jobs.stored_state(JOB) or {}).get("counts", {}))


def step() -> bool:
    """Count a page of each chain that has grown. Returns True if more is left."""
    if FOLLOWER.is_caught_up() or (progress := jobs.take(JOB, _LEASE)) is None:
        return False
    state = progress.state
    if jobs.CURSORS not in state:  # Earlier events are left out, or they would all show as one burst.
        state[jobs.CURSORS] = FOLLOWER.heads()
    pages, has_more = FOLLOWER.read_pages(FOLLOWER.backlogs(state[jobs.CURSORS]), _read)
    totals = RunningCounts(**state.get("counts", {}))
    for page in pages:
        for event, started_at in page.items:
            with FOLLOWER.skip_on_error(event):
                _count(totals, event, started_at)
        state[jobs.CURSORS][page.chain] = page.cursor
    state["counts"] = vars(totals)
    with suppress(jobs.StaleProgress), write_transaction():
        jobs.advance(progress)
    return has_more


def _read(span: Span) -> Iterator[tuple[LoggedEvent, datetime | None]]:
    """The events to count. A decision or a result comes with the time at which the wait for it began."""
    counted = events_in(span, _COUNTED)
    starts = statements.wait_starts({it.action_id for it in counted if it.action_id and it.kind in _TIMED})
    for event in counted:
        judged_at, due_at = starts.get(event.action_id, (None, None)) if event.action_id else (None, None)
        yield event, judged_at if event.kind in _DECISIONS else due_at


def _count(totals: RunningCounts, event: LoggedEvent, started_at: datetime | None) -> None:
    if event.kind == "proposal.refused":
        _increment(totals.refusals, str(event.data["cause"]))
        return
    status = event.data["status"]
    if event.kind == "action.running":
        totals.attempts += 1
    if is_judgement(event):
        _increment(totals.proposals, OUTCOMES[status])
    if status in ENDINGS:
        _increment(totals.endings, status)
    if started_at and event.kind in _DECISIONS:
        _observe(totals.to_decision, event.at - started_at)
    elif started_at and event.kind in _RESULTS:
        _observe(totals.to_result, event.at - started_at)


def _increment(counter: dict[str, int], label: str) -> None:
    counter[label] = counter.get(label, 0) + 1


def _observe(histogram: dict[str, Any], duration: timedelta) -> None:
    seconds = max(duration.total_seconds(), 0)
    histogram["buckets"][bisect_left(BOUNDS, seconds)] += 1
    histogram["sum"] += seconds
