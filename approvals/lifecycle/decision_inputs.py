"""Reads from the database what the engine must know about the past. It is exact while `locks_for` are held."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any

from django.db.models import Sum

from agents.models import Agent, Mode
from approvals.lifecycle import statements
from approvals.lifecycle.context import context_of
from approvals.models import Action
from policies.engine import counters
from policies.engine.compiled import Policy
from policies.engine.counters import CounterKey, SimilarityKey
from policies.engine.inputs import DENIAL_WINDOW, DecisionInputs
from policies.engine.proposals import Proposal


class SafeSum(Sum):
    def as_sqlite(self, compiler: Any, connection: Any, **context: Any) -> Any:
        """SUM fails on overflow there. TOTAL does not, and is exact up to 2^53, which is above any threshold."""
        return self.as_sql(compiler, connection, function="TOTAL", **context)


def locks_for(policy: Policy, proposals: Sequence[Proposal]) -> dict[str, Any]:
    """Arguments for `core.locks.lock`. The agent's lock, which is already held, covers what is per agent."""
    subjects, limits = set(), set()
    for proposal in proposals:
        tool = policy.tools[proposal.tool]
        if proposal.subject:
            subjects.add(proposal.subject_key)
        if counters.of_repeats(tool, proposal):
            subjects.add(proposal.fingerprints[0])  # Whatever shares the other shares this.
        shared = (limit for limit in tool.limits if limit.per in ("zone", "all"))
        limits |= {f"{limit.name}\n{proposal.zone * (limit.per == 'zone')}" for limit in shared}
    return {"subjects": subjects, "limits": limits}


def as_proposed(policy: Policy, action: Action) -> DecisionInputs:
    """For judging an open action again: the totals and context that `policy` reads, as they were when it was judged.

    Only earlier actions that still count are in its totals, which after an edit are those of the edit.
    Repeats, denials and unknown outcomes are left out.
    """
    assert action.judged_at
    tool, then = policy.tools[action.tool], action.judged_at
    wanted = {account for account in counters.read_by(tool, action.proposal) if not account.fingerprint}
    if action.reviewed:  # The daily cap could ask no more of it, and is the dearest total to read.
        wanted -= {counters.of_cap(tool, action.proposal)} - {
            counters.of_limit(it, action.proposal) for it in tool.limits
        }
    edit = action.earlier_revisions.last() if action.revision > 1 else None
    summed_at, without = (edit.replaced_at, action.pk) if edit else (then, None)
    totals = statements.totals(wanted, agent_id=action.agent_id, now=summed_at, without=without, in_the_past=True)
    context = context_of(policy, action.agent, action.token_id, tool.context_read, then, in_the_past=True)
    return DecisionInputs(totals=totals, context=context, supervised=action.supervised)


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
        wanted = {
            it for tool, proposal in zip(tools, proposals, strict=True) for it in counters.read_by(tool, proposal)
        }
        self._totals = self._sum(wanted)
        parts, then = {part for tool in tools for part in tool.context_read}, replacing and replacing.judged_at
        self._context = context_of(policy, agent, token_id, parts, then or now, in_the_past=bool(then))
        self._denied_comments, self._subjects_denied = self._denials(proposals) if proposals else ({}, set())
        self._unknown: Counter[SimilarityKey] = Counter()
        if alike := set(filter(None, map(counters.similarity_key, tools, proposals))):
            self._unknown = statements.unknown_outcomes(alike, agent.pk)

    def of(self, proposal: Proposal) -> DecisionInputs:
        tool = self._policy.tools[proposal.tool]
        subject, likeness = tool.spec.subject, counters.similarity_key(tool, proposal)
        about = (proposal.subject_key, counters.spelling_of(tool, proposal))
        comments = (self._denied_comments[it] for it in proposal.fingerprints if it in self._denied_comments)
        return DecisionInputs(
            totals=self._totals,
            context=self._context,
            supervised=self._agent.mode == Mode.SUPERVISED,
            denied_comment=next(comments, None),
            subject_denied=bool(subject and (subject.window, *about) in self._subjects_denied),
            unknown_outcomes=self._unknown[likeness] if likeness else 0,
        )

    def add(self, proposal: Proposal, *, reviewed: bool) -> None:
        """Take in an action that was accepted and is not yet stored."""
        for account in counters.fed_by(self._policy, proposal, reviewed=reviewed):
            self._totals[account] += account.weight(proposal)

    def _sum(self, wanted: set[CounterKey]) -> Counter[CounterKey]:
        repeats = {account for account in wanted if account.fingerprint}
        totals = statements.totals(wanted - repeats, agent_id=self._agent.pk, now=self._now, without=self._without)
        by_window: dict[timedelta, list[str]] = defaultdict(list)
        for account in repeats:
            by_window[account.window].append(account.fingerprint)
        for window, fingerprints in by_window.items():
            found = statements.repeats(fingerprints, since=self._now - window, without=self._without)
            totals.update({CounterKey(window, fingerprint=it): count for it, count in found.items()})
        return totals

    def _denials(self, proposals: Sequence[Proposal]) -> tuple[dict[str, str], set[tuple[timedelta, str, str]]]:
        subjects = defaultdict(set)
        for proposal in proposals:
            if subject := self._policy.tools[proposal.tool].spec.subject:
                subjects[subject.window].add(proposal.subject_key)
        fingerprints = list({it for proposal in proposals for it in proposal.fingerprints})
        comments, denied = statements.denials(fingerprints, self._now - DENIAL_WINDOW, subjects, self._now)
        return comments, denied | {(window, key, "") for window, key, _ in denied}
