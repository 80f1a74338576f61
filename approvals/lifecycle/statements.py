"""The hand-written statements of proposals and calls. `tests/units/test_statements.py` holds each to its plain version.

`+ 0` and `|| ''` keep PostgreSQL off a column's indexes. It would take an agent or a status that its statistics do not
yet know for the rarest thing in the table, and read all of their actions to find one.
"""

from collections.abc import Collection, Mapping, Sequence
from datetime import datetime
from typing import Any, NamedTuple
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connection

from agents.models import Agent, Usage
from approvals.models import OPEN, REPEATS_AT, WHILE_OPEN, Action
from audit.corruption import LAST_POSITION, decode_with_replacement
from core.statements import bound, columns, instance, marks, moment, rows, update

_AGENT_COLUMNS = ("id", "name", "context", "owner_id", "mode", *Usage._fields)
_AGENT_STATE = f"""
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


class AgentState(NamedTuple):
    policy_number: int | None
    policy_digest: str | None
    seq: int
    head: str
    any_halt: bool
    agent: Agent


def agent_state(agent_id: int, chain: str) -> AgentState:
    """All that an agent transaction reads at its start. A corrupt head of its chain must not stop a restore."""
    statement = _AGENT_STATE.format(mac="CAST(head.mac AS BLOB)" if connection.vendor == "sqlite" else "head.mac")
    ((number, digest, seq, head, any_halt, *agent),) = rows(statement, [chain, agent_id])
    agent_row = Agent.from_db(DEFAULT_DB_ALIAS, _AGENT_COLUMNS, agent)
    return AgentState(number, digest, seq or 0, decode_with_replacement(head), bool(any_halt), agent_row)


def bound_id(action_id: UUID) -> object:
    return bound(Action, "id", action_id)


def _actions(where: str, values: Sequence[Any]) -> list[Action]:
    found = rows(f"SELECT {columns(Action, 'a')} FROM approvals_action AS a WHERE {where}", values)
    return [instance(Action, row) for row in found]


def action_of(agent_id: int, action_id: UUID) -> Action:
    for action in _actions("id = %s AND agent_id + 0 = %s", [bound_id(action_id), agent_id]):
        return action
    raise Action.DoesNotExist(f"Agent {agent_id} has no action {action_id}.")


class Progress(NamedTuple):
    status: str
    tool: str
    token_id: int | None


def progress_of(agent_id: int, action_id: UUID) -> Progress | None:
    statement = "SELECT status, tool, token_id FROM approvals_action WHERE id = %s AND agent_id + 0 = %s"
    return next((Progress(*row) for row in rows(statement, [bound_id(action_id), agent_id])), None)


def ids_by_idempotency_key(agent_id: int, keys: Sequence[str]) -> dict[str, UUID]:
    # The last condition is that of the unique index, which is not used without it.
    where = f"agent_id + 0 = %s AND idempotency_key IN ({marks(keys)}) AND NOT (idempotency_key = '')"
    found = rows(f"SELECT idempotency_key, id FROM approvals_action WHERE {where}", [agent_id, *keys])
    return {key: UUID(str(action_id)) for key, action_id in found}


def unclaimed(action_id: UUID) -> tuple[int, str] | None:
    """The agent and tool of an action that has a step to take, and no worker taking it."""
    where = "id = %s AND due_at IS NOT NULL AND claim IS NULL AND fetch_claim IS NULL"
    return next(iter(rows(f"SELECT agent_id, tool FROM approvals_action WHERE {where}", [bound_id(action_id)])), None)


def connectors_holding() -> list[str]:
    return [name for (name,) in rows("SELECT DISTINCT held_by FROM approvals_action WHERE held_by IS NOT NULL")]


def count_waiting(agent_id: int) -> int:
    """Those that are checking or pending. The pending may be many, so they are worked out from the tallies."""
    count = "SELECT COUNT(*) FROM approvals_action WHERE agent_id = %s"
    found = rows(
        f"""SELECT ({count} AND status = 'checking') - ({count} AND reviewed AND status IN ('approved', 'running'))
        + (SELECT COALESCE(SUM(actions), 0) FROM approvals_tally
           WHERE agent_id = %s AND subject_key = '' AND span = 3600 AND starts_at = %s AND reviewed)""",
        [agent_id, agent_id, agent_id, moment(WHILE_OPEN)],
    )
    return int(found[0][0])


def first_open_alike(agent_id: int, token_id: int | None, fingerprint: str) -> UUID | None:
    """The caller's oldest open action that has this plain fingerprint, or had before an edit."""
    own = "SELECT created_at, id FROM approvals_action WHERE agent_id + 0 = %s AND COALESCE(token_id, 0) = %s"
    values = [agent_id, token_id or 0, fingerprint]
    found = rows(
        f"""{own} AND fingerprint = %s AND {REPEATS_AT} IN ('-infinity', %s)
        UNION ALL {own} AND first_fingerprint = %s AND status || '' IN ({marks(OPEN)})""",
        [*values, moment(WHILE_OPEN), *values, *map(str, OPEN)],
    )
    return UUID(str(min(found)[1])) if found else None


