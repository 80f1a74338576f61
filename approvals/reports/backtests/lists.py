"""The entries that people added to lists in the console, as a backtest moves forward in time."""

from collections import defaultdict
from collections.abc import Collection
from datetime import datetime
from functools import cache

from approvals.reports.backtests.timeline import Timeline
from policies.engine.compiled import Policy
from policies.models import ListEntry
from policies.versions import policy_of


class ListReplay:
    def __init__(self, policy: Policy, timeline: Timeline) -> None:
        names = {*policy.accepted_lists, *(name for tool in policy.tools.values() for name in tool.lists_read)}
        self._then: dict[str, set[str]] = {name: set() for name in names}
        self._today: dict[str, set[str]] = {name: set() for name in names}
        self._erased: dict[str, list[tuple[datetime, datetime]]] = defaultdict(list)
        self._lists_of = cache(lambda version: set(policy_of(version).lists))
        entries = ListEntry.objects.filter(list_name__in=names).order_by("pk")
        for name, value, added_at, removed_at in entries.values_list("list_name", "value", "added_at", "removed_at"):
            if value:
                timeline.at(added_at, self._then[name].add, value)
                timeline.at(removed_at, self._then[name].discard, value)
            if removed_at is None:
                self._today[name].add(value)
            elif not value:
                self._erased[name].append((added_at, removed_at))

    def entries(self, version: int) -> dict[str, set[str]]:
        """For an action of this policy version. A list that the version lacked is as it is today."""
        return {name: it if name in self._lists_of(version) else self._today[name] for name, it in self._then.items()}

    def had_erased_entry(self, names: Collection[str], moment: datetime) -> bool:
        return any(start <= moment < end for name in names for start, end in self._erased.get(name, ()))
