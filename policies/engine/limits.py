"""The verdicts of limits. `counters.py` says which total each one reads."""

import re
from collections.abc import Iterable, Iterator
from decimal import Decimal

from core.durations import format_duration
from core.money import EXPONENTS, MAX_MINOR, format_money
from core.text import plural
from policies.engine import counters
from policies.engine.compiled import CompiledTool
from policies.engine.counters import ANY_CURRENCY, CounterKey
from policies.engine.document import LimitSpec
from policies.engine.inputs import DecisionInputs
from policies.engine.proposals import MAX_COUNTED_LENGTH, Proposal
from policies.engine.verdicts import Verdict

_DECIMAL = re.compile(r"-?[0-9]{1,30}(\.[0-9]{1,30})?")
_OVER = "This is over a limit."
_NO_USE = "Sending it again will not help."


def limit_verdicts(
    tool: CompiledTool,
    limits: Iterable[LimitSpec],
    proposal: Proposal,
    inputs: DecisionInputs,
    is_denied: bool,
    *,
    verbose: bool,
) -> Iterator[Verdict]:
    """`is_denied` says that something else denies it, so that waiting for a limit would not help."""
    spelling = counters.spelling_of(tool, proposal)
    applying = [
        (limit, key, _maximum(limit, tool, proposal))
        for limit in limits
        if (key := counters.of_limit(limit, proposal, spelling))
    ]
    denying = [(limit, key, most) for limit, key, most in applying if limit.outcome == "deny" and most is not None]
    if any(key.weight(proposal) > most for _, key, most in denying):
        denial = f"This alone is over a limit. {_NO_USE}"
    elif any(not limit.window and inputs.total(key) + key.weight(proposal) > most for limit, key, most in denying):
        denial = "With earlier actions, this is over a limit on the total. Sending it again or in parts will not help."
    else:
        denial = _OVER if is_denied else f"{_OVER} A later try may work."
    for limit, key, most in applying:
        total = inputs.total(key) + key.weight(proposal)
        if (fault := _fault(limit, key, proposal, inputs)) or most is None:
            yield _cannot_be_checked(limit, fault or f"There is no amount at {limit.ceiling_path}.")
            continue
        # Reviewers are always shown how much of such a limit is used.
        is_shown = bool(limit.counted_by or limit.ceiling_path)
        if total <= most and not (verbose or is_shown):
            continue
        allowed, made = describe_limit(limit, _quantity(most, key.currency)), _quantity(total, key.currency)
        explanation = f"Limit {limit.name} allows {allowed}, and this makes {made}."
        figures = {"total": total, "maximum": most, "currency": key.currency} if is_shown else {"total": total}
        if total <= most:
            yield Verdict("limit", None, explanation, name=limit.name, figures=figures)
        else:
            message = denial if limit.outcome == "deny" else ""
            yield Verdict("limit", limit, explanation, message, limit.name, figures=figures)


def _maximum(limit: LimitSpec, tool: CompiledTool, proposal: Proposal) -> int | None:
    """In minor units, or in actions. A ceiling from a fact is rounded down, and is None if it is no number."""
    if not limit.ceiling_path:
        return limit.maximum
    value = proposal.at(limit.ceiling_path)
    text = format(Decimal(repr(value)), "f") if isinstance(value, float) else str(value)
    if not (tool.spec.money and _DECIMAL.fullmatch(text)):
        return None
    places = EXPONENTS[proposal.currency] if tool.spec.money.unit == "major" else 0
    whole, _, fraction = text.partition(".")
    return min(max(int(whole + fraction[:places].ljust(places, "0")), 0), MAX_MINOR)


def _fault(limit: LimitSpec, key: CounterKey, proposal: Proposal, inputs: DecisionInputs) -> str:
    if limit.counted_by and not proposal.counted_value(limit.counted_by):
        return f"There is no whole number, or text of up to {MAX_COUNTED_LENGTH:,} characters, at {limit.per}."
    if limit.ceiling_path and key.value and inputs.total(key._replace(currency=ANY_CURRENCY)) != inputs.total(key):
        return f"An earlier action for this {_unit_of(limit)} is in another currency."
    return ""


def _cannot_be_checked(limit: LimitSpec, fault: str) -> Verdict:
    """As a rule's error does, this counts against the agent."""
    message = f"This lacks something that a limit needs. {_NO_USE}" if limit.outcome == "deny" else ""
    explanation = f"Limit {limit.name} could not be checked, so it counts as exceeded."
    return Verdict("limit", limit, explanation, message, limit.name, error=fault)


def _quantity(number: int, currency: str | None) -> str:
    return format_money(number, currency) if currency else plural(number, "action")


def _unit_of(limit: LimitSpec) -> str:
    return limit.per.removeprefix("args.")


def describe_limit(limit: LimitSpec, most: str = "") -> str:
    """Such as `USD 1,000.00 unreviewed per agent in 24h`. `most` stands for a ceiling that was read from a fact."""
    most = most or limit.ceiling_path or _quantity(limit.maximum, limit.currency)
    scope = "overall" if limit.per == "all" else f"per {_unit_of(limit)}"
    unreviewed = " unreviewed" if limit.counts == "unreviewed" else ""
    return f"{most}{unreviewed} {scope} in {format_duration(limit.window) if limit.window else 'total'}"
