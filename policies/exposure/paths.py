"""The ways in which an action can be approved with no person."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from policies.engine.access import identity, reachable_tools
from policies.engine.compiled import CompiledRule, CompiledTool, Policy
from policies.engine.conditions import Bindings, Unevaluable
from policies.engine.document import REQUEST, AgentSpec, LimitSpec, is_path

OTHER_CURRENCIES = "*"


@dataclass(frozen=True)
class AutoApprovalPath:
    """One agent's use of one tool in one currency."""

    agent: str
    zone: str
    tool: str
    is_write: bool
    currency: str
    """Empty for a tool without money."""
    largest: int | None
    """The most that one action can move, if anything caps it."""
    limits: tuple[LimitSpec, ...]


def auto_approval_paths(
    policy: Policy, agent: AgentSpec, *, supervised: bool, now: datetime
) -> Iterator[AutoApprovalPath]:
    for tool in reachable_tools(policy, agent.name, now):
        is_write = tool.spec.effect == "write"
        if (supervised and is_write) or tool.connector.zone != agent.zone or not _rules_can_allow(tool, agent):
            continue
        if _always_lacks_an_origin(tool, agent):
            continue
        for currency, ceiling in _ceilings(tool):
            limits = tuple(
                limit
                for limit in tool.limits
                if limit.currency in (None, currency) and (limit.per != "subject" or tool.spec.subject)
                if not limit.ceiling_path
            )
            caps = [limit.maximum for limit in limits if limit.currency] + ([ceiling] if ceiling else [])
            if all(limit.maximum for limit in limits):
                yield AutoApprovalPath(
                    agent.name, agent.zone, tool.name, is_write, currency, min(caps, default=None), limits
                )


def _rules_can_allow(tool: CompiledTool, agent: AgentSpec) -> bool:
    bindings = Bindings(identity(tool, agent.name, agent.zone))
    rules = [rule for rule in tool.rules if rule.is_for(agent.name) and not rule.spec.shadow]
    if any(rule.spec.outcome != "allow" and _constant_value(rule, bindings) is True for rule in rules):
        return False
    return bool(tool.spec.tiers) or any(
        it.spec.outcome == "allow" and _constant_value(it, bindings) is not False for it in rules
    )


def _always_lacks_an_origin(tool: CompiledTool, agent: AgentSpec) -> bool:
    """Whether it must send a target that accepts no origin which this agent can have."""
    out_of_reach = set() if agent.context == "token" else {REQUEST}
    held = (path for path, accepts in tool.spec.targets.items() if out_of_reach.issuperset(accepts))
    return any(_always_has_a_value({"type": "object", **tool.spec.parameters}, path.split(".")) for path in held)


def _always_has_a_value(schema: Any, names: Sequence[str]) -> bool:
    """Null, absent and an empty list need no origin. False wherever the schema does not plainly rule them out."""
    if not isinstance(schema, dict) or "$ref" in schema or "prefixItems" in schema:
        return False
    if schema.get("type") == "array":
        return bool(schema.get("minItems")) and _always_has_a_value(schema.get("items"), names)
    if schema.get("type") == "object" and names:
        inner = schema.get("properties", {}).get(names[0])
        return names[0] in schema.get("required", ()) and _always_has_a_value(inner, names[1:])
    return schema.get("type") in ("string", "number", "integer", "boolean", "object")


def _constant_value(rule: CompiledRule, bindings: Bindings) -> bool | None:
    """Its value if the tool and the agent alone decide it. CEL gives one only if no other input could change it."""
    if rule.fault:
        return rule.spec.outcome != "allow"
    try:
        return rule.condition is None or rule.condition.holds(bindings)
    except Unevaluable:
        return None


def _ceilings(tool: CompiledTool) -> Iterator[tuple[str, int | None]]:
    """Each currency that can go unreviewed, with the top of its highest band that allows."""
    money = tool.spec.money
    if money is None:
        yield "", None
    elif tool.spec.tiers:
        for currency, bands in tool.bands.items():
            if allowing := [ceiling for ceiling, tier in bands if tier.outcome == "allow"]:
                yield currency, allowing[-1]
    elif is_path(money.currency):
        for currency in sorted({limit.currency for limit in tool.limits if limit.currency} | {OTHER_CURRENCIES}):
            yield currency, None
    else:
        yield money.currency, None
