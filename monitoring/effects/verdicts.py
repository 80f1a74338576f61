"""Whether the policy really asks no more of an action than the requirements that were recorded for it."""

from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from approvals.models import Action, CountedValue
from audit.statements import LoggedEvent
from core import money
from core.durations import parse_duration
from core.text import plural
from monitoring.effects import matching
from monitoring.effects.records import ActionHistory, FailedCheck
from monitoring.effects.totals import SubjectMatch, TotalKey, Totals
from policies.engine import paths
from policies.engine.compiled import CompiledTool, Policy
from policies.engine.document import CAP_WINDOW, LimitSpec, MoneySpec, ReviewSpec, TierSpec, is_path
from policies.engine.spellings import subject_key

_REVIEW = ReviewSpec(outcome="review")


def check(history: ActionHistory, totals: Totals) -> Iterator[FailedCheck]:
    action, policy = history.action, history.admin.policy_at(history.judgement)
    if (history.agent, action.tool) not in policy.grants:
        yield FailedCheck("grant", "The agent had no grant for the tool when it was judged.")
        return
    tool = policy.tools[action.tool]
    if tool.spec.money and not action.erased_at and _money(tool.spec.money, action) != (action.amount, action.currency):
        yield FailedCheck("amount", "It was judged on an amount that is not the one in its content.")
    if action.subject and action.subject_key != subject_key(action.subject_kind, action.subject):
        yield FailedCheck("record", "It is counted under another subject than its own.")
    yield from _tier(history, tool, totals)
    yield from _rules(history, tool)
    yield from _built_in(history, policy, tool)
    for limit in tool.limits:
        yield from _limit(history, tool, limit, totals)
    for claim in history.claims:
        yield from _at_claim(history, claim, tool)


def _is_of_first_semantics(history: ActionHistory) -> bool:
    return bool(history.judgement.data.get("semantics", 1) == 1)


def _match(history: ActionHistory, tool: CompiledTool) -> SubjectMatch:
    if _is_of_first_semantics(history):
        return "exact with kind"
    return "exact" if tool.matches_exactly else "loose"


def _shortfall(history: ActionHistory, asked: ReviewSpec) -> str:
    """The rest of a sentence, if what was recorded does not give what was asked."""
    if asked.outcome == "deny":
        return "denies it"
    if asked.outcome == "review" and not any(_gives(recorded, asked) for recorded in history.requirements):
        return f"asks for {plural(asked.approvals, 'approval')} from {asked.reviewers}, on terms that it was not given"
    return "asks for a longer delay than it was given" if history.action.delay < asked.delay else ""


def _gives(recorded: dict[str, Any], asked: ReviewSpec) -> bool:
    escalation = (recorded["escalate_to"], parse_duration(recorded["after"])) if "after" in recorded else None
    return bool(
        recorded["group"] == asked.reviewers
        and recorded["approvals"] >= asked.approvals
        and (recorded.get("step_up") or not asked.step_up)
        and escalation in (None, (asked.escalate_to, asked.escalate_after))
    )


def _money(spec: MoneySpec, action: Action) -> tuple[int, str] | None:
    def at(path: str) -> Any:
        return paths.follow(action.arguments if paths.is_argument(path) else action.facts, paths.steps(path))

    currency, value = str(at(spec.currency)).upper() if is_path(spec.currency) else spec.currency, at(spec.amount)
    try:
        text = value if isinstance(value, str) else format(Decimal(repr(value)), "f")
        return money.parse_amount(text, currency, minor=spec.unit == "minor"), currency
    except (ArithmeticError, ValueError, KeyError):
        return None


def _tier(history: ActionHistory, tool: CompiledTool, totals: Totals) -> Iterator[FailedCheck]:
    action, subject = history.action, tool.spec.subject
    if not tool.spec.tiers or action.amount is None:
        return
    total = action.amount
    if subject and action.subject:
        total = totals.lower_bound(history, TotalKey(subject.window, action.currency, match=_match(history, tool)))
    # The true total may have been higher. The trace is trusted for that. Without one, any higher band is accepted.
    traced = max((it.get("figures", {}).get("total", 0) for it in action.trace if it["code"] == "tier"), default=0)
    is_exact, total = not subject or traced >= total, max(total, traced) if subject else total
    bands = [tier for ceiling, tier in tool.bands.get(action.currency, []) if ceiling is None or total <= ceiling]
    figure = money.format_money(total, action.currency)
    if not bands:
        yield FailedCheck("tier", f"Its total was at least {figure}, which no band covers.")
    elif not (met := [band for band in (bands[:1] if is_exact else bands) if not _shortfall(history, band)]):
        yield FailedCheck("tier", f"Its total was at least {figure}, and that band {_shortfall(history, bands[0])}.")
    elif not history.requirements and not _is_of_first_semantics(history):
        yield from _daily_cap(history, tool, met, totals)


