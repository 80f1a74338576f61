"""People's decisions: on an action that is pending, that is waiting to run, or whose outcome is unknown."""

from uuid import UUID

from django.contrib.auth.models import User

from approvals import states
from approvals.models import Action, Decision, Status
from approvals.quorum import Quorum, active_members
from approvals.states import Conflict
from approvals.turns import Turn, agent_of, agent_turn
from audit import actors
from core.errors import Refusal
from core.strict_json import UNSTORABLE
from policies.engine.document import DEFAULT_REVIEWERS

MAX_COMMENT_LENGTH = 4000


class InvalidReview(Refusal):
    code = "malformed"


class NotYours(Refusal):
    code = "forbidden"


class NeedsSecondFactor(NotYours):
    pass


def review(
    *, action_id: UUID, reviewer: User, decision: str, digest: str, comment: str = "", stepped_up: bool = False
) -> Action:
    """Approve or deny the revision that `digest` names. `stepped_up` vouches for a recent second factor."""
    if decision not in Decision.values:
        raise InvalidReview("The decision must be 'approve' or 'deny'.")
    if not digest:
        raise InvalidReview("The review must name the digest of the action that was read.")
    comment = _checked(comment)
    with agent_turn(agent_of(action_id)) as turn:
        action = turn.action(action_id)
        quorum = Quorum(action, turn.now)
        why_not = quorum.why_not_approve if decision == Decision.APPROVE else quorum.why_not_deny
        if action.requirements and (excuse := why_not(reviewer)):
            raise NotYours(excuse)
        if not states.expire_if_due(turn, action):
            if action.status == Status.CHECKING:
                raise Conflict("This action is still being checked, so there is nothing to decide yet.")
            if action.status != Status.PENDING:
                raise Conflict(_already(action))
            if digest != action.digest:
                raise Conflict("This review is stale: the action is not the one that you read. Read it again.")
            if decision == Decision.APPROVE and action.needs_step_up and not stepped_up:
                raise NeedsSecondFactor("Approving this needs a second factor from the last five minutes.")
            (_approve if decision == Decision.APPROVE else _deny)(turn, action, quorum, reviewer, comment)
            return action
    raise Conflict(_already(action))  # Out here, so that the expiry is kept.


def _checked(comment: str) -> str:
    comment = comment.replace("\r\n", "\n").strip()
    if len(comment) > MAX_COMMENT_LENGTH:
        raise InvalidReview(f"A comment has {MAX_COMMENT_LENGTH:,} characters at most, and this has {len(comment):,}.")
    if UNSTORABLE.search(comment):
        raise InvalidReview("A comment may not hold NUL or a lone surrogate.")
    return comment


def _already(action: Action) -> str:
    if action.status == Status.EXPIRED:
        return "This action has expired: its deadline passed."
    if action.status == Status.CANCELLED:
        return f"This action is already settled: it was cancelled. {action.error['message']}"
    last = action.reviews.select_related("reviewer").last()
    verb = "denied" if action.status == Status.DENIED else "approved"
    return f"This action is already settled: it was {verb} by {last.reviewer.username if last else 'policy'}."


def _store(turn: Turn, action: Action, quorum: Quorum, reviewer: User, decision: Decision, comment: str) -> list[str]:
    groups = quorum.groups_of(reviewer)
    action.reviews.create(
        reviewer=reviewer,
        decision=decision,
        revision=action.revision,
        digest=action.digest,
        groups=groups,
        comment=comment,
        created_at=turn.now,
    )
    return groups


def _approve(turn: Turn, action: Action, quorum: Quorum, reviewer: User, comment: str) -> None:
    if halt := turn.halt_on(action.tool):
        raise Conflict(f"This action cannot be approved while {halt} is halted. It can still be denied.")
    if excuse := quorum.why_approval_adds_nothing(reviewer):
        raise Conflict(excuse)
    actor = actors.person(reviewer)
    groups = _store(turn, action, quorum, reviewer, Decision.APPROVE, comment)
    if not Quorum(action, turn.now).is_met:
        states.amend(action, comment=comment or action.comment, updated_at=turn.now)
        turn.record("action.endorsed", action, actor=actor, groups=groups)
        return
    states.move(
        turn,
        action,
        Status.APPROVED,
        actor=actor,
        data={"groups": groups},
        comment=comment or action.comment,
        reasons=states.reason("approved", "A reviewer approved it."),
        **states.approved_fields(turn, turn.policy.tools[action.tool].spec.expires_after, action.delay),
    )


def _deny(turn: Turn, action: Action, quorum: Quorum, reviewer: User, comment: str) -> None:
    states.move(
        turn,
        action,
        Status.DENIED,
        actor=actors.person(reviewer),
        data={"groups": _store(turn, action, quorum, reviewer, Decision.DENY, comment)},
        comment=comment,
        denied_at=turn.now,
        reasons=states.reason("denied", "A reviewer denied it. Sending it again will not help."),
    )


def _why_not_involved(action: Action, user: User, verb: str) -> str:
    members = active_members(action.groups or [DEFAULT_REVIEWERS])
    if any(user.pk in people for people in members.values()):
        return ""
    return f"Only people in {' or '.join(members)} can {verb} this action."


def why_not_call_off(action: Action, user: User) -> str:
    return _why_not_involved(action, user, "cancel")


def call_off(*, action_id: UUID, reviewer: User, comment: str = "") -> Action:
    """Cancel an approved action before it runs, as a delay gives time to. It weighs on repeats as a denial does."""
    comment = _checked(comment)
    with agent_turn(agent_of(action_id)) as turn:
        action = turn.action(action_id)
        if excuse := why_not_call_off(action, reviewer):
            raise NotYours(excuse)
        if action.status != Status.APPROVED:
            raise Conflict(
                f"Only an approved action that has not started can be cancelled, and this is {action.status}."
            )
        message, actor = "A reviewer cancelled it. Sending it again will not help.", actors.person(reviewer)
        states.stop(turn, action, "cancelled", message, actor=actor, comment=comment, denied_at=turn.now)
    return action


def why_not_settle(action: Action, user: User) -> str:
    if user.pk == action.agent.owner_id:
        return "You own this agent, so you cannot settle its actions."
    return _why_not_involved(action, user, "settle")


def settle(*, action_id: UUID, reviewer: User, outcome: str, comment: str = "") -> Action:
    """Record what a person found at the receiver. Nothing is sent; a failure leaves the running totals."""
    if outcome not in (Status.SUCCEEDED, Status.FAILED):
        raise InvalidReview("The outcome must be 'succeeded' or 'failed'.")
    comment = _checked(comment)
    with agent_turn(agent_of(action_id)) as turn:
        action = turn.action(action_id)
        if excuse := why_not_settle(action, reviewer):
            raise NotYours(excuse)
        if action.status != Status.UNKNOWN:
            raise Conflict(f"Only an unknown outcome can be settled, and this action is {action.status}.")
        took_effect = outcome == Status.SUCCEEDED
        found = states.reason("settled", f"A person checked: it {'took' if took_effect else 'had no'} effect.")
        states.move(
            turn,
            action,
            Status(outcome),
            actor=actors.person(reviewer),
            event="action.settled",
            comment=comment or action.comment,
            reasons=found,
            error=None if took_effect else found[0],
        )
    return action
