"""What would happen to a proposal if it were made now. It takes no lock, stores nothing and calls nothing."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from types import MappingProxyType
from typing import Any

from agents.queries import agent_named, live_halts
from approvals.lifecycle.admission import Halted
from approvals.lifecycle.context import StoredLists, context_of
from approvals.lifecycle.decision_inputs import load_inputs
from approvals.lifecycle.origin_history import StoredHistory
from approvals.lifecycle.traced_values import TracedValue, values_in_trace
from approvals.lifecycle.transaction import halt_covering
from approvals.models import SentValue
from core.errors import Refusal
from policies.engine.access import NotGranted, validate_proposal
from policies.engine.compiled import CompiledTool, Policy
from policies.engine.decide import decide
from policies.engine.document import RECORD
from policies.engine.facts import storable
from policies.engine.headlines import headline
from policies.engine.inputs import Context, Origin
from policies.engine.origins.tracing import origins_for, records_in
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
    targets: Sequence[TracedValue]


Simulation = SimulatedRefusal | SimulatedDecision


@dataclass
class _TypedHistory(StoredHistory):
    """The stored one, with the request and the results that the admin typed."""

    request: str = ""
    records: list[tuple[str, Origin]] = field(default_factory=list)

    def add_result(self, policy: Policy, tool: CompiledTool, result: Any) -> None:
        found = records_in(policy, tool, result, self)
        self.records += [(value, Origin(RECORD, self.now, tool.name, path)) for value, path in found]

    def requests(self) -> Sequence[tuple[datetime, str]]:
        return [(self.now, self.request)]

    def known(self, values: Collection[str]) -> Iterator[tuple[str, Origin]]:
        yield from super().known(values)
        yield from ((value, origin) for value, origin in self.records if value in values)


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
    request: str = "",
    results: Mapping[str, Any] = MappingProxyType({}),
) -> Simulation:
    """`labels`, and `results` by tool, join the live context. Raises `UnusableValue` if the tool needs more `facts`."""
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
    row, is_new_token = agent_named(agent), agent in policy.per_token
    live = Context(lists=StoredLists(policy.lists))
    live = live if is_new_token else context_of(policy, row, None, ("labels", "actions"), now)
    of_results = (label for name in results for label in policy.labels.get(name, ()))
    context = replace(live, labels=sorted({*live.labels, *labels, *of_results}))
    # What counts in every context is all that a new token's has.
    history = _TypedHistory(row.pk, SentValue.EVERY_CONTEXT if is_new_token else 0, now)
    history.request = request if is_new_token else ""
    for name, result in results.items():
        history.add_result(policy, policy.tools[name], result)
    inputs = load_inputs(policy, row, None, [proposal], now).of(proposal)
    inputs = replace(inputs, context=context, origins=origins_for(policy, proposal, history))
    decision = decide(policy, proposal, inputs, now, verbose=True)
    traced = values_in_trace(compiled.spec, proposal.arguments, decision.trace)
    return SimulatedDecision(proposal, headline(compiled, proposal), decision, context.labels, is_new_token, traced)
