"""Edit, then approve: a new revision, validated and judged again."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any
from uuid import UUID

from approvals.lifecycle import states
from approvals.lifecycle.judging import assign_decision, judge, lock_and_load_inputs
from approvals.lifecycle.quorum import Quorum, next_wake
from approvals.lifecycle.reviewing import (
    InvalidReview,
    ReviewInput,
    record_approval,
    refuse_under_halt,
    require_step_up,
    review_transaction,
)
from approvals.lifecycle.transaction import AgentTransaction, Conflict
from approvals.models import Action, Revision, Status
from audit import actors
from core.strict_json import changed_names
from policies.engine.access import NotGranted, validate_proposal
from policies.engine.document import ReviewSpec
from policies.engine.proposals import InvalidArguments, Proposal, UnusableValue, with_facts
from policies.engine.verdicts import Verdict


def edit(
    *,
    action_id: UUID,
    review_input: ReviewInput,
    digest: str,
    changes: Mapping[str, Any],
    removed: Collection[str] = (),
) -> Action:
    """It counts as its author's approval of the new revision, where they may give one."""
    with review_transaction(action_id, review_input.reviewer, digest, to_approve=False) as (tx, action, quorum):
        refuse_under_halt(tx, action)
        require_step_up(action, review_input)  # Or an edit into a lower band would be a way around it.
        arguments = {name: value for name, value in {**action.arguments, **changes}.items() if name not in removed}
        proposal = _validate_edit(tx, action, arguments)
        if proposal.fingerprint == action.fingerprint:
            record_approval(tx, action, quorum, review_input)
            return action
        seen = _warnings(action)
        _revise(tx, action, proposal, review_input, quorum.groups_of(review_input.reviewer)[0])
        quorum = Quorum.load(action, tx.now)
        may_approve = not quorum.why_not_approve(review_input.reviewer) and (
            review_input.stepped_up or not action.needs_step_up
        )
        if may_approve and _warnings(action) <= seen:
            record_approval(tx, action, quorum, review_input)
    return action


def _warnings(action: Action) -> set[str]:
    """What a person must have read before approving. An edit that brings a new one waits for a second look."""
    codes = {verdict["code"] for verdict in action.trace}
    return {action.currency} | (codes & {"repeat", "recent-denial", "unknown-outcome"})


def _validate_edit(tx: AgentTransaction, action: Action, arguments: Mapping[str, Any]) -> Proposal:
    tool = tx.policy.tools[action.tool]
    if fixed := [name for name in changed_names(action.arguments, arguments) if name not in tool.spec.editable]:
        may = (
            f"Only {', '.join(tool.spec.editable)} can be."
            if tool.spec.editable
            else "Deny it, and say what to change."
        )
        raise InvalidReview(f"'{fixed[0][:80]}' cannot be edited. {may}")
    try:
        proposal = validate_proposal(
            tx.policy, agent=tx.agent.name, tool=tool.name, arguments=arguments, reason=action.reason, now=tx.now
        )
    except InvalidArguments as refusal:
        raise InvalidReview(f"This edit is not valid. {refusal.message.removeprefix('/arguments/')}") from None
    except NotGranted as refusal:
        raise InvalidReview(f"The agent could not have proposed this. {refusal.cause}") from None
    try:
        return with_facts(tool, proposal, action.facts) if tool.spec.facts else proposal
    except UnusableValue as fault:
        raise InvalidReview(f"This edit is not valid. {str(fault).removeprefix('args.')}") from None


def _revise(tx: AgentTransaction, action: Action, proposal: Proposal, review_input: ReviewInput, group: str) -> None:
    """An edit is no new proposal: its deadline, its context and the times of its escalations stay."""
    inputs = lock_and_load_inputs(tx, action.token_id, [proposal], replacing=action)
    hold = Verdict("edited", ReviewSpec(outcome="review", reviewers=group), "It was edited, so it needs a person.")
    decision = judge(tx, proposal, inputs, hold=hold)
    assert decision
    if decision.outcome == "deny":
        causes = " ".join(verdict.explanation for verdict in decision.deciding)
        raise InvalidReview(f"Policy would deny this edit, so nothing was changed. {causes}")
    if tx.now >= action.expires_at:
        raise Conflict("This action has expired: its deadline passed.")
    decision = replace(decision, verdicts=tuple(verdict._replace(halts=False) for verdict in decision.verdicts))
    Revision.of(action, editor=review_input.reviewer, replaced_at=tx.now).save()
    action.first_fingerprint = action.first_fingerprint or action.fingerprint
    action.first_loose_fingerprint = action.first_loose_fingerprint or action.loose_fingerprint
    assign_decision(tx, action, proposal, decision)
    action.arguments, action.fingerprint = proposal.arguments, proposal.fingerprint
    action.revision += 1
    action.digest, action.comment = action.computed_digest(), review_input.comment
    action.wake_at = next_wake(action, tx.now)
    states.move(
        tx,
        action,
        Status.PENDING,
        actor=actors.person(review_input.reviewer),
        event="action.edited",
        revision=action.revision,
        policy=tx.policy_number,
        requirements=decision.requirements,
    )
