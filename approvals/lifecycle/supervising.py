"""Putting an agent under supervision, and ending it."""

from datetime import datetime

from agents.models import Agent, Halt, Mode, ModeChange, Scope
from approvals.lifecycle.remarks import clean_remark
from approvals.lifecycle.transaction import Conflict
from audit.chains import record_administration
from core import changes, clock
from core.errors import Refusal
from core.locks import lock, retry_while_busy, write_transaction


class NoReason(Refusal):
    code = "malformed"


def checked_reason(reason: str) -> str:
    if not (reason := clean_remark(reason)):
        raise NoReason("Give a reason. Nothing was changed.")
    return reason


def supervise(*, agent: Agent, reason: str, actor: str) -> bool:
    """False if it already was. Once this returns, no write that policy alone approved for it can be claimed."""
    return retry_while_busy(lambda: _set_mode(agent, Mode.SUPERVISED, checked_reason(reason), actor))


def end_supervision(*, agent: Agent, reason: str, actor: str, shown: int | None = None) -> bool:
    """`shown` is the id of the latest change of mode that the person saw: a later supervision is not ended."""
    reason = checked_reason(reason)
    with write_transaction():
        lock(agent=agent.pk)
        if shown is not None and agent.mode_changes.filter(mode=Mode.SUPERVISED, pk__gt=shown).exists():
            raise Conflict("It has been put under supervision again since this page was loaded. Read why first.")
        return _set_mode(agent, Mode.NORMAL, reason, actor)


@write_transaction()
def _set_mode(agent: Agent, mode: Mode, reason: str, actor: str) -> bool:
    lock(agent=agent.pk)
    if not Agent.objects.filter(pk=agent.pk).exclude(mode=mode).update(mode=mode):
        return False
    agent.mode = mode
    record_mode(agent=agent, reason=reason, actor=actor)
    return True


def record_mode(*, agent: Agent, reason: str, actor: str) -> None:
    reason = clean_remark(reason)
    ModeChange.objects.create(agent=agent, mode=agent.mode, reason=reason, actor=actor, created_at=clock.now())
    record_administration("agent.mode", actor=actor, agent=agent.pk, mode=str(agent.mode))
    changes.announce()


def supervision_of(agent: Agent) -> ModeChange | None:
    """Who put it under supervision, and why."""
    return agent.mode_changes.order_by("-pk").first() if agent.mode == Mode.SUPERVISED else None


def was_loosened_since(agent: Agent, moment: datetime) -> bool:
    return (
        agent.mode_changes.filter(mode=Mode.NORMAL, created_at__gt=moment).exists()
        or Halt.objects.filter(scope=Scope.AGENT, name=agent.name, lifted_at__gt=moment).exists()
    )
