"""What is valid, and may have been meant, but is more likely a slip."""

from collections.abc import Iterator

from policies.engine.compiled import Policy
from policies.engine.conditions.faults import doubts_in


def doubts_about(policy: Policy) -> list[str]:
    return [*_names_in_context(policy), *_late_escalations(policy)]


def _names_in_context(policy: Policy) -> Iterator[str]:
    for rule in policy.document.rules:
        if rule.when and "context" in rule.when:
            yield from (f"Rule {rule.name} tests {doubt}" for doubt in doubts_in(rule.when, policy.document))


def _late_escalations(policy: Policy) -> Iterator[str]:
    for tool in policy.tools.values():
        sources = (*tool.spec.tiers, *(rule.spec for rule in tool.rules), *tool.limits)
        if any(it.escalate_after and it.escalate_after >= tool.spec.expires_after for it in sources):
            yield f"Actions of tool {tool.name} expire before an `escalate_after` that applies to them."
