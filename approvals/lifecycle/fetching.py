"""Fetching an action's facts: before it is judged, and again just before each attempt."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import timedelta
from typing import Any
from uuid import UUID, uuid4

from django.conf import settings

from approvals.lifecycle import calling, states
from approvals.lifecycle.halting import halt_by_rule, stop_halted
from approvals.lifecycle.judging import Bench
from approvals.lifecycle.recheck import HALTED, why_a_rule_denies
from approvals.lifecycle.transaction import AgentTransaction
from approvals.models import Action, Status, Step
from audit import actors
from connectors import calls, concurrency, vault
from connectors.kinds.base import Call, Ending, Outcome
from policies.engine import facts, paths
from policies.engine.compiled import CompiledTool
from policies.engine.document import FactSpec, ToolSpec
from policies.engine.proposals import InvalidArguments, Proposal, UnusableValue, with_facts
from policies.engine.verdicts import DENY, PROPOSED_AGAIN, Decision, Verdict

_UNAVAILABLE = "Something that had to be checked could not be. A later try may work."
_NO_USE = "Sending it again will not help."
_REFUSED = f"Something had to be checked, and its source refuses to answer. An admin can see why. {_NO_USE}"
_INCOMPLETE = f"Something had to be checked, and its source's answer lacks it. An admin can see what. {_NO_USE}"
_CHANGED = "Something that was checked has changed since. If it is still needed, propose it again."
_LONGEST_WAIT_UNJUDGED = timedelta(minutes=1)


@dataclass(frozen=True)
class Lookup:
    action_id: UUID
    agent_id: int
    token: UUID
    proposal: Proposal
    sources: list[tuple[str, FactSpec, CompiledTool, bytes | None]]
    deadline: float


@dataclass(frozen=True)
class Findings:
    facts: Mapping[str, Any] = field(default_factory=dict)
    fault: str = ""
    """For people alone."""
    outcomes: Mapping[str, Outcome] = field(default_factory=dict)
    """By the name of each tool that was called."""
    message: str = _UNAVAILABLE
    """What the agent is told of the fault. It quotes nothing of the fact."""
    is_final: bool = False
    """Whether another fetch would meet the same fault."""


def needed(tool: CompiledTool, action: Action) -> list[str]:
    if not tool.spec.facts:
        return []
    return facts.fetch_order(tool.spec) if action.step == Step.FACTS else facts.fetched_again(tool, action.agent.name)


def _stopped_by_halt(tx: AgentTransaction, action: Action) -> bool:
    """Ends the action if a tool that its facts come from is halted."""
    tool = tx.policy.tools[action.tool]
    halt = next(filter(None, (tx.halt_on(tool.spec.facts[name].tool) for name in needed(tool, action))), None)
    if halt and action.status == Status.CHECKING:
        _deny(tx, action, f"Its facts cannot be used while {halt} is halted.")
    elif halt:
        states.stop(tx, action, HALTED.code, HALTED.message, actor=actors.WORKER)
    return halt is not None


def begin(tx: AgentTransaction, action: Action, names: list[str]) -> Lookup | None:
    """Claim the fetching. The action keeps its status meanwhile, so it can still be cancelled or halted."""
    if _stopped_by_halt(tx, action):
        return None
    own = tx.policy.tools[action.tool]
    specs = own.spec.facts
    tools = {name: tx.policy.tools[specs[name].tool] for name in names}
    token, longest = uuid4(), sum((tool.connector.timeout for tool in tools.values()), timedelta())
    until, is_approved = tx.now + longest + states.CLAIM_GRACE, action.status != Status.CHECKING
    # Facts that are fetched for a call that cannot start would be stale by the time that it could.
    wait = concurrency.why_blocked(own.connector, tx.now) if is_approved else None
    if wait := wait or calling.enter(tx, tools.values(), token, until):
        if wait.is_failing and not is_approved:
            _deny(tx, action, f"Its facts cannot be fetched while connector {wait.connector} keeps failing.")
        else:
            calling.hold(tx, action, wait)
        return None
    # With no place at its own connector meanwhile, it stays in line there, or later work would always overtake it.
    stays_in_line = is_approved and all(tool.connector.name != action.held_by for tool in tools.values())
    held_by = action.held_by if stays_in_line else None
    states.amend(action, fetch_claim=token, fetches=action.fetches + 1, wake_at=until, held_by=held_by)
    tx.record("action.fetching", action, actor=actors.WORKER, tools=sorted({tool.name for tool in tools.values()}))
    sources = [(name, specs[name], tool, vault.sealed_credential(tool.connector)) for name, tool in tools.items()]
    return Lookup(action.pk, tx.agent.pk, token, action.proposal, sources, time.monotonic() + longest.total_seconds())


def fetch(lookup: Lookup) -> Findings:
    """The calls themselves, outside any transaction."""
    found: dict[str, Any] = {}
    outcomes: dict[str, Outcome] = {}
    for name, spec, tool, sealed in lookup.sources:
        if tool.fault:
            fault = f"Fact {name} cannot be fetched until tool {tool.name} is corrected: {tool.fault}"
            return Findings(fault=fault, outcomes=outcomes, message=_REFUSED, is_final=True)
        try:
            arguments = facts.arguments_for(
                spec, tool, replace(lookup.proposal, facts={**lookup.proposal.facts, **found})
            )
        except InvalidArguments as refusal:
            fault = f"Fact {name} cannot be asked of {tool.name}: {refusal.message}"
            return Findings(fault=fault, outcomes=outcomes, message=_INCOMPLETE, is_final=True)
        deadline = min(lookup.deadline, time.monotonic() + tool.connector.timeout.total_seconds())
        # A fresh idempotency key each time, or a receiver could answer with what it said before.
        call = Call(tool.spec.request, arguments, str(uuid4()), deadline, is_read=True, programs=settings.PROGRAMS)
        concurrency.threads.turn_to(tool.connector.name)
        outcome = outcomes[tool.name] = calls.perform(tool.connector, sealed, call)
        if failure := _failure(spec, outcome):
            return replace(failure, fault=f"Fact {name}, from {tool.name}: {failure.fault}", outcomes=outcomes)
        found[name] = facts.kept(outcome.result)
    return Findings(found, outcomes=outcomes)


def _failure(fact: FactSpec, outcome: Outcome) -> Findings | None:
    if outcome.is_not_found and not fact.optional:
        asked = ", ".join(".".join(paths.steps(it)) for it in fact.arguments.values() if paths.is_argument(it))
        message = f"Nothing was found for {asked}. Check that value." if asked else "What it refers to was not found."
        return Findings(fault=outcome.error, message=f"{message} {_NO_USE}", is_final=True)
    if outcome.ending is Ending.REFUSED and not outcome.is_not_found:
        return Findings(fault=outcome.error, message=_REFUSED, is_final=True)
    if outcome.ending not in (Ending.SUCCEEDED, Ending.REFUSED):
        return Findings(fault=outcome.error)
    if not outcome.is_whole:
        return Findings(fault="The reply was cut short.")
    if fact.must_hold and not outcome.is_not_found and facts.is_garbled(outcome.result):
        return Findings(fault="The answer is a web page, or JSON that cannot be read.")
    if missing := facts.missing_path(fact, outcome.result, is_found=not outcome.is_not_found):
        fault = f"The answer has no {missing.removesuffix('?')}, which `must_hold` names."
        if not isinstance(paths.follow(outcome.result, missing.removesuffix("?").split(".")[:1]), dict | list):
            return Findings(fault=f"{fault} It is text, or empty.")
        return Findings(fault=f"{fault} If it may be absent, write {missing}?", message=_INCOMPLETE)
    return None


def conclude(tx: AgentTransaction, action: Action, findings: Findings) -> bool:
    """Act on what was found. True if the action is approved and its facts still hold."""
    if _stopped_by_halt(tx, action):
        return False
    if findings.fault and (pause := _pause_before_retry(tx, action, findings)) is not None:
        due_at = tx.now + pause
        states.amend(action, fetch_claim=None, due_at=due_at, wake_at=due_at, held_by=None)
    elif action.step == Step.FACTS:
        _judge(tx, action, findings)
    elif findings.fault:
        report = {"fault": findings.fault}
        states.stop(tx, action, "fact-unavailable", findings.message, actor=actors.WORKER, fact_report=report)
    else:
        return _still_holds(tx, action, findings.facts)
    return False


def _still_holds(tx: AgentTransaction, action: Action, fresh: Mapping[str, Any]) -> bool:
    tool = tx.policy.tools[action.tool]
    if not fresh.keys() >= set(needed(tool, action)):  # A deny rule came during the fetch, and reads another fact.
        states.amend(action, fetch_claim=None, fetches=0, wake_at=tx.now + states.RESEND_AFTER)
        tx.run_soon(action)
    elif changes := facts.differences(tool.spec, action.facts, fresh):
        states.stop(tx, action, "fact-changed", _CHANGED, actor=actors.WORKER, fact_report={"changes": changes})
    elif cause := why_a_rule_denies(action, tx.policy, {**action.facts, **fresh}, tx.now):
        states.stop(tx, action, cause.code, cause.message, actor=actors.WORKER, fact_report={"fresh": fresh})
    else:
        return True
    return False


def _pause_before_retry(tx: AgentTransaction, action: Action, findings: Findings) -> timedelta | None:
    pauses = settings.FACT_PAUSES
    asked = max((it.retry_after for it in findings.outcomes.values() if it.retry_after), default=timedelta())
    if findings.is_final or action.fetches > len(pauses) or asked >= action.expires_at - tx.now:
        return None
    if action.status == Status.CHECKING and asked > _LONGEST_WAIT_UNJUDGED:
        return None
    return max(timedelta(seconds=pauses[action.fetches - 1]), asked)


def _judge(tx: AgentTransaction, action: Action, findings: Findings) -> None:
    if findings.fault:
        _deny(tx, action, findings.fault, findings.message)
        return
    proposal = replace(action.proposal, zone=tx.policy.agents[tx.agent.name].zone)
    try:
        proposal = with_facts(tx.policy.tools[action.tool], proposal, findings.facts)
    except UnusableValue as fault:
        message = _unusable(tx.policy.tools[action.tool].spec, fault)
        _deny(tx, action, str(fault), message, fact_report={"found": findings.facts})
        return
    bench = Bench(tx, action.token_id, [proposal])
    decision = bench.decide(proposal, hold=PROPOSED_AGAIN if action.retry_of_id else None)
    fields = bench.conclude(proposal, decision)
    action.facts = proposal.facts
    data = {"policy": tx.policy_number, "requirements": decision.requirements}
    fields |= {"digest": action.computed_digest(), "fetches": 0, "held_by": None}
    fields["needs_attention"] = decision.outcome == "deny" and action.retry_of_id is not None
    states.move(tx, action, fields.pop("status"), actor=actors.WORKER, event="action.judged", data=data, **fields)
    if decision.halting_rules and not action.retry_of_id:
        halt_by_rule(tx, action, decision.halting_rules)
        stop_halted(tx, actor=actors.SYSTEM)


def _unusable(tool: ToolSpec, fault: UnusableValue) -> str:
    if paths.is_argument(fault.path):
        return f"Argument {'.'.join(paths.steps(fault.path))} is not valid. {fault.message} Correct it, and try again."
    roles = {tool.money.amount: "amount", tool.money.currency: "currency"} if tool.money else {}
    return f"What was looked up has no valid {roles.get(fault.path, 'id')} for this action. {_NO_USE}"


def _deny(tx: AgentTransaction, action: Action, fault: str, message: str = _UNAVAILABLE, **fields: Any) -> None:
    decision = Decision((Verdict("fact-unavailable", DENY, "A fact could not be had.", message, error=fault),))
    fields |= {"trace": decision.trace, "reasons": decision.reasons, "needs_attention": action.retry_of_id is not None}
    states.move(tx, action, Status.DENIED, actor=actors.WORKER, event="action.judged", **fields)
