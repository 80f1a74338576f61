"""What is valid, and may have been meant, but is more likely a slip."""

import re
from collections.abc import Iterator

from core.errors import did_you_mean
from policies.engine.compiled import Policy

_LABEL = re.compile(r"""["']([^"']*)["']\s+in\s+context\s*\.\s*labels""")
_PAST_TOOL = re.compile(r"""\w\.tool\s*[=!]=\s*["']([^"']*)["']""")
_PAST_ARGUMENT = re.compile(r"\w\.args\.(\w++)(?!\()")


def doubts_about(policy: Policy) -> list[str]:
    return [*_names_in_context(policy), *_late_escalations(policy)]


def _names_in_context(policy: Policy) -> Iterator[str]:
    labels = {label for labels in policy.labels.values() for label in labels}
    arguments = {name for tool in policy.document.tools for name in tool.parameters.get("properties", ())}
    kinds = (
        (_LABEL, labels, "the label '{}', which no tool has"),
        (_PAST_TOOL, set(policy.tools), "past actions for the tool '{}', which does not exist"),
        (_PAST_ARGUMENT, arguments, "past actions for the argument '{}', which no tool lists"),
    )
    for rule in policy.document.rules:
        for pattern, known, words in kinds if "context" in (rule.when or "") else ():
            for name in sorted(set(pattern.findall(rule.when or "")) - known):
                yield f"Rule {rule.name} tests {words.format(name)}.{did_you_mean(name, known)}"


def _late_escalations(policy: Policy) -> Iterator[str]:
    for tool in policy.tools.values():
        sources = (*tool.spec.tiers, *(rule.spec for rule in tool.rules), *tool.limits)
        if any(it.escalate_after and it.escalate_after >= tool.spec.expires_after for it in sources):
            yield f"Actions of tool {tool.name} expire before an `escalate_after` that applies to them."
