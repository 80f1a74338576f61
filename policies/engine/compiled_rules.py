"""A rule made ready for one tool."""

from policies.engine.conditions.faults import StoredCondition
from policies.engine.conditions.syntax import paths_read
from policies.engine.document import Document, RuleSpec, ToolSpec


class CompiledRule:
    def __init__(self, spec: RuleSpec, tool: ToolSpec, document: Document) -> None:
        self.spec = spec
        tools = (it for it in document.tools if spec.tools is None or it.name in spec.tools)
        self.condition = StoredCondition(spec.when, "rule", tool, tools, document) if spec.when else None
        self.fault = self.condition.fault if self.condition else ""
        """Why saving would refuse the condition today, if it would."""
        paths = list(paths_read(self.condition.tree, "facts")) if self.condition else []
        self.facts_read = frozenset(name for name in tool.facts for path in paths if path[:1] in ((), (name,)))
        """The tool's facts that the condition could read."""

    def is_for(self, agent: str) -> bool:
        return self.spec.agents is None or agent in self.spec.agents
