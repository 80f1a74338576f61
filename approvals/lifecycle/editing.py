"""Edit, then approve: a new revision, validated and judged again."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any
from uuid import UUID

from approvals.lifecycle import states
from approvals.lifecycle.judging import Bench
from approvals.lifecycle.quorum import Quorum, next_wake
from approvals.lifecycle.reviewing import (
    InvalidReview,
    ReviewInput,
    deciding,
    record_approval,
    refuse_under_halt,
    require_step_up,
)
from approvals.lifecycle.states import Conflict
from approvals.lifecycle.transaction import AgentTransaction
from approvals.models import Action, Revision, Status
from audit import actors
from core.strict_json import changed_names
from policies.engine.access import NotGranted, validate_proposal
from policies.engine.document import ReviewKeys
from policies.engine.proposals import InvalidArguments, Proposal, UnusableValue, with_facts
from policies.engine.verdicts import Verdict

# An edit is no new proposal: its deadline, its context and the clock of its escalations stay.
_KEPT = ("status", "judged_at", "supervised", "expires_at", "wake_at", "comment")


def edit(
    *,
    action_id: UUID,
    review_input: ReviewInput,
    digest: str,
    changes: Mapping[str, Any],
    removed: Collection[str] = (),
) -> Action:
    """It counts as its author's approval of the new revision, where they may give one."""
    with deciding(action_id, review_input.reviewer, digest, to_approve=False) as (tx, action, quorum):
        refuse_under_halt(tx, action)
        require_step_up(action, review_input)  # Or an edit into a lower band would be a way around it.
        arguments = {name: value for name, value in {**action.arguments, **changes}.items() if name not in removed}
        proposal = _admit(tx, action, arguments)
        if proposal.fingerprint == action.fingerprint:
            record_approval(tx, action, quorum, review_input)
            return action
        seen = _cautions(action)
        _revise(tx, action, proposal, review_input, quorum.groups_of(review_input.reviewer)[0])
        quorum = Quorum(action, tx.now)
        may_approve = not quorum.why_not_approve(review_input.reviewer) and (
            review_input.stepped_up or not action.needs_step_up
        )
        if may_approve and _cautions(action) <= seen:
            record_approval(tx, action, quorum, review_input)
    return action


def _cautions(action: Action) -> set[str]:
    """What a person must have read before approving. An edit that brings a new one waits for a second look."""
    return {action.currency} | {verdict["code"] for verdict in action.trace} & {
        "repeat",
        "recent-denial",
        "unknown-outcome",
    }


def _admit(tx: AgentTransaction, action: Action, arguments: Mapping[str, Any]) -> Proposal:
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
    bench = Bench(tx, action.token_id, [proposal], replacing=action)
    hold = Verdict("edited", ReviewKeys(outcome="review", reviewers=group), "It was edited, so it needs a person.")
    decision = bench.decide(proposal, hold=hold)
    if decision.outcome == "deny":
        causes = " ".join(verdict.explanation for verdict in decision.deciding)
        raise InvalidReview(f"Policy would deny this edit, so nothing was changed. {causes}")
    if tx.now >= action.expires_at:
        raise Conflict("This action has expired: its deadline passed.")
    decision = replace(decision, verdicts=tuple(verdict._replace(halts=False) for verdict in decision.verdicts))
    Revision.of(action, editor=review_input.reviewer, replaced_at=tx.now).save()
    fields = {name: value for name, value in bench.conclude(proposal, decision).items() if name not in _KEPT}
    action.arguments, action.revision = proposal.arguments, action.revision + 1
    states.move(
        tx,
        action,
        Status.PENDING,
        actor=actors.person(review_input.reviewer),
        event="action.edited",
        data={"revision": action.revision, "policy": tx.policy_number, "requirements": decision.requirements},
        arguments=action.arguments,
        revision=action.revision,
        fingerprint=proposal.fingerprint,
        first_fingerprint=action.first_fingerprint or action.fingerprint,
        digest=action.computed_digest(),
        comment=review_input.comment,
        wake_at=next_wake(decision.requirements, action.judged_at, action.expires_at, tx.now),
        **fields,
    )
