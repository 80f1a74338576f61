"""The totals of limits that are kept for each value of an argument or a fact, such as each order."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from uuid import UUID

from approvals.lifecycle.statements import bound_id
from approvals.models import Action, CountedValue
from core.statements import execute, insert, marks, moment, rows
from policies.engine.compiled import Policy
from policies.engine.counters import ANY_CURRENCY, CounterKey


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
    insert(rows_of(action, paths))


def total(
    counter: CounterKey,
    *,
    now: datetime,
    without: UUID | None = None,
    in_the_past: bool = False,
    only_erased: bool = False,
) -> int:
    """As in `totals.running_totals`, for a counter with a `value`."""
    conditions: dict[str, Sequence[object]] = {
        "counted.key = %s": [CountedValue.key_of(counter.value)],
        # Written so that no index of the actions is of use: the value's rows are the fewest.
        f"tool || '' IN ({marks(counter.tools)})": counter.tools,
        "COALESCE(counted_at, '-infinity') > %s": [moment(now - counter.window)],
    }
    optional: list[tuple[object, str, Sequence[object]]] = [
        (counter.currency not in ("", ANY_CURRENCY), "currency = %s", [counter.currency]),
        (counter.only_unreviewed, "NOT reviewed", []),
        (without, "action.id <> %s", [without and bound_id(without)]),
        (in_the_past, "COALESCE(judged_at, '-infinity') < %s", [moment(now)]),
        (only_erased, "erased_at IS NOT NULL", []),
    ]
    conditions |= {text: values for applies, text, values in optional if applies}
    amounts = rows(
        f"""SELECT amount, COUNT(*) FROM approvals_countedvalue counted
        JOIN approvals_action action ON action.id = counted.action_id WHERE {" AND ".join(conditions)} GROUP BY 1""",
        [value for values in conditions.values() for value in values],
    )
    return sum(count * ((amount or 0) if counter.currency else 1) for amount, count in amounts)
