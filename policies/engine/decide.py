"""The decision: a policy, a proposal, the decision inputs and the time go in; verdicts come out.

Live proposals, the simulator and backtests all call `decide`.
"""

from collections.abc import Iterator
from datetime import datetime

from core.durations import format_duration
from core.money import format_money
from core.text import plural
from policies.engine import counters
from policies.engine.compiled import CompiledTool, Policy
from policies.engine.document import CAP_WINDOW, TierSpec
from policies.engine.inputs import DecisionInputs
from policies.engine.limits import limit_verdicts
from policies.engine.origins.verdicts import origin_verdicts
from policies.engine.proposals import Proposal
from policies.engine.rules import rule_verdicts
from policies.engine.verdicts import DENY, REVIEW, Decision, Verdict


def decide(
    policy: Policy, proposal: Proposal, inputs: DecisionInputs, now: datetime, *, verbose: bool = False
) -> Decision:
    """With `verbose`, the trace also has a note for each rule and limit that gave no verdict."""
    tool = policy.tools[proposal.tool]
    base = [
        *_tier(tool, proposal, inputs.total(counters.of_tier(tool, proposal))),
        *_built_in(tool, proposal, inputs),
    ]
    from_rules = list(rule_verdicts(tool.rules, tool, proposal, inputs.context, now, verbose=verbose))
    # Review rules and origins are left out of this on purpose: adding one must never lift a limit.
    could_go_unreviewed = any(verdict.outcome == "allow" for verdict in (*base, *from_rules)) and all(
        verdict.outcome == "allow" for verdict in base
    )
    limits = [
        limit
        for limit in tool.limits
        # What is sure to be reviewed is not denied for being unreviewed, but still needs the people that a limit names.
        if limit.counts == "all" or (could_go_unreviewed and not (inputs.hold and limit.outcome == "deny"))
    ]
    is_denied = any(verdict.outcome == "deny" for verdict in (*base, *from_rules))
    verdicts = [*base, *from_rules, *limit_verdicts(tool, limits, proposal, inputs, is_denied, verbose=verbose)]
    if not any(verdict.source for verdict in verdicts):
        verdicts.append(Verdict("default", REVIEW, "No tier or rule covers it, and only an explicit yes runs."))
    verdicts += origin_verdicts(tool.spec, proposal, inputs.origins)
    if all(verdict.outcome in (None, "allow") for verdict in verdicts):
        if inputs.hold:
            verdicts.append(inputs.hold)
        elif base and isinstance(band := base[0].source, TierSpec):
            verdicts += _daily_cap(tool, band, proposal, inputs, verbose=verbose)
    return Decision(tuple(verdicts), inputs.denied_comment or "")


def _tier(tool: CompiledTool, proposal: Proposal, earlier: int) -> Iterator[Verdict]:
    if not tool.spec.tiers or proposal.amount is None:
        return
    currency, subject = proposal.currency, tool.spec.subject
    if currency not in tool.bands:
        yield Verdict("tier", DENY, f"No band covers {currency}.")
        return
    total = proposal.amount + earlier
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
            yield Verdict("tier", tier, f"{judged} in the band {_band(floor, ceiling, currency)}.", figures=figures)
            return
        floor = ceiling
    explanation = f"{judged} above the last band, which ends at {format_money(floor, currency)}."
    message = "Policy does not allow this much. Sending it again or in parts will not help."
    yield Verdict("tier", DENY, explanation, message, figures=figures)


def _band(floor: int, ceiling: int | None, currency: str) -> str:
    above = f"above {format_money(floor, currency)}" if floor else ""
    up_to = f"up to {format_money(ceiling, currency)}" if ceiling else ""
    return " and ".join(filter(None, (above, up_to))) or "that has no ceiling"


def _daily_cap(
    tool: CompiledTool, band: TierSpec, proposal: Proposal, inputs: DecisionInputs, *, verbose: bool
) -> Iterator[Verdict]:
    """For an action that nothing else sends to a person."""
    cap, currency = tool.daily_cap(band), proposal.currency
    total = inputs.total(counters.of_cap(tool, proposal)) + (proposal.amount or 0)
    if cap is None or (total <= cap and not verbose):
        return
    explanation = (
        f"The band's daily cap lets one agent move {format_money(cap, currency)} through this tool in "
        f"{format_duration(CAP_WINDOW)} with no person, and this makes {format_money(total, currency)}."
    )
    yield Verdict("daily-cap", REVIEW if total > cap else None, explanation, figures={"total": total})


def _built_in(tool: CompiledTool, proposal: Proposal, inputs: DecisionInputs) -> Iterator[Verdict]:
    if proposal.zone != tool.connector.zone:
        yield Verdict("zone", REVIEW, f"It crosses from zone {proposal.zone} into zone {tool.connector.zone}.")
    if inputs.denied_comment is not None:
        message = "A reviewer already denied this. Sending it again will not help."
        yield Verdict("denied", DENY, "A person denied an identical action within the last hour.", message)
    if tool.spec.effect != "write":
        return
    if inputs.supervised:
        yield Verdict("supervised", REVIEW, "The agent is supervised, so each of its writes needs a person.")
    if count := max(map(inputs.total, counters.of_repeats(tool, proposal)), default=0):
        explanation = f"It is a repeat of {plural(count, 'identical action')}, open, unknown or recently carried out."
        message = (
            "This is identical to a recent action, so a reviewer must approve it. Cancel it if you meant only one."
        )
        yield Verdict("repeat", REVIEW, explanation, message)
    if count := inputs.unknown_outcomes:
        alike = f"for this {proposal.subject_kind}" if proposal.subject else "of this amount, from this agent,"
        explanation = (
            f"This tool has {plural(count, 'write')} {alike} whose outcome is unknown. "
            "Find out what happened first, or it may be done twice."
        )
        message = (
            "An earlier action like this one may have taken effect, so a reviewer must approve this one. "
            "Cancel it if it is another try at the same thing."
        )
        yield Verdict("unknown-outcome", REVIEW, explanation, message)
    if inputs.subject_denied:
        explanation = f"A person recently denied another write for this {proposal.subject_kind}."
        yield Verdict("recent-denial", REVIEW, explanation)
