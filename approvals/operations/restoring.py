"""Making a restored database safe, before any worker uses it."""

from dataclasses import dataclass
from datetime import datetime

from django.contrib.auth.models import User
from django.db.models import TextField, Value
from django.db.models.functions import Concat

from agents.models import Agent, Halt, Key, ModeChange, Scope, Token
from approvals.lifecycle import halting, states, supervising
from approvals.lifecycle.chunking import chunks_to_change
from approvals.lifecycle.transaction import AgentTransaction, agent_transaction
from approvals.models import OPEN, Action, Status
from audit import actors
from audit.chains import RESTORE, record_administration
from core import clock
from core.locks import lock, write_transaction
from policies.models import Effect

# Only these are read, so that an action with another column corrupt is ended too. Left open, it could run once fixed.
_COLUMNS = ("agent", "tool", "effect", "digest", "status", "claim", "reviewed", "may_have_run", "ended_at")
_CANCELLED_READ = "Secondkey was restored from a backup. If it is still needed, propose it again."


@dataclass(frozen=True)
class EndedActions:
    writes: int
    """How many became unknown."""
    reads: int
    """How many were cancelled."""


@write_transaction()
def make_safe_after_restore(*, backed_up_at: datetime | None, actor: str) -> EndedActions:
    """End every open action, suspend every key, supervise every agent, and halt.

    The halt comes last. Otherwise it would cancel approved writes, which may have run after the backup.
    """
    lock(policy=True)  # No action changes state under this lock, so the others can be taken in any order.
    open_actions = Action.objects.filter(status__in=OPEN)
    writes = open_actions.filter(effect=Effect.WRITE).count()
    ended = EndedActions(writes, reads=open_actions.exclude(effect=Effect.WRITE).count())
    made = backed_up_at.isoformat(timespec="seconds") if backed_up_at else None
    record_administration(
        RESTORE,
        actor=actor,
        backed_up_at=made,
        unknown=ended.writes,
        cancelled=ended.reads,
        keys=_suspend_keys(),
        people=sorted(User.objects.filter(is_active=True).values_list("pk", flat=True)),
    )
    for agent_id in list(open_actions.order_by("agent_id").values_list("agent_id", flat=True).distinct()):
        ids = list(open_actions.filter(agent=agent_id).order_by("created_at", "pk").values_list("pk", flat=True))
        for batch in chunks_to_change(ids):
            with agent_transaction(agent_id) as tx:
                for action in tx.actions(
                    Action.objects.filter(pk__in=batch).only(*_COLUMNS).order_by("created_at", "pk")
                ):
                    _end(tx, action, actor)
    since = f" of {backed_up_at:%Y-%m-%d %H:%M} UTC" if backed_up_at else ""
    lost = f"Restored from a backup{since}. Later actions are missing from totals, and their idempotency keys are lost."
    _supervise_agents(f"{lost} A write may repeat one that already ran.")
    reason = f"{lost} Before resuming, go through 'After a restore' in the admin."
    result = halting.halt(scope=Scope.ALL, reason=reason, actor=actor)
    if not result.is_new:  # Whoever lifts the halt that was there must be warned too.
        Halt.objects.filter(pk=result.halt.pk).update(reason=f"{reason} It was already halted: {result.halt.reason}")
    return ended


def _suspend_keys() -> list[int]:
    """Returns their ids. A token with `max_uses` expires, since its uses after the backup are lost."""
    now, unrevoked = clock.now(), Key.objects.filter(revoked_at=None)
    Token.objects.filter(max_uses__isnull=False, expires_at__gt=now).update(expires_at=now)
    unrevoked.update(suspended_at=now)
    return sorted(unrevoked.values_list("pk", flat=True))


def _supervise_agents(reason: str) -> None:
    """Retired agents too, since they can be made active again."""
    for agent in Agent.objects.only("mode").order_by("pk"):
        if not supervising.supervise(agent=agent, reason=reason, actor=actors.RESTORE):
            # It was already supervised. Keep that author, and add the warning for whoever ends the supervision.
            latest = ModeChange.objects.filter(agent=agent).order_by("-pk").values("pk")[:1]
            both = Concat("reason", Value(f"\n{reason}"), output_field=TextField())
            ModeChange.objects.filter(pk__in=latest).update(reason=both)


def _end(tx: AgentTransaction, action: Action, actor: str) -> None:
    if action.effect != Effect.WRITE:
        states.cancel(tx, action, states.RESTORED, _CANCELLED_READ, actor=actor)
        return
    # It may have run at any time until now, so it counts in totals for a whole window from now.
    action.last_attempt_at, action.may_have_run = tx.now, True
    message = f"Secondkey was restored from a backup in which this was {action.status}, and what followed is lost."
    states.end_without_success(tx, action, Status.UNKNOWN, states.RESTORED, message, actor=actor)
