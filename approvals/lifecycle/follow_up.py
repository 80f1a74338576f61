"""What people do about an action once it is decided: cancel it, settle it, reverse it, or lift its denial."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.contrib.auth.models import User

from approvals.lifecycle import states
from approvals.lifecycle.quorum import active_members
from approvals.lifecycle.reviewing import InvalidReview, NotEligible, checked_comment, with_comment
from approvals.lifecycle.transaction import AgentTransaction, Conflict, agent_of, agent_transaction
from approvals.models import Action, Note, Status
from audit import actors
from core import changes, clock
from core.locks import lock, write_transaction
from policies.engine.document import DEFAULT_REVIEWERS


def why_not_involved(action: Action, user: User) -> str:
    members = active_members(action.groups or [DEFAULT_REVIEWERS])
    if any(user.pk in people for people in members.values()):
        return ""
    return f"Only people in {' or '.join(members)} can do this."


def why_not_loosen(action: Action, user: User) -> str:
    """Settling, reversing and lifting a denial all let an agent do more, so its owner may do none of them."""
    return (
        "You own this agent, so you cannot do this."
        if user.pk == action.agent.owner_id
        else why_not_involved(action, user)
    )


@contextmanager
def follow_up_transaction(
    action_id: UUID, user: User, *, loosens: bool = False
) -> Iterator[tuple[AgentTransaction, Action]]:
    with agent_transaction(agent_of(action_id)) as tx:
        action = tx.action(action_id)
        if reason := (why_not_loosen if loosens else why_not_involved)(action, user):
            raise NotEligible(reason)
        yield tx, action


def cancel_approved(*, action_id: UUID, reviewer: User, comment: str = "") -> None:
    """Cancel an approved action before it runs, as a delay gives time to. It blocks repeats as a denial does."""
    comment = checked_comment(comment)
    with follow_up_transaction(action_id, reviewer) as (tx, action):
        if action.status != Status.APPROVED:
            raise Conflict(f"Only an approved action that has not started can be cancelled; this is {action.status}.")
        message, actor = "A reviewer cancelled it. Sending it again will not help.", actors.person(reviewer)
        action.comment, action.denied_at = comment, tx.now
        states.cancel(tx, action, "cancelled", message, actor=actor)


def settle(*, action_id: UUID, reviewer: User, outcome: str, comment: str = "") -> None:
    """Record what a person found at the receiver. Nothing is sent; a failure leaves the running totals."""
    if outcome not in (Status.SUCCEEDED, Status.FAILED):
        raise InvalidReview("The outcome must be 'succeeded' or 'failed'.")
    comment = checked_comment(comment)
    with follow_up_transaction(action_id, reviewer, loosens=True) as (tx, action):
        if action.status != Status.UNKNOWN:
            raise Conflict(f"Only an unknown outcome can be settled, and this action is {action.status}.")
        took_effect = outcome == Status.SUCCEEDED
        action.reasons = states.reason("settled", f"A person checked: it {'took' if took_effect else 'had no'} effect.")
        action.error = None if took_effect else action.reasons[0]
        action.comment = with_comment(action, comment)
        states.move(tx, action, Status(outcome), actor=actors.person(reviewer), event="action.settled")


def reverse(*, action_id: UUID, reviewer: User, comment: str) -> None:
    """Record that a success was undone at the receiver. Nothing is sent, and it leaves the running totals."""
    comment = checked_comment(comment)
    with follow_up_transaction(action_id, reviewer, loosens=True) as (tx, action):
        if reason := why_not_reverse(action):
            raise Conflict(reason)
        if not comment:
            raise InvalidReview("Say how you know that it was undone.")
        action.reasons = states.reason(
            states.REVERSED, "It took effect, and a person recorded that it was undone since."
        )
        action.error, action.comment = action.reasons[0], with_comment(action, comment)
        actor = actors.person(reviewer)
        states.move(tx, action, Status.FAILED, actor=actor, event="action.reversed", cause=states.REVERSED)


def why_not_reverse(action: Action) -> str:
    if action.erased_at:
        return "Its content was erased, so it can no longer be marked as reversed."
    if action.effect != "write":
        return "A read changes nothing, so there is nothing to reverse."
    if action.status != Status.SUCCEEDED:
        return f"Only an action that succeeded can be marked as reversed, and this one is {action.status}."
    return ""


def lift_denial(*, action_id: UUID, reviewer: User) -> None:
    """The action stays denied, and no longer affects later proposals."""
    with follow_up_transaction(action_id, reviewer, loosens=True) as (tx, action):
        if not action.blocks:
            raise Conflict("No person's denial of this action stands, so there is nothing to lift.")
        action.lifted_at = tx.now
        tx.save(action)
        tx.record("action.lifted", action, actor=actors.person(reviewer))


def dismiss(*, action_id: UUID, reviewer: User) -> bool:
    """Take an action off the list of those that need attention. False if it was not on it."""
    with follow_up_transaction(action_id, reviewer) as (tx, action):
        if action.status == Status.UNKNOWN:
            raise Conflict("An unknown outcome must be settled, not dismissed.")
        if not action.needs_attention:
            return False
        action.needs_attention = False
        tx.save(action)
        tx.record("action.dismissed", action, actor=actors.person(reviewer))
        return True


def add_note(*, action_id: UUID, author: User, text: str) -> None:
    """For people only. No agent ever reads a note."""
    if not (text := checked_comment(text)):
        raise InvalidReview("The note is empty.")
    with write_transaction():
        lock(agent=agent_of(action_id))
        if Action.objects.filter(pk=action_id, erased_at__isnull=False).exists():
            raise Conflict("Its content was erased, so it takes no more notes.")
        latest = Note.objects.filter(action_id=action_id).order_by("pk").last()
        if latest and (latest.author_id, latest.text) == (author.pk, text):
            return  # It was sent twice.
        Note.objects.create(action_id=action_id, author=author, text=text, created_at=clock.now())
        changes.announce()
