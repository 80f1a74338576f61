"""The state machine. Nothing else writes an action's status."""

from datetime import datetime, timedelta
from typing import Any

from django.conf import settings

from approvals.lifecycle import counted_values, origins
from approvals.lifecycle.transaction import JUDGEMENTS, AgentTransaction, Conflict
from approvals.models import OPEN, WHILE_OPEN, Action, Status, Step
from audit import actors
from policies.models import Effect

RESTORED = "restored"
"""The one cause for which an action that was never claimed becomes unknown: a restore lost what followed."""

REJECTED, UNCONFIRMED, REVERSED = "rejected", "unconfirmed", "reversed"

_FIRST_STEP = {Status.CHECKING: Step.FACTS, Status.PENDING: None, Status.APPROVED: Step.CALL}
_UNSTARTED_ENDINGS = {Status.EXPIRED, Status.CANCELLED}
_NEXT = {
    Status.CHECKING: {Status.PENDING, Status.APPROVED, Status.DENIED, *_UNSTARTED_ENDINGS},
    Status.PENDING: {Status.PENDING, Status.APPROVED, Status.DENIED, *_UNSTARTED_ENDINGS},
    Status.APPROVED: {Status.RUNNING, *_UNSTARTED_ENDINGS},
    # An action stays running between attempts, and while it waits for the receiver to confirm it.
    Status.RUNNING: {Status.RUNNING, Status.SUCCEEDED, Status.FAILED, Status.UNKNOWN, *_UNSTARTED_ENDINGS},
    Status.UNKNOWN: {Status.SUCCEEDED, Status.FAILED},
}
_UNKNOWN_ADVICE = "It may have taken effect. Do not send it again: a person will find out."


def can_follow(status: str, following: str, cause: str = "") -> bool:
    if (following, cause) == (Status.UNKNOWN, RESTORED):
        return status in OPEN
    if cause == REVERSED:
        return (status, following) == (Status.SUCCEEDED, Status.FAILED)
    return following in _NEXT.get(Status(status), ())


def create(tx: AgentTransaction, action: Action, status: Status, *, actor: str) -> None:
    """Store a new action, with its digest and its audit event."""
    _set_status(action, status, tx.now)
    action.digest = action.computed_digest()
    tx.new_actions.append(action)
    tx.record(
        "action.proposed",
        action,
        actor=actor,
        token=action.token_id,
        tool=action.tool,
        policy=tx.policy_number,
        requirements=action.requirements,
    )
    counted_values.store(tx.policy, action, is_new=True)
    origins.follow(tx, action, was=None)
    tx.send_task_if_due(action)


def move(tx: AgentTransaction, action: Action, to: Status, *, actor: str, event: str = "", **data: Any) -> None:
    """Store the new status, with the fields that the caller assigned. `data` goes in the audit event."""
    if not can_follow(action.status, to, data.get("cause", "")):
        raise Conflict(f"An action that is {action.status} cannot become {to}.")
    was = action.status
    _set_status(action, to, tx.now)
    tx.update(action, before_deadline=to == Status.APPROVED or action.claim is not None)
    tx.record(event or f"action.{to}", action, actor=actor, **data)
    if event in JUDGEMENTS:
        counted_values.store(tx.policy, action, is_new=False)
    origins.follow(tx, action, was=was)
    if to == Status.APPROVED:
        tx.send_task_if_due(action)


def _set_status(action: Action, status: Status, now: datetime) -> None:
    action.status, action.updated_at, action.fetch_claim = status, now, None
    if status in _FIRST_STEP:
        action.step = _FIRST_STEP[status]
    if status in OPEN:
        action.counted_at = None if status == Status.CHECKING else WHILE_OPEN
        return
    action.counted_at = action.last_attempt_at if status in (Status.SUCCEEDED, Status.UNKNOWN) else None
    action.ended_at = action.ended_at or now
    action.step = action.wake_at = action.due_at = action.claim = action.held_by = None
    if status == Status.SUCCEEDED:
        action.needs_attention = False


def end_without_success(
    tx: AgentTransaction, action: Action, to: Status, code: str, message: str, *, actor: str
) -> None:
    """Once an attempt may have taken effect, every such ending is `unknown`, whatever its cause."""
    if action.may_have_run:
        to, message = Status.UNKNOWN, f"{message} {_UNKNOWN_ADVICE}"
    action.reasons = reason(code, message)
    action.error = action.reasons[0]
    # Nobody needs to hear of what was cancelled on purpose, or of a read that nobody reviewed.
    action.needs_attention = code != "cancelled" and (action.effect == Effect.WRITE or action.reviewed)
    move(tx, action, to, actor=actor, cause=code)
    if to == Status.UNKNOWN and (tool := tx.policy.tools.get(action.tool)) and tool.connector.can_settle:
        action.step, action.wake_at = Step.SETTLE, tx.now + timedelta(seconds=settings.LOOKUP_PAUSES[0])
        tx.save(action)


def cancel(tx: AgentTransaction, action: Action, code: str, message: str, *, actor: str) -> None:
    """For an action that `can_be_stopped`."""
    end_without_success(tx, action, Status.CANCELLED, code, message, actor=actor)


def expire_if_due(tx: AgentTransaction, action: Action) -> bool:
    if not action.can_be_stopped or tx.now < action.expires_at:
        return False
    waited_for = "Nobody decided it" if action.status == Status.PENDING else "It was not carried out"
    end_without_success(tx, action, Status.EXPIRED, "expired", f"{waited_for} in time.", actor=actors.SYSTEM)
    return True


def schedule(action: Action, due_at: datetime, *, expires_after: timedelta | None = None) -> None:
    """Assign the time of its next step. With `expires_after`, its deadline moves to that long after it."""
    if expires_after is not None:
        action.expires_at = due_at + expires_after
    action.due_at, action.wake_at = due_at, action.expires_at
    action.claim = action.fetch_claim = action.held_by = None


def reason(code: str, message: str) -> list[dict[str, str]]:
    return [{"code": code, "message": message}]
