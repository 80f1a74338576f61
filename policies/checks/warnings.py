"""Warnings about settings that are valid, but are probably mistakes."""

from collections.abc import Iterator

from policies.engine import paths
from policies.engine.compiled import CompiledTool, Policy
from policies.engine.conditions.faults import warnings_in
from policies.engine.document import RECORD, REQUEST
from policies.warnings import PolicyWarning


def policy_warnings(policy: Policy) -> list[PolicyWarning]:
    return [
        *_names_in_context(policy),
        *_late_escalations(policy),
        *_origins_never_given(policy),
        *_ceilings_in_any_currency(policy),
    ]


def _names_in_context(policy: Policy) -> Iterator[PolicyWarning]:
    for rule in policy.document.rules:
        if rule.when and "context" in rule.when:
            for warning in warnings_in(rule.when, policy.document):
                yield PolicyWarning(f"Rule {rule.name} tests {warning}", ("rules", rule.name, "when"))


def _late_escalations(policy: Policy) -> Iterator[PolicyWarning]:
    for tool in policy.tools.values():
        sources = (*tool.spec.tiers, *tool.rule_specs, *tool.limits)
        if any(it.escalate_after and it.escalate_after >= tool.spec.expires_after for it in sources):
            message = f"Actions of tool {tool.name} expire before an `escalate_after` that applies to them."
            yield PolicyWarning(message, ("tools", tool.name, "expires_after"))


def _ceilings_in_any_currency(policy: Policy) -> Iterator[PolicyWarning]:
    for tool in policy.tools.values():
        if tool.spec.money and paths.is_argument(tool.spec.money.currency) and len(tool.bands) != 1:
            for limit in (it for it in tool.limits if it.ceiling_path):
                message = (
                    f"Limit {limit.name} reads its ceiling in whichever currency the agent gives {tool.name}. "
                    "Take the tool's currency from the same fact."
                )
                yield PolicyWarning(message, ("limits", limit.name, "max_amount"))


def _origins_never_given(policy: Policy) -> Iterator[PolicyWarning]:
    """A tool that nobody holds yet is still being set up."""
    agents = policy.document.agents
    with_records = {it.name for it in agents if any(grant.tool in policy.trusted for grant in it.grants)}
    for tool in (it for it in policy.tools.values() if it.has_targets):
        if not (holders := [it for it in agents if (it.name, tool.name) in policy.grants]):
            continue
        if all(it.context != "token" for it in holders):
            yield from _never_given(tool, REQUEST, "no agent that holds it has `context: token`")
        has_fact = any(fact.tool in policy.trusted for fact in tool.spec.facts.values())
        if not has_fact and with_records.isdisjoint(it.name for it in holders):
            yield from _never_given(tool, RECORD, "neither its facts nor its agents' tools have a `trusted` path")


def _never_given(tool: CompiledTool, origin: str, cause: str) -> Iterator[PolicyWarning]:
    declared = {"targets": tool.spec.targets, "addresses_in": tool.spec.addresses_in}
    if keys := [key for key, paths in declared.items() if any(origin in it for it in paths.values())]:
        message = f"Tool {tool.name} accepts the origin `{origin}`, which no value can have: {cause}."
        yield PolicyWarning(message, ("tools", tool.name, keys[0]))
