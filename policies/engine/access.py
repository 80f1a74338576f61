"""The checks before any verdict: whether an agent may propose a tool at all."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any
from weakref import WeakKeyDictionary

from core.errors import Refusal
from policies.engine import conditions
from policies.engine.compiled import CompiledTool, Policy
from policies.engine.conditions.faults import StoredCondition
from policies.engine.facts import check_lookups
from policies.engine.proposals import Proposal, freeze


class NotGranted(Refusal):
    """Agents get the same message whatever the cause, so that they cannot learn the policy."""

    code = "not-granted"

    def __init__(self, cause: str = "") -> None:
        super().__init__("You may not propose this. GET /api/v1/tools lists the tools that you may.")
        self.cause = cause
        """Shown to people, never to the agent."""


def why_unreachable(policy: Policy, agent: str, tool: str, now: datetime) -> str:
    grant = policy.grants.get((agent, tool))
    if grant is None:
        return "The agent has no grant for this tool."
    if grant.expires_at and now >= grant.expires_at:
        return f"The grant expired on {grant.expires_at:%Y-%m-%d %H:%M} UTC."
    source, target = policy.agents[agent].zone, policy.tools[tool].connector.zone
    if source != target and (source, target) not in policy.crossings:
        return f"The tool's connector is in zone {target}, which does not accept zone {source}."
    return ""


def reachable_tools(policy: Policy, agent: str, now: datetime) -> list[CompiledTool]:
    return [tool for name, tool in policy.tools.items() if not why_unreachable(policy, agent, name, now)]


def identity(tool: CompiledTool, agent: str, zone: str) -> dict[str, Any]:
    """The variables that are known before anything is proposed."""
    return {"tool.name": tool.name, "tool.effect": tool.spec.effect, "agent.name": agent, "agent.zone": zone}


_grant_conditions = WeakKeyDictionary[CompiledTool, dict[str, StoredCondition]]()


def _grant_condition(policy: Policy, tool: CompiledTool, source: str) -> StoredCondition:
    """Checked once for each policy version."""
    checked = _grant_conditions.setdefault(tool, {})
    if source not in checked:
        checked[source] = StoredCondition(source, "grant", tool.spec, [tool.spec], policy.document)
    return checked[source]


def why_not_granted(policy: Policy, proposal: Proposal, now: datetime) -> str:
    if cause := why_unreachable(policy, proposal.agent, proposal.tool, now):
        return cause
    when, tool = policy.grants[proposal.agent, proposal.tool].when, policy.tools[proposal.tool]
    if not when:
        return ""
    known = identity(tool, proposal.agent, policy.agents[proposal.agent].zone)
    known |= {"args": proposal.arguments, "now": now, "currency": proposal.currency}
    try:
        holds = _grant_condition(policy, tool, when).holds(conditions.Bindings(known, "grant"))
        return "" if holds else "The grant's condition is false."
    except conditions.Unevaluable as error:
        return f"The grant's condition could not be evaluated: {error}."


def validate_proposal(
    policy: Policy,
    *,
    agent: str,
    tool: str,
    arguments: Mapping[str, Any],
    reason: str,
    now: datetime,
    by_key: bool = False,
) -> Proposal:
    """The frozen proposal, or `NotGranted` or `InvalidArguments`."""
    if cause := why_unreachable(policy, agent, tool, now):
        raise NotGranted(cause)
    if by_key and agent in policy.per_token:
        raise NotGranted("The agent's context is per token, so its key cannot propose.")
    proposal = freeze(policy.tools[tool], agent=policy.agents[agent], arguments=arguments, reason=reason)
    if cause := why_not_granted(policy, proposal, now):
        raise NotGranted(cause)
    check_lookups(policy, proposal)
    policy.tools[tool].compile()
    return proposal
