"""The hand-written statements of a turn. `tests/units/test_statements.py` holds each to its plain version.

`+ 0` and `|| ''` keep PostgreSQL off a column's indexes. It would take an agent or a status that its statistics do not
yet know for the rarest thing in the table, and read all of their actions to find one.
"""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connection

from agents.models import Agent
from approvals.models import OPEN, Action
from audit.reading import LAST_POSITION, as_text
from core import statements
from core.statements import bound, columns, instance, marks, moment, rows
from policies.engine.accounts import Account

_AGENT_COLUMNS = ("id", "name", "owner_id", "mode", "rate_started", "rate_used")
_OPENING = f"""
    SELECT policy.number, policy.digest, head.seq, {{mac}},
           EXISTS (SELECT 1 FROM agents_halt WHERE lifted_at IS NULL),
           {", ".join(f"agent.{column}" for column in _AGENT_COLUMNS)}
    FROM agents_agent AS agent
    LEFT JOIN (SELECT number, digest FROM policies_policyversion ORDER BY number DESC LIMIT 1) AS policy ON TRUE
    LEFT JOIN (
        SELECT seq, mac FROM audit_event WHERE chain = %s AND seq <= {LAST_POSITION} ORDER BY seq DESC LIMIT 1
    ) AS head ON TRUE
    WHERE agent.id = %s
"""
_OPENINGS = {"postgresql": _OPENING.format(mac="head.mac"), "sqlite": _OPENING.format(mac="CAST(head.mac AS BLOB)")}
_LOW_BITS = 26
_MINUTE, _HOUR = timedelta(minutes=1), timedelta(hours=1)


class Opening(NamedTuple):
    policy_number: int | None
    policy_digest: str | None
    seq: int
    head: str
    any_halt: bool
    agent: Agent


def opening(agent_id: int, chain: str) -> Opening:
    ((number, digest, seq, head, any_halt, *agent),) = rows(_OPENINGS[connection.vendor], [chain, agent_id])
    agent_row = Agent.from_db(DEFAULT_DB_ALIAS, _AGENT_COLUMNS, agent)
    return Opening(number, digest, seq or 0, as_text(head), bool(any_halt), agent_row)


def _id(action_id: UUID) -> object:
    return bound(Action, "id", action_id)


def _actions(where: str, values: Sequence[Any]) -> list[Action]:
    found = rows(f"SELECT {columns(Action, 'a')} FROM approvals_action AS a WHERE {where}", values)
    return [instance(Action, row) for row in found]


def action_of(agent_id: int, action_id: UUID) -> Action:
    for action in _actions("id = %s AND agent_id + 0 = %s", [_id(action_id), agent_id]):
        return action
    raise Action.DoesNotExist(f"Agent {agent_id} has no action {action_id}.")


def with_idempotency_keys(agent_id: int, keys: Sequence[str]) -> list[Action]:
    # The last condition is that of the unique index, which is not used without it.
    where = f"agent_id + 0 = %s AND idempotency_key IN ({marks(keys)}) AND NOT (idempotency_key = '')"
    return _actions(where, [agent_id, *keys])


def unclaimed(action_id: UUID) -> tuple[int, str] | None:
    """The agent and tool of an action that has a step to take, and no worker taking it."""
    where = "id = %s AND due_at IS NOT NULL AND claim IS NULL AND fetch_claim IS NULL"
    return next(iter(rows(f"SELECT agent_id, tool FROM approvals_action WHERE {where}", [_id(action_id)])), None)


def connectors_holding() -> list[str]:
    return [name for (name,) in rows("SELECT DISTINCT held_by FROM approvals_action WHERE held_by IS NOT NULL")]


def count_waiting(agent_id: int) -> int:
    where = "agent_id = %s AND status IN ('checking', 'pending')"
    return int(rows(f"SELECT COUNT(*) FROM approvals_action WHERE {where}", [agent_id])[0][0])


def change_if_as_read(action: Action, changes: Mapping[str, Any], *, unexpired_at: datetime | None) -> bool:
    where, values = "id = %s AND status || '' = %s AND digest = %s", [_id(action.pk), str(action.status), action.digest]
    where += " AND claim = %s" if action.claim else " AND claim IS NULL"
    values += [_id(action.claim)] if action.claim else []
    if unexpired_at:
        where, values = f"{where} AND expires_at > %s", [*values, moment(unexpired_at)]
    return statements.update(Action, changes, where, values) == 1


