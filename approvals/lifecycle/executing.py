"""The one door to execution: claim, recheck, call, record."""

import logging
import time
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any
from uuid import UUID, uuid4

from django.conf import settings
from django.db import DatabaseError, InterfaceError, close_old_connections, connection

from approvals.lifecycle import calling, confirming, fetching, settling, statements, states
from approvals.lifecycle.recheck import Cause, why_it_must_not_run
from approvals.lifecycle.transaction import AgentTransaction, agent_transaction
from approvals.models import Action, Status, Step
from audit import actors
from connectors import calls, concurrency, vault
from connectors.kinds.base import Call, Ending, Outcome
from core.locks import Busy
from policies.engine import confirmation
from policies.engine.compiled import CompiledTool
from policies.models import Effect

logger = logging.getLogger(__name__)

_RECORDING_PAUSES = (0.5, 1, *[2] * 30)
_ACCEPTED = (Ending.SUCCEEDED, Ending.PENDING)


@dataclass(frozen=True)
class Claim:
    action_id: UUID
    agent_id: int
    token: UUID
    tool: CompiledTool
    sealed_credential: bytes | None
    call: Call


def execute(action_id: UUID) -> None:
    """Take an action's next step, if one is due. Safe to call at any time, any number of times."""
    try:
        has_called = _step(action_id)
    finally:
        concurrency.threads.give_back()
    if has_called:
        calling.release_held()


def _step(action_id: UUID) -> bool:
    claimed = claim(action_id)
    if claimed is None:
        return False
    _release_connection()
    match claimed:
        case fetching.Lookup():
            _fetch_then_call(claimed)
        case Claim():
            _call(claimed)
        case confirming.Check():
            outcome = confirming.ask(claimed)
            calling.leave([claimed.asked], claimed.token, {claimed.asked.name: outcome}, of_facts=True)
            confirming.conclude(claimed, outcome)
        case settling.Look():
            outcome = calls.settle(claimed.tool.connector, claimed.sealed_credential, claimed.call)
            calling.leave([claimed.tool], claimed.token, {claimed.tool.name: outcome})
            settling.conclude(claimed, outcome)
    return True


def _fetch_then_call(lookup: fetching.Lookup) -> None:
    findings = fetching.fetch(lookup)
    calling.leave([tool for _, _, tool, _ in lookup.sources], lookup.token, findings.outcomes, of_facts=True)
    if claimed := claim_with_facts(lookup, findings):
        _release_connection()
        _call(claimed)


def _call(claimed: Claim) -> None:
    outcome = calls.perform(claimed.tool.connector, claimed.sealed_credential, claimed.call)
    try:
        _record(claimed, outcome)
    finally:
        calling.leave([claimed.tool], claimed.token, {claimed.tool.name: outcome})


def _record(claimed: Claim, outcome: Outcome) -> None:
    # Only this process knows the outcome, so a short fault of the database is worth waiting out.
    for pause in _RECORDING_PAUSES:
        try:
            finish(claimed, outcome)
            return
        except (Busy, DatabaseError, InterfaceError):
            logger.warning("Could not record the outcome of action %s. Trying again.", claimed.action_id)
            _release_connection()
            time.sleep(pause)
    finish(claimed, outcome)


def _release_connection() -> None:
    if not connection.in_atomic_block:
        close_old_connections()


def claim(action_id: UUID) -> Claim | fetching.Lookup | confirming.Check | settling.Look | None:
    """The right to take the action's stored step."""
    if (found := statements.unclaimed(action_id)) is None:
        return None
    agent_id = found[0]
    calling.await_place(found[1])
    with agent_transaction(agent_id) as tx:
        action = tx.action(action_id)
        if action.claim or action.fetch_claim or action.step is None or action.due_at is None:
            return None
        if action.due_at > tx.now:
            return None
        if action.step == Step.CONFIRM:
            return confirming.begin(tx, action)
        if action.step == Step.SETTLE:
            return settling.begin(tx, action, uuid4())
        if not _passes_recheck(tx, action):
            return None
        if names := fetching.needed(tx.policy.tools[action.tool], action):
            return fetching.begin(tx, action, names)
        return _claim_call(tx, action)


def claim_with_facts(lookup: fetching.Lookup, findings: fetching.Findings) -> Claim | None:
    """Everything is checked again, since a halt or a change of policy may have come during the fetch."""
    with agent_transaction(lookup.agent_id) as tx:
        action = tx.action(lookup.action_id)
        if (
            action.fetch_claim == lookup.token
            and _passes_recheck(tx, action)
            and fetching.conclude(tx, action, findings)
        ):
            return _claim_call(tx, action)
        return None


def _passes_recheck(tx: AgentTransaction, action: Action) -> bool:
    """Ends the action if it does not."""
    if states.expire_if_due(tx, action):
        return False
    cause = why_it_must_not_run(action, tx)
    if not cause and action.may_have_run and not _is_deduplicated(tx, action, after=timedelta()):
        cause = Cause("no-reply", "The receiver may no longer recognise a retry.")
    if cause:
        states.stop(tx, action, cause.code, cause.message, actor=actors.WORKER)
    return cause is None


