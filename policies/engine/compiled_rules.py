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
        self.fact_paths = [path or (name,) for path in paths for name in tool.facts if path[:1] in ((), (name,))]
        """Where in the tool's facts the condition could read. Each starts with a fact's name."""
        self.facts_read = frozenset(path[0] for path in self.fact_paths)

    def is_for(self, agent: str) -> bool:
        return self.spec.agents is None or agent in self.spec.agents
