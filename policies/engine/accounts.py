"""Which running totals a proposal is judged by, and which it adds to.

Live traffic sums an account in the database and a backtest keeps it in memory, so both ask here what to sum.
"""

from datetime import timedelta
from typing import NamedTuple

from policies.engine.compiled import CompiledTool, Policy
from policies.engine.document import LimitSpec
from policies.engine.proposals import Proposal


class Account(NamedTuple):
    """Takes in actions that are open, and those that did or may have run within the window. Empty fields match all."""

    window: timedelta
    currency: str = ""
    """With one it sums amounts, and without it counts actions."""
    tools: tuple[str, ...] = ()
    agent: str = ""
    zone: str = ""
    subject_kind: str = ""
    subject: str = ""
    fingerprint: str = ""
    """With one it also keeps an action for as long as its outcome is unknown."""
    only_unreviewed: bool = False

    def weight(self, proposal: Proposal) -> int:
        return (proposal.amount or 0) if self.currency else 1


def _of_subject(proposal: Proposal, window: timedelta) -> Account:
    return Account(window, proposal.currency, subject_kind=proposal.subject_kind, subject=proposal.subject)


def of_tier(tool: CompiledTool, proposal: Proposal) -> Account | None:
    return _of_subject(proposal, tool.spec.subject.window) if tool.spec.subject and tool.spec.tiers else None


def of_repeats(tool: CompiledTool, proposal: Proposal) -> Account | None:
    if tool.spec.effect == "write" and tool.spec.repeat_window:
        return Account(tool.spec.repeat_window, fingerprint=proposal.fingerprint)
    return None


def of_limit(limit: LimitSpec, proposal: Proposal) -> Account | None:
    """None where the limit does not concern this proposal: it is in another currency, or has no subject."""
    if (limit.currency and limit.currency != proposal.currency) or (limit.per == "subject" and not proposal.subject):
        return None
    return Account(
        limit.window,
        limit.currency or "",
        tuple(limit.tools or ()),
        agent=proposal.agent if limit.per == "agent" else "",
        zone=proposal.zone if limit.per == "zone" else "",
        subject_kind=proposal.subject_kind if limit.per == "subject" else "",
        subject=proposal.subject if limit.per == "subject" else "",
        only_unreviewed=limit.counts == "unreviewed",
    )


def read_by(tool: CompiledTool, proposal: Proposal) -> set[Account]:
    found = {of_tier(tool, proposal), of_repeats(tool, proposal), *(of_limit(it, proposal) for it in tool.limits)}
    return {account for account in found if account}


def fed_by(policy: Policy, proposal: Proposal, *, reviewed: bool) -> set[Account]:
    """Other tools may read the subject's total over other windows, so this is more than it was judged by."""
    windows = policy.subject_windows.get(proposal.subject_kind, ()) if proposal.currency else ()
    accounts = {_of_subject(proposal, window) for window in windows}
    if tool := policy.tools.get(proposal.tool):
        accounts |= read_by(tool, proposal)
        if proposal.first_fingerprint and (repeats := of_repeats(tool, proposal)):
            accounts.add(repeats._replace(fingerprint=proposal.first_fingerprint))
    else:  # The actions of a tool that is gone still count in a limit on all tools.
        accounts.update(filter(None, (of_limit(it, proposal) for it in policy.document.limits if it.tools is None)))
    return {account for account in accounts if not (reviewed and account.only_unreviewed)}
