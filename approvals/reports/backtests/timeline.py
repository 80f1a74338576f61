"""A backtest's totals, denials and contexts, kept in memory and moved forward in time."""

import heapq
from collections import Counter, defaultdict, deque
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import partial
from itertools import count
from typing import Any

from policies.engine import counters
from policies.engine.compiled import Policy
from policies.engine.counters import CounterKey, SimilarityKey
from policies.engine.inputs import CONTEXT_ACTIONS, CONTEXT_SPAN, DENIAL_WINDOW, Context, DecisionInputs, context_entry
from policies.engine.proposals import Proposal

Row = Any
"""A stored action, or one of its revisions, as a named tuple."""


@dataclass(frozen=True)
class RecordedOutcome:
    """What happened to an action after it was judged. With no `ended_at` it is still open."""

    ended_at: datetime | None = None
    ran_at: datetime | None = None
    """Its last attempt, if that did or may have had its effect."""
    was_unknown: bool = False
    settled_at: datetime | None = None
    succeeded_at: datetime | None = None
    was_answered: bool = False
    has_result: bool = False
    """Whether it really succeeded, even if that was reversed since."""
    reversed_at: datetime | None = None
    approved_at: datetime | None = None
    """When people fully approved it."""
    denied_at: datetime | None = None
    lifted_at: datetime | None = None
    comment: str = ""

    def counts_until(self, key: CounterKey) -> datetime | None:
        """When the action stops counting under this key. This mirrors `counted_at` of a stored action."""
        if self.ended_at is None or self.ran_at is None:
            return self.ended_at
        until = max(self.ended_at, self.ran_at + key.window)
        if self.was_unknown and key.fingerprint:
            if self.settled_at is None:
                return None
            until = max(until, self.settled_at)
        return min(until, self.settled_at) if self.settled_at and not self.succeeded_at else until


class Timeline:
    def __init__(self, policy: Policy) -> None:
        self._policy = policy
        self._keeps_context = any(tool.context_read for tool in policy.tools.values())
        self._scheduled: list[tuple[datetime, int, Callable[[], object]]] = []
        self._order = count()
        self._totals: Counter[CounterKey] = Counter()
        self._denials: dict[Any, list[RecordedOutcome]] = defaultdict(list)
        """By fingerprint, and by subject."""
        self._unknown: Counter[SimilarityKey] = Counter()
        self._labels: dict[Any, dict[str, datetime]] = defaultdict(dict)
        self._actions: dict[Any, deque[tuple[datetime, dict[str, Any]]]] = {}

    def advance(self, now: datetime) -> None:
        while self._scheduled and self._scheduled[0][0] <= now:
            heapq.heappop(self._scheduled)[2]()

    def inputs(self, proposal: Proposal, token_id: int | None, supervised: bool, now: datetime) -> DecisionInputs:
        tool = self._policy.tools[proposal.tool]
        denial = next(filter(None, (self._active_denial(it, DENIAL_WINDOW, now) for it in proposal.fingerprints)), None)
        subject, similarity = tool.spec.subject, counters.similarity_key(tool, proposal)
        about = (proposal.subject_key, counters.spelling_of(tool, proposal))
        return DecisionInputs(
            totals=self._totals,
            context=self._context(self.context_key(proposal.agent, token_id), now) if tool.context_read else Context(),
            supervised=supervised,
            denied_comment=denial.comment if denial else None,
            subject_denied=bool(subject and self._active_denial(about, subject.window, now)),
            unknown_outcomes=self._unknown[similarity] if similarity else 0,
        )

    def _active_denial(self, key: Any, span: timedelta, now: datetime) -> RecordedOutcome | None:
        latest_first = reversed(self._denials.get(key, ()))
        denial = next((outcome for outcome in latest_first if not outcome.lifted_at or outcome.lifted_at > now), None)
        return denial if denial and denial.denied_at and denial.denied_at > now - span else None

    def add(self, proposal: Proposal, token_id: int | None, outcome: RecordedOutcome, *, reviewed: bool) -> None:
        for key in counters.fed_by(self._policy, proposal, reviewed=reviewed):
            self._totals[key] += key.weight(proposal)
            self.at(outcome.counts_until(key), self._release, key, key.weight(proposal))
        if outcome.denied_at:  # Thousands may wait here for one decision, so none keeps its content.
            self.at(outcome.denied_at, self._deny, replace(proposal, arguments={}, facts={}, reason=""), outcome)
        tool = self._policy.tools.get(proposal.tool)
        if outcome.was_unknown and tool and (similarity := counters.similarity_key(tool, proposal)):
            self.at(outcome.ended_at, self._unknown.update, [similarity])
            self.at(outcome.settled_at, self._unknown.subtract, [similarity])
        if self._keeps_context:
            context_key = self.context_key(proposal.agent, token_id)
            if outcome.was_answered:
                self.at(outcome.ended_at, self._label, context_key, proposal.tool, outcome.ended_at)
            if outcome.succeeded_at:
                entry = context_entry(proposal.tool, proposal.arguments)
                self.at(outcome.succeeded_at, self._remember, context_key, entry, outcome.succeeded_at)

    def reread(self, agent: str, token_id: int | None, tool: str, first_at: datetime, last_at: datetime) -> None:
        """Record that the agent read this tool's old results again between these times."""
        self.at(first_at, self._label, self.context_key(agent, token_id), tool, last_at)

    def at(self, moment: datetime | None, change: Callable[..., object], *arguments: Any) -> None:
        if moment:
            later: Callable[[], object] = partial(change, *arguments)
            heapq.heappush(self._scheduled, (moment, next(self._order), later))

    def context_key(self, name: str, token_id: int | None) -> tuple[str, int | None]:
        return name, token_id if name in self._policy.per_token else None

    def _context(self, context_key: Any, now: datetime) -> Context:
        since = now - CONTEXT_SPAN
        return Context(
            sorted(label for label, moment in self._labels.get(context_key, {}).items() if moment > since),
            [action for moment, action in self._actions.get(context_key, ()) if moment > since],
        )

    def _release(self, key: CounterKey, weight: int) -> None:
        self._totals[key] -= weight
        if not self._totals[key]:
            del self._totals[key]

    def _deny(self, proposal: Proposal, outcome: RecordedOutcome) -> None:
        for fingerprint in {*proposal.fingerprints, *proposal.first_fingerprints}:
            self._denials[fingerprint].append(outcome)
        tool = self._policy.tools.get(proposal.tool)
        if tool is None or tool.spec.effect == "write":
            for spelling in {"", proposal.subject}:
                self._denials[proposal.subject_key, spelling].append(outcome)

    def _label(self, context_key: Any, tool: str, moment: datetime) -> None:
        for label in self._policy.labels.get(tool, ()):
            self._labels[context_key][label] = max(moment, self._labels[context_key].get(label, moment))

    def _remember(self, context_key: Any, entry: dict[str, Any], moment: datetime) -> None:
        latest = self._actions.setdefault(context_key, deque(maxlen=CONTEXT_ACTIONS))
        latest.append((moment, entry))
