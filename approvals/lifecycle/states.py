"""The state machine. Nothing else writes an action's status."""

from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from typing import Any

from django.conf import settings

from approvals.lifecycle import search_index, statements
from approvals.lifecycle.transaction import AgentTransaction
from approvals.models import OPEN, WHILE_OPEN, Action, Status, Step
from audit import actors
from core.chunks import chunks
from core.errors import Refusal
from policies.models import Effect

RESEND_AFTER = timedelta(seconds=5)
"""How long a task may go unclaimed before the sweep takes it for lost."""

CLAIM_GRACE = timedelta(seconds=30)
"""How long after its call's time-out a silent worker is taken for dead."""

RESTORED = "restored"
"""The one cause for which an action that was never claimed becomes unknown: its later story was lost."""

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


class Conflict(Refusal):
    code = "conflict"


def can_follow(status: str, following: str, cause: str = "") -> bool:
    if (following, cause) == (Status.UNKNOWN, RESTORED):
        return status in OPEN
    if cause == REVERSED:
        return (status, following) == (Status.SUCCEEDED, Status.FAILED)
    return following in _NEXT.get(Status(status), ())


def reason(code: str, message: str) -> list[dict[str, str]]:
    return [{"code": code, "message": message}]


def approved_fields(tx: AgentTransaction, expires_after: timedelta, delay: timedelta) -> dict[str, Any]:
    due_at = tx.now + delay
    return {
        "due_at": due_at,
        "wake_at": due_at if delay else due_at + RESEND_AFTER,
        "expires_at": due_at + expires_after,
    }


def implied_fields(action: Action, status: Status, now: datetime) -> dict[str, Any]:
    """What follows from taking this status now."""
    if status in OPEN:
        step = {"step": _FIRST_STEP[status]} if status in _FIRST_STEP else {}
        return {"updated_at": now, "counted_at": None if status == Status.CHECKING else WHILE_OPEN, **step}
    counted_at = action.last_attempt_at if status in (Status.SUCCEEDED, Status.UNKNOWN) else None
    idle: dict[str, Any] = {"step": None, "wake_at": None, "due_at": None, "claim": None, "held_by": None}
    idle |= {"needs_attention": False} if status == Status.SUCCEEDED else {}
    return {"updated_at": now, "counted_at": counted_at, "ended_at": action.ended_at or now, **idle}


def amend(action: Action, **fields: Any) -> None:
    """Change anything but the status, inside the agent's turn."""
    for name, value in fields.items():
        setattr(action, name, value)
    action.save(update_fields=fields)
    if "receipt" in fields:
        search_index.store([action])


def move(
    tx: AgentTransaction,
    action: Action,
    to: Status,
    *,
    actor: str,
    event: str = "",
    data: dict[str, Any] | None = None,
    **fields: Any,
) -> None:
    """One conditional update and its audit event. The lock already rules out a rival; the condition is the proof."""
    if not can_follow(action.status, to, (data or {}).get("cause", "")):
        raise Conflict(f"An action that is {action.status} cannot become {to}.")
    fields |= {"status": to, "fetch_claim": None, **implied_fields(action, to, tx.now)}
    must_be_in_time = to == Status.APPROVED or fields.get("claim")
    if not statements.change_if_as_read(action, fields, unexpired_at=tx.now if must_be_in_time else None):
        raise Conflict("The action changed meanwhile.")
    tx.is_routine &= not action.done  # A late success takes an unknown outcome off what needs attention.
    for name, value in fields.items():
        setattr(action, name, value)
    if "receipt" in fields:
        search_index.store([action])
    tx.record(event or f"action.{to}", action, actor=actor, **(data or {}))
    if to == Status.APPROVED:
        tx.run_soon(action)


def end_all(
    tx: AgentTransaction,
    actions: Sequence[Action],
    to: Status,
    *,
    actor: str,
    data_of: Callable[[Action], dict[str, Any]],
    **fields: Any,
) -> None:
    """`move` for many pending actions that end alike, in a few statements."""
    for some in chunks(actions):
        ending = fields | {"status": to, **implied_fields(some[0], to, tx.now)}
        expected = Action.objects.filter(pk__in=[action.pk for action in some], status=Status.PENDING)
        if to in OPEN or not can_follow(Status.PENDING, to) or expected.update(**ending) != len(some):
            raise Conflict("An action changed meanwhile.")
        for action in some:
            vars(action).update(ending)
            tx.record(f"action.{to}", action, actor=actor, **data_of(action))


def end_without_success(
    tx: AgentTransaction, action: Action, to: Status, code: str, message: str, *, actor: str, **fields: Any
) -> None:
    """Once an attempt may have taken effect, every such ending is `unknown`, whatever its cause."""
    if action.may_have_run or fields.get("may_have_run"):
        to, message = Status.UNKNOWN, f"{message} {_UNKNOWN_ADVICE}"
    error = {"code": code, "message": message}
    # Nobody needs to hear of what was withdrawn on purpose, or of a look-up that found nothing.
    fields["needs_attention"] = code != "cancelled" and (action.effect == Effect.WRITE or action.reviewed)
    move(tx, action, to, actor=actor, data={"cause": code}, reasons=[error], error=error, **fields)
    if to == Status.UNKNOWN and (tool := tx.policy.tools.get(action.tool)) and tool.connector.can_settle:
        amend(action, step=Step.SETTLE, wake_at=tx.now + timedelta(seconds=settings.LOOK_PAUSES[0]))


def stop(tx: AgentTransaction, action: Action, code: str, message: str, *, actor: str, **fields: Any) -> None:
    """Cancel an action that `can_be_stopped`."""
    end_without_success(tx, action, Status.CANCELLED, code, message, actor=actor, **fields)


def expire_if_due(tx: AgentTransaction, action: Action) -> bool:
    if not action.can_be_stopped or tx.now < action.expires_at:
        return False
    waited_for = "Nobody decided it" if action.status == Status.PENDING else "It was not carried out"
    end_without_success(tx, action, Status.EXPIRED, "expired", f"{waited_for} in time.", actor=actors.SYSTEM)
    return True
