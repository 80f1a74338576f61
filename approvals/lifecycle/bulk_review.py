"""One decision for many actions."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from uuid import UUID

from django.contrib.auth.models import User

from agents.models import Agent, Scope
from approvals.lifecycle import halting, reviewing
from approvals.lifecycle.chunking import CONTENT, chunks_to_change
from approvals.lifecycle.quorum import asked_groups, groups_of
from approvals.lifecycle.remarks import clean_remark
from approvals.lifecycle.reviewing import InvalidReview, NotEligible, checked_comment
from approvals.lifecycle.traced_values import lacks_origin
from approvals.lifecycle.transaction import Conflict, agent_transaction
from approvals.models import Action, Review, ReviewDecision, Status
from audit import actors
from core import clock
from core.errors import Refusal
from core.locks import retry_while_busy
from policies.masks import stored_masks

MOST_APPROVED_AT_ONCE = 100


@dataclass
class BulkResult:
    done: int = 0
    refusals: list[str] = field(default_factory=list)
    """Why each of the others was left as it was."""


def fit_for_bulk(action: Action) -> bool:
    return not (action.needs_step_up or action.needs_several or action.may_double or lacks_origin(action))


def approve_listed(*, reviewer: User, digests: Mapping[UUID, str], comment: str = "") -> BulkResult:
    """Exactly these revisions. Whatever arrived or was edited since they were listed is left alone."""
    if not 0 < len(digests) <= MOST_APPROVED_AT_ONCE:
        raise InvalidReview(f"Tick from 1 to {MOST_APPROVED_AT_ONCE} actions.")
    comment = checked_comment(comment)
    actions = Action.objects.filter(pk__in=digests).only("requirements", "digest", "trace")
    if len(actions) != len(digests):
        raise InvalidReview("One of these actions does not exist.")
    if not all(map(fit_for_bulk, actions)):
        raise NotEligible(
            "A repeat, or an action that has a target with no origin or needs a second factor or several approvals, "
            "must be approved by itself."
        )
    result = BulkResult()
    for action in actions:
        try:
            if action.digest != digests[action.pk]:
                raise Conflict("It is not the revision that was listed.")
            reviewing.review(
                action_id=action.pk,
                reviewer=reviewer,
                decision=ReviewDecision.APPROVE,
                digest=action.digest,
                comment=comment,
            )
            result.done += 1
        except Refusal as refusal:
            result.refusals.append(refusal.message)
    return result


def deny_all(
    *, agent: Agent, tool: str, reviewer: User, comment: str = "", halt: bool = False, as_of: datetime | None = None
) -> BulkResult:
    """All that one agent has pending on one tool and this person may decide. A halt comes first, so none follows.

    Without a halt, what came after `as_of` is left alone.
    """
    if halt:  # A halt never fails for its reason.
        comment = clean_remark(comment, most=reviewing.MAX_COMMENT_LENGTH)
    comment, own_groups, now = checked_comment(comment), groups_of(reviewer), clock.now()
    pending = _pending(agent, tool, as_of=None if halt else as_of)
    if not pending:
        halted = " The agent was not halted." if halt else ""
        raise Conflict(f"None of these actions is waiting any more.{halted}")
    if not any(_shared(action, own_groups, now) for action in pending):
        raise NotEligible("None of these actions is waiting for a group of yours.")
    if halt:
        # The comment may repeat a sensitive value, and a halt's reason is never masked.
        reason = f"A flood of {tool} was denied. {'' if tool in stored_masks() else comment}"
        halting.halt(scope=Scope.AGENT, name=agent.name, reason=reason, actor=actors.person(reviewer))
        pending = _pending(agent, tool, as_of=None)
    result = BulkResult()
    for some in chunks_to_change([action.pk for action in pending]):
        denied = retry_while_busy(partial(_deny, agent, some, reviewing.ReviewInput(reviewer, comment), own_groups))
        result.done += denied.done
        result.refusals += denied.refusals
    return result


def _pending(agent: Agent, tool: str, *, as_of: datetime | None) -> list[Action]:
    """The tool is compared here. Given it, SQLite might read the tool's whole history by its index."""
    pending = Action.objects.filter(agent=agent, status=Status.PENDING).only("tool", "requirements", "judged_at")
    return [it for it in (pending.filter(judged_at__lte=as_of) if as_of else pending) if it.tool == tool]


def _deny(agent: Agent, action_ids: list[UUID], given: reviewing.ReviewInput, own_groups: set[str]) -> BulkResult:
    with agent_transaction(agent.pk) as tx:
        actions = tx.actions(Action.objects.filter(pk__in=action_ids).defer(*CONTENT))
        groups = {it: _shared(it, own_groups, tx.now) for it in actions if it.status == Status.PENDING}
        denied = [action for action in groups if groups[action]]
        Review.objects.bulk_create(
            Review(
                action=action,
                reviewer=given.reviewer,
                decision=ReviewDecision.DENY,
                revision=action.revision,
                digest=action.digest,
                groups=groups[action],
                comment=given.comment,
                created_at=tx.now,
            )
            for action in denied
        )
        for action in denied:
            reviewing.record_denial(tx, action, given, groups[action])
    return BulkResult(len(denied), ["It is waiting for another group."] * (len(groups) - len(denied)))


def _shared(action: Action, own_groups: set[str], now: datetime) -> list[str]:
    return sorted(own_groups.intersection(asked_groups(action, now)))
