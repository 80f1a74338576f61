"""What must still be true at the moment of each attempt."""

from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any

from agents.models import Mode
from agents.statements import is_revoked
from approvals.lifecycle.admission import why_no_room_for_result
from approvals.lifecycle.context import context_of
from approvals.lifecycle.decision_inputs import inputs_as_judged, origins_as_judged
from approvals.lifecycle.quorum import Quorum
from approvals.lifecycle.transaction import AgentTransaction
from approvals.models import Action, Status
from policies.engine.access import why_not_granted
from policies.engine.compiled import Policy
from policies.engine.decide import decide
from policies.engine.document import RECORD, REQUEST
from policies.engine.origins.verdicts import ORIGIN, origin_verdicts
from policies.engine.proposals import unsent_problems
from policies.engine.rules import denying_rules
from policies.engine.verdicts import Decision, RequiredReview, Verdict, stricter_of
from policies.models import Effect
from policies.versions import policy_of


@dataclass(frozen=True)
class Cause:
    code: str
    message: str
    """The agent reads this."""


HALTED = Cause("halted", "It was stopped by a halt.")
KEY_REVOKED = Cause("key-revoked", "The key that proposed it was revoked.")
DEFINITION_CHANGED = Cause("definition-changed", "The tool's definition changed after it was proposed.")


def why_it_could_not_run(action: Action, policy: Policy, now: datetime) -> Cause | None:
    """What would cancel it even with every approval. Pages warn of these."""
    tool = policy.tools.get(action.tool)
    if tool is None or tool.definition != action.definition:
        return DEFINITION_CHANGED
    if tool.fault:
        return Cause("needs-correction", f"Its tool cannot be used until an admin corrects it: {tool.fault}")
    if action.computed_digest() != action.digest:
        return Cause("digest-mismatch", "The stored action does not match its digest.")
    if problem := next(unsent_problems(tool, action.arguments), None):  # An earlier release accepted these.
        return Cause("invalid-arguments", f"Argument {problem.path[0]} cannot be sent. {problem.message}")
    if is_revoked(action.key_id):
        return KEY_REVOKED
    if why_not_granted(policy, action.proposal, now):
        return Cause("grant-removed", "The agent's grant for this was removed, or no longer covers it.")
    return why_a_rule_denies(action, policy, action.facts, now)


def why_a_rule_denies(action: Action, policy: Policy, facts: Mapping[str, Any], now: datetime) -> Cause | None:
    if action.judged_at is None:
        return None
    tool = policy.tools[action.tool]
    # The context as it was then: what the agent read afterwards cannot be in arguments that were already frozen.
    context = context_of(policy, action.agent, action.token_id, tool.context_read, action.judged_at, in_the_past=True)
    if denials := denying_rules(policy, replace(action.proposal, facts=facts), context, now):
        return _denied(denials[0])
    return None


def _denied(verdict: Verdict) -> Cause:
    if verdict.code == "rule":
        return Cause("denied-by-rule", f"A rule now denies it. {verdict.message}".strip())
    return Cause("policy-changed", f"Policy has changed, and now denies it. {verdict.message}".strip())


def why_it_must_not_run(action: Action, tx: AgentTransaction) -> Cause | None:
    policy, now = tx.policy, tx.now
    if tx.halt_on(action.tool):
        return HALTED
    if cause := why_it_could_not_run(action, policy, now):
        return cause
    if refusal := why_no_room_for_result(tx, action):
        return Cause(refusal.code, refusal.message)
    if action.status == Status.CHECKING:
        return None
    if action.requirements:
        if not Quorum.load(action, now).is_met:
            return Cause("approval-missing", "It no longer has the approvals that it needs.")
    elif action.effect == Effect.WRITE and action.agent.mode == Mode.SUPERVISED:
        return Cause("supervised", "The agent was put under supervision, and no person had approved it.")
    elif len(policy.zones_touched(action.agent.name, action.tool)) > 1:
        return Cause("approval-missing", "It now crosses a zone, and no person had approved it.")
    elif _has_lost_an_origin(action, policy):
        return Cause("approval-missing", "One of its targets is no longer trusted, and no person had approved it.")
    if _may_be_outdated(action, tx) and (terms := terms_under(policy, action)):
        return why_terms_are_not_met(action, terms, now)
    return None


def _has_lost_an_origin(action: Action, policy: Policy) -> bool:
    """An entry can be taken off a list, and an approval can be cancelled, with no change of policy."""
    used = (it for verdict in action.trace if verdict["code"] == ORIGIN for it in verdict["figures"]["origins"])
    if all(it and it["name"] in (REQUEST, RECORD) for it in used):
        return False
    verdicts = origin_verdicts(policy.tools[action.tool].spec, action.proposal, origins_as_judged(policy, action))
    return any(verdict.outcome for verdict in verdicts)


def _may_be_outdated(action: Action, tx: AgentTransaction) -> bool:
    """A change of policy judges open actions after it commits, except those whose call is under way. An earlier
    release judged none, and may have allowed one by a condition that now counts as an error. The console changes
    a list with no change of policy.
    """
    tool = tx.policy.tools[action.tool]
    if any(rule.fault for rule in tool.rules) or (tool.lists_read and not action.reviewed):
        return True
    number = action.policy_version_id
    return number != tx.policy_number and verdicts_may_differ(policy_of(number), tx.policy, action.tool)


def verdicts_may_differ(before: Policy, after: Policy, name: str) -> bool:
    """Whether anything that a tool's verdicts depend on has changed, apart from its definition."""

    def basis(policy: Policy) -> object:
        tool = policy.tools[name]
        labels = policy.labels if tool.context_read else {}
        sources = (policy.trusted, policy.lists, policy.per_token)
        origins = (tool.spec.targets, tool.spec.addresses_in, sources) if tool.has_targets else ()
        lists = {it: policy.lists.get(it) for it in tool.lists_read}
        return tool.spec.tiers, tool.matches_exactly, tool.rule_specs, tool.limits, labels, origins, lists

    return basis(before) != basis(after)


@dataclass(frozen=True)
class ReviewTerms:
    decision: Decision
    requirements: list[RequiredReview]
    delay: timedelta


def terms_under(policy: Policy, action: Action) -> ReviewTerms | None:
    """What this policy asks of it, on its proposal's totals and context. None unless that is more than it was asked."""
    assert action.judged_at
    decision = decide(policy, action.proposal, inputs_as_judged(policy, action), action.judged_at)
    if action.reviewed:  # It is in no total of unreviewed actions, whatever sent it to a person.
        exempt = [limit for limit in policy.tools[action.tool].limits if limit.counts == "unreviewed"]
        decision = replace(decision, verdicts=tuple(it for it in decision.verdicts if it.source not in exempt))
    if decision.outcome == "deny":
        return ReviewTerms(decision, action.requirements, action.delay)
    terms = ReviewTerms(
        decision, stricter_of(action.requirements, decision.requirements), max(action.delay, decision.delay)
    )
    return terms if (terms.requirements, terms.delay) != (action.requirements, action.delay) else None


def why_terms_are_not_met(action: Action, terms: ReviewTerms, now: datetime) -> Cause | None:
    if terms.decision.outcome == "deny":
        return _denied(terms.decision.deciding[0])
    under_them = copy(action)
    under_them.requirements = terms.requirements
    if not Quorum.load(under_them, now).is_met:
        return Cause("approval-missing", "Policy has changed, and now asks for approvals that it does not have.")
    return None
