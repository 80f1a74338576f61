"""Reading the totals, denials, context and origins that the engine needs. They are exact while `lock_totals` holds."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from uuid import UUID

from agents.models import Agent, Mode
from approvals.lifecycle import counted_values, totals
from approvals.lifecycle.context import context_of
from approvals.lifecycle.origin_history import StoredHistory, history_of
from approvals.models import Action
from core.locks import lock
from policies.engine import counters
from policies.engine.compiled import Policy
from policies.engine.counters import CounterKey, SimilarityKey
from policies.engine.document import FOREVER
from policies.engine.inputs import DENIAL_WINDOW, Context, DecisionInputs, Origins
from policies.engine.origins.tracing import origins_for
from policies.engine.proposals import Proposal
from policies.engine.verdicts import Decision


def lock_totals(policy: Policy, proposals: Sequence[Proposal]) -> None:
    """Lock the totals that agents share. The agent's own lock, which is already held, covers the rest."""
    subjects, limits = set(), set()
    for proposal in proposals:
        tool = policy.tools[proposal.tool]
        if proposal.subject:
            subjects.add(proposal.subject_key)
        if counters.of_repeats(tool, proposal):
            subjects.add(proposal.fingerprints[0])  # Proposals that share any fingerprint share this one.
        subjects.update(filter(None, map(proposal.counted_value, tool.counted_by)))
        for limit in tool.limits:
            if limit.per == "zone":
                limits.add(f"{limit.name}\n{proposal.zone}")
            elif limit.per == "all":
                limits.add(f"{limit.name}\n")
    lock(subjects=subjects, limits=limits)


@dataclass
class StoredInputs:
    """What the database holds for some proposals of one agent."""

    policy: Policy
    supervised: bool
    context: Context
    history: StoredHistory
    totals: Counter[CounterKey]
    denial_comments: dict[str, str] = field(default_factory=dict)
    """By the fingerprint of what a person denied."""
    denied_subjects: set[tuple[timedelta, str, str]] = field(default_factory=set)
    unknown_outcomes: Counter[SimilarityKey] = field(default_factory=Counter)

    def of(self, proposal: Proposal) -> DecisionInputs:
        tool = self.policy.tools[proposal.tool]
        subject, similar = tool.spec.subject, counters.similarity_key(tool, proposal)
        spelling = counters.spelling_of(tool, proposal)
        comments = (self.denial_comments[it] for it in proposal.fingerprints if it in self.denial_comments)
        return DecisionInputs(
            totals=self.totals,
            context=self.context,
            origins=origins_for(self.policy, proposal, self.history),
            supervised=self.supervised,
            denied_comment=next(comments, None),
            subject_denied=bool(subject and (subject.window, proposal.subject_key, spelling) in self.denied_subjects),
            unknown_outcomes=self.unknown_outcomes[similar] if similar else 0,
        )

    def count_in(self, proposal: Proposal, decision: Decision | None) -> None:
        """Add a new action of a batch to the totals, for the proposals that follow it."""
        if decision and decision.outcome != "deny":
            for key in counters.fed_by(self.policy, proposal, reviewed=bool(decision.requirements)):
                self.totals[key] += key.weight(proposal)


def load_inputs(
    policy: Policy,
    agent: Agent,
    token_id: int | None,
    proposals: Sequence[Proposal],
    now: datetime,
    *,
    replacing: Action | None = None,
) -> StoredInputs:
    """In a few statements, however many the proposals.

    An edit is judged with the context of the action that it is `replacing`, and with totals that leave that out.
    """
    tools = [policy.tools[proposal.tool] for proposal in proposals]
    keys = {key for tool, proposal in zip(tools, proposals, strict=True) for key in counters.read_by(tool, proposal)}
    parts, judged_at = {part for tool in tools for part in tool.context_read}, replacing and replacing.judged_at
    inputs = StoredInputs(
        policy,
        supervised=agent.mode == Mode.SUPERVISED,
        context=context_of(policy, agent, token_id, parts, judged_at or now, in_the_past=bool(judged_at)),
        history=history_of(policy, agent, token_id, judged_at or now, in_the_past=bool(judged_at)),
        totals=_load_totals(keys, agent.pk, now, without=replacing.pk if replacing else None),
    )
    if proposals:
        inputs.denial_comments, inputs.denied_subjects = _load_denials(policy, proposals, now)
    if similar := set(filter(None, map(counters.similarity_key, tools, proposals))):
        inputs.unknown_outcomes = totals.unknown_outcomes(similar, agent.pk)
    return inputs


def _load_totals(keys: set[CounterKey], agent_id: int, now: datetime, without: UUID | None) -> Counter[CounterKey]:
    repeats = {key for key in keys if key.fingerprint}
    found = totals.running_totals(keys - repeats, agent_id=agent_id, now=now, without=without)
    by_window: dict[timedelta, list[str]] = defaultdict(list)
    for key in repeats:
        by_window[key.window].append(key.fingerprint)
    for window, fingerprints in by_window.items():
        counts = totals.repeats(fingerprints, since=now - window, without=without)
        found.update({CounterKey(window, fingerprint=it): count for it, count in counts.items()})
    return found


def _load_denials(
    policy: Policy, proposals: Sequence[Proposal], now: datetime
) -> tuple[dict[str, str], set[tuple[timedelta, str, str]]]:
    subjects = defaultdict(set)
    for proposal in proposals:
        if subject := policy.tools[proposal.tool].spec.subject:
            subjects[subject.window].add(proposal.subject_key)
    fingerprints = list({it for proposal in proposals for it in proposal.fingerprints})
    comments, denied = totals.denials(fingerprints, now - DENIAL_WINDOW, subjects, now)
    return comments, denied | {(window, key, "") for window, key, _ in denied}


def inputs_as_judged(policy: Policy, action: Action) -> DecisionInputs:
    """For judging an open action again: the totals and context that `policy` reads, as they were when it was judged.

    Only earlier actions that still count are in its totals, which after an edit are those of the edit.
    A limit with no window also counts later ones that have been sent.
    Repeats, denials and unknown outcomes are left out.
    """
    assert action.judged_at
    tool, then = policy.tools[action.tool], action.judged_at
    keys = {key for key in counters.read_by(tool, action.proposal) if not key.fingerprint}
    if action.reviewed:  # The daily cap could ask no more of it, and is the slowest total to read.
        of_limits = {counters.of_limit(limit, action.proposal) for limit in tool.limits}
        keys -= {counters.of_cap(tool, action.proposal)} - of_limits
    edit = action.earlier_revisions.last() if action.revision > 1 else None
    summed_at, without = (edit.replaced_at, action.pk) if edit else (then, None)
    found = totals.running_totals(keys, agent_id=action.agent_id, now=summed_at, without=without, in_the_past=True)
    found.update({key: counted_values.overtaking(key, action.pk, summed_at) for key in keys if key.window == FOREVER})
    context = context_of(policy, action.agent, action.token_id, tool.context_read, then, in_the_past=True)
    return DecisionInputs(found, context, origins_as_judged(policy, action), supervised=action.supervised)


def origins_as_judged(policy: Policy, action: Action) -> Origins:
    assert action.judged_at
    history = history_of(policy, action.agent, action.token_id, action.judged_at, in_the_past=True)
    return origins_for(policy, action.proposal, history)
