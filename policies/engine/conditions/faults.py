"""Finds the faults that a condition has before it runs.

Saving refuses these faults. They are in the engine because a condition that was stored with one counts as an error.
"""

import weakref
from collections.abc import Iterable
from dataclasses import dataclass, field

from policies.engine import conditions
from policies.engine.conditions.checker import TypeChecker
from policies.engine.conditions.findings import ConditionFault, ConditionFindings
from policies.engine.conditions.syntax import Node
from policies.engine.conditions.values import Steps, ValueInfo
from policies.engine.document import Document, ToolSpec


@dataclass
class _DocumentCache:
    """For one document. A rule is checked against each of its tools, and each check asks about the others."""

    findings: dict[tuple[Node, str], ConditionFindings] = field(default_factory=dict)
    arguments: dict[Steps, ValueInfo | None] = field(default_factory=dict)


_caches: dict[int, _DocumentCache] = {}


def _cache_for(document: Document) -> _DocumentCache:
    if id(document) not in _caches:  # A document is frozen, but has no hash.
        _caches[id(document)] = _DocumentCache()
        weakref.finalize(document, _caches.pop, id(document), None)
    return _caches[id(document)]


def _findings(
    tree: Node, used_in: conditions.UsedIn, tool: ToolSpec | None, document: Document | None
) -> ConditionFindings:
    cache = _cache_for(document) if document else _DocumentCache()
    found, key = cache.findings, (tree, tool.name if tool else "")
    if key not in found:
        found[key] = TypeChecker(tree, used_in, tool, document, cache.arguments).run()
    return found[key]


def faults_in(
    tree: Node, used_in: conditions.UsedIn, tool: ToolSpec | None, tools: Iterable[ToolSpec], document: Document | None
) -> list[ConditionFault]:
    """The faults on one tool. `tools` are all that it applies to. Names are checked only with a document."""
    faults = _findings(tree, used_in, tool, document).faults
    never = {fault.node for fault in faults if fault.kind == "never"}
    for other in tools:
        if not never:
            break
        never -= _findings(tree, used_in, other, document).possible
    return [fault for fault in faults if fault.kind != "never" or fault.node in never]


def warnings_in(source: str, document: Document) -> list[str]:
    """The labels, tools and arguments that a rule looks for in the context, and that the policy does not have."""
    return list(dict.fromkeys(_findings(conditions.compiled(source).tree, "rule", None, document).warnings))


def compiled_for(
    source: str, used_in: conditions.UsedIn, tool: ToolSpec, document: Document | None
) -> conditions.Condition:
    """As `conditions.compiled`, and knowing which of the tool's arguments may be of several kinds."""
    condition = conditions.compiled(source, used_in)
    mixed = _findings(condition.tree, used_in, tool, document).mixed
    return conditions.Condition(condition.tree, used_in, mixed=mixed) if mixed else condition


class StoredCondition:
    """A rule's or a grant's condition on one tool. If saving would refuse it today, it is always an error."""

    def __init__(
        self, source: str, used_in: conditions.UsedIn, tool: ToolSpec, tools: Iterable[ToolSpec], document: Document
    ) -> None:
        self._condition = compiled_for(source, used_in, tool, document)
        self.tree = self._condition.tree
        faults = faults_in(self.tree, used_in, tool, tools, document)
        self.fault = next((fault.message for fault in faults if fault.kind != "absent"), "")

    def holds(self, bindings: conditions.Bindings) -> bool:
        if self.fault:
            raise conditions.Unevaluable(f"The condition must be corrected. {self.fault.removesuffix('.')}")
        return self._condition.holds(bindings)
