"""What shows, before a condition runs, that it cannot mean what it says.

Saving refuses these faults. They are in the engine because a condition that was stored with one counts as an error.
"""

import weakref
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from policies.engine import conditions
from policies.engine.conditions.checker import Checker, Fault
from policies.engine.conditions.syntax import (
    Node,
)
from policies.engine.conditions.values import Known, Steps
from policies.engine.document import Document, ToolSpec


class _Findings(NamedTuple):
    faults: list[Fault]
    possible: set[Node]
    mixed: set[Node]


@dataclass
class _Memo:
    """For one document. A rule is checked against each of its tools, and each check asks about the others."""

    findings: dict[tuple[Node, str], _Findings] = field(default_factory=dict)
    arguments: dict[Steps, Known | None] = field(default_factory=dict)


_memos: dict[int, _Memo] = {}


def _memo(document: Document) -> _Memo:
    if id(document) not in _memos:  # A document is frozen, but has no hash.
        _memos[id(document)] = _Memo()
        weakref.finalize(document, _memos.pop, id(document), None)
    return _memos[id(document)]


def _findings(tree: Node, place: conditions.Place, tool: ToolSpec | None, document: Document | None) -> _Findings:
    memo = _memo(document) if document else _Memo()
    found, key = memo.findings, (tree, tool.name if tool else "")
    if key not in found:
        checker = Checker(tree, place, tool, document, memo.arguments)
        found[key] = _Findings(checker.faults, checker.possible, checker.mixed)
    return found[key]


def faults_in(
    tree: Node, place: conditions.Place, tool: ToolSpec | None, tools: Iterable[ToolSpec], document: Document | None
) -> list[Fault]:
    """Those that it has on one tool. `tools` are all that it applies to. Names are checked only with a document."""
    faults = _findings(tree, place, tool, document).faults
    never = {fault.node for fault in faults if fault.kind == "never"}
    for other in tools:
        if not never:
            break
        never -= _findings(tree, place, other, document).possible
    return [fault for fault in faults if fault.kind != "never" or fault.node in never]


def doubts_in(source: str, document: Document) -> list[str]:
    """The labels, tools and arguments that a rule looks for in the context, and that the policy does not have."""
    return list(
        dict.fromkeys(
            Checker(conditions.compiled(source).tree, "rule", None, document, _memo(document).arguments).doubts
        )
    )


def compiled_for(
    source: str, place: conditions.Place, tool: ToolSpec, document: Document | None
) -> conditions.Condition:
    """As `conditions.compiled`, and knowing which of the tool's arguments may be of several kinds."""
    condition = conditions.compiled(source, place)
    mixed = _findings(condition.tree, place, tool, document).mixed
    return conditions.Condition(condition.tree, place, mixed=mixed) if mixed else condition


class StoredCondition:
    """A rule's or a grant's condition on one tool. If saving would refuse it today, it is always an error."""

    def __init__(
        self, source: str, place: conditions.Place, tool: ToolSpec, tools: Iterable[ToolSpec], document: Document
    ) -> None:
        self._condition = compiled_for(source, place, tool, document)
        self.tree = self._condition.tree
        faults = faults_in(self.tree, place, tool, tools, document)
        self.fault = next((fault.message for fault in faults if fault.kind != "absent"), "")

    def holds(self, bindings: conditions.Bindings) -> bool:
        if self.fault:
            raise conditions.Unevaluable(f"The condition must be corrected. {self.fault.removesuffix('.')}")
        return self._condition.holds(bindings)
