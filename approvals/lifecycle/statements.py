"""The hand-written statements of a turn. `tests/units/test_statements.py` holds each to its plain version.

`+ 0` and `|| ''` keep PostgreSQL off a column's indexes. It would take an agent or a status that its statistics do not
yet know for the rarest thing in the table, and read all of their actions to find one.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connection

from agents.models import Agent
from approvals.models import FINGERPRINTS, OPEN, Action
from audit.corruption import LAST_POSITION, as_text
from core import statements
from core.chunks import chunks
from core.statements import bound, columns, instance, marks, moment, rows
from policies.engine.counters import CounterKey, SimilarityKey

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
_SUMS_AT_ONCE = 6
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
    wanted: Iterable[CounterKey],
    *,
    agent_id: int,
    now: datetime,
    without: UUID | None = None,
    in_the_past: bool = False,
) -> Counter[CounterKey]:
    """In one statement, unless they are very many. `in_the_past` leaves out what was judged at `now` or later."""
    alike: dict[tuple[CounterKey, bool, bool], list[CounterKey]] = defaultdict(list)
    for account in wanted:
        alike[account._replace(subject="", spelling=""), bool(account.subject), bool(account.spelling)].append(account)
    found: Counter[CounterKey] = Counter()
    for groups in chunks(list(alike.values()), _SUMS_AT_ONCE):
        sums = [_summing(group, agent_id, now, without, in_the_past) for group in groups]
        statement = " UNION ALL ".join(f"SELECT {number}, {text}" for number, (text, _) in enumerate(sums))
        for number, key, spelling, count, high, low in rows(statement, [it for _, values in sums for it in values]):
            account = groups[number][0]._replace(subject=key, spelling=spelling)
            found[account] = (int(high or 0) << _LOW_BITS) + int(low or 0) if account.currency else int(count)
    return Counter({account: found[account] for group in alike.values() for account in group})


def _summing(
    group: Sequence[CounterKey], agent_id: int, now: datetime, without: UUID | None, in_the_past: bool
) -> tuple[str, list[object]]:
    """What follows `SELECT` for accounts that differ only in their subject, and its values.

    Whole hours and minutes of the window are read from their tallies, and only its first seconds action by action.
    """
    shape, subjects = group[0], list({account.subject for account in group} - {""})
    since = (now - shape.window).astimezone(UTC)
    first_minute = since.replace(second=0, microsecond=0) + _MINUTE
    first_hour = since.replace(minute=0, second=0, microsecond=0) + _HOUR
    narrowing, narrowed_to = _narrowing(shape, subjects, agent_id)
    key, overall = ("subject_key", "") if subjects else ("''", " AND subject_key = ''")
    spelling = "subject" if shape.spelling else "''"
    select = f"SELECT {key} AS name, {spelling} AS spelling"
    tallies = f"{select}, actions, high, low FROM approvals_tally WHERE {narrowing}{overall}"
    high, low = f"(amount >> {_LOW_BITS})", f"(amount & {2**_LOW_BITS - 1})"
    actions = f"FROM approvals_action WHERE {narrowing} AND counted_at > %s"
    after, minute, hour = moment(since), moment(first_minute), moment(first_hour)
    parts = {
        f"{tallies} AND span = 3600 AND starts_at >= %s": [hour],
        f"{tallies} AND span = 60 AND starts_at >= %s AND starts_at < %s": [minute, hour],
        f"{select}, 1, {high}, {low} {actions} AND counted_at < %s": [after, minute],
    }
    if in_the_past:
        later = max(since, now - _HOUR)  # Nothing is attempted before it is judged, so the rest need not be read.
        parts[f"{select}, -1, -{high}, -{low} {actions} AND judged_at >= %s"] = [moment(later), moment(now)]
    if without:
        parts[f"{select}, -1, -{high}, -{low} {actions} AND id = %s"] = [after, _id(without)]
    text = f"name, spelling, SUM(actions), SUM(high), SUM(low) FROM ({' UNION ALL '.join(parts)}) AS part"
    return f"{text} GROUP BY name, spelling", [value for values in parts.values() for value in (*narrowed_to, *values)]


def _narrowing(shape: CounterKey, subjects: Sequence[str], agent_id: int) -> tuple[str, list[object]]:
    """The same condition suits tallies and actions."""
    wanted: dict[str, Sequence[object]] = {
        "subject_key": subjects,
        "tool || ''": shape.tools,
        "agent_id": [agent_id] * bool(shape.agent),
        "reviewed": [False] * shape.only_unreviewed,
        **{name: [value] for name in ("currency", "zone") if (value := getattr(shape, name))},
    }
    conditions = [f"{column} IN ({marks(values)})" for column, values in wanted.items() if values]
    return " AND ".join(conditions) or "TRUE", [value for values in wanted.values() for value in values]


def repeats(fingerprints: Sequence[str], *, since: datetime, without: UUID | None = None) -> Counter[str]:
    """How many actions have each of these, or had before an edit, and are open, unknown or counted since then."""
    listed = ", ".join(FINGERPRINTS)
    identical = " OR ".join(f"{column} IN ({marks(fingerprints)})" for column in FINGERPRINTS)
    found = rows(
        f"""SELECT {listed}, COUNT(*) FROM approvals_action
        WHERE ({identical}) AND (counted_at > %s OR status || '' = 'unknown')
        {"AND id <> %s" if without else ""} GROUP BY {listed}""",
        [*list(fingerprints) * len(FINGERPRINTS), moment(since), *([_id(without)] if without else [])],
    )
    counts: Counter[str] = Counter()
    for *theirs, count in found:
        counts.update({fingerprint: count for fingerprint in theirs if fingerprint in fingerprints})
    return counts


def denials(
    fingerprints: Sequence[str], since: datetime, subjects: Mapping[timedelta, Collection[str]], now: datetime
) -> tuple[dict[str, str], set[tuple[timedelta, str, str]]]:
    """The latest comment on each of these that a person denied `since`, and the window, key and spelling of each
    subject with a write denied in that window. `subjects` are keys, by window."""
    standing = "FROM approvals_action WHERE lifted_at IS NULL AND denied_at > %s"
    parts = [
        f"SELECT -1, {column}, comment, denied_at {standing} AND {column} IN ({marks(fingerprints)})"
        for column in FINGERPRINTS
    ]
    values = [moment(since), *fingerprints] * len(FINGERPRINTS)
    for number, (window, keys) in enumerate(subjects.items()):
        of_subject = f"effect = 'write' AND subject_key IN ({marks([*keys])})"
        parts.append(f"SELECT {number}, subject_key, subject, MAX(denied_at) {standing} AND {of_subject} GROUP BY 2, 3")
        values += [moment(now - window), *keys]
    found, windows = rows(" UNION ALL ".join(parts) + " ORDER BY 4", values), list(subjects)
    comments = {name: comment for number, name, comment, _ in found if number < 0}
    return comments, {(windows[number], key, spelling) for number, key, spelling, _ in found if number >= 0}


def unknown_outcomes(wanted: Collection[SimilarityKey], agent_id: int) -> Counter[SimilarityKey]:
    """How many writes like each of these have an unknown outcome. Those with no subject are all of this agent."""
    tools = list({it.tool for it in wanted})
    keys = list({it.subject for it in wanted})
    found = rows(
        f"""SELECT tool, subject_key, subject, amount, currency, COUNT(*) FROM approvals_action
        WHERE status = 'unknown' AND effect = 'write' AND tool IN ({marks(tools)}) AND subject_key IN ({marks(keys)})
        AND (subject_key <> '' OR agent_id + 0 = %s) GROUP BY 1, 2, 3, 4, 5""",
        [*tools, *keys, agent_id],
    )
    counts: Counter[SimilarityKey] = Counter()
    for tool, key, spelling, amount, currency, count in found:
        alike = [SimilarityKey(tool, key), SimilarityKey(tool, key, spelling)] if key else []
        counts.update(dict.fromkeys(alike or [SimilarityKey(tool, amount=amount, currency=currency)], count))
    return Counter({it: counts[it._replace(agent="")] for it in wanted})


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