def answered_tools(
    tools: Collection[str], owner: Mapping[str, int | None], *, since: datetime, now: datetime, in_the_past: bool
) -> list[str]:
    """Which of these gave an answer, or had one read again, since then. `owner` has the values of columns to match."""
    own = " AND ".join(f"{column} IS NULL" if value is None else f"{column} = %s" for column, value in owner.items())
    ids = [value for value in owner.values() if value is not None]
    found = rows(
        f"""SELECT column1 FROM (VALUES {", ".join(["(%s)"] * len(tools))}) AS wanted WHERE COALESCE(
            (SELECT ended_at FROM approvals_action WHERE {own} AND tool = column1 AND attempts > 0
             AND ended_at > %s AND ended_at <= %s ORDER BY ended_at DESC LIMIT 1),
            (SELECT last_at FROM approvals_rereading WHERE {own} AND tool = column1
             AND last_at > %s AND first_at <= %s ORDER BY last_at DESC LIMIT 1)
        ) IS NOT NULL""",
        [*tools, *ids, moment(since), moment(now if in_the_past else WHILE_OPEN), *ids, moment(since), moment(now)],
    )
    return [tool for (tool,) in found]


def update_if_unchanged(
    action: Action, names: Sequence[str], *, status: str, digest: str, claim: UUID | None, unexpired_at: datetime | None
) -> bool:
    """Store these fields of the action, if its row still has that status, digest and claim."""
    where, values = "id = %s AND status || '' = %s AND digest = %s", [bound_id(action.pk), str(status), digest]
    where += " AND claim = %s" if claim else " AND claim IS NULL"
    values += [bound_id(claim)] if claim else []
    if unexpired_at:
        where, values = f"{where} AND expires_at > %s", [*values, moment(unexpired_at)]
    return update(action, names, where, values) == 1


def finished(action_ids: Sequence[str]) -> list[str]:
    """Asked on a timer of all that agents wait for. Both databases read an id without its hyphens."""
    where = f"id IN ({marks(action_ids)}) AND status NOT IN ({marks(OPEN)})"
    values = [*(it.replace("-", "") for it in action_ids), *map(str, OPEN)]
    return [str(UUID(str(it))) for (it,) in rows(f"SELECT id FROM approvals_action WHERE {where}", values)]


def stored_tools() -> list[str]:
    """Every name of a tool that some action has, by one step along an index for each."""
    found = rows("""
        WITH RECURSIVE names (name) AS (
            SELECT MIN(tool) FROM approvals_action
            UNION ALL
            SELECT (SELECT MIN(tool) FROM approvals_action WHERE tool > name) FROM names WHERE name IS NOT NULL
        )
        SELECT name FROM names WHERE name IS NOT NULL
    """)
    return [name for (name,) in found]
