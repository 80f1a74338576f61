"""What a backtest found."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime
from uuid import UUID

MOST_LISTED = 1000


@dataclass(frozen=True)
class OutcomeChange:
    """An action that would be treated differently. Outcomes are allow, review, deny and, for `after`, refused."""

    id: UUID
    judged_at: datetime
    agent: str
    tool: str
    headline: list[str]
    before: str
    after: str
    why: str
    denied_by_person: bool
    comment: str


@dataclass(frozen=True)
class ChangeGroup:
    """One of a report's counts, with the actions that the report lists for it."""

    total: int
    shifts: list[OutcomeChange]


@dataclass
class BacktestReport:
    replayed: int = 0
    without_facts: list[UUID] = field(default_factory=list)
    """Actions that cannot be judged, since the policy needs a fact that was not fetched for them."""
    without_content: list[UUID] = field(default_factory=list)
    """Actions that cannot be judged, since they were erased. Their amounts count with their real outcomes."""
    without_sources: list[UUID] = field(default_factory=list)
    """Actions that would change, perhaps only because a request, result, approval or list entry was erased."""
    reviews_before: int = 0
    outcomes: Counter[tuple[str, str]] = field(default_factory=Counter)
    """The number of actions for each (before, after). The two are equal if only the reviewers or the delay change."""
    overruled_count: int = 0
    overruled: list[OutcomeChange] = field(default_factory=list)
    """Actions that a person denied and the policy would allow. Like `changes`, only the first `MOST_LISTED`."""
    changes: list[OutcomeChange] = field(default_factory=list)

    @property
    def lacking_facts(self) -> int:
        return len(self.without_facts)

    @property
    def erased(self) -> int:
        return len(self.without_content)

    @property
    def lacking_sources(self) -> int:
        return len(self.without_sources)

    @property
    def changed(self) -> int:
        return self.outcomes.total()

    @property
    def reviews_saved(self) -> int:
        return sum(count for (before, after), count in self.outcomes.items() if before == "review" != after)

    @property
    def reviews_added(self) -> int:
        return sum(count for (before, after), count in self.outcomes.items() if before != "review" == after)

    @property
    def counts(self) -> dict[str, ChangeGroup]:
        listed = self.overruled + self.changes
        return {
            "overruled": ChangeGroup(self.overruled_count, self.overruled),
            "saved": ChangeGroup(self.reviews_saved, [it for it in listed if it.before == "review" != it.after]),
            "added": ChangeGroup(self.reviews_added, [it for it in listed if it.before != "review" == it.after]),
            "changed": ChangeGroup(self.changed, listed),
        }

    def note(self, change: OutcomeChange) -> None:
        self.outcomes[change.before, change.after] += 1
        overrules = change.denied_by_person and change.after == "allow"
        self.overruled_count += overrules
        listed = self.overruled if overrules else self.changes
        if len(listed) < MOST_LISTED:
            listed.append(change)
