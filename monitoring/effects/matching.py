"""Whether a rule or a grant covered an action at one of its events."""

from typing import Any

from audit.statements import LoggedEvent
from monitoring.effects.lists import Erased
from monitoring.effects.records import ActionHistory
from policies.engine import conditions
from policies.engine.compiled import Policy
from policies.engine.conditions.lists import lists_read_whole
from policies.engine.document import RuleSpec, ToolSpec


def _holds(
    source: str, place: conditions.UsedIn, history: ActionHistory, event: LoggedEvent, zone: str, tool: ToolSpec
) -> bool:
    """Evaluate the condition under the semantics that the event records."""
    action = history.action
    values: dict[str, Any] = {"args": action.arguments, "now": event.at, "currency": action.currency}
    values |= {"agent.name": history.agent, "agent.zone": zone, "tool.name": action.tool, "tool.effect": action.effect}
    if place == "rule":
        values |= {name: getattr(action, name) for name in ("facts", "subject", "reason")}
        values |= {} if action.amount is None else {"amount": action.amount}
    if event.data.get("semantics", 1) == 1:
        condition = conditions.compiled(source, place, plain=True)
    else:
        condition = history.admin.condition(source, place, tool)
    lists = history.admin.lists_at(event)
    if place == "rule" and "lists" in source:
        values["lists"] = lists.whole(lists_read_whole(condition.tree))
    return condition.holds(conditions.Bindings(values, place, lists))


def matches(history: ActionHistory, rule: RuleSpec, event: LoggedEvent, tool: ToolSpec) -> bool | None:
    """None where it reads what is no longer stored."""
    if rule.shadow or (rule.agents is not None and history.agent not in rule.agents):
        return False
    if not rule.when:
        return True
    if history.action.erased_at or "context" in rule.when:
        return None
    try:
        return _holds(rule.when, "rule", history, event, history.action.zone, tool)
    except conditions.Unevaluable:
        return rule.outcome != "allow"
    except Erased:
        return None


def is_granted(history: ActionHistory, claim: LoggedEvent, policy: Policy) -> bool:
    grant = policy.grants.get((history.agent, history.action.tool))
    if grant is None or (grant.expires_at and claim.at >= grant.expires_at):
        return False
    source, target = policy.agents[history.agent].zone, policy.tools[grant.tool].connector.zone
    if source != target and (source, target) not in policy.crossings:
        return False
    if not grant.when or history.action.erased_at:
        return True
    try:
        return _holds(grant.when, "grant", history, claim, source, policy.tools[grant.tool].spec)
    except conditions.Unevaluable:
        return False
