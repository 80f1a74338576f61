"""Which groups a policy can ask to decide a tool's actions."""

from collections.abc import Collection, Iterator

from policies.engine.document import DEFAULT_REVIEWERS, Document, ReviewSpec, ToolSpec
from policies.engine.limit_scope import covers


def groups_asked(document: Document, tool: ToolSpec, agents: Collection[str]) -> set[str]:
    """When one of these agents proposes it. No condition is read: a review rule that fails to evaluate matches too."""
    reviews = (source for source in _sources(document, tool, agents) if source.outcome == "review")
    return {DEFAULT_REVIEWERS, *(group for it in reviews for group in (it.reviewers, it.escalate_to) if group)}


def _sources(document: Document, tool: ToolSpec, agents: Collection[str]) -> Iterator[ReviewSpec]:
    yield from tool.tiers
    for rule in document.rules:
        is_for_them = rule.agents is None or any(agent in agents for agent in rule.agents)
        if is_for_them and not rule.shadow and (rule.tools is None or tool.name in rule.tools):
            yield rule
    for limit in document.limits:
        can_count = (tool.money or not limit.currency) and (tool.subject or limit.per != "subject")
        if can_count and covers(limit, tool):
            yield limit
