"""Which running totals a proposal is judged by, and which it adds to.

Live decisions sum each counter in the database and backtests keep it in memory. Both get the counter keys here.
"""

from datetime import timedelta
from typing import NamedTuple

from policies.engine.compiled import CompiledTool, Policy
from policies.engine.document import CAP_WINDOW, LimitSpec
from policies.engine.proposals import Proposal

ANY_CURRENCY = "*"
"""Adds amounts whatever their currency, only to show whether a total has more than one."""


class CounterKey(NamedTuple):
    """Selects actions that are open, and those that did or may have run within the window. Empty fields match all."""

    window: timedelta
    currency: str = ""
    """With one it sums amounts, and without it counts actions."""
    tools: tuple[str, ...] = ()
    agent: str = ""
    zone: str = ""
    subject: str = ""
    """A `subject_key`."""
    spelling: str = ""
    """The subject's id, where it must match exactly."""
    fingerprint: str = ""
    """With one it also keeps an action for as long as its outcome is unknown."""
    only_unreviewed: bool = False
    value: str = ""
    """A `Proposal.counted_value`."""

    def weight(self, proposal: Proposal) -> int:
        return (proposal.amount or 0) if self.currency else 1


class SimilarityKey(NamedTuple):
    """What makes two writes of one tool possibly the same: the subject or, with none, the agent and the money."""

    tool: str
    subject: str = ""
    spelling: str = ""
    agent: str = ""
    amount: int | None = None
    currency: str = ""


def spelling_of(tool: CompiledTool, proposal: Proposal) -> str:
    return proposal.subject if tool.matches_exactly else ""


def of_tier(tool: CompiledTool, proposal: Proposal) -> CounterKey | None:
    if not (tool.spec.subject and tool.spec.tiers):
        return None
    window, spelling = tool.spec.subject.window, spelling_of(tool, proposal)
    return CounterKey(window, proposal.currency, subject=proposal.subject_key, spelling=spelling)


def of_cap(tool: CompiledTool, proposal: Proposal) -> CounterKey | None:
    if proposal.currency not in tool.capped_currencies:
        return None
    return CounterKey(CAP_WINDOW, proposal.currency, (tool.name,), agent=proposal.agent, only_unreviewed=True)


def of_repeats(tool: CompiledTool, proposal: Proposal) -> list[CounterKey]:
    """One for each fingerprint. An action that was stored under another policy may share only the plain one."""
    if tool.spec.effect == "write" and tool.spec.repeat_window:
        return [CounterKey(tool.spec.repeat_window, fingerprint=it) for it in proposal.fingerprints]
    return []


def of_limit(limit: LimitSpec, proposal: Proposal, spelling: str = "") -> CounterKey | None:
    """None where the limit does not concern this proposal: it is in another currency, or has no subject."""
    if (limit.currency and limit.currency != proposal.currency) or (limit.per == "subject" and not proposal.subject):
        return None
    key = CounterKey(
        limit.span,
        proposal.currency if limit.max_amount else "",
        tuple(limit.tools or ()),
        only_unreviewed=limit.counts == "unreviewed",
    )
    if limit.counted_by:
        # Those that lack the value share a total, which no verdict reads.
        return key._replace(value=proposal.counted_value(limit.counted_by) or limit.per)
    return key._replace(
        agent=proposal.agent if limit.per == "agent" else "",
        zone=proposal.zone if limit.per == "zone" else "",
        subject=proposal.subject_key if limit.per == "subject" else "",
        spelling=spelling if limit.per == "subject" else "",
    )


def similarity_key(tool: CompiledTool, proposal: Proposal) -> SimilarityKey | None:
    """None for a read, and for a write with neither a subject nor money."""
    if tool.spec.effect != "write":
        return None
    if proposal.subject:
        return SimilarityKey(tool.name, proposal.subject_key, spelling_of(tool, proposal))
    if proposal.amount is None:
        return None
    return SimilarityKey(tool.name, agent=proposal.agent, amount=proposal.amount, currency=proposal.currency)


def read_by(tool: CompiledTool, proposal: Proposal) -> set[CounterKey]:
    keys = [of_tier(tool, proposal), of_cap(tool, proposal), *of_repeats(tool, proposal)]
    for limit in tool.limits:
        keys.append(key := of_limit(limit, proposal, spelling_of(tool, proposal)))
        if key and key.value and limit.ceiling_path:
            keys.append(key._replace(currency=ANY_CURRENCY))
    return set(filter(None, keys))


def fed_by(policy: Policy, proposal: Proposal, *, reviewed: bool) -> set[CounterKey]:
    """The counters that it adds to. Other tools may count its subject differently, so these are more than `read_by`."""
    windows = policy.subject_windows.get(proposal.subject_kind.lower(), ()) if proposal.currency else ()
    keys = {
        CounterKey(window, proposal.currency, subject=proposal.subject_key) for window in windows if proposal.subject
    }
    if tool := policy.tools.get(proposal.tool):
        keys |= read_by(tool, proposal)
        for repeats in of_repeats(tool, proposal)[:1]:
            keys |= {repeats._replace(fingerprint=it) for it in proposal.first_fingerprints}
    else:  # The actions of a tool that is gone still count in a limit on all tools.
        on_all = (it for it in policy.document.limits if it.tools is None and not it.paths)
        keys.update(filter(None, (of_limit(limit, proposal) for limit in on_all)))
    if policy.any_matches_exactly:
        keys |= {it._replace(spelling=text) for it in keys if it.subject for text in ("", proposal.subject)}
    return {key for key in keys if not (reviewed and key.only_unreviewed)}
