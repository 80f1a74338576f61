"""Storing what an agent reports about a run. It is shown to people and to the detectors, and decides nothing."""

import math
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from typing import Any
from uuid import UUID

from django.conf import settings
from django.db.models import Count, Sum

from agents import budgets
from agents.budgets import RateLimited
from agents.callers import Caller
from approvals.lifecycle.transaction import AgentTransaction, agent_transaction
from approvals.models import Status
from core import changes, clock
from core.errors import Refusal
from core.fields import stored_size
from core.strict_json import canonical
from monitoring.models import MAX_EVENT_TYPE_LENGTH, RunEvent

TYPE_PATTERN = f"[A-Za-z0-9][A-Za-z0-9_.:/-]{{0,{MAX_EVENT_TYPE_LENGTH - 1}}}"
MAX_EVENTS = 100
MAX_EVENT_BYTES = 64 * 1024
BYTES_PER_MINUTE = 8 * 1024 * 1024
MODEL_CALL, TOOL_CALL, TOOL_RESULT = "model.call", "tool.call", "tool.result"

_MINUTE = timedelta(minutes=1)
_MAX_TOKENS = 10**9
_STATUS_OF = {status: status for status in Status.values} | {"success": Status.SUCCEEDED, "ok": Status.SUCCEEDED}


class OtherRun(Refusal):
    code = "not-granted"


class Oversized(Refusal):
    code = "too-large"


@dataclass(frozen=True)
class ReportedEvent:
    type: str
    data: Mapping[str, Any]


def report(*, caller: Caller, run: str, events: Sequence[ReportedEvent]) -> None:
    """All or nothing. A halted agent may still report, since that can explain what went wrong."""
    if caller.token and caller.token.run not in ("", run):
        raise OtherRun("This token is tied to another run, and can report only that one.")
    if not events:
        return
    size = sum(stored_size(run, event.type, event.data) for event in events)
    budgets.after_sending(caller.usage, size, clock.now())  # To refuse before the work below.
    rows = [_row(caller, run, event, index) for index, event in enumerate(events)]
    with agent_transaction(caller.agent_id) as tx:
        tx.spend(budgets.after_sending(tx.agent.usage, size, tx.now))
        _check_rate(tx, rows)
        for row in rows:
            row.created_at, row.position = tx.now, tx.chain.seq + 1
        RunEvent.objects.bulk_create(rows)
        tx.chain.append("run.reported", actor=caller.actor, at=tx.now, events=[row.pk for row in rows])
        changes.announce(routine=True)


def _row(caller: Caller, run: str, event: ReportedEvent, index: int) -> RunEvent:
    data, size = event.data, len(canonical(event.data))
    if size > MAX_EVENT_BYTES:
        pointer, detail = f"/events/{index}/data", f"An event's data may have {MAX_EVENT_BYTES // 1024} KiB at most."
        raise Oversized(f"{pointer}: {detail} Shorten its text.", errors=[(pointer, detail)])
    row = RunEvent(agent_id=caller.agent_id, token=caller.token, run=run, type=event.type, data=data, size=size)
    if event.type == MODEL_CALL:
        row.input_tokens, row.output_tokens = _tokens(data.get("input_tokens")), _tokens(data.get("output_tokens"))
    elif event.type == TOOL_RESULT and isinstance(data.get("action"), str):
        with suppress(ValueError):
            row.claimed_action = UUID(data["action"])
            row.claimed_status = _STATUS_OF.get(str(data.get("status")).strip().lower(), "")
    return row


def _tokens(value: Any) -> int:
    return value if type(value) is int and 0 <= value <= _MAX_TOKENS else 0


def _check_rate(tx: AgentTransaction, rows: Sequence[RunEvent]) -> None:
    """The stored events of the last minute are the count, so it is exact under the agent's lock."""
    if not (most := settings.EVENT_RATE_LIMIT):
        return
    if len(rows) > most:
        raise Oversized(f"This server takes {most} events a minute from an agent. Send fewer at once.")
    recent = RunEvent.objects.filter(agent=tx.agent, created_at__gt=tx.now - _MINUTE, created_at__lt=tx.now + _MINUTE)
    used = recent.aggregate(events=Count("*"), bytes=Sum("size", default=0))
    events_over = used["events"] + len(rows) - most
    bytes_over = used["bytes"] + sum(row.size for row in rows) - BYTES_PER_MINUTE
    if events_over <= 0 and bytes_over <= 0:
        return
    frees_at = tx.now
    for created_at, size in recent.order_by("created_at").values_list("created_at", "size"):
        events_over, bytes_over, frees_at = events_over - 1, bytes_over - size, created_at + _MINUTE
        if events_over <= 0 and bytes_over <= 0:
            break
    wait = max(1, math.ceil((frees_at - tx.now).total_seconds()))
    raise RateLimited(f"Too much was reported this minute. Send these again in {wait} s.", retry_after=wait)
