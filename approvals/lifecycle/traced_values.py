"""Reading back what an action's trace says of its targets."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from approvals.models import Action
from policies.engine.document import ToolSpec
from policies.engine.origins.targets import Target, targets_of
from policies.engine.origins.verdicts import ORIGIN
from policies.versions import policy_of


@dataclass(frozen=True)
class TracedValue:
    target: Target
    value: str | None
    """None for what can have no origin, as in `Target.values`."""
    origin: Mapping[str, str] | None
    """As `Origin.plain` gives it. None if it had none that its target accepts."""


def traced_values(action: Action) -> list[TracedValue]:
    """Of the stored action, not a masked copy."""
    if not any(verdict["code"] == ORIGIN for verdict in action.trace):
        return []
    return values_in_trace(policy_of(action.policy_version_id).tools[action.tool].spec, action.arguments, action.trace)


def values_in_trace(
    tool: ToolSpec, arguments: Mapping[str, Any], trace: Sequence[Mapping[str, Any]]
) -> list[TracedValue]:
    """A target that the trace does not cover value by value is left out."""
    recorded = {
        (figures["path"], figures["is_text"]): figures["origins"]
        for figures in (verdict["figures"] for verdict in trace if verdict["code"] == ORIGIN)
    }
    return [
        TracedValue(target, value, origin)
        for target in targets_of(tool, arguments)
        if len(origins := recorded.get((target.path, target.is_text), ())) == len(target.values)
        for value, origin in zip(target.values, origins, strict=True)
    ]


def lacks_origin(action: Action) -> bool:
    """Whether a target with no origin asked for a review. It reads only the trace."""
    return any(verdict["code"] == ORIGIN and verdict["outcome"] for verdict in action.trace)