def _daily_cap(
    history: ActionHistory, tool: CompiledTool, bands: list[TierSpec], totals: Totals
) -> Iterator[FailedCheck]:
    """`bands` are those that may have allowed it."""
    caps = [cap for band in bands if (cap := tool.daily_cap(band))]
    if len(caps) < len(bands):
        return
    action = history.action
    key = TotalKey(CAP_WINDOW, action.currency, (tool.name,), agent_id=action.agent_id, only_unreviewed=True)
    if (total := totals.lower_bound(history, key, matters_above=max(caps))) > max(caps):
        figure = money.format_money(total, action.currency)
        yield FailedCheck("tier", f"The total was at least {figure}, over its band's daily cap, with no review.")


def _rules(history: ActionHistory, tool: CompiledTool) -> Iterator[FailedCheck]:
    may_be_allowed = bool(tool.spec.tiers) and history.action.amount is not None
    for rule in (it.spec for it in tool.rules):
        matches = matching.matches(history, rule, history.judgement, tool.spec)
        may_be_allowed |= rule.outcome == "allow" and matches is not False
        if matches and (shortfall := _shortfall(history, rule)):
            yield FailedCheck("rule", f"Rule {rule.name} matches, and {shortfall}.")
    if not history.requirements and not may_be_allowed:
        yield FailedCheck("rule", "No tier or rule allows it, and no person was asked.")


def _built_in(history: ActionHistory, policy: Policy, tool: CompiledTool) -> Iterator[FailedCheck]:
    action, is_edited = history.action, len(history.judgements) > 1
    # Any approver satisfies a built-in verdict. Under the first semantics only the default group did.
    shortfall = _shortfall(history, _REVIEW) if _is_of_first_semantics(history) or not history.requirements else ""
    if policy.agents[history.agent].zone != tool.connector.zone and shortfall:
        yield FailedCheck("zone", f"It crosses a zone, which {shortfall}.")
    is_supervised = action.supervised and action.effect == "write"
    if not history.requirements and (is_supervised or is_edited or action.retry_of_id):
        yield FailedCheck("approvals", "It was supervised, edited or proposed again, and no person was asked.")


def _limit(history: ActionHistory, tool: CompiledTool, limit: LimitSpec, totals: Totals) -> Iterator[FailedCheck]:
    action, only_unreviewed = history.action, limit.counts == "unreviewed"
    if (
        limit.currency not in (None, action.currency)
        or (limit.per == "subject" and not action.subject)
        or (only_unreviewed and history.requirements)
        or not (shortfall := _shortfall(history, limit))
    ):
        return
    if action.erased_at and (limit.counted_by or limit.ceiling_path):
        return
    most = _ceiling(limit, tool, action) if limit.ceiling_path else limit.maximum
    value = CountedValue.key_of(action.proposal.counted_value(limit.counted_by)) if limit.counted_by else 0
    if most is None or (limit.counted_by and not value):
        yield FailedCheck("limit", f"It lacks a value that limit {limit.name} reads, and that limit {shortfall}.")
        return
    if value and not totals.is_counted_under(action, value):
        yield FailedCheck("record", f"Limit {limit.name} counts it under another value than its own.")
    key = TotalKey(
        limit.span,
        action.currency if limit.max_amount else "",
        tuple(limit.tools or ()),
        agent_id=action.agent_id if limit.per == "agent" else 0,
        zone=action.zone if limit.per == "zone" else "",
        match=_match(history, tool) if limit.per == "subject" and not value else None,
        only_unreviewed=only_unreviewed,
        value=value,
    )
    if (total := totals.lower_bound(history, key, matters_above=most)) > most:
        figure = money.format_money(total, key.currency) if key.currency else plural(total, "action")
        yield FailedCheck("limit", f"The total was at least {figure}, over limit {limit.name}, which {shortfall}.")


def _ceiling(limit: LimitSpec, tool: CompiledTool, action: Action) -> int | None:
    is_major = tool.spec.money and tool.spec.money.unit == "major"
    try:
        ceiling = Decimal(str(action.proposal.at(limit.ceiling_path)))
        return int(ceiling.scaleb(money.EXPONENTS[action.currency] if is_major else 0))
    except (ArithmeticError, ValueError):
        return None


def _at_claim(history: ActionHistory, claim: LoggedEvent, as_judged: CompiledTool) -> Iterator[FailedCheck]:
    policy = history.admin.policy_at(claim)
    if not matching.is_granted(history, claim, policy):
        yield FailedCheck("grant", "No grant covered it when it was claimed.")
        return
    tool = policy.tools[history.action.tool]
    if tool.definition != as_judged.definition:
        yield FailedCheck("digest", "It was claimed under another definition of the tool than the one that was judged.")
    for rule in (it.spec for it in tool.rules):
        if rule.outcome == "deny" and matching.matches(history, rule, claim, tool.spec):
            yield FailedCheck("rule", f"Rule {rule.name} denied it when it was claimed.")
