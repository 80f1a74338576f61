"""Running counts for /metrics. A worker updates them from the audit log, so a scrape reads only one row."""

from bisect import bisect_left
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from datetime import datetime, timedelta
from typing import Any

from django.db.models import QuerySet

from approvals.models import OPEN, Action, Status
from audit.following import Follower
from audit.models import Event
from core.locks import write_transaction
from monitoring import jobs
from monitoring.observations import OUTCOMES, is_judgement

JOB = "counters"
INTERVAL = 2
FOLLOWER = Follower(JOB, lambda: jobs.stored_state(JOB).get(jobs.CURSORS), page_size=500)
ENDINGS = [status for status in Status if status not in OPEN]
BOUNDS = (0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 15, 30, 60, 300, 900, 3600, 4 * 3600, 24 * 3600)
"""The upper bounds of the histograms' buckets, in seconds. Stored counts depend on them."""

_LEASE = timedelta(seconds=15)
_DECISIONS = ("action.approved", "action.denied")
_RESULTS = ("action.succeeded", "action.failed", "action.unknown")
_COUNTED = {"proposal.refused", "action.proposed", "action.judged", "action.approved", "action.running"}
_COUNTED |= {f"action.{status}" for status in ENDINGS}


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
    return RunningCounts(**jobs.stored_state(JOB).get("counts", {}))


def step() -> bool:
    """Count a page of each chain that has grown. Returns True if more is left."""
    if (progress := jobs.take(JOB, _LEASE)) is None:
        return False
    state, pages = progress.state, []
    if jobs.CURSORS not in state:  # Earlier events are left out, or they would all show as one burst.
        state[jobs.CURSORS] = FOLLOWER.heads()
    elif not (pages := [FOLLOWER.read_page(backlog, _read) for backlog in FOLLOWER.backlogs(state[jobs.CURSORS])]):
        return False
    totals = RunningCounts(**state.get("counts", {}))
    for page in pages:
        for event, started_at in page.items:
            with FOLLOWER.skip_on_error(event):
                _count(totals, event, started_at)
        state[jobs.CURSORS][page.chain] = page.cursor
    state["counts"] = asdict(totals)
    with suppress(jobs.StaleProgress), write_transaction():
        jobs.advance(progress)
    return any(page.has_more for page in pages)


def _read(events: QuerySet[Event]) -> Iterator[tuple[Event, datetime | None]]:
    """The events to count. A decision or a result comes with the time at which the wait for it began."""
    counted = [event for event in events if event.kind in _COUNTED]
    timed = {event.action_id for event in counted if event.action_id and event.kind in _DECISIONS + _RESULTS}
    actions = Action.objects.filter(pk__in=timed).values_list("pk", "judged_at", "decided_at", "delay")
    judged: dict[Any, datetime] = {}
    due: dict[Any, datetime] = {}
    for action_id, judged_at, decided_at, delay in actions:
        if judged_at:
            judged[action_id], due[action_id] = judged_at, (decided_at or judged_at) + delay
    for event in counted:
        yield event, (judged if event.kind in _DECISIONS else due).get(event.action_id)


def _count(totals: RunningCounts, event: Event, started_at: datetime | None) -> None:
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
