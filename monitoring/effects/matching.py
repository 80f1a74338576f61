"""Whether a rule or a grant covered an action at one of its steps."""

from typing import Any

from monitoring.effects.records import Step, Story
from policies.engine import conditions
from policies.engine.compiled import Policy
from policies.engine.document import RuleSpec


def _bindings(story: Story, step: Step, zone: str, place: conditions.Place) -> conditions.Bindings:
    action = story.action
    values: dict[str, Any] = {"args": action.arguments, "now": step.at, "agent.name": story.agent, "agent.zone": zone}
    values |= {"tool.name": action.tool, "tool.effect": action.effect}
    if place == "rule":
        values |= {name: getattr(action, name) for name in ("facts", "currency", "subject", "reason")}
        values |= {} if action.amount is None else {"amount": action.amount}
    return conditions.Bindings(values, place)


def matches(story: Story, rule: RuleSpec, step: Step) -> bool | None:
    """None where it reads what is no longer stored."""
    if rule.shadow or (rule.agents is not None and story.agent not in rule.agents):
        return False
    if not rule.when:
        return True
    if story.action.erased_at or "context" in rule.when:
        return None
    try:
        return conditions.compiled(rule.when).holds(_bindings(story, step, story.action.zone, "rule"))
    except conditions.Unevaluable:
        return rule.outcome != "allow"


def is_granted(story: Story, claim: Step, policy: Policy) -> bool:
    grant = policy.grants.get((story.agent, story.action.tool))
    if grant is None or (grant.expires_at and claim.at >= grant.expires_at):
        return False
    source, target = policy.agents[story.agent].zone, policy.tools[grant.tool].connector.zone
    if source != target and (source, target) not in policy.crossings:
        return False
    if not grant.when or story.action.erased_at:
        return True
    try:
        return conditions.compiled(grant.when, "grant").holds(_bindings(story, claim, source, "grant"))
    except conditions.Unevaluable:
        return False
