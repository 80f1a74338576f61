"""Reads from the database what the engine must know about the past. It is exact while `locks_for` are held."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from typing import Any

from django.db.models import Sum

from agents.models import Agent, Mode
from approvals import statements
from approvals.context import context_of
from approvals.models import Action
from policies.engine import accounts
from policies.engine.accounts import Account
from policies.engine.circumstances import (
    DENIAL_STANDS,
    Circumstances,
)
from policies.engine.compiled import Policy
from policies.engine.proposals import Proposal


class Total(Sum):
    def as_sqlite(self, compiler: Any, connection: Any, **context: Any) -> Any:
        """SUM fails on overflow there. TOTAL does not, and is exact up to 2^53, which is above any threshold."""
        return self.as_sql(compiler, connection, function="TOTAL", **context)


def locks_for(policy: Policy, proposals: Sequence[Proposal]) -> dict[str, Any]:
    """Arguments for `core.locks.lock`. The agent's lock, which is already held, covers limits per agent."""
    subjects, limits = set(), set()
    for proposal in proposals:
        tool = policy.tools[proposal.tool]
        if proposal.subject:
            subjects.add(f"{proposal.subject_kind}\n{proposal.subject}")
        if accounts.of_repeats(tool, proposal):
            subjects.add(proposal.fingerprint)
        shared = (limit for limit in tool.limits if limit.per in ("zone", "all"))
        limits |= {f"{limit.name}\n{proposal.zone * (limit.per == 'zone')}" for limit in shared}
    return {"subjects": subjects, "limits": limits}


def as_proposed(policy: Policy, action: Action) -> Circumstances:
    """For judging an open action again: the totals and context that `policy` reads, as they were when it was judged.

    Only earlier actions that still count are in its totals. Repeats, denials and unknown outcomes are left out.
    """
    assert action.judged_at
    tool, then = policy.tools[action.tool], action.judged_at
    totals = {}
    for account in accounts.read_by(tool, action.proposal):
        if not account.fingerprint:
            subjects = [account.subject] if account.subject else []
            found = statements.totals(account, subjects, agent_id=action.agent_id, now=then, in_the_past=True)
            totals[account] = found.get(account.subject, 0)
    context = context_of(policy, action.agent, action.token_id, tool.context_read, then, in_the_past=True)
    return Circumstances(totals=totals, context=context, supervised=action.supervised)


class Past:
    """The past of some proposals of one agent, read in a few statements however many they are."""

    def __init__(
        self,
        policy: Policy,
        agent: Agent,
        token_id: int | None,
        proposals: Sequence[Proposal],
        now: datetime,
        replacing: Action | None = None,
    ) -> None:
        """An edit is judged with the context of the action that it is `replacing`, and totals that leave that out."""
        self._policy, self._agent, self._now = policy, agent, now
        self._without = replacing.pk if replacing else None
        tools = [policy.tools[proposal.tool] for proposal in proposals]
        self._totals = self._sum(
            {it for tool, proposal in zip(tools, proposals, strict=True) for it in accounts.read_by(tool, proposal)}
        )
        parts, then = {part for tool in tools for part in tool.context_read}, replacing and replacing.judged_at
        self._context = context_of(policy, agent, token_id, parts, then or now, in_the_past=bool(then))
        self._denied_comments, self._subjects_denied = self._denials(proposals) if proposals else ({}, set())

    def of(self, proposal: Proposal) -> Circumstances:
        subject = self._policy.tools[proposal.tool].spec.subject
        return Circumstances(
            totals=self._totals,
            context=self._context,
            supervised=self._agent.mode == Mode.SUPERVISED,
            denied_comment=self._denied_comments.get(proposal.fingerprint),
            subject_denied=bool(subject and (subject.kind, subject.window, proposal.subject) in self._subjects_denied),
        )

    def add(self, proposal: Proposal, *, reviewed: bool) -> None:
        """Take in an action that was accepted and is not yet stored."""
        for account in accounts.fed_by(self._policy, proposal, reviewed=reviewed):
            self._totals[account] += account.weight(proposal)

    def _sum(self, wanted: set[Account]) -> Counter[Account]:
        """One statement for all the accounts that differ only in their subject or fingerprint."""
        alike: dict[tuple[Account, str], dict[str, Account]] = defaultdict(dict)
        for account in wanted:
            column = "fingerprint" if account.fingerprint else "subject" if account.subject else ""
            shape = account._replace(subject="", fingerprint="")
            alike[shape, column][account.fingerprint or account.subject] = account
        totals: Counter[Account] = Counter()
        found: Mapping[str, int]
        for (shape, column), by_key in alike.items():
            keys = list(by_key) if column else []
            if column == "fingerprint":
                found = statements.repeats(keys, since=self._now - shape.window, without=self._without)
            else:
                found = statements.totals(shape, keys, agent_id=self._agent.pk, now=self._now, without=self._without)
            totals.update({by_key[key]: total for key, total in found.items()})
        return totals

    def _denials(self, proposals: Sequence[Proposal]) -> tuple[dict[str, str], set[tuple[str, timedelta, str]]]:
        subjects = defaultdict(set)
        for proposal in proposals:
            if subject := self._policy.tools[proposal.tool].spec.subject:
                subjects[subject.kind, subject.window].add(proposal.subject)
        fingerprints = list({proposal.fingerprint for proposal in proposals})
        return statements.denials(fingerprints, self._now - DENIAL_STANDS, subjects, self._now)
