"""Waiting for a receiver that has accepted a write to say how it ended. Nothing here can send the write again."""

from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Any
from uuid import UUID, uuid4

from django.conf import settings

from approvals.lifecycle import calling, states
from approvals.lifecycle.transaction import AgentTransaction, agent_transaction
from approvals.models import Action, Status, Step
from audit import actors
from connectors import calls, vault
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


@dataclass(frozen=True)
class Check:
    action_id: UUID
    agent_id: int
    token: UUID
    written: ToolSpec
    asked: CompiledTool
    """The read tool of the write's `check` or, where it has none, the write's own tool."""
    sealed_credential: bytes | None
    call: Call


def _check_of(tool: ToolSpec) -> CheckSpec | None:
    return tool.confirm.check if tool.confirm else None


def start(tx: AgentTransaction, action: Action, tool: ToolSpec, **results: Any) -> None:
    """From here on its deadline is the end of the wait."""
    check = _check_of(tool)
    expires_at = tx.now + (check.within if check else _LONGEST_WAIT)
    due_at = min(tx.now + _pause(tx, action, tool), expires_at)
    states.move(
        tx,
        action,
        Status.RUNNING,
        actor=actors.WORKER,
        event="action.accepted",
        step=Step.CONFIRM,
        claim=None,
        held_by=None,
        may_have_run=True,
        expires_at=expires_at,
        due_at=due_at,
        wake_at=due_at,
        reasons=states.reason(AWAITING, "The receiver has it, and has not yet said whether it went through."),
        **results,
    )


def _pause(tx: AgentTransaction, action: Action, tool: ToolSpec) -> timedelta:
    if check := _check_of(tool):
        return check.every
    waited = tx.now - (action.last_attempt_at or tx.now)
    return min(max(waited / 4, _SHORTEST_PAUSE), _LONGEST_PAUSE)


def _ask_later(tx: AgentTransaction, action: Action, pause: timedelta, **fields: Any) -> None:
    due_at = tx.now + min(pause, action.expires_at - tx.now)
    states.amend(action, fetch_claim=None, held_by=None, due_at=due_at, wake_at=due_at, **fields)


def give_up(tx: AgentTransaction, action: Action, fault: str = "") -> None:
    """`fault` is for people. Without one, the wait has run out."""
    message = "The receiver accepted it, and " + ("cannot be asked how it ended." if fault else "did not confirm it.")
    report = action.fact_report | ({"fault": fault} if fault else {})
    states.end_without_success(
        tx, action, Status.UNKNOWN, states.UNCONFIRMED, message, actor=actors.WORKER, fact_report=report
    )


def begin(tx: AgentTransaction, action: Action) -> Check | None:
    """Claim one check. It is the server's own read, so no grant, key or halt of the agent's stands in its way."""
    if tx.now >= action.expires_at:
        give_up(tx, action)
        return None
    try:
        asked, call = _question(tx.policy, action)
    except CannotCheck as fault:
        give_up(tx, action, str(fault))
        return None
    written, token, connector = tx.policy.tools[action.tool].spec, uuid4(), asked.connector
    if any(halt.covers(agent="", tool=asked.name, zones={connector.zone}) for halt in tx.halts):
        _ask_later(tx, action, _pause(tx, action, written))
        return None
    until = tx.now + connector.timeout + states.CLAIM_GRACE
    if wait := calling.enter(tx, [asked], token, until):
        calling.hold(tx, action, wait)
        return None
    states.amend(action, fetch_claim=token, wake_at=until, held_by=None)
    call = replace(call, deadline=tx.began + connector.timeout.total_seconds())
    return Check(action.pk, tx.agent.pk, token, written, asked, vault.sealed_credential(connector), call)


def _question(policy: Policy, action: Action) -> tuple[CompiledTool, Call]:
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
        check, source, action.proposal, answer=calling.whole_result(action), action_id=action.pk.hex
    )
    # A fresh idempotency key each time, or a receiver could answer with what it said before.
    return source, Call(source.spec.request, arguments, str(uuid4()), 0, is_read=True, programs=settings.PROGRAMS)


def ask(check: Check) -> Outcome:
    """The call itself, outside any transaction."""
    call = calls.perform if _check_of(check.written) else calls.settle
    return call(check.asked.connector, check.sealed_credential, check.call)


def conclude(check: Check, outcome: Outcome) -> None:
    with agent_transaction(check.agent_id) as tx:
        action = tx.action(check.action_id)
        if action.fetch_claim != check.token:
            return
        ending, fields = _read(tx, action, check, outcome)
        if ending is Ending.SUCCEEDED:
            states.move(tx, action, Status.SUCCEEDED, actor=actors.WORKER, reasons=CONFIRMED, **fields)
        elif ending is Ending.REFUSED:
            action.may_have_run = False
            fields |= {"actor": actors.WORKER, "may_have_run": False}
            states.end_without_success(tx, action, Status.FAILED, states.REJECTED, confirmation.REJECTED, **fields)
        else:
            pause = max(_pause(tx, action, check.written), outcome.retry_after or timedelta())
            _ask_later(tx, action, pause, fact_report=fields["fact_report"])


def _read(tx: AgentTransaction, action: Action, check: Check, outcome: Outcome) -> tuple[Ending, dict[str, Any]]:
    """What the answer proves of the write, and the fields that keep it."""
    seen = {"at": tx.now.isoformat(), "answer": outcome.result, "error": outcome.error}
    fields, confirm = {"fact_report": {"last_check": seen}}, check.written.confirm
    if not (confirm and confirm.check):
        outcome = confirmation.interpret(check.written, action.proposal, outcome)
        return outcome.ending, fields | calling.result_fields(outcome, check.asked, tx.policy.tools.get(action.tool))
    # The agent has no grant for the read tool, so its answer is kept for people alone.
    if outcome.ending is Ending.SUCCEEDED and outcome.is_whole and not facts.is_garbled(outcome.result):
        return confirmation.ending_of(confirm, action.proposal, outcome.result), fields
    return Ending.PENDING, fields
