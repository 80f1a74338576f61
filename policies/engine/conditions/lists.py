"""The variable `lists`. `value in lists.NAME` is a look-up, so a long list costs no more than a short one."""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field

from policies.engine.conditions.syntax import CHOICE, IN, Node
from policies.engine.origins.lists import MAX_ENTRY_LENGTH, entries_matching


@dataclass
class Lists:
    """Those of a policy file. A subclass supplies the entries that people added in the console."""

    in_file: Mapping[str, Set[str]] = field(default_factory=dict)

    def holds(self, name: str, value: str) -> bool:
        entries = [it for it in entries_matching(value) if 0 < len(it) <= MAX_ENTRY_LENGTH]
        return bool(entries) and (not self.in_file[name].isdisjoint(entries) or self.has_added(name, entries))

    def whole(self, names: Iterable[str]) -> dict[str, list[str]]:
        return {name: sorted({*self.in_file[name], *self.added(name)}) for name in names if name in self.in_file}

    def has_added(self, name: str, entries: Sequence[str]) -> bool:
        """Whether any of them is on the list."""
        return False

    def added(self, name: str) -> Iterable[str]:
        return ()


def is_lists(node: Node) -> bool:
    """The type tells it from a loop variable of that name."""
    return (node.form, node.name.lstrip("."), node.type) == ("variable", "lists", "map")


def list_named(node: Node) -> str | None:
    """The `x` of `lists.x` or `lists["x"]`."""
    return node.key if node.key is not None and is_lists(node.children[0]) else None


def parts_of(members: Node) -> Iterator[Node]:
    """The right side of `in`, split at each `+` and `? :`."""
    if members.is_call("_+_", CHOICE):
        for part in members.children[-2:]:
            yield from parts_of(part)
    else:
        yield members


def is_look_up(node: Node) -> bool:
    return node.is_call(IN) and any(map(list_named, parts_of(node.children[1])))


def lists_read(tree: Node) -> set[str]:
    return set(filter(None, map(list_named, tree.walk())))


def lists_read_whole(tree: Node) -> set[str]:
    """Those that it does more with than look a value up."""
    looked_in = {part for node in tree.walk() if node.is_call(IN) for part in parts_of(node.children[1])}
    return {name for node in tree.walk() if node not in looked_in and (name := list_named(node))}
