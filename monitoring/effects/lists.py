"""The lists as they were at an event. An entry from the console counts only as the administration chain records it.

A change of a list holds the policy lock, so the ids of events say whether a decision saw it.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from functools import cached_property

from audit.chains import ADMINISTRATION
from audit.statements import LoggedEvent, events_where
from core.statements import columns, instance, marks, rows
from policies.engine.conditions.lists import Lists
from policies.models import ListEntry


class Erased(Exception):
    """The answer depends on something that has been erased since."""


@dataclass
class _Stay:
    """When an entry was on its list, by the ids of events."""

    digest: str
    name: str
    added: int
    removed: float = float("inf")


class ListHistory:
    """For one batch. It reads nothing until it is asked."""

    def __init__(self) -> None:
        self._found: dict[tuple[str, ...], list[tuple[str, _Stay]]] = {}

    @cached_property
    def _stays(self) -> dict[int, _Stay]:
        stays = {}
        for event in events_where("chain = %s AND kind IN (%s, %s)", [ADMINISTRATION, "list.added", "list.removed"]):
            if event.kind == "list.added":
                for pk, digest in zip(event.data["entries"], event.data["digests"], strict=True):
                    stays[pk] = _Stay(digest, event.data["list"], event.id)
            else:
                for pk in stays.keys() & event.data["entries"]:
                    stays[pk].removed = event.id
        return stays

    def entries_at(self, event: LoggedEvent, name: str, among: Collection[str] = ()) -> list[str]:
        """All, or those among these values. An erased one is empty."""
        if (key := (name, *among)) not in self._found:
            self._found[key] = list(self._recorded(name, among))
        return [value for value, stay in self._found[key] if stay.added < event.id < stay.removed]

    def _recorded(self, name: str, among: Collection[str]) -> Iterator[tuple[str, _Stay]]:
        values = list(among)
        where = f"list_name = %s AND value IN ({marks(values)})" if values else "list_name = %s"
        for row in rows(f"SELECT {columns(ListEntry, 'e')} FROM policies_listentry e WHERE {where}", [name, *values]):
            entry = instance(ListEntry, row)
            stay = self._stays.get(entry.pk)
            if stay and stay.name == name and (not entry.value or entry.digest == stay.digest):
                yield entry.value, stay


class ListsThen(Lists):
    """Raises `Erased` where an entry that was on the list then might have been the one."""

    def __init__(self, in_file: Mapping[str, Set[str]], history: ListHistory, event: LoggedEvent) -> None:
        super().__init__(in_file)
        self._history, self._event = history, event

    def has_added(self, name: str, entries: Sequence[str]) -> bool:
        if self._history.entries_at(self._event, name, entries):
            return True
        if self._history.entries_at(self._event, name, [""]):
            raise Erased
        return False

    def added(self, name: str) -> list[str]:
        if "" in (entries := self._history.entries_at(self._event, name)):
            raise Erased
        return entries
