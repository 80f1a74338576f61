"""Settling an unknown outcome by a lookup in the receiver's records, for kinds that can make one."""

from datetime import timedelta
from uuid import uuid4

from django.conf import settings

from approvals.lifecycle import calling, states
from approvals.lifecycle.calling import Claim
from approvals.lifecycle.transaction import AgentTransaction
from approvals.models import Action, Status, Step
from audit import actors
from connectors import vault
from connectors.kinds.base import Ending, Outcome
from policies.engine import confirmation

_POSTPONED_BY = timedelta(seconds=30)
_WHILE_PENDING = timedelta(hours=1)
_FOUND = {Ending.SUCCEEDED: (Status.SUCCEEDED, "took"), Ending.REFUSED: (Status.FAILED, "had no")}


def claim_lookup(tx: AgentTransaction, action: Action) -> Claim | None:
    """The next lookup is timed now, so a worker that dies in this one leaves nothing to recover."""
    tool, token = tx.policy.tools.get(action.tool), uuid4()
    action.due_at = action.wake_at = None
    if tool is None or tool.definition != action.definition:
        action.step = None  # The receiver that could be asked now is not the one that the write went to.
        tx.save(action)
        return None
    until = tx.now + tool.connector.timeout + calling.CLAIM_GRACE
    if tx.halt_on(action.tool) or calling.acquire_slots(tx, [tool], token, until):
        action.wake_at = tx.now + _POSTPONED_BY
        tx.save(action)
        return None
    action.looks += 1
    if action.looks < len(settings.LOOKUP_PAUSES):
        action.wake_at = tx.now + timedelta(seconds=settings.LOOKUP_PAUSES[action.looks])
    else:
        action.step = None
    tx.save(action)
    call, sealed = calling.call_of(action, tool, calling.deadline_of(tx, tool)), vault.sealed_credential(tool.connector)
    return Claim(Step.SETTLE, action.pk, tx.agent.pk, token, tool.spec, tool, sealed, call, is_lookup=True)


def record_lookup(tx: AgentTransaction, action: Action, claim: Claim, answer: Outcome) -> None:
    if answer.ending not in (*_FOUND, Ending.PENDING):
        return
    outcome = confirmation.interpret(claim.spec, action.proposal, answer)
    if outcome.ending in _FOUND:
        status, words = _FOUND[outcome.ending]
        if action.status == Status.UNKNOWN:
            action.reasons = states.reason("settled", f"The receiver's own records show that it {words} effect.")
            action.error = None if status == Status.SUCCEEDED else action.reasons[0]
            calling.assign_result(tx, action, claim, outcome)
            states.move(tx, action, status, actor=actors.WORKER, event="action.settled")
        elif action.status != status:
            tx.record("action.contradicted", action, actor=actors.WORKER)
    elif action.status == Status.UNKNOWN and answer.ending is Ending.PENDING:
        # The receiver will decide, so it is asked until it has.
        action.step, action.looks = Step.SETTLE, min(action.looks, len(settings.LOOKUP_PAUSES))
        action.wake_at = min(filter(None, (action.wake_at, tx.now + _WHILE_PENDING)))
        calling.assign_result(tx, action, claim, outcome)
        tx.save(action)
