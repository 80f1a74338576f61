"""What must happen to a database that has gone back in time, before any worker sees it."""

from dataclasses import dataclass
from datetime import datetime

from agents.models import Halt, Scope
from approvals import states
from approvals.models import OPEN, Action, Status
from approvals.operations import stopping
from approvals.turns import Turn, agent_turn
from audit.chains import RESTORE, record_administration
from core.chunks import chunks
from core.locks import lock, writing
from policies.models import Effect

_AT_ONCE = 200
# Only these are read, so that a row with any other column spoilt is ended too. Left open, it could run once mended.
_NEEDED = ("agent", "tool", "effect", "digest", "status", "claim", "reviewed", "may_have_run", "ended_at")
_READ = "Secondkey was restored from a backup. If it is still needed, propose it again."


@dataclass(frozen=True)
class Doubts:
    writes: int
    """Now unknown."""
    reads: int
    """Now cancelled."""


@writing()
def doubt_everything(*, backed_up_at: datetime | None, actor: str) -> Doubts:
    """End every open action, and only then halt: a halt would call an approved write cancelled, though it ran."""
    lock(policy=True)  # No action moves, so the other locks can be taken in any order.
    unended = Action.objects.filter(status__in=OPEN)
    doubts = Doubts(unended.filter(effect=Effect.WRITE).count(), unended.exclude(effect=Effect.WRITE).count())
    made = backed_up_at.isoformat(timespec="seconds") if backed_up_at else None
    record_administration(RESTORE, actor=actor, backed_up_at=made, unknown=doubts.writes, cancelled=doubts.reads)
    for agent_id in list(unended.order_by("agent_id").values_list("agent_id", flat=True).distinct()):
        ids = list(unended.filter(agent=agent_id).order_by("created_at", "pk").values_list("pk", flat=True))
        for some in chunks(ids, _AT_ONCE):
            with agent_turn(agent_id) as turn:
                for action in Action.objects.filter(pk__in=some).only(*_NEEDED).order_by("created_at", "pk"):
                    _end(turn, action, actor)
    since = f" of {backed_up_at:%Y-%m-%d %H:%M} UTC" if backed_up_at else ""
    reason = (
        f"Restored from a backup{since}. Later actions are missing from totals, and their idempotency keys are lost. "
        "Before resuming, make any later revocations and removals again."
    )
    halting = stopping.halt(scope=Scope.ALL, reason=reason, actor=actor)
    if not halting.is_new:  # Whoever lifts the halt that was there must be warned too.
        Halt.objects.filter(pk=halting.halt.pk).update(reason=f"{reason} It was already halted: {halting.halt.reason}")
    return doubts


def _end(turn: Turn, action: Action, actor: str) -> None:
    if action.effect != Effect.WRITE:
        states.stop(turn, action, states.RESTORED, _READ, actor=actor)
        return
    # It may have run at any time until now, so it counts in totals for a whole window from now.
    states.amend(action, last_attempt_at=turn.now)
    message = f"Secondkey was restored from a backup in which this was {action.status}, and what followed is lost."
    states.end_without_success(turn, action, Status.UNKNOWN, states.RESTORED, message, actor=actor, may_have_run=True)