def _claim_call(tx: AgentTransaction, action: Action) -> Claim | None:
    assert action.step == Step.CALL
    tool, token = tx.policy.tools[action.tool], uuid4()
    connector = tool.connector
    until = tx.now + connector.timeout + states.CLAIM_GRACE
    if wait := calling.enter(tx, [tool], token, until):
        calling.hold(tx, action, wait)
        return None
    states.move(
        tx,
        action,
        Status.RUNNING,
        actor=actors.WORKER,
        data={"attempt": action.attempts + 1, "policy": tx.policy_number},
        claim=token,
        fetches=0,
        attempts=action.attempts + 1,
        last_attempt_at=tx.now,
        wake_at=until,
        held_by=None,
        first_sent_at=action.first_sent_at if action.may_have_run else tx.now,
    )
    # The deadline runs from the claim, so a worker that freezes here and wakes much later sends nothing.
    call = calling.call_of(action, tool, tx.began + connector.timeout.total_seconds())
    return Claim(action.pk, tx.agent.pk, token, tool, vault.sealed_credential(connector), call)


def finish(claimed: Claim, answer: Outcome) -> None:
    with agent_transaction(claimed.agent_id) as tx:
        action = tx.action(claimed.action_id)
        outcome = confirmation.interpret(claimed.tool.spec, action.proposal, answer)
        results = calling.result_fields(outcome, claimed.tool, tx.policy.tools.get(action.tool))
        # The first two hold even if the sweep has since given this worker up for dead.
        if outcome.ending is Ending.SUCCEEDED and action.status in (Status.RUNNING, Status.UNKNOWN):
            is_late = action.done or action.step == Step.CONFIRM
            reasons = states.reason("settled", "The receiver confirmed it.") if is_late else action.reasons
            states.move(tx, action, Status.SUCCEEDED, actor=actors.WORKER, error=None, reasons=reasons, **results)
        elif outcome.ending is Ending.PENDING and action.step == Step.CALL:
            confirming.start(tx, action, claimed.tool.spec, **results)
        elif action.claim != claimed.token:
            _keep_late_answer(tx, action, outcome, **results)
        elif answer.ending is Ending.SUCCEEDED:
            _end_unconfirmed(tx, action, outcome, **results)
        else:
            record_failure(tx, action, outcome, actor=actors.WORKER, **results)


def _keep_late_answer(tx: AgentTransaction, action: Action, outcome: Outcome, **results: Any) -> None:
    """It cannot end the action, but people should know of it."""
    if action.status == Status.UNKNOWN and outcome.result is not None and action.result is None:
        states.amend(action, updated_at=tx.now, **results)
    elif outcome.ending in _ACCEPTED and action.status == Status.FAILED and action.effect == Effect.WRITE:
        logger.error("Action %s is %s, yet a late reply says that it took effect.", action.pk, action.status)
        tx.record("action.contradicted", action, actor=actors.WORKER)


def _end_unconfirmed(tx: AgentTransaction, action: Action, outcome: Outcome, **results: Any) -> None:
    """The call went through, and its answer says that the write was rejected, or does not say that it was done."""
    is_rejected = outcome.ending is Ending.REFUSED
    code = states.REJECTED if is_rejected else states.UNCONFIRMED
    results["may_have_run"] = action.may_have_run or not is_rejected
    states.end_without_success(tx, action, Status.FAILED, code, outcome.error, actor=actors.WORKER, **results)


def record_failure(tx: AgentTransaction, action: Action, outcome: Outcome, *, actor: str, **results: Any) -> None:
    """End the action, or release its claim until the next attempt."""
    was_sent = outcome.ending in (Ending.UNCERTAIN, Ending.INCONCLUSIVE)
    in_doubt = action.effect == Effect.WRITE and was_sent
    fields: dict[str, Any] = {"may_have_run": action.may_have_run or in_doubt}
    code = "receiver-error" if outcome.result else "no-reply" if was_sent else "not-sent"
    code = "definition-changed" if outcome.has_changed else code
    pause = _pause_before_retry(action, outcome, tx.now)
    if pause is None or (fields["may_have_run"] and not _is_deduplicated(tx, action, after=pause)):
        message = outcome.error
        if code == "not-sent" and outcome.ending is Ending.REFUSED:
            message += " Sending it again will not help until that changes."
        states.end_without_success(tx, action, Status.FAILED, code, message, actor=actor, **fields, **results)
        return
    fields |= {"claim": None, "due_at": tx.now + pause, "wake_at": tx.now + pause}
    states.move(tx, action, Status.RUNNING, actor=actor, event="action.deferred", data={"cause": code}, **fields)


def _pause_before_retry(action: Action, outcome: Outcome, now: datetime) -> timedelta | None:
    pauses = settings.RETRY_PAUSES
    if outcome.ending not in (Ending.NOT_SENT, Ending.UNCERTAIN) or action.attempts > len(pauses):
        return None
    if outcome.retry_after and outcome.retry_after >= action.expires_at - now:
        return None
    return max(timedelta(seconds=pauses[action.attempts - 1]), outcome.retry_after or timedelta())


def _is_deduplicated(tx: AgentTransaction, action: Action, *, after: timedelta) -> bool:
    """Whether the receiver would still know the idempotency key by the end of an attempt that starts then."""
    tool = tx.policy.tools.get(action.tool)
    if tool is None or action.first_sent_at is None or (window := tool.connector.deduplicates_for) is None:
        return False
    in_time = tx.now + after + tool.connector.timeout <= action.first_sent_at + window
    # Receivers keep idempotency keys for each account, and a new credential may be another account's.
    return in_time and not vault.was_set_since(tool.connector, action.first_sent_at)
