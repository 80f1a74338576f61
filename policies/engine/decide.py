"""The decision: a policy, a proposal, its circumstances and the time go in; verdicts come out."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime

from core.durations import format_duration
from core.money import format_money
from policies.engine.compiled import CompiledRule, CompiledTool, Policy
from policies.engine.conditions import Bindings, Unevaluable
from policies.engine.proposals import Proposal
from policies.engine.verdicts import Decision, Verdict


@dataclass(frozen=True)
class Circumstances:
    """What is known apart from the proposal itself."""

    subject_total: int = 0
    """What already counts for the subject in the proposal's currency, without the proposal."""
    supervised: bool = False


def decide(policy: Policy, proposal: Proposal, circumstances: Circumstances, now: datetime) -> Decision:
    tool = policy.tools[proposal.tool]
    verdicts = [
        *_tier(tool, proposal, circumstances.subject_total),
        *_rules(tool.rules, tool, proposal, now),
        *_built_in(tool, circumstances),
    ]
    if not any(verdict.outcome for verdict in verdicts):
        verdicts.append(Verdict("default", "review", "No tier or rule covers it, and only an explicit yes runs."))
    return Decision(tuple(verdicts))


def denying_rules(policy: Policy, proposal: Proposal, now: datetime) -> list[Verdict]:
    """The part of a decision that is made again just before execution."""
    tool = policy.tools[proposal.tool]
    return list(_rules([rule for rule in tool.rules if rule.spec.outcome == "deny"], tool, proposal, now))


def _tier(tool: CompiledTool, proposal: Proposal, earlier: int) -> Iterator[Verdict]:
    if not tool.spec.tiers or proposal.amount is None:
        return
    currency, subject = proposal.currency, tool.spec.subject
    if currency not in tool.bands:
        message = "Policy does not allow this currency. Sending it again will not help."
        yield Verdict("tier", "deny", f"No band covers {currency}.", message)
        return
    total = proposal.amount + (earlier if subject else 0)
    figures = {"total": total, "currency": currency}
    judged = f"The amount, {format_money(total, currency)}, is"
    if subject and earlier:
        judged = (
            f"With {format_money(earlier, currency)} already open or paid in the last "
            f"{format_duration(subject.window)}, this {subject.kind}'s total is {format_money(total, currency)},"
        )
    floor = 0
    for ceiling, tier in tool.bands[currency]:
        if ceiling is None or total <= ceiling:
            yield Verdict.of("tier", tier, f"{judged} in the band {_band(floor, ceiling, currency)}.", figures=figures)
            return
        floor = ceiling
    explanation = f"{judged} above the last band, which ends at {format_money(floor, currency)}."
    message = "Policy does not allow this much. Sending it again or in parts will not help."
    yield Verdict("tier", "deny", explanation, message, figures=figures)


def _band(floor: int, ceiling: int | None, currency: str) -> str:
    above = f"above {format_money(floor, currency)}" if floor else ""
    up_to = f"up to {format_money(ceiling, currency)}" if ceiling else ""
    return " and ".join(filter(None, (above, up_to))) or "that has no ceiling"


def _rules(rules: Iterable[CompiledRule], tool: CompiledTool, proposal: Proposal, now: datetime) -> Iterator[Verdict]:
    bindings = None
    for rule in rules:
        spec = rule.spec
        if spec.agents is not None and proposal.agent not in spec.agents:
            continue
        try:
            if rule.condition:
                bindings = bindings or _bindings(tool, proposal, now)
                if not rule.condition.holds(bindings):
                    continue
        except Unevaluable as error:
            # An error counts against the agent, so that it gains nothing by causing one.
            failed = f"Rule {spec.name} could not be evaluated, so it"
            if spec.outcome == "allow":
                yield Verdict("rule", None, f"{failed} allows nothing.", name=spec.name, error=str(error))
            else:
                yield Verdict.of(
                    "rule",
                    spec,
                    f"{failed} counts as matching.",
                    name=spec.name,
                    message=spec.message,
                    error=str(error),
                )
            continue
        explanation = f"Rule {spec.name} matches" + (f": {spec.message}" if spec.message else ".")
        yield Verdict.of("rule", spec, explanation, name=spec.name, message=spec.message)


def _bindings(tool: CompiledTool, proposal: Proposal, now: datetime) -> Bindings:
    values = {
        "args": proposal.arguments,
        "currency": proposal.currency,
        "subject": proposal.subject,
        "reason": proposal.reason,
        "now": now,
        "tool.name": tool.name,
        "tool.effect": tool.spec.effect,
        "agent.name": proposal.agent,
    }
    # Left unbound without money: as zero it would pass for a small amount.
    return Bindings(values if proposal.amount is None else values | {"amount": proposal.amount})


def _built_in(tool: CompiledTool, circumstances: Circumstances) -> Iterator[Verdict]:
    if circumstances.supervised and tool.spec.effect == "write":
        yield Verdict("supervised", "review", "The agent is supervised, so each of its writes needs a person.")
