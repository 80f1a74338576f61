"""Judging open actions again under a changed policy. Only a stricter verdict counts."""

from collections import Counter

from approvals.lifecycle import recheck, states
from approvals.lifecycle.quorum import next_wake
from approvals.lifecycle.transaction import AgentTransaction, agent_transaction
from approvals.models import Action, Status
from audit import actors
from core.chunks import chunks
from policies.engine.compiled import Policy
from policies.models import PolicyVersion
from policies.versions import policy_of

_JUDGED = (Status.PENDING, Status.APPROVED, Status.RUNNING)
_AT_ONCE = 200
_STRICTER = states.reason("policy-changed", "Policy changed while it waited, and now asks for more.")


def rejudge_open_actions(before: Policy, after: Policy, *, actor: str) -> tuple[int, int]:
    """How many ended, and how many go on under stricter terms. Needs the policy lock."""
    changed = [
        name for name in after.tools if name in before.tools and recheck.verdicts_may_differ(before, after, name)
    ]
    judged = Action.objects.filter(status__in=_JUDGED, tool__in=changed)
    has_ended = Counter[bool]()
    for agent_id in list(judged.order_by("agent_id").values_list("agent_id", flat=True).distinct()):
        ids = list(judged.filter(agent=agent_id).order_by("judged_at").values_list("pk", flat=True))
        for some in chunks(ids, _AT_ONCE):
            with agent_transaction(agent_id) as tx:
                for action in tx.actions(Action.objects.filter(pk__in=some).order_by("judged_at")):
                    if action.can_be_stopped and _rejudge(tx, action, actor):
                        has_ended[action.done] += 1
    return has_ended[True], has_ended[False]


def catch_up(tx: AgentTransaction, action: Action) -> bool:
    """Apply the policy in force to an action that a change has not reached yet. Returns whether that changed it."""
    if action.policy_version_id == tx.policy_number or not action.can_be_stopped:
        return False
    tool, before = tx.policy.tools.get(action.tool), policy_of(action.policy_version_id)
    actor = PolicyVersion.objects.values_list("actor", flat=True).get(number=tx.policy_number)
    if tool is None or tool.definition != action.definition:
        states.cancel(tx, action, recheck.DEFINITION_CHANGED.code, recheck.DEFINITION_CHANGED.message, actor=actor)
        return True
    may_differ = action.status in _JUDGED and recheck.verdicts_may_differ(before, tx.policy, action.tool)
    return may_differ and _rejudge(tx, action, actor)


def _rejudge(tx: AgentTransaction, action: Action, actor: str) -> bool:
    """Whether anything changed for it."""
    terms = recheck.terms_under(tx.policy, action)
    if terms is None:
        return False
    cause = recheck.why_terms_are_not_met(action, terms, tx.now)
    if action.status == Status.RUNNING:  # Its terms are those of its first attempt, and stay on record.
        if cause:
            states.cancel(tx, action, cause.code, cause.message, actor=actor)
        return cause is not None
    _impose(tx, action, terms, actor)
    if action.status == Status.PENDING and terms.decision.outcome == "deny":
        action.reasons = terms.decision.reasons
        states.move(tx, action, Status.DENIED, actor=actors.SYSTEM)
    elif action.status == Status.APPROVED and cause:
        states.cancel(tx, action, cause.code, cause.message, actor=actor)
    return True


def _impose(tx: AgentTransaction, action: Action, terms: recheck.ReviewTerms, actor: str) -> None:
    """The earlier verdicts stay in its trace, since what they asked for may still be needed."""
    known = {verdict["explanation"] for verdict in action.trace}
    added = [
        verdict._replace(explanation=f"Policy has changed. {verdict.explanation}", figures=None, halts=False).plain()
        for verdict in terms.decision.deciding
        if verdict.explanation not in known or terms.requirements != action.requirements
    ]
    added_delay = terms.delay - action.delay
    action.trace, action.policy_version_id, action.updated_at = action.trace + added, tx.policy_number, tx.now
    action.requirements, action.reviewed, action.delay = terms.requirements, bool(terms.requirements), terms.delay
    if action.status == Status.PENDING:
        action.reasons = [it for it in action.reasons if it not in _STRICTER] + _STRICTER
        action.wake_at = next_wake(action, tx.now)
    elif added_delay and action.due_at:
        action.expires_at += added_delay
        states.schedule(action, action.due_at + added_delay)
    tx.save(action)
    tx.record("action.rejudged", action, actor=actor, policy=tx.policy_number, requirements=terms.requirements)
