"""The totals of limits that are kept for each value of an argument or a fact, such as each order."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from uuid import UUID

from approvals.lifecycle.statements import bound_id
from approvals.models import Action, CountedValue
from core.statements import execute, insert, marks, moment, rows
from policies.engine.compiled import Policy
from policies.engine.counters import ANY_CURRENCY, CounterKey

_Conditions = dict[str, Sequence[object]]
_JUDGED_BEFORE = "COALESCE(judged_at, '-infinity') < %s"


def rows_of(action: Action, paths: Iterable[str]) -> list[CountedValue]:
    keys = {path: CountedValue.key_of(action.proposal.counted_value(path)) for path in paths}
    return [CountedValue(action_id=action.pk, path=path, key=key) for path, key in keys.items()]


def store(policy: Policy, action: Action, *, is_new: bool) -> None:
    """Whenever its arguments or facts are set."""
    tool = policy.tools.get(action.tool)
    paths = tool.counted_by if tool else ()
    # An edit also outdates the rows of a limit that is gone, and may come back.
    if not is_new and (paths or action.revision > 1):
        execute("DELETE FROM approvals_countedvalue WHERE action_id = %s", [bound_id(action.pk)])
    insert([row for row in rows_of(action, paths) if row.key])  # A value in a fact may be still to come.


def total(
    counter: CounterKey,
    *,
    now: datetime,
    without: UUID | None = None,
    in_the_past: bool = False,
) -> int:
    """As in `totals.running_totals`, for a counter with a `value`."""
    conditions: _Conditions = {"action.id <> %s": [bound_id(without)]} if without else {}
    return _sum(counter, now, conditions | ({_JUDGED_BEFORE: [moment(now)]} if in_the_past else {}))


def erased_before(counter: CounterKey, now: datetime) -> int:
    return _sum(counter, now, {_JUDGED_BEFORE: [moment(now)], "erased_at IS NOT NULL": []})


def overtaking(counter: CounterKey, action_id: UUID, since: datetime) -> int:
    """Of the others that were judged `since`, and have been sent."""
    later = {f"NOT {_JUDGED_BEFORE}": [moment(since)], "action.id <> %s": [bound_id(action_id)]}
    return _sum(counter, since, {**later, "status IN ('running', 'succeeded', 'unknown')": []})


def _sum(counter: CounterKey, now: datetime, more: _Conditions) -> int:
    conditions: _Conditions = {
        "counted.key = %s": [CountedValue.key_of(counter.value)],
        # Written so that no index of the actions is of use: the value's rows are the fewest.
        f"tool || '' IN ({marks(counter.tools)})": counter.tools,
        "COALESCE(counted_at, '-infinity') > %s": [moment(now - counter.window)],
        **more,
    }
    if counter.currency not in ("", ANY_CURRENCY):
        conditions["currency = %s"] = [counter.currency]
    if counter.only_unreviewed:
        conditions["NOT reviewed"] = []
    amounts = rows(
        f"""SELECT amount, COUNT(*) FROM approvals_countedvalue counted
        JOIN approvals_action action ON action.id = counted.action_id WHERE {" AND ".join(conditions)} GROUP BY 1""",
        [value for values in conditions.values() for value in values],
    )
    return sum(count * ((amount or 0) if counter.currency else 1) for amount, count in amounts)
