"""The hand-written statements of the detectors, continuous verification and the counters."""

import json
from collections.abc import Collection, Iterator, Sequence
from datetime import datetime, timedelta
from functools import cache
from typing import Any, NamedTuple
from uuid import UUID

from django.db import connection

from approvals.models import Action, ReviewDecision
from audit.statements import as_time, as_uuid
from core.sizes import bytes_in
from core.statements import instance, marks, moment, rows
from monitoring.models import AlertItem

_REPORT_OVERHEAD = 600
"""Observing a report costs about as much as loading this many bytes."""
_SOURCE_ALLOWANCE = 2000


def agent_names() -> dict[int, str]:
    return dict(rows("SELECT id, name FROM agents_agent ORDER BY id"))


def among(column: str, ids: Collection[UUID]) -> tuple[str, list[str]]:
    """A condition and its values."""
    values = [it.hex for it in ids]
    return f"{column} IN ({marks(values) or 'NULL'})", values


def action_bytes(kinds: Sequence[str], *columns: str, also: str = "0") -> str:
    """For `Follower.bytes_loaded`: these columns of the action, at an event of these kinds."""
    listed = ", ".join(f"'{kind}'" for kind in kinds)
    size = f"SELECT {bytes_in(*columns)} + {also} FROM approvals_action WHERE id = event.action_id"
    return f"CASE WHEN event.kind IN ({listed}) THEN ({size}) END"


def source_bytes() -> str:
    """SQL for what an action's origins may have loaded: its request, and an allowance for each action that it names."""
    shortened = """REPLACE(trace, '"action":', '"action"')"""
    mentions = f"({bytes_in('trace')} - {bytes_in(shortened)})"
    request = f"SELECT SUM({bytes_in('text')}) FROM agents_usermessage WHERE token_id = approvals_action.token_id"
    return f"{mentions} * {_SOURCE_ALLOWANCE} + COALESCE(({request}), 0)"


REPORT_BYTES = f"""CASE WHEN event.kind = 'run.reported' THEN (
    SELECT SUM(size + {_REPORT_OVERHEAD}) FROM monitoring_runevent
    WHERE agent_id = CAST(SUBSTR(event.chain, 7) AS BIGINT) AND created_at = event.at AND position = event.seq
) END"""


class JudgedAction(NamedTuple):
    """What the detectors read of an action."""

    tool: str
    policy_version_id: int
    fingerprint: str
    reason: str
    amount: int | None
    currency: str
    subject_kind: str
    subject: str
    arguments: str
    """JSON, as is the next."""
    trace: str


def judged_actions(ids: Collection[UUID]) -> dict[UUID, JudgedAction]:
    """Without those that were erased, or that a person proposed again."""
    condition, values = among("id", ids)
    # With `retry_of_id` in the condition, SQLite would use that column's index and read every action.
    columns = f"id, retry_of_id IS NULL AND erased_at IS NULL, {', '.join(JudgedAction._fields)}"
    found = rows(f"SELECT {columns} FROM approvals_action WHERE {condition}", values)
    return {as_uuid(row[0]): JudgedAction._make(row[2:]) for row in found if row[1]}


def reports(ids: Sequence[int]) -> Iterator[tuple[str, Any]]:
    """The type and the data of each."""
    found = rows(f"SELECT type, data FROM monitoring_runevent WHERE id IN ({marks(ids)}) ORDER BY id", ids)
    return ((code, json.loads(data)) for code, data in found)


def wait_starts(ids: Collection[UUID]) -> dict[UUID, tuple[datetime, datetime]]:
    """When each was judged, and when it became due."""
    condition, values = among("id", ids)
    found = rows(f"SELECT id, judged_at, decided_at, delay FROM approvals_action WHERE {condition}", values)
    return {
        as_uuid(pk): (as_time(judged_at), as_time(decided_at or judged_at) + _as_duration(delay))
        for pk, judged_at, decided_at, delay in found
        if judged_at
    }


def _as_duration(stored: timedelta | int) -> timedelta:
    return stored if isinstance(stored, timedelta) else timedelta(microseconds=stored)


@cache
def _columns_without_results() -> str:
    left_out = ("result", "whole_result", "fact_report")
    return ", ".join("NULL" if it.name in left_out else f'"{it.column}"' for it in Action._meta.concrete_fields)


def actions_without_results(ids: Collection[UUID]) -> list[Action]:
    """For reading only. Their results and fact reports are None."""
    condition, values = among("id", ids)
    found = rows(f"SELECT {_columns_without_results()} FROM approvals_action WHERE {condition}", values)
    return [instance(Action, row) for row in found]


def approvals_of(ids: Collection[UUID]) -> list[tuple[UUID, int, str, int]]:
    """The action, reviewer, digest and revision of each stored review that approves."""
    condition, values = among("action_id", ids)
    found = rows(
        f"SELECT action_id, reviewer_id, digest, revision FROM approvals_review WHERE {condition} AND decision = %s",
        [*values, ReviewDecision.APPROVE.value],
    )
    return [(as_uuid(action), reviewer, digest, revision) for action, reviewer, digest, revision in found]


def store_memories(memories: Sequence[tuple[str, Any]]) -> None:
    """Each is a name, and its content as the database takes it."""
    statement = """INSERT INTO monitoring_memory (name, content) VALUES (%s, %s)
        ON CONFLICT (name) DO UPDATE SET content = excluded.content"""
    with connection.cursor() as cursor:
        cursor.executemany(statement, memories)


def store_items(items: Sequence[AlertItem]) -> None:
    """An item that its alert already has is brought up to date."""
    statement = """
        INSERT INTO monitoring_alertitem
            (alert_id, key, kind, agent_id, action_id, tool, cause, at, is_counted, version)
        VALUES (%s, %s, %s, %s, %s, %s, %s, %s, %s, %s)
        ON CONFLICT (alert_id, key)
        DO UPDATE SET is_counted = excluded.is_counted, cause = excluded.cause, version = excluded.version"""
    values: list[tuple[Any, ...]] = []
    for it in items:
        action, at = it.action_id and as_uuid(it.action_id).hex, moment(it.at)
        values.append(
            (it.alert_id, it.key, str(it.kind), it.agent_id, action, it.tool, it.cause, at, it.is_counted, it.version)
        )
    with connection.cursor() as cursor:
        cursor.executemany(statement, values)
