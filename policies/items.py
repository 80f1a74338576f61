"""A policy as a set of named items, which is how it is compared, merged and validated."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import ValidationError

from core.errors import Refusal
from core.spec import Problem, problems_of
from core.strict_json import Path, canonical
from policies.checks import problems_in
from policies.engine.document import SECTIONS, Document, naming_key

ItemKey = tuple[str, str]
Items = dict[ItemKey, dict[str, Any]]


class InvalidPolicy(Refusal):
    """Each problem's path starts with a section and an item's name."""

    def __init__(self, problems: list[Problem]) -> None:
        self.problems = problems
        super().__init__("\n".join(f"{describe(problem.path)}: {problem.message}" for problem in problems))


def label(key: Path) -> str:
    return f"{str(key[0]).removesuffix('s')} {key[1]}"


def describe(path: Path) -> str:
    """Such as `tool refund, tiers[1].up_to`."""
    return f"{label(path)}, {dotted(path[2:])}" if path[2:] else label(path)


def dotted(path: Path) -> str:
    return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in path).removeprefix(".")


def items_of(plain: Mapping[str, Any]) -> Items:
    return {(section, item[naming_key(section)]): item for section in SECTIONS for item in plain.get(section, ())}


def sorted_items(items: Items) -> Items:
    """With items and grants sorted, so that equal policies compare equal."""
    ordered = dict(sorted(items.items(), key=lambda entry: (SECTIONS.index(entry[0][0]), entry[0][1])))
    for key, item in ordered.items():
        if "grants" in item:
            ordered[key] = item | {"grants": sorted(item["grants"], key=lambda grant: grant["tool"])}
    return ordered


def parsed(items: Items) -> Document:
    """Checks each item's shape, and not how the items fit together."""
    plain = by_section(items)
    try:
        return Document.model_validate(plain)
    except ValidationError as error:
        named = []
        for problem in problems_of(error):
            section, index, *rest = problem.path
            named.append(
                Problem((section, plain[str(section)][int(index)][naming_key(str(section))], *rest), problem.message)
            )
        raise InvalidPolicy(named) from None


def normalised(items: Items) -> Items:
    """In the form and the order in which a version stores them."""
    return sorted_items(items_of(parsed(items).plain()))


def validated(items: Items, *, in_force: Items | None = None) -> Document:
    """An item that is `in_force` keeps the faults that it already has for as long as it is unchanged."""
    document = parsed(items)
    problems = problems_in(document)
    if problems and in_force:
        now = sorted_items(items_of(document.plain()))
        unchanged = {key for key, item in in_force.items() if _same(item, now.get(key))}
        known = {(it.path[:2], it.message) for it in problems_in(Document.model_validate(by_section(in_force)))}
        problems = [it for it in problems if it.path[:2] not in unchanged or (it.path[:2], it.message) not in known]
    if problems:
        raise InvalidPolicy(problems)
    return document


def by_section(items: Items) -> dict[str, list[dict[str, Any]]]:
    return {section: [item for key, item in items.items() if key[0] == section] for section in SECTIONS}


@dataclass(frozen=True)
class ItemChange:
    key: ItemKey
    before: dict[str, Any] | None
    after: dict[str, Any] | None

    @property
    def verb(self) -> Literal["added", "removed", "changed"]:
        return "added" if self.before is None else "removed" if self.after is None else "changed"

    @property
    def label(self) -> str:
        return label(self.key)

    def details(self) -> list[tuple[str, Any, Any]]:
        """Each value that differs, as its path, its old value and its new value. None means that it is not set."""
        if self.before is None or self.after is None:
            return []
        return [(dotted(path), old, new) for path, old, new in _differences(self.before, self.after, ())]


def _same(old: Any, new: Any) -> bool:
    return canonical(old) == canonical(new)  # To Python, True equals 1.


def _differences(old: Any, new: Any, path: Path) -> Iterator[tuple[Path, Any, Any]]:
    if _same(old, new):
        return
    if path == ("grants",):
        old, new = ({grant["tool"]: grant for grant in grants or ()} for grants in (old, new))
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from _differences(old.get(key), new.get(key), (*path, key))
    elif path == ("entries",):
        before, after = set(old or ()), set(new or ())
        yield from ((path, entry, None) for entry in sorted(before - after))
        yield from ((path, None, entry) for entry in sorted(after - before))
    elif path == ("tiers",) and old and new and len(old) == len(new):
        for index, (old_tier, new_tier) in enumerate(zip(old, new, strict=True)):
            yield from _differences(old_tier, new_tier, (*path, index))
    else:
        yield path, old, new


def changes_between(before: Items, after: Items) -> list[ItemChange]:
    return [
        ItemChange(key, before.get(key), after.get(key))
        for key in sorted_items(before | after)
        if not _same(before.get(key), after.get(key))
    ]
