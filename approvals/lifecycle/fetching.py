"""Fetching an action's facts: before it is judged, and again just before each attempt."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import timedelta
from typing import Any
from uuid import UUID, uuid4

from django.conf import settings

from approvals.lifecycle import calling, states
from approvals.lifecycle.halting import halt_by_rule
from approvals.lifecycle.judging import STATUS_AFTER, assign_first_decision, judge, lock_and_load_inputs
from approvals.lifecycle.recheck import HALTED, why_a_rule_denies
from approvals.lifecycle.transaction import AgentTransaction
from approvals.models import Action, Status, Step
from audit import actors
from connectors import calls, concurrency, vault
from connectors.fair_share import fair_share
from connectors.kinds.base import Ending, Outcome, Owner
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
class FactSource:
    name: str
    spec: FactSpec
    tool: CompiledTool
    sealed_credential: vault.Sealed


@dataclass(frozen=True)
class FactsClaim:
    """One worker's right to fetch an action's facts."""

    action_id: UUID
    agent_id: int
    token: UUID
    proposal: Proposal
    sources: list[FactSource]
    deadline: float
    owner: Owner


@dataclass(frozen=True)
class FetchedFacts:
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
        states.cancel(tx, action, HALTED.code, HALTED.message, actor=actors.WORKER)
    return halt is not None


def claim_fetch(tx: AgentTransaction, action: Action) -> FactsClaim | None:
    """The action keeps its status meanwhile, so it can still be cancelled or halted."""
    if _stopped_by_halt(tx, action):
        return None
    own = tx.policy.tools[action.tool]
    specs = own.spec.facts
    tools = {name: tx.policy.tools[specs[name].tool] for name in needed(own, action)}
    token, longest = uuid4(), sum((tool.connector.timeout for tool in tools.values()), timedelta())
    until, is_approved = tx.now + longest + calling.CLAIM_GRACE, action.status != Status.CHECKING
    # Facts that are fetched for a call that cannot start would be stale by the time that it could.
    blocked = concurrency.why_blocked(own.connector, tx.now) if is_approved else None
    if blocked := blocked or calling.acquire_slots(tx, tools.values(), token, until):
        if blocked.is_failing and not is_approved:
            _deny(tx, action, f"Its facts cannot be fetched while connector {blocked.connector} keeps failing.")
        else:
            calling.hold(tx, action, blocked)
        return None
    # While it has no slot at its own connector it stays in that queue, or later work would always overtake it.
    if not is_approved or any(tool.connector.name == action.held_by for tool in tools.values()):
        action.held_by = None
    action.fetch_claim, action.fetches, action.wake_at = token, action.fetches + 1, until
    tx.save(action)
    tx.record("action.fetching", action, actor=actors.WORKER, tools=sorted({tool.name for tool in tools.values()}))
    sources = [FactSource(name, specs[name], it, vault.sealed_credential(it.connector)) for name, it in tools.items()]
    deadline = time.monotonic() + longest.total_seconds()
    return FactsClaim(
        action.pk, tx.agent.pk, token, action.proposal, sources, deadline, calling.owner_of(action, is_check=True)
    )


def fetch(claim: FactsClaim) -> FetchedFacts:
    """The calls themselves, outside any transaction."""
    found: dict[str, Any] = {}
    outcomes: dict[str, Outcome] = {}
    for source in claim.sources:
        name, spec, tool = source.name, source.spec, source.tool
        if tool.fault:
            fault = f"Fact {name} cannot be fetched until tool {tool.name} is corrected: {tool.fault}"
            return FetchedFacts(fault=fault, outcomes=outcomes, message=_REFUSED, is_final=True)
        try:
            arguments = facts.arguments_for(
                spec, tool, replace(claim.proposal, facts={**claim.proposal.facts, **found})
            )
        except InvalidArguments as refusal:
            fault = f"Fact {name} cannot be asked of {tool.name}: {refusal.message}"
            return FetchedFacts(fault=fault, outcomes=outcomes, message=_INCOMPLETE, is_final=True)
        deadline = min(claim.deadline, time.monotonic() + tool.connector.timeout.total_seconds())
        call = calling.own_read(tool, arguments, claim.owner, deadline)
        fair_share.now_calling(tool.connector.name)
        outcome = outcomes[tool.name] = calls.perform(tool.connector, source.sealed_credential, call)
        if failure := _failure(spec, outcome):
            return replace(failure, fault=f"Fact {name}, from {tool.name}: {failure.fault}", outcomes=outcomes)
        found[name] = facts.storable(outcome.result)
    return FetchedFacts(found, outcomes=outcomes)


def _failure(fact: FactSpec, outcome: Outcome) -> FetchedFacts | None:
    if outcome.is_not_found and not fact.optional:
        asked = ", ".join(".".join(paths.steps(it)) for it in fact.arguments.values() if paths.is_argument(it))
        message = f"Nothing was found for {asked}. Check that value." if asked else "What it refers to was not found."
        return FetchedFacts(fault=outcome.error, message=f"{message} {_NO_USE}", is_final=True)
    if outcome.ending is Ending.REFUSED and not outcome.is_not_found:
        return FetchedFacts(fault=outcome.error, message=_REFUSED, is_final=True)
    if outcome.ending not in (Ending.SUCCEEDED, Ending.REFUSED):
        return FetchedFacts(fault=outcome.error)
    if not outcome.is_whole:
        return FetchedFacts(fault="The reply was cut short, or is not text.")
    if fact.must_hold and not outcome.is_not_found and facts.is_garbled(outcome.result):
        return FetchedFacts(fault="The answer is a web page, or JSON that cannot be read.")
    if missing := facts.missing_path(fact, outcome.result, is_found=not outcome.is_not_found):
        fault = f"The answer has no {missing.removesuffix('?')}, which `must_hold` names."
        if not isinstance(paths.follow(outcome.result, missing.removesuffix("?").split(".")[:1]), dict | list):
            return FetchedFacts(fault=f"{fault} It is text, or empty.")
        return FetchedFacts(fault=f"{fault} If it may be absent, write {missing}?", message=_INCOMPLETE)
    return None


def apply_facts(tx: AgentTransaction, action: Action, fetched: FetchedFacts) -> bool:
    """Act on what was found. True if the action is approved and its facts still hold."""
    if _stopped_by_halt(tx, action):
        return False
    if fetched.fault and (pause := _pause_before_retry(tx, action, fetched)) is not None:
        states.schedule(action, tx.now + pause)
        tx.save(action)
    elif action.step == Step.FACTS:
        _judge(tx, action, fetched)
    elif fetched.fault:
        action.fact_report = {"fault": fetched.fault}
        states.cancel(tx, action, "fact-unavailable", fetched.message, actor=actors.WORKER)
    else:
        return _still_holds(tx, action, fetched.facts)
    return False


def _still_holds(tx: AgentTransaction, action: Action, fresh: Mapping[str, Any]) -> bool:
    tool = tx.policy.tools[action.tool]
    if not fresh.keys() >= set(needed(tool, action)):  # A deny rule came during the fetch, and reads another fact.
        action.fetch_claim, action.fetches, action.wake_at = None, 0, action.expires_at
        tx.save(action)
        tx.send_task_if_due(action)
    elif changes := facts.differences(tool, action.facts, fresh):
        action.fact_report = {"changes": changes}
        states.cancel(tx, action, "fact-changed", _CHANGED, actor=actors.WORKER)
    elif cause := why_a_rule_denies(action, tx.policy, {**action.facts, **fresh}, tx.now):
        action.fact_report = {"fresh": fresh}
        states.cancel(tx, action, cause.code, cause.message, actor=actors.WORKER)
    else:
        return True
    return False


def _pause_before_retry(tx: AgentTransaction, action: Action, fetched: FetchedFacts) -> timedelta | None:
    pauses = settings.FACT_PAUSES
    asked = max((it.retry_after for it in fetched.outcomes.values() if it.retry_after), default=timedelta())
    if fetched.is_final or action.fetches > len(pauses) or asked >= action.expires_at - tx.now:
        return None
    if action.status == Status.CHECKING and asked > _LONGEST_WAIT_UNJUDGED:
        return None
    return max(timedelta(seconds=pauses[action.fetches - 1]), asked)


def _judge(tx: AgentTransaction, action: Action, fetched: FetchedFacts) -> None:
    if fetched.fault:
        _deny(tx, action, fetched.fault, fetched.message)
        return
    proposal = replace(action.proposal, zone=tx.policy.agents[tx.agent.name].zone)
    try:
        proposal = with_facts(tx.policy.tools[action.tool], proposal, fetched.facts)
    except UnusableValue as fault:
        action.fact_report = {"found": fetched.facts}
        _deny(tx, action, str(fault), _unusable(tx.policy.tools[action.tool].spec, fault))
        return
    inputs = lock_and_load_inputs(tx, action.token_id, [proposal])
    decision = judge(tx, proposal, inputs, hold=PROPOSED_AGAIN if action.retry_of_id else None)
    assert decision
    assign_first_decision(tx, action, proposal, decision, judged_at=tx.now)
    action.digest, action.fetches, action.held_by = action.computed_digest(), 0, None
    action.needs_attention = decision.outcome == "deny" and action.retry_of_id is not None
    states.move(
        tx,
        action,
        STATUS_AFTER[decision.outcome],
        actor=actors.WORKER,
        event="action.judged",
        policy=tx.policy_number,
        requirements=decision.requirements,
    )
    if decision.halting_rules and not action.retry_of_id:
        halt_by_rule(tx, action, decision.halting_rules)


def _unusable(tool: ToolSpec, fault: UnusableValue) -> str:
    if paths.is_argument(fault.path):
        return f"Argument {'.'.join(paths.steps(fault.path))} is not valid. {fault.message} Correct it, and try again."
    roles = {tool.money.amount: "amount", tool.money.currency: "currency"} if tool.money else {}
    roles |= {tool.subject.id: "id"} if tool.subject else {}
    return f"What was looked up has no valid {roles.get(fault.path, 'value')} for this action. {_NO_USE}"


def _deny(tx: AgentTransaction, action: Action, fault: str, message: str = _UNAVAILABLE) -> None:
    decision = Decision((Verdict("fact-unavailable", DENY, "A fact could not be had.", message, error=fault),))
    action.trace, action.reasons = decision.trace, decision.reasons
    action.needs_attention = action.retry_of_id is not None
    states.move(tx, action, Status.DENIED, actor=actors.WORKER, event="action.judged")
