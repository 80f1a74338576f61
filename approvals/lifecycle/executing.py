"""The one way to execution: claim, recheck, call, record."""

import logging
import time
from datetime import datetime, timedelta
from uuid import UUID, uuid4

from django.conf import settings
from django.db import DatabaseError, InterfaceError, close_old_connections, connection

from approvals.lifecycle import calling, confirming, fetching, rejudging, settling, statements, states
from approvals.lifecycle.calling import Claim
from approvals.lifecycle.fetching import FactsClaim, FetchedFacts
from approvals.lifecycle.recheck import Cause, why_it_must_not_run
from approvals.lifecycle.transaction import AgentTransaction, agent_transaction
from approvals.models import Action, Status, Step
from audit import actors
from connectors import calls, vault
from connectors.fair_share import fair_share
from connectors.kinds.base import Ending, Outcome
from core.locks import Busy
from policies.engine import confirmation
from policies.models import Effect
from policies.versions import cached_policy

logger = logging.getLogger(__name__)

_RECORDING_PAUSES = (0.5, 1, *[2] * 30)


def execute(action_id: UUID) -> bool:
    """Take an action's next step, and say whether one was due. Safe to call at any time, any number of times."""
    try:
        first = claim_next_step(action_id)
        if isinstance(first, FactsClaim):
            _release_connection()
            claim = record_facts(first, fetching.fetch(first))
        else:
            claim = first
        if claim:
            record(claim, perform(claim))
        return first is not None
    finally:
        fair_share.release()


# Claim.


def claim_next_step(action_id: UUID) -> Claim | FactsClaim | None:
    if (found := statements.unclaimed(action_id)) is None:
        return None
    agent_id, tool = found
    _wait_for_fair_share(tool)
    with agent_transaction(agent_id) as tx:
        action = tx.action(action_id)
        if action.claim or action.fetch_claim or action.step is None or action.due_at is None:
            return None
        if action.due_at > tx.now:
            return None
        if action.step == Step.CONFIRM:
            return confirming.claim_check(tx, action)
        if action.step == Step.SETTLE:
            return settling.claim_lookup(tx, action)
        if not _passes_recheck(tx, action):
            return None
        if fetching.needed(tx.policy.tools[action.tool], action):
            return fetching.claim_fetch(tx, action)
        return _claim_call(tx, action)


def record_facts(claim: FactsClaim, fetched: FetchedFacts) -> Claim | None:
    """Judge the action or, if it is approved and its facts still hold, claim its call.

    Everything is checked again, since a halt or a change of policy may have come during the fetch.
    """
    calling.release_slots([source.tool for source in claim.sources], claim.token, fetched.outcomes, of_facts=True)
    with agent_transaction(claim.agent_id) as tx:
        action = tx.action(claim.action_id)
        if action.fetch_claim != claim.token or not _passes_recheck(tx, action):
            return None
        return _claim_call(tx, action) if fetching.apply_facts(tx, action, fetched) else None


def _wait_for_fair_share(tool: str) -> None:
    """With no lock held. It only saves work: `calling.acquire_slots` decides."""
    policy = cached_policy()
    if len(policy.connectors) > 1 and tool in policy.tools:
        fair_share.wait_for(policy.tools[tool].connector.name)


def _passes_recheck(tx: AgentTransaction, action: Action) -> bool:
    """Ends the action if it does not."""
    if states.expire_if_due(tx, action):
        return False
    cause = why_it_must_not_run(action, tx)
    if not cause and action.may_have_run and not _is_deduplicated(tx, action, after=timedelta()):
        cause = Cause("no-reply", "The receiver may no longer recognise a retry.")
    if cause:
        states.cancel(tx, action, cause.code, cause.message, actor=actors.WORKER)
        return False
    # A change of policy that has not reached it yet may ask for a longer delay.
    return not (rejudging.catch_up(tx, action) and (action.due_at is None or action.due_at > tx.now))


def _claim_call(tx: AgentTransaction, action: Action) -> Claim | None:
    assert action.step == Step.CALL
    tool, token = tx.policy.tools[action.tool], uuid4()
    until = tx.now + tool.connector.timeout + calling.CLAIM_GRACE
    if blocked := calling.acquire_slots(tx, [tool], token, until):
        calling.hold(tx, action, blocked)
        return None
    action.claim, action.wake_at, action.held_by, action.fetches = token, until, None, 0
    action.attempts, action.last_attempt_at = action.attempts + 1, tx.now
    if not action.may_have_run:
        action.first_sent_at = tx.now
    states.move(tx, action, Status.RUNNING, actor=actors.WORKER, attempt=action.attempts, policy=tx.policy_number)
    call = calling.call_of(action, tool, calling.deadline_of(tx, tool))
    return Claim(
        Step.CALL, action.pk, tx.agent.pk, token, tool.spec, tool, vault.sealed_credential(tool.connector), call
    )


# Call.


def perform(claim: Claim) -> Outcome:
    """The call itself, with no transaction and no database connection held."""
    _release_connection()
    call = calls.settle if claim.is_lookup else calls.perform
    return call(claim.tool.connector, claim.sealed_credential, claim.call)


