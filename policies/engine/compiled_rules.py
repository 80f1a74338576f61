"""A rule made ready for one tool."""

from policies.engine import conditions
from policies.engine.document import RuleSpec, ToolSpec


class CompiledRule:
    def __init__(self, spec: RuleSpec, tool: ToolSpec) -> None:
        self.spec = spec
        self.condition = conditions.compiled(spec.when) if spec.when else None
        self.facts_read = frozenset(tool.facts if "facts" in (spec.when or "") else ())
        """The tool's facts that the condition could read."""

    def is_for(self, agent: str) -> bool:
        return self.spec.agents is None or agent in self.spec.agents