def totals(
    shape: Account,
    subjects: Sequence[str],
    *,
    agent_id: int,
    now: datetime,
    without: UUID | None = None,
    in_the_past: bool = False,
) -> dict[str, int]:
    """The account's total for each of these subjects or, given none, for all together under the empty name.

    Whole hours and minutes of the window are read from their tallies, and only its first seconds action by action.
    `in_the_past` leaves out what was judged at `now` or later.
    """
    since = (now - shape.window).astimezone(UTC)
    first_minute = since.replace(second=0, microsecond=0) + _MINUTE
    first_hour = since.replace(minute=0, second=0, microsecond=0) + _HOUR
    narrowing, narrowed_to = _narrowing(shape, subjects, agent_id)
    overall = "" if subjects else " AND subject = ''"
    tallies = f"SELECT subject, actions, high, low FROM approvals_tally WHERE {narrowing}{overall}"
    subject, high, low = "subject" if subjects else "''", f"(amount >> {_LOW_BITS})", f"(amount & {2**_LOW_BITS - 1})"
    actions = f"FROM approvals_action WHERE {narrowing} AND counted_at > %s"
    after, minute, hour = moment(since), moment(first_minute), moment(first_hour)
    parts = {
        f"{tallies} AND span = 3600 AND starts_at >= %s": [hour],
        f"{tallies} AND span = 60 AND starts_at >= %s AND starts_at < %s": [minute, hour],
        f"SELECT {subject}, 1, {high}, {low} {actions} AND counted_at < %s": [after, minute],
    }
    if in_the_past:
        parts[f"SELECT {subject}, -1, -{high}, -{low} {actions} AND judged_at >= %s"] = [after, moment(now)]
    elif without:
        parts[f"SELECT {subject}, -1, -{high}, -{low} {actions} AND id = %s"] = [after, _id(without)]
    found = rows(
        f"SELECT subject, SUM(actions), SUM(high), SUM(low) FROM ({' UNION ALL '.join(parts)}) AS part GROUP BY 1",
        [value for values in parts.values() for value in (*narrowed_to, *values)],
    )
    return {
        name: (int(highs or 0) << _LOW_BITS) + int(lows or 0) if shape.currency else int(count)
        for name, count, highs, lows in found
    }


def _narrowing(shape: Account, subjects: Sequence[str], agent_id: int) -> tuple[str, list[object]]:
    """The same condition suits tallies and actions."""
    wanted: dict[str, Sequence[object]] = {
        "subject": subjects,
        "tool": shape.tools,
        "agent_id": [agent_id] * bool(shape.agent),
        "reviewed": [False] * shape.only_unreviewed,
        **{name: [value] for name in ("subject_kind", "currency", "zone") if (value := getattr(shape, name))},
    }
    conditions = [f"{column} IN ({marks(values)})" for column, values in wanted.items() if values]
    return " AND ".join(conditions) or "TRUE", [value for values in wanted.values() for value in values]


def repeats(fingerprints: Sequence[str], *, since: datetime, without: UUID | None = None) -> Counter[str]:
    """How many actions are identical to each, or were before an edit, and are open, unknown or counted since then."""
    among = marks(fingerprints)
    found = rows(
        f"""SELECT fingerprint, first_fingerprint, COUNT(*) FROM approvals_action
        WHERE (fingerprint IN ({among}) OR first_fingerprint IN ({among})) AND (counted_at > %s OR status = 'unknown')
        {"AND id <> %s" if without else ""} GROUP BY 1, 2""",
        [*fingerprints, *fingerprints, moment(since), *([_id(without)] if without else [])],
    )
    counts: Counter[str] = Counter()
    for *both, count in found:
        counts.update({fingerprint: count for fingerprint in both if fingerprint in fingerprints})
    return counts


def denials(
    fingerprints: Sequence[str],
    since: datetime,
    subjects: Mapping[tuple[str, timedelta], Collection[str]],
    now: datetime,
) -> tuple[dict[str, str], set[tuple[str, timedelta, str]]]:
    """The latest comment on each of these that a person denied `since`, and the subjects with a write denied in their
    window. `subjects` are given by kind and window."""
    standing = "FROM approvals_action WHERE lifted_at IS NULL AND denied_at > %s"
    parts = [
        f"SELECT -1, {column}, comment, denied_at {standing} AND {column} IN ({marks(fingerprints)})"
        for column in ("fingerprint", "first_fingerprint")
    ]
    values = [moment(since), *fingerprints] * 2
    for number, ((kind, window), names) in enumerate(subjects.items()):
        of_subject = f"effect = 'write' AND subject_kind = %s AND subject IN ({marks([*names])})"
        parts.append(f"SELECT {number}, subject, '', MAX(denied_at) {standing} AND {of_subject} GROUP BY subject")
        values += [moment(now - window), kind, *names]
    found, groups = rows(" UNION ALL ".join(parts) + " ORDER BY 4", values), list(subjects)
    comments = {name: comment for number, name, comment, _ in found if number < 0}
    return comments, {(*groups[number], name) for number, name, _, _ in found if number >= 0}


def finished(action_ids: Sequence[str]) -> list[str]:
    """Asked on a timer of all that agents wait for. Both databases read an id without its hyphens."""
    where = f"id IN ({marks(action_ids)}) AND status NOT IN ({marks(OPEN)})"
    values = [*(it.replace("-", "") for it in action_ids), *map(str, OPEN)]
    return [str(UUID(str(it))) for (it,) in rows(f"SELECT id FROM approvals_action WHERE {where}", values)]


def stored_tools() -> list[str]:
    """Every name that an action bears, by one step along an index for each."""
    found = rows("""
        WITH RECURSIVE names (name) AS (
            SELECT MIN(tool) FROM approvals_action
            UNION ALL
            SELECT (SELECT MIN(tool) FROM approvals_action WHERE tool > name) FROM names WHERE name IS NOT NULL
        )
        SELECT name FROM names WHERE name IS NOT NULL
    """)
    return [name for (name,) in found]
