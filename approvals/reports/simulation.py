"""What would happen to a proposal if it were made now. It takes no lock, stores nothing and calls nothing."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from agents.queries import agent_named, live_halts
from approvals.lifecycle.admission import Halted
from approvals.lifecycle.context import context_of
from approvals.lifecycle.decision_inputs import load_inputs
from approvals.lifecycle.transaction import halt_covering
from core.errors import Refusal
from policies.engine.access import NotGranted, validate_proposal
from policies.engine.compiled import Policy
from policies.engine.decide import decide
from policies.engine.facts import storable
from policies.engine.headlines import headline
from policies.engine.inputs import Context
from policies.engine.proposals import InvalidArguments, Proposal, ToolNeedsCorrection, with_facts
from policies.engine.verdicts import Decision


@dataclass(frozen=True)
class SimulatedRefusal:
    refusal: Refusal
    causes: list[str]
    """Explanations for the admin."""


@dataclass(frozen=True)
class SimulatedDecision:
    proposal: Proposal
    headline: list[str]
    decision: Decision
    labels: Sequence[str]
    is_new_token: bool
    """True if the agent's context is per token. The proposal is then judged as the first of a new token."""


Simulation = SimulatedRefusal | SimulatedDecision


def simulate(
    policy: Policy,
    *,
    agent: str,
    tool: str,
    arguments: Mapping[str, Any],
    reason: str,
    facts: Mapping[str, Any],
    labels: Sequence[str],
    now: datetime,
) -> Simulation:
    """`labels` are added to the live context. Raises `UnusableValue` if the tool needs more of `facts`."""
    if halt := halt_covering(live_halts(), policy, agent=agent, tool=tool):
        return SimulatedRefusal(Halted(), [f"There is a halt on {halt}: {halt.reason}"])
    try:
        proposal = validate_proposal(policy, agent=agent, tool=tool, arguments=arguments, reason=reason, now=now)
    except NotGranted as refusal:
        return SimulatedRefusal(refusal, [refusal.cause])
    except ToolNeedsCorrection as refusal:
        return SimulatedRefusal(refusal, [refusal.message])
    except InvalidArguments as refusal:
        return SimulatedRefusal(refusal, [f"{path}: {detail}" for path, detail in refusal.errors])
    compiled = policy.tools[tool]
    if compiled.spec.facts:
        known = {name: storable(facts[name]) for name in facts.keys() & compiled.spec.facts}
        proposal = with_facts(compiled, proposal, known)
    row, is_new_token = agent_named(agent), policy.agents[agent].context == "token"
    live = Context() if is_new_token else context_of(policy, row, None, ("labels", "actions"), now)
    context = replace(live, labels=sorted({*live.labels, *labels}))
    inputs = replace(load_inputs(policy, row, None, [proposal], now).of(proposal), context=context)
    decision = decide(policy, proposal, inputs, now, verbose=True)
    return SimulatedDecision(proposal, headline(compiled, proposal), decision, context.labels, is_new_token)
