"""What a backtest found."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime
from uuid import UUID

MOST_LISTED = 1000


@dataclass(frozen=True)
class Shift:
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
class Counted:
    """One of a report's counts, and those of its actions that the report lists."""

    total: int
    shifts: list[Shift]


@dataclass
class BacktestReport:
    replayed: int = 0
    without_facts: list[UUID] = field(default_factory=list)
    """Actions that cannot be judged, since the policy needs a fact that was not fetched for them."""
    without_content: list[UUID] = field(default_factory=list)
    """Actions that cannot be judged, since they were erased. Their amounts count as they really went."""
    reviews_before: int = 0
    outcomes: Counter[tuple[str, str]] = field(default_factory=Counter)
    """How many go from each outcome to each. An unchanged outcome is here if its reviewers or its delay change."""
    overruled_count: int = 0
    overruled: list[Shift] = field(default_factory=list)
    """What a person denied and the policy would allow. Like `changes`, it lists only the first `MOST_LISTED`."""
    changes: list[Shift] = field(default_factory=list)

    @property
    def lacking_facts(self) -> int:
        return len(self.without_facts)

    @property
    def erased(self) -> int:
        return len(self.without_content)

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
    def counts(self) -> dict[str, Counted]:
        listed = self.overruled + self.changes
        return {
            "overruled": Counted(self.overruled_count, self.overruled),
            "saved": Counted(self.reviews_saved, [it for it in listed if it.before == "review" != it.after]),
            "added": Counted(self.reviews_added, [it for it in listed if it.before != "review" == it.after]),
            "changed": Counted(self.changed, listed),
        }

    def note(self, shift: Shift) -> None:
        self.outcomes[shift.before, shift.after] += 1
        overrules = shift.denied_by_person and shift.after == "allow"
        self.overruled_count += overrules
        listed = self.overruled if overrules else self.changes
        if len(listed) < MOST_LISTED:
            listed.append(shift)
