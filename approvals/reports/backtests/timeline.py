"""The past as it would have been: totals, denials and contexts, kept in memory and moved forward in time."""

import heapq
from collections import Counter, defaultdict, deque
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from itertools import count
from typing import Any

from policies.engine import counters
from policies.engine.compiled import Policy
from policies.engine.counters import CounterKey, SimilarityKey
from policies.engine.inputs import CONTEXT_ACTIONS, CONTEXT_SPAN, DENIAL_WINDOW, Context, DecisionInputs, remembered
from policies.engine.proposals import Proposal


@dataclass(frozen=True)
class Fate:
    """What became of an action after it was judged. With no `ended_at` it is still open."""

    ended_at: datetime | None = None
    ran_at: datetime | None = None
    """Its last attempt, if that did or may have had its effect."""
    was_unknown: bool = False
    settled_at: datetime | None = None
    succeeded_at: datetime | None = None
    was_answered: bool = False
    denied_at: datetime | None = None
    lifted_at: datetime | None = None
    comment: str = ""

    def leaves(self, account: CounterKey) -> datetime | None:
        """When it stops counting in an account. This mirrors what `counted_at` does to a stored action."""
        if self.ended_at is None or self.ran_at is None:
            return self.ended_at
        lapses = max(self.ended_at, self.ran_at + account.window)
        if self.was_unknown and account.fingerprint:
            if self.settled_at is None:
                return None
            lapses = max(lapses, self.settled_at)
        return min(lapses, self.settled_at) if self.settled_at and not self.succeeded_at else lapses


class Timeline:
    def __init__(self, policy: Policy) -> None:
        self._policy = policy
        self._keeps_context = any(tool.context_read for tool in policy.tools.values())
        self._coming: list[tuple[datetime, int, Callable[[], None]]] = []
        self._order = count()
        self._totals: Counter[CounterKey] = Counter()
        self._denials: dict[Any, list[Fate]] = defaultdict(list)
        """By fingerprint, and by subject."""
        self._unknown: Counter[SimilarityKey] = Counter()
        self._labels: dict[Any, dict[str, datetime]] = defaultdict(dict)
        self._actions: dict[Any, deque[tuple[datetime, dict[str, Any]]]] = {}

    def advance(self, now: datetime) -> None:
        while self._coming and self._coming[0][0] <= now:
            heapq.heappop(self._coming)[2]()

    def inputs(self, proposal: Proposal, token_id: int | None, supervised: bool, now: datetime) -> DecisionInputs:
        tool = self._policy.tools[proposal.tool]
        denial = next(filter(None, (self._standing(it, DENIAL_WINDOW, now) for it in proposal.fingerprints)), None)
        subject, likeness = tool.spec.subject, counters.similarity_key(tool, proposal)
        about = (proposal.subject_key, counters.spelling_of(tool, proposal))
        return DecisionInputs(
            totals=self._totals,
            context=self._context(self._whose(proposal.agent, token_id), now) if tool.context_read else Context(),
            supervised=supervised,
            denied_comment=denial.comment if denial else None,
            subject_denied=bool(subject and self._standing(about, subject.window, now)),
            unknown_outcomes=self._unknown[likeness] if likeness else 0,
        )

    def _standing(self, key: Any, span: timedelta, now: datetime) -> Fate | None:
        latest_first = reversed(self._denials.get(key, ()))
        denial = next((fate for fate in latest_first if not fate.lifted_at or fate.lifted_at > now), None)
        return denial if denial and denial.denied_at and denial.denied_at > now - span else None

    def add(self, proposal: Proposal, token_id: int | None, fate: Fate, *, reviewed: bool) -> None:
        for account in counters.fed_by(self._policy, proposal, reviewed=reviewed):
            self._totals[account] += account.weight(proposal)
            self.at(fate.leaves(account), self._release, account, account.weight(proposal))
        self.at(fate.denied_at, self._deny, proposal, fate)
        tool = self._policy.tools.get(proposal.tool)
        if fate.was_unknown and tool and (likeness := counters.similarity_key(tool, proposal)):
            self.at(fate.ended_at, self._unknown.update, [likeness])
            self.at(fate.settled_at, self._unknown.subtract, [likeness])
        if self._keeps_context:
            whose = self._whose(proposal.agent, token_id)
            self.at(fate.ended_at if fate.was_answered else None, self._label, whose, proposal.tool, fate.ended_at)
            self.at(fate.succeeded_at, self._remember, whose, proposal, fate.succeeded_at)

    def reread(self, agent: str, token_id: int | None, tool: str, first_at: datetime, last_at: datetime) -> None:
        """The agent kept reading this tool's old results between these times."""
        self.at(first_at, self._label, self._whose(agent, token_id), tool, last_at)

    def at(self, moment: datetime | None, change: Callable[..., None], *arguments: Any) -> None:
        if moment:
            later: Callable[[], None] = partial(change, *arguments)
            heapq.heappush(self._coming, (moment, next(self._order), later))

    def _whose(self, name: str, token_id: int | None) -> tuple[str, int | None]:
        agent = self._policy.agents.get(name)
        return name, token_id if agent and agent.context == "token" else None

    def _context(self, whose: Any, now: datetime) -> Context:
        since = now - CONTEXT_SPAN
        return Context(
            sorted(label for label, moment in self._labels.get(whose, {}).items() if moment > since),
            [action for moment, action in self._actions.get(whose, ()) if moment > since],
        )

    def _release(self, account: CounterKey, weight: int) -> None:
        self._totals[account] -= weight
        if not self._totals[account]:
            del self._totals[account]

    def _deny(self, proposal: Proposal, fate: Fate) -> None:
        for fingerprint in {*proposal.fingerprints, *proposal.first_fingerprints}:
            self._denials[fingerprint].append(fate)
        tool = self._policy.tools.get(proposal.tool)
        if tool is None or tool.spec.effect == "write":
            for spelling in {"", proposal.subject}:
                self._denials[proposal.subject_key, spelling].append(fate)

    def _label(self, whose: Any, tool: str, moment: datetime) -> None:
        for label in self._policy.labels.get(tool, ()):
            self._labels[whose][label] = max(moment, self._labels[whose].get(label, moment))

    def _remember(self, whose: Any, proposal: Proposal, moment: datetime) -> None:
        latest = self._actions.setdefault(whose, deque(maxlen=CONTEXT_ACTIONS))
        latest.append((moment, remembered(proposal.tool, proposal.arguments)))
