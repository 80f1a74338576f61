"""A person's decision on a pending action."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from uuid import UUID

from django.contrib.auth.models import User

from approvals import states
from approvals.models import Action, Decision, Status
from approvals.quorum import Quorum, groups_of
from approvals.states import Conflict
from approvals.turns import Turn, agent_of, agent_turn
from audit import actors
from core.errors import Refusal
from core.strict_json import UNSTORABLE

MAX_COMMENT_LENGTH = 4000
COMMENT_GAP = "\n\n"
DENIED_REASON = states.reason("denied", "A reviewer denied it. Sending it again will not help.")


class InvalidReview(Refusal):
    code = "malformed"


class NotYours(Refusal):
    code = "forbidden"


class NeedsSecondFactor(NotYours):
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
class Ballot:
    reviewer: User
    comment: str = ""
    stepped_up: bool = False
    """The caller vouches for a second factor from the last five minutes."""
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
    if decision not in Decision.values:
        raise InvalidReview("The decision must be 'approve' or 'deny'.")
    ballot, approves = Ballot(reviewer, comment, stepped_up, reading_ms), decision == Decision.APPROVE
    with deciding(action_id, reviewer, digest, to_approve=approves) as (turn, action, quorum):
        (cast_approval if approves else _cast_denial)(turn, action, quorum, ballot)
    return action


@contextmanager
def deciding(
    action_id: UUID, reviewer: User, digest: str, *, to_approve: bool
) -> Iterator[tuple[Turn, Action, Quorum]]:
    """The turn in which this person may decide this revision, or the reason why not."""
    if not digest:
        raise InvalidReview("The review must name the digest of the action that was read.")
    with agent_turn(agent_of(action_id)) as turn:
        action = turn.action(action_id)
        quorum = Quorum(action, turn.now)
        is_stale = digest != action.digest
        why_not = quorum.why_not_approve if to_approve else quorum.why_not_deny
        # An edit can move an action to another group. Its earlier reviewers should hear that it changed.
        if action.requirements and not (is_stale and action.revision > 1) and (excuse := why_not(reviewer)):
            raise NotYours(excuse)
        if not states.expire_if_due(turn, action):
            if action.status == Status.CHECKING:
                raise Conflict("This action is still being checked, so there is nothing to decide yet.")
            if action.status != Status.PENDING:
                raise Conflict(_already(action))
            if is_stale:
                raise Conflict("This review is stale: the action is not the one that you read. Read it again.")
            yield turn, action, quorum
            return
    raise Conflict(_already(action))  # Out here, so that the expiry is kept.


def _already(action: Action) -> str:
    if action.status == Status.EXPIRED:
        return "This action has expired: its deadline passed."
    if action.status == Status.CANCELLED:
        return f"This action is already settled: it was cancelled. {action.error['message']}"
    verb, decision = ("denied", Decision.DENY) if action.status == Status.DENIED else ("approved", Decision.APPROVE)
    last = action.reviews.filter(decision=decision).select_related("reviewer").last()
    return f"This action is already settled: it was {verb} by {last.reviewer.username if last else 'policy'}."


def _store(turn: Turn, action: Action, quorum: Quorum, ballot: Ballot, decision: Decision) -> list[str]:
    # The person's other groups too, since a change of policy may come to ask for one of them.
    groups = list(dict.fromkeys([*quorum.groups_of(ballot.reviewer), *sorted(groups_of(ballot.reviewer))]))
    action.reviews.create(
        reviewer=ballot.reviewer,
        decision=decision,
        revision=action.revision,
        digest=action.digest,
        groups=groups,
        comment=ballot.comment,
        reading_ms=ballot.reading_ms,
        created_at=turn.now,
    )
    return groups


def refuse_under_halt(turn: Turn, action: Action) -> None:
    if halt := turn.halt_on(action.tool):
        raise Conflict(f"This action cannot be approved while {halt} is halted. It can still be denied.")


def require_step_up(action: Action, ballot: Ballot) -> None:
    if action.needs_step_up and not ballot.stepped_up:
        raise NeedsSecondFactor("Approving this needs a second factor from the last five minutes.")


def cast_approval(turn: Turn, action: Action, quorum: Quorum, ballot: Ballot) -> None:
    if excuse := quorum.why_not_approve(ballot.reviewer):
        raise NotYours(excuse)
    refuse_under_halt(turn, action)
    if excuse := quorum.why_approval_adds_nothing(ballot.reviewer):
        raise Conflict(excuse)
    require_step_up(action, ballot)
    actor, comment = actors.person(ballot.reviewer), with_comment(action, ballot.comment)
    data = {"groups": _store(turn, action, quorum, ballot, Decision.APPROVE), "stepped_up": ballot.stepped_up}
    if not Quorum(action, turn.now).is_met:
        states.amend(action, comment=comment, updated_at=turn.now)
        turn.record("action.endorsed", action, actor=actor, **data)
        return
    states.move(
        turn,
        action,
        Status.APPROVED,
        actor=actor,
        data=data,
        comment=comment,
        decided_at=turn.now,
        reasons=states.reason("approved", "A reviewer approved it."),
        **states.approved_fields(turn, turn.policy.tools[action.tool].spec.expires_after, action.delay),
    )


def _cast_denial(turn: Turn, action: Action, quorum: Quorum, ballot: Ballot) -> None:
    states.move(
        turn,
        action,
        Status.DENIED,
        actor=actors.person(ballot.reviewer),
        data={"groups": _store(turn, action, quorum, ballot, Decision.DENY)},
        comment=ballot.comment,
        decided_at=turn.now,
        denied_at=turn.now,
        reasons=DENIED_REASON,
    )
