"""Reading back what an action's trace says of its targets."""

from collections.abc import Mapping
from dataclasses import dataclass

from approvals.models import Action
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
    """Of the stored action, not a masked copy. A target that its trace does not cover value by value is left out."""
    recorded = {
        (figures["path"], figures["is_text"]): figures["origins"]
        for figures in (verdict["figures"] for verdict in action.trace if verdict["code"] == ORIGIN)
    }
    if not recorded:
        return []
    return [
        TracedValue(target, value, origin)
        for target in targets_of(policy_of(action.policy_version_id).tools[action.tool].spec, action.arguments)
        if len(origins := recorded.get((target.path, target.is_text), ())) == len(target.values)
        for value, origin in zip(target.values, origins, strict=True)
    ]


def lacks_origin(action: Action) -> bool:
    """Whether a target with no origin asked for a review. It reads only the trace."""
    return any(verdict["code"] == ORIGIN and verdict["outcome"] for verdict in action.trace)
