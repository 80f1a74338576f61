"""Adding earlier actions to the totals of a new limit per value, so that what was already paid counts."""

from datetime import timedelta
from uuid import UUID

from django.db.models import Exists, OuterRef

from approvals.lifecycle.chunking import CONTENT, chunks_to_change
from approvals.lifecycle.counted_values import rows_of
from approvals.models import OPEN, Action, CountedValue
from audit.corruption import readable
from core import clock
from core.locks import write_transaction
from policies.engine.compiled import Policy
from policies.engine.limit_scope import covers, has_path

_UNUSED = set(CONTENT) - {"arguments", "facts", "reason"}


def count_history(before: Policy, after: Policy, *, is_locked: bool) -> None:
    """Call it first with no lock, which does the ended actions, and then under the policy lock for the few left."""
    if not any(limit.counted_by for limit in after.document.limits):
        return
    for name, tool in after.tools.items():
        counted = before.tools[name].counted_by if name in before.tools else {}
        for path, window in tool.counted_by.items():
            if window > counted.get(path, timedelta()):
                _store(path, _uncounted(name, path, window, with_open=is_locked))


def lost_history(before: Policy, after: Policy) -> list[str]:
    """A phrase for each tool whose actions a limit with no window stops counting, as after a rename."""
    lasting = {limit.name: limit for limit in after.document.limits if not limit.window}
    phrases = []
    for name, tool in before.tools.items() if lasting else ():
        for limit in (lasting[it.name] for it in tool.limits if it.name in lasting):
            is_covered = name in after.tools and covers(limit, after.tools[name].spec)
            is_counted = is_covered and (limit.per == "subject" or has_path(tool.spec, limit.per))
            if not is_counted and Action.objects.filter(tool=name, counted_at__isnull=False).exists():
                phrases.append(f"takes the earlier actions of {name} out of limit {limit.name}")
    return phrases


def _uncounted(tool: str, path: str, window: timedelta, *, with_open: bool) -> list[UUID]:
    has_row = Exists(CountedValue.objects.filter(action=OuterRef("pk"), path=path))
    actions = Action.objects.filter(~has_row, tool=tool, erased_at=None, counted_at__gt=clock.now() - window)
    return list((actions if with_open else actions.exclude(status__in=OPEN)).values_list("pk", flat=True))


def _store(path: str, action_ids: list[UUID]) -> None:
    for chunk in chunks_to_change(action_ids):
        with write_transaction():
            found = readable(Action.objects.filter(erased_at=None).select_related("agent").defer(*_UNUSED), chunk)
            rows = [row for action in found if action for row in rows_of(action, [path])]
            CountedValue.objects.bulk_create(rows, ignore_conflicts=True)  # Another change may be doing the same.
