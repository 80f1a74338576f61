"""Waiting for a receiver that has accepted a write to say how it ended. Nothing here can send the write again."""

from dataclasses import replace
from datetime import timedelta
from uuid import uuid4

from approvals.lifecycle import calling, states
from approvals.lifecycle.calling import Claim
from approvals.lifecycle.transaction import AgentTransaction
from approvals.models import Action, Status, Step
from audit import actors
from connectors import vault
from connectors.kinds.base import Call, Ending, Outcome
from policies.engine import confirmation, facts
from policies.engine.compiled import CompiledTool, Policy
from policies.engine.confirmation import CannotCheck
from policies.engine.document import CheckSpec, ToolSpec
from policies.versions import policy_of

AWAITING = "awaiting-receiver"
CONFIRMED = states.reason("confirmed", "The receiver confirmed it. The result may be from before it did.")

# Where the tool has no `check`, and its connector is asked instead.
_SHORTEST_PAUSE, _LONGEST_PAUSE = timedelta(seconds=5), timedelta(hours=1)
_LONGEST_WAIT = timedelta(days=90)


def start_waiting(tx: AgentTransaction, action: Action, tool: ToolSpec) -> None:
    """From here on its deadline is the end of the wait."""
    check = _check_of(tool)
    action.step, action.may_have_run = Step.CONFIRM, True
    action.expires_at = tx.now + (check.within if check else _LONGEST_WAIT)
    action.reasons = states.reason(AWAITING, "The receiver has it, and has not yet said whether it went through.")
    _schedule_check(tx, action, tool)
    states.move(tx, action, Status.RUNNING, actor=actors.WORKER, event="action.accepted")


def claim_check(tx: AgentTransaction, action: Action) -> Claim | None:
    """A check is the server's own read, so no grant, key or halt of the agent's prevents it."""
    if tx.now >= action.expires_at:
        give_up(tx, action)
        return None
    try:
        tool, call = _check_call(tx.policy, action)
    except CannotCheck as fault:
        give_up(tx, action, str(fault))
        return None
    spec, token = tx.policy.tools[action.tool].spec, uuid4()
    if any(halt.covers(agent="", tool=tool.name, zones={tool.connector.zone}) for halt in tx.halts):
        _schedule_check(tx, action, spec)
        tx.save(action)
        return None
    until = tx.now + tool.connector.timeout + calling.CLAIM_GRACE
    if blocked := calling.acquire_slots(tx, [tool], token, until):
        calling.hold(tx, action, blocked)
        return None
    action.fetch_claim, action.wake_at, action.held_by = token, until, None
    tx.save(action)
    call, sealed = replace(call, deadline=calling.deadline_of(tx, tool)), vault.sealed_credential(tool.connector)
    return Claim(Step.CONFIRM, action.pk, tx.agent.pk, token, spec, tool, sealed, call, is_lookup=not _check_of(spec))


def _check_call(policy: Policy, action: Action) -> tuple[CompiledTool, Call]:
    """By the policy in force, so that correcting a `confirm` also helps the actions that already wait."""
    tool, as_sent = policy.tools.get(action.tool), policy_of(action.policy_version_id).tools[action.tool]
    if tool is None or tool.connector.destination() != as_sent.connector.destination():
        raise CannotCheck("Its tool was removed, or no longer leads to the receiver that has it.")
    check = _check_of(tool.spec)
    if check is None:
        if not tool.connector.can_settle:
            raise CannotCheck("Its tool no longer has a `check`.")
        return tool, calling.call_of(action, tool)
    source = policy.tools[check.tool]
    if source.fault:
        raise CannotCheck(f"Tool {source.name} must be corrected: {source.fault}")
    arguments = confirmation.check_arguments(
        check, source, action.proposal, answer=action.full_result, action_id=action.pk.hex
    )
    return source, calling.own_read(source, arguments, calling.owner_of(action, is_check=True))


def record_check(tx: AgentTransaction, action: Action, claim: Claim, answer: Outcome) -> None:
    if action.fetch_claim != claim.token:
        return
    # The agent has no grant for a check's read tool, so that answer is kept for people alone.
    action.fact_report = {"last_check": {"at": tx.now.isoformat(), "answer": answer.result, "error": answer.error}}
    outcome, confirm = answer, claim.spec.confirm
    if not (confirm and confirm.check):
        outcome = confirmation.interpret(claim.spec, action.proposal, answer)
        ending = outcome.ending
    elif answer.ending is Ending.SUCCEEDED and answer.is_whole and not facts.is_garbled(answer.result):
        ending = confirmation.ending_of(confirm, action.proposal, answer.result)
    else:
        ending = Ending.PENDING
    if ending not in (Ending.SUCCEEDED, Ending.REFUSED):
        _schedule_check(tx, action, claim.spec, not_before=answer.retry_after)
        tx.save(action)
        return
    if claim.is_lookup:
        calling.assign_result(tx, action, claim, outcome)
    if ending is Ending.SUCCEEDED:
        action.reasons = CONFIRMED
        states.move(tx, action, Status.SUCCEEDED, actor=actors.WORKER)
    else:
        action.may_have_run = False
        states.end_without_success(
            tx, action, Status.FAILED, states.REJECTED, confirmation.REJECTED, actor=actors.WORKER
        )


def give_up(tx: AgentTransaction, action: Action, fault: str = "") -> None:
    """`fault` is for people. Without one, the wait has run out."""
    message = "The receiver accepted it, and " + ("cannot be asked how it ended." if fault else "did not confirm it.")
    if fault:
        action.fact_report = action.fact_report | {"fault": fault}
    states.end_without_success(tx, action, Status.UNKNOWN, states.UNCONFIRMED, message, actor=actors.WORKER)


def _schedule_check(tx: AgentTransaction, action: Action, tool: ToolSpec, not_before: timedelta | None = None) -> None:
    if check := _check_of(tool):
        pause = check.every
    else:
        waited = tx.now - (action.last_attempt_at or tx.now)
        pause = min(max(waited / 4, _SHORTEST_PAUSE), _LONGEST_PAUSE)
    states.schedule(action, tx.now + min(max(pause, not_before or pause), action.expires_at - tx.now))


def _check_of(tool: ToolSpec) -> CheckSpec | None:
    return tool.confirm.check if tool.confirm else None
