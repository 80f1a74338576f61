"""Settling an unknown outcome by asking the receiver, for kinds that can."""

from dataclasses import dataclass
from datetime import timedelta
from uuid import UUID

from django.conf import settings

from approvals.lifecycle import calling, states
from approvals.lifecycle.transaction import AgentTransaction, agent_transaction
from approvals.models import Action, Status, Step
from audit import actors
from connectors import vault
from connectors.kinds.base import Call, Ending, Outcome
from policies.engine import confirmation
from policies.engine.compiled import CompiledTool

_POSTPONED_BY = timedelta(seconds=30)
_WHILE_PENDING = timedelta(hours=1)
_FOUND = {Ending.SUCCEEDED: (Status.SUCCEEDED, "took"), Ending.REFUSED: (Status.FAILED, "had no")}


@dataclass(frozen=True)
class Look:
    action_id: UUID
    agent_id: int
    token: UUID
    tool: CompiledTool
    sealed_credential: bytes | None
    call: Call


def send(tx: AgentTransaction, action: Action) -> None:
    """For the sweep, which comes back in case the task is lost."""
    states.amend(action, due_at=tx.now, wake_at=tx.now + _POSTPONED_BY)
    tx.run_soon(action)


def begin(tx: AgentTransaction, action: Action, token: UUID) -> Look | None:
    tool = tx.policy.tools.get(action.tool)
    if tool is None or tool.definition != action.definition:
        # The receiver that could be asked now is not the one that the write went to.
        states.amend(action, step=None, due_at=None, wake_at=None)
        return None
    timeout = tool.connector.timeout
    if tx.halt_on(action.tool) or calling.enter(tx, [tool], token, tx.now + timeout + states.CLAIM_GRACE):
        states.amend(action, due_at=None, wake_at=tx.now + _POSTPONED_BY)
        return None
    pauses = settings.LOOK_PAUSES[action.looks + 1 :]
    wake_at = tx.now + timedelta(seconds=pauses[0]) if pauses else None
    states.amend(action, step=Step.SETTLE if pauses else None, due_at=None, wake_at=wake_at, looks=action.looks + 1)
    call = calling.call_of(action, tool, tx.began + timeout.total_seconds())
    return Look(action.pk, tx.agent.pk, token, tool, vault.sealed_credential(tool.connector), call)


def conclude(look: Look, answer: Outcome) -> None:
    if answer.ending not in (*_FOUND, Ending.PENDING):
        return
    with agent_transaction(look.agent_id) as tx:
        action = tx.action(look.action_id)
        outcome = confirmation.interpret(look.tool.spec, action.proposal, answer)
        fields = calling.result_fields(outcome, look.tool, tx.policy.tools.get(action.tool))
        if outcome.ending not in _FOUND:
            if action.status == Status.UNKNOWN and answer.ending is Ending.PENDING:
                # The receiver will decide, so it is asked until it has.
                wake_at = min(filter(None, (action.wake_at, tx.now + _WHILE_PENDING)))
                looks = min(action.looks, len(settings.LOOK_PAUSES))
                states.amend(action, step=Step.SETTLE, wake_at=wake_at, looks=looks, **fields)
            return
        status, words = _FOUND[outcome.ending]
        if action.status == Status.UNKNOWN:
            found = states.reason("settled", f"The receiver's own records show that it {words} effect.")
            fields |= {"reasons": found, "error": None if status == Status.SUCCEEDED else found[0]}
            states.move(tx, action, status, actor=actors.WORKER, event="action.settled", **fields)
        elif action.status != status:
            tx.record("action.contradicted", action, actor=actors.WORKER)
