"""What a list's pages show of it."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.db.models import Q, QuerySet, Value

from approvals.operations import changing_lists
from approvals.privacy.visibility import Visibility
from policies.engine.origins.lists import entries_matching
from policies.models import ListEntry
from policies.queries import live_entries
from secondkey.console.value_lists.cells import entries_for


@dataclass
class ListContents:
    name: str
    visibility: Visibility

    @property
    def is_in_policy(self) -> bool:
        return self.name in self.visibility.policy.lists

    @property
    def managers(self) -> str | None:
        return changing_lists.managers_of(self.visibility.policy, self.name)

    @cached_property
    def cannot_add(self) -> str:
        return changing_lists.why_not_add(self.visibility.policy, self.name, self.visibility.user)

    @cached_property
    def cannot_remove(self) -> str:
        return changing_lists.why_not_remove(self.visibility.policy, self.name, self.visibility.user)

    @cached_property
    def used_by(self) -> dict[str, Any]:
        """The tools that this person sees, and how many others there are."""
        tools = self.visibility.policy.tools.values()
        accepting = [it.name for it in tools if self.name in it.accepted_lists]
        reading = [it.name for it in tools if self.name in it.lists_read]
        return {
            "targets": list(filter(self.visibility.sees_tool, accepting)),
            "rules": list(filter(self.visibility.sees_tool, reading)),
            "others": sum(not self.visibility.sees_tool(it) for it in {*accepting, *reading}),
        }

    @property
    def count(self) -> int:
        return live_entries(self.name).count() + len(self.in_policy())

    def in_policy(self, search: str = "") -> list[str]:
        found, matching = self.visibility.policy.lists.get(self.name, ()), entries_matching(search)
        return sorted(it for it in found if search.lower() in it.lower() or it in matching)

    def in_console(self, search: str = "") -> QuerySet[ListEntry]:
        return live_entries(self.name).filter(_holding(search)).order_by("-added_at", "pk")

    def added_with(self, entry_id: int) -> QuerySet[ListEntry]:
        """Those of the same paste or upload."""
        return self.in_console().filter(added_at__in=ListEntry.objects.filter(pk=entry_id).values("added_at"))

    def with_other_spellings(self, ids: Collection[int]) -> list[int]:
        """An IBAN is stored in several forms, and any that stayed would still be trusted."""
        forms = {pk: entries_for(value)[-1] for pk, value in live_entries(self.name).values_list("pk", "value")}
        wanted = {forms[pk] for pk in ids if pk in forms}
        return [pk for pk, form in forms.items() if form in wanted]

    def changes(self, search: str = "") -> QuerySet[ListEntry, Any]:
        """Additions and removals, newest first: the time, actor, value, whether it is a removal, and the id."""
        entries = ListEntry.objects.filter(_holding(search), list_name=self.name)
        added = entries.values_list("added_at", "added_by", "value", Value(False), "pk")
        removed = entries.exclude(removed_at=None).values_list("removed_at", "removed_by", "value", Value(True), "pk")
        return added.union(removed, all=True).order_by("-added_at", "pk")


def _holding(search: str) -> Q:
    """A search for an address also finds the pattern that matches it."""
    if not search:
        return Q()
    compact = search.replace(" ", "")
    return Q(value__icontains=search) | Q(value__icontains=compact) | Q(value__in=entries_matching(search))
