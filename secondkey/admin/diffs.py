"""Changes of policy, shown as the lines of the file that `secondkey export` would write."""

from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from textwrap import dedent
from typing import Any

from policies.file.writer import to_yaml
from policies.items import ItemChange, ItemKey, Items, changes_between

_CONTEXT_LINES = 3


@dataclass(frozen=True)
class DiffLine:
    kind: str
    """One of same, added, removed and gap."""
    indent: str = ""
    text: str = ""


@dataclass(frozen=True)
class Diff:
    change: ItemChange

    @property
    def paths(self) -> str:
        return ", ".join(dict.fromkeys(path for path, _, _ in self.change.details()))

    @property
    def lines(self) -> Iterator[DiffLine]:
        old, new = (_yaml_lines(self.change.key, item) for item in (self.change.before, self.change.after))
        for index, group in enumerate(SequenceMatcher(None, old, new).get_grouped_opcodes(_CONTEXT_LINES)):
            if index:
                yield DiffLine("gap")
            for tag, old_start, old_end, new_start, new_end in group:
                yield from _lines("same" if tag == "equal" else "removed", old[old_start:old_end])
                if tag != "equal":
                    yield from _lines("added", new[new_start:new_end])


def diffs_between(before: Items, after: Items) -> list[Diff]:
    return [Diff(change) for change in changes_between(before, after)]


def _yaml_lines(key: ItemKey, item: dict[str, Any] | None) -> list[str]:
    if item is None:
        return []
    entry = to_yaml({key: item}).partition(f"{key[0]}:\n")[2]
    return dedent(entry.replace("-", " ", 1)).splitlines()


def _lines(kind: str, texts: list[str]) -> Iterator[DiffLine]:
    for text in texts:
        yield DiffLine(kind, text.removesuffix(text.lstrip()), text.lstrip())
