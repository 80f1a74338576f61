"""One decision for many actions."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from uuid import UUID

from django.contrib.auth.models import User

from agents.models import Agent, Scope
from approvals.lifecycle import halting, reviewing
from approvals.lifecycle.quorum import asked_groups, groups_of
from approvals.lifecycle.remarks import clean_remark
from approvals.lifecycle.reviewing import InvalidReview, NotEligible, checked_comment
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
    return not (action.needs_step_up or action.needs_several or action.may_double)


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
            "A repeat, or an action that needs a second factor or several approvals, must be approved by itself."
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
    pending = Action.objects.filter(agent=agent, tool=tool, status=Status.PENDING)
    if as_of and not halt:
        pending = pending.filter(judged_at__lte=as_of)
    if not pending.exists():
        halted = " The agent was not halted." if halt else ""
        raise Conflict(f"None of these actions is waiting any more.{halted}")
    if not any(_shared(action, own_groups, now) for action in pending.only("requirements", "judged_at").iterator()):
        raise NotEligible("None of these actions is waiting for a group of yours.")
    if halt:
        # The comment may repeat a sensitive value, and a halt's reason is never masked.
        reason = f"A flood of {tool} was denied. {'' if tool in stored_masks() else comment}"
        halting.halt(scope=Scope.AGENT, name=agent.name, reason=reason, actor=actors.person(reviewer))

    def deny() -> BulkResult:
        with agent_transaction(agent.pk) as tx:
            groups = {action: _shared(action, own_groups, tx.now) for action in tx.actions(pending)}
            denied = [action for action in groups if groups[action]]
            reviews = (
                Review(
                    action=action,
                    reviewer=reviewer,
                    decision=ReviewDecision.DENY,
                    revision=action.revision,
                    digest=action.digest,
                    groups=groups[action],
                    comment=comment,
                    created_at=tx.now,
                )
                for action in denied
            )
            Review.objects.bulk_create(reviews, batch_size=100)
            for action in denied:
                reviewing.record_denial(tx, action, reviewing.ReviewInput(reviewer, comment), groups[action])
        return BulkResult(len(denied), ["It is waiting for another group."] * (len(groups) - len(denied)))

    return retry_while_busy(deny)


def _shared(action: Action, own_groups: set[str], now: datetime) -> list[str]:
    return sorted(own_groups.intersection(asked_groups(action, now)))
