"""A person's decision on a pending action."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from uuid import UUID

from django.contrib.auth.models import User

from agents.statements import is_revoked
from approvals.lifecycle import rejudging, states
from approvals.lifecycle.quorum import Quorum, groups_of
from approvals.lifecycle.recheck import KEY_REVOKED
from approvals.lifecycle.transaction import AgentTransaction, Conflict, agent_of, agent_transaction
from approvals.models import Action, ReviewDecision, Status
from audit import actors
from core.errors import Refusal
from core.strict_json import UNSTORABLE

MAX_COMMENT_LENGTH = 4000
COMMENT_GAP = "\n\n"
_DENIED = states.reason("denied", "A reviewer denied it. Sending it again will not help.")


class InvalidReview(Refusal):
    code = "malformed"


class NotEligible(Refusal):
    code = "forbidden"


class NeedsSecondFactor(NotEligible):
    pass


def checked_comment(comment: str) -> str:
    comment = comment.replace("\r\n", "\n").strip()
    if len(comment) > MAX_COMMENT_LENGTH:
        raise InvalidReview(f"A comment has {MAX_COMMENT_LENGTH:,} characters at most, and this has {len(comment):,}.")
    if UNSTORABLE.search(comment):
        raise InvalidReview("A comment may not hold NUL or a lone surrogate.")
    return comment


def with_comment(action: Action, comment: str) -> str:
    """What the agent reads once this comment joins the earlier ones."""
    is_said = f"{COMMENT_GAP}{comment}{COMMENT_GAP}" in f"{COMMENT_GAP}{action.comment}{COMMENT_GAP}"
    return action.comment if is_said else COMMENT_GAP.join(filter(None, (action.comment, comment)))


@dataclass
class ReviewInput:
    reviewer: User
    comment: str = ""
    stepped_up: bool = False
    """The caller has checked that the person gave a second factor in the last five minutes."""
    reading_ms: int | None = None

    def __post_init__(self) -> None:
        self.comment = checked_comment(self.comment)


def review(
    *,
    action_id: UUID,
    reviewer: User,
    decision: str,
    digest: str,
    comment: str = "",
    stepped_up: bool = False,
    reading_ms: int | None = None,
) -> Action:
    """Approve or deny the revision that `digest` names."""
    if decision not in ReviewDecision.values:
        raise InvalidReview("The decision must be 'approve' or 'deny'.")
    review_input, approves = ReviewInput(reviewer, comment, stepped_up, reading_ms), decision == ReviewDecision.APPROVE
    with review_transaction(action_id, reviewer, digest, to_approve=approves) as (tx, action, quorum):
        if approves:
            record_approval(tx, action, quorum, review_input)
        else:
            record_denial(tx, action, review_input, _store(tx, action, quorum, review_input, ReviewDecision.DENY))
    return action


@contextmanager
def review_transaction(
    action_id: UUID, reviewer: User, digest: str, *, to_approve: bool
) -> Iterator[tuple[AgentTransaction, Action, Quorum]]:
    """The transaction in which this person may decide this revision, or the reason why not."""
    if not digest:
        raise InvalidReview("The review must name the digest of the action that was read.")
    with agent_transaction(agent_of(action_id)) as tx:
        action = tx.action(action_id)
        if rejudging.catch_up(tx, action) and action.done:
            tx.commits_on_refusal = True
        quorum = Quorum.load(action, tx.now)
        is_stale = digest != action.digest
        why_not = quorum.why_not_approve if to_approve else quorum.why_not_deny
        # An edit can move an action to another group. Its earlier reviewers should hear that it changed.
        if action.requirements and not (is_stale and action.revision > 1) and (reason := why_not(reviewer)):
            raise NotEligible(reason)
        if states.expire_if_due(tx, action):
            tx.commits_on_refusal = True
        elif action.status == Status.PENDING and is_revoked(action.key_id):  # The revocation has not come to it yet.
            states.cancel(tx, action, KEY_REVOKED.code, KEY_REVOKED.message, actor=actors.SYSTEM)
            tx.commits_on_refusal = True
        if action.status == Status.CHECKING:
            raise Conflict("This action is still being checked, so there is nothing to decide yet.")
        if action.status != Status.PENDING:
            raise Conflict(_already(action))
        if is_stale:
            raise Conflict("This review is stale: the action is not the one that you read. Read it again.")
        yield tx, action, quorum


def _already(action: Action) -> str:
    if action.status == Status.EXPIRED:
        return "This action has expired: its deadline passed."
    if action.status == Status.CANCELLED:
        return f"This action is already settled: it was cancelled. {action.error['message']}"
    verb, decision = (
        ("denied", ReviewDecision.DENY) if action.status == Status.DENIED else ("approved", ReviewDecision.APPROVE)
    )
    last = action.reviews.filter(decision=decision).select_related("reviewer").last()
    return f"This action is already settled: it was {verb} by {last.reviewer.username if last else 'policy'}."


def _store(
    tx: AgentTransaction, action: Action, quorum: Quorum, review_input: ReviewInput, decision: ReviewDecision
) -> list[str]:
    # The person's other groups too, since a change of policy may come to ask for one of them.
    groups = list(dict.fromkeys([*quorum.groups_of(review_input.reviewer), *sorted(groups_of(review_input.reviewer))]))
    action.reviews.create(
        reviewer=review_input.reviewer,
        decision=decision,
        revision=action.revision,
        digest=action.digest,
        groups=groups,
        comment=review_input.comment,
        reading_ms=review_input.reading_ms,
        created_at=tx.now,
    )
    return groups


def refuse_under_halt(tx: AgentTransaction, action: Action) -> None:
    if halt := tx.halt_on(action.tool):
        raise Conflict(f"This action cannot be approved while {halt} is halted. It can still be denied.")


def require_step_up(action: Action, review_input: ReviewInput) -> None:
    if action.needs_step_up and not review_input.stepped_up:
        raise NeedsSecondFactor("Approving this needs a second factor from the last five minutes.")


def record_approval(tx: AgentTransaction, action: Action, quorum: Quorum, review_input: ReviewInput) -> None:
    if reason := quorum.why_not_approve(review_input.reviewer):
        raise NotEligible(reason)
    refuse_under_halt(tx, action)
    if reason := quorum.why_approval_adds_nothing(review_input.reviewer):
        raise Conflict(reason)
    require_step_up(action, review_input)
    actor, stepped_up = actors.person(review_input.reviewer), review_input.stepped_up
    groups = _store(tx, action, quorum, review_input, ReviewDecision.APPROVE)
    action.comment = with_comment(action, review_input.comment)
    if not Quorum.load(action, tx.now).is_met:
        action.updated_at = tx.now
        tx.save(action)
        tx.record("action.endorsed", action, actor=actor, groups=groups, stepped_up=stepped_up)
        return
    action.decided_at, action.reasons = tx.now, states.reason("approved", "A reviewer approved it.")
    states.schedule(action, tx.now + action.delay, expires_after=tx.policy.tools[action.tool].spec.expires_after)
    states.move(tx, action, Status.APPROVED, actor=actor, groups=groups, stepped_up=stepped_up)


def record_denial(tx: AgentTransaction, action: Action, review_input: ReviewInput, groups: list[str]) -> None:
    """After its `Review` is stored."""
    action.comment, action.reasons = review_input.comment, _DENIED
    action.decided_at = action.denied_at = tx.now
    states.move(tx, action, Status.DENIED, actor=actors.person(review_input.reviewer), groups=groups)
