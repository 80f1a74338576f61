"""Warnings about settings that are valid, but are probably mistakes."""

from collections.abc import Iterator

from policies.engine.compiled import Policy
from policies.engine.conditions.faults import warnings_in
from policies.warnings import PolicyWarning


def policy_warnings(policy: Policy) -> list[PolicyWarning]:
    return [*_names_in_context(policy), *_late_escalations(policy)]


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