def _release_connection() -> None:
    if not connection.in_atomic_block:
        close_old_connections()


# Record.


def record(claim: Claim, outcome: Outcome) -> None:
    """A write's outcome is stored before anything else is tried. A mere read frees its slot first."""
    outcomes = {claim.tool.name: outcome}
    if claim.step != Step.CALL:
        calling.release_slots([claim.tool], claim.token, outcomes, of_facts=claim.step == Step.CONFIRM)
        _record_once(claim, outcome)
        return
    try:
        _record_with_retries(claim, outcome)
    finally:
        calling.release_slots([claim.tool], claim.token, outcomes)


def _record_with_retries(claim: Claim, outcome: Outcome) -> None:
    """Only this process knows the outcome, so it waits out a short outage of the database."""
    for pause in _RECORDING_PAUSES:
        try:
            return _record_once(claim, outcome)
        except (Busy, DatabaseError, InterfaceError):
            logger.warning("Could not record the outcome of action %s. Trying again.", claim.action_id)
            _release_connection()
            time.sleep(pause)
    return _record_once(claim, outcome)


def _record_once(claim: Claim, outcome: Outcome) -> None:
    with agent_transaction(claim.agent_id) as tx:
        action = tx.action(claim.action_id)
        if claim.step == Step.CONFIRM:
            confirming.record_check(tx, action, claim, outcome)
        elif claim.step == Step.SETTLE:
            settling.record_lookup(tx, action, claim, outcome)
        else:
            _record_call(tx, action, claim, outcome)


def _record_call(tx: AgentTransaction, action: Action, claim: Claim, raw: Outcome) -> None:
    """`raw` is what the connector reported, and `outcome` what that means by the tool's `confirm`."""
    outcome = confirmation.interpret(claim.spec, action.proposal, raw)
    # The first two hold even if the poller has since taken this worker for dead.
    if outcome.ending is Ending.SUCCEEDED and action.status in (Status.RUNNING, Status.UNKNOWN):
        if action.done or action.step == Step.CONFIRM:
            action.reasons = states.reason("settled", "The receiver confirmed it.")
        action.error = None
        calling.assign_result(tx, action, claim, outcome)
        states.move(tx, action, Status.SUCCEEDED, actor=actors.WORKER)
    elif outcome.ending is Ending.PENDING and action.step == Step.CALL:
        calling.assign_result(tx, action, claim, outcome)
        confirming.start_waiting(tx, action, claim.spec)
    elif action.claim != claim.token:
        _record_late_answer(tx, action, claim, outcome)
    elif raw.ending is Ending.SUCCEEDED:
        # The call went through, but its answer says that the write was rejected, or does not say that it was done.
        is_rejected = outcome.ending is Ending.REFUSED
        action.may_have_run = action.may_have_run or not is_rejected
        calling.assign_result(tx, action, claim, outcome)
        code = states.REJECTED if is_rejected else states.UNCONFIRMED
        states.end_without_success(tx, action, Status.FAILED, code, outcome.error, actor=actors.WORKER)
    else:
        retry_or_fail(tx, action, outcome, claim)


def _record_late_answer(tx: AgentTransaction, action: Action, claim: Claim, outcome: Outcome) -> None:
    """It cannot end the action, but people should know of it."""
    was_accepted = outcome.ending in (Ending.SUCCEEDED, Ending.PENDING)
    if action.status == Status.UNKNOWN and outcome.result is not None and action.result is None:
        action.updated_at = tx.now
        calling.assign_result(tx, action, claim, outcome)
        tx.save(action)
    elif was_accepted and action.status == Status.FAILED and action.effect == Effect.WRITE:
        logger.error("Action %s is %s, yet a late reply says that it took effect.", action.pk, action.status)
        tx.record("action.contradicted", action, actor=actors.WORKER)


def retry_or_fail(tx: AgentTransaction, action: Action, outcome: Outcome, claim: Claim | None) -> None:
    """After a call that failed. There is no `claim` when the poller finds that its worker died."""
    actor = actors.WORKER if claim else actors.SYSTEM
    was_sent = outcome.ending in (Ending.UNCERTAIN, Ending.INCONCLUSIVE)
    action.may_have_run = action.may_have_run or (was_sent and action.effect == Effect.WRITE)
    code = _failure_code(outcome, was_sent)
    pause = _pause_before_retry(action, outcome, tx.now)
    if pause is not None and (not action.may_have_run or _is_deduplicated(tx, action, after=pause)):
        states.schedule(action, tx.now + pause)
        states.move(tx, action, Status.RUNNING, actor=actor, event="action.deferred", cause=code)
        return
    message = outcome.error
    if code == "not-sent" and outcome.ending is Ending.REFUSED:
        message += " Sending it again will not help until that changes."
    if claim:
        calling.assign_result(tx, action, claim, outcome)
    states.end_without_success(tx, action, Status.FAILED, code, message, actor=actor)


def _failure_code(outcome: Outcome, was_sent: bool) -> str:
    if outcome.has_changed:
        return "definition-changed"
    if outcome.result:
        return "receiver-error"
    return "no-reply" if was_sent else "not-sent"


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
