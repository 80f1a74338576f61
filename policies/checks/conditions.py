"""Faults in a condition."""

from collections.abc import Iterator, Sequence

from core.errors import did_you_mean
from core.spec import Problem
from policies.checks.references import ResultKeys, argument, fact
from policies.engine import conditions
from policies.engine.conditions.faults import faults_in
from policies.engine.conditions.syntax import Node, paths_read
from policies.engine.document import Document, ToolSpec


def condition_problems(
    source: str | None, used_in: conditions.UsedIn, tools: Sequence[ToolSpec], results: ResultKeys, document: Document
) -> Iterator[Problem]:
    """Faults in the `when` of a rule or a grant that applies to these tools."""
    if source == "":
        yield Problem(("when",), "This condition is empty. Leave 'when' out to mean always.")
    elif source:
        yield from (Problem(("when",), message) for message in _problems(source, used_in, tools, results, document))


def confirm_problems(source: str, tool: ToolSpec, result_keys: Sequence[str]) -> Iterator[str]:
    """Faults in one condition of a tool's `confirm`."""
    if not source:
        yield "This condition is empty."
    elif problems := _problems(source, "confirm", [tool], {}, None):
        yield from problems
    elif result_keys:
        tree = conditions.compiled(source, "confirm").tree
        for key in dict.fromkeys(path[0] for path in paths_read(tree, "result") if path):
            if key not in result_keys:
                yield f"A path in `result` starts with {' or '.join(result_keys)}, not '{key}'."


def _problems(
    source: str, used_in: conditions.UsedIn, tools: Sequence[ToolSpec], results: ResultKeys, document: Document | None
) -> list[str]:
    try:
        tree = conditions.compiled(source, used_in).tree
    except conditions.InvalidCondition as error:
        return [str(error)]
    return list(_unknown_paths(tree, tools, results)) or list(_faults(tree, used_in, tools, document))


def _unknown_paths(tree: Node, tools: Sequence[ToolSpec], results: ResultKeys) -> Iterator[str]:
    """Each argument and fact that it reads must exist on at least one of the tools."""
    for root, noun in (("args", "an argument"), ("facts", "a fact")):
        for names in dict.fromkeys(filter(None, paths_read(tree, root))):
            checks = (argument(it, names) if root == "args" else fact(it, names, results) for it in tools)
            faults = [next(check, None) for check in checks]
            if len(faults) == 1 and faults[0]:
                yield faults[0].message
            elif all(faults):
                known = (it.parameters.get("properties", ()) if root == "args" else it.facts for it in tools)
                hint = did_you_mean(names[0], set().union(*known) - {names[0]})
                yield f"None of this rule's tools has {noun} '{'.'.join(names)}'.{hint}"


def _faults(
    tree: Node, used_in: conditions.UsedIn, tools: Sequence[ToolSpec], document: Document | None
) -> Iterator[str]:
    found: dict[str, list[str]] = {}
    targets: Sequence[ToolSpec | None] = tools or (None,)
    for tool in targets:
        for fault in faults_in(tree, used_in, tool, tools, document):
            found.setdefault(fault.message, []).extend([tool.name] if tool and fault.kind == "wrong" else [])
    for message, names in found.items():
        if 0 < len(set(names)) < len(tools):
            yield f"On tool '{names[0]}': {message} Or leave that tool out, with 'tools'."
        else:
            yield message
