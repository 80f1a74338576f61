"""Alerts that the database is running out of room, or that an agent is running out of its byte budget."""

from contextlib import suppress
from datetime import timedelta
from typing import NamedTuple

from django.conf import settings

from agents.budgets import FETCHED_PER_BYTE_SENT
from core import clock, disk
from core.locks import write_transaction
from core.statements import rows
from monitoring import alerts, jobs
from monitoring.detectors.base import DetectorFinding

DISK, BYTE_BUDGET = DETECTORS = "disk", "byte-budget"
JOB = "capacity"
INTERVAL = 15
LOW_BYTES = 1024**3

_LOW_SHARE, _NEARLY_SPENT = 0.2, 0.9
_RECOVERED = 1.25
"""Free space must rise this far above the threshold before it can raise another alert."""
_HOUR, _DAY = 3600, 86_400
_LEASE = timedelta(seconds=INTERVAL)


class Room(NamedTuple):
    free: int
    threshold: int
    """With fewer bytes free than this, people are told."""
    summary: str


def room() -> Room | None:
    """None in server mode, unless the admin has stated the size that the database may reach."""
    if (free := disk.free_bytes()) is not None:
        threshold = min(LOW_BYTES, int((disk.total_bytes() or 0) * _LOW_SHARE))
        return Room(free, threshold, f"Free space on the database's disk fell to {free // 10**6:,} MB.")
    if not (size := settings.DATABASE_SIZE):
        return None
    ((used,),) = rows("SELECT pg_database_size(current_database())")
    summary = f"The database has reached {used // 10**6:,} MB of the {size // 10**6:,} MB that it may have."
    return Room(size - used, int(size * _LOW_SHARE), summary)


def step() -> bool:
    """The job's state holds what has been reported, so that each is reported once, whichever worker finds it."""
    stored = jobs.stored_state(JOB) or {}
    state, findings = _check(stored)
    if state == stored or (progress := jobs.take(JOB, _LEASE)) is None or progress.state != stored:
        return False
    for finding in findings:
        alerts.report(finding)
    progress.state = state
    with suppress(jobs.StaleProgress), write_transaction():
        jobs.advance(progress)
    return False


def _check(reported: dict[str, float]) -> tuple[dict[str, float], list[DetectorFinding]]:
    """When each problem that still counts as reported was found, and those that are new."""
    now, findings = clock.now().timestamp(), []
    hour = int(now // _HOUR)  # It names the incident, so that a step which is repeated raises no second alert.
    state = {key: at for key, at in reported.items() if key != DISK and now - at < _DAY}
    if (left := room()) and left.free < left.threshold * (_RECOVERED if DISK in reported else 1):
        state[DISK] = reported.get(DISK, now)
        if DISK not in reported:
            findings.append(DetectorFinding(DISK, f"{DISK}:{hour}", (), left.summary))
    for agent_id, name, sent, fetched in _nearly_spent(now):
        if (key := f"{BYTE_BUDGET}:{agent_id}") not in state:
            state[key] = now
            findings.append(DetectorFinding(BYTE_BUDGET, f"{key}:{hour}", (name,), _budget_summary(sent, fetched)))
    return state, findings


def _nearly_spent(now: float) -> list[tuple[int, str, int, int]]:
    if not (nearly := int(settings.BYTE_LIMIT * _NEARLY_SPENT)):
        return []
    return rows(
        """SELECT id, name, bytes_sent, bytes_fetched FROM agents_agent
        WHERE bytes_started > %s AND (bytes_sent >= %s OR bytes_fetched >= %s)""",
        [now - _HOUR - 2 * INTERVAL, nearly, nearly * FETCHED_PER_BYTE_SENT],
    )


def _budget_summary(sent: int, fetched: int) -> str:
    if sent * FETCHED_PER_BYTE_SENT >= fetched:
        return f"It sent {sent:,} bytes within an hour, and may send {settings.BYTE_LIMIT:,}."
    limit = settings.BYTE_LIMIT * FETCHED_PER_BYTE_SENT
    return f"Its calls brought back {fetched:,} bytes within an hour, and may bring back {limit:,}."
