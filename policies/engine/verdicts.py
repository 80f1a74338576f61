"""What the engine concludes."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property
from typing import Any, NamedTuple, NotRequired, TypedDict

from core.durations import format_duration
from policies.engine.document import DEFAULT_REVIEWERS, ReviewSpec, VerdictOutcome

STRICTNESS: tuple[VerdictOutcome, ...] = ("allow", "review", "deny")
REVIEW = ReviewSpec(outcome="review")
DENY = ReviewSpec(outcome="deny")
_MESSAGES = {
    "allow": "Allowed by policy.",
    "review": "Needs a reviewer's approval.",
    "deny": "Denied by policy. Sending it again will not help.",
}


class RequiredReview(TypedDict):
    """What one review verdict asks for. Actions and audit events store it as JSON."""

    group: str
    approvals: int
    step_up: NotRequired[bool]
    escalate_to: NotRequired[str | None]
    after: NotRequired[str]


class Verdict(NamedTuple):
    code: str
    source: ReviewSpec | None
    """What gives its outcome and says who reviews. None for a note that only appears in the trace."""
    explanation: str
    """For people. It may name thresholds, totals and facts, so agents never get it."""
    message: str = ""
    """For the agent."""
    name: str = ""
    error: str = ""
    figures: Mapping[str, Any] | None = None
    halts: bool = False

    @property
    def outcome(self) -> VerdictOutcome | None:
        return self.source.outcome if self.source else None

    @property
    def requirement(self) -> RequiredReview:
        assert self.source
        needs: RequiredReview = {"group": self.source.reviewers, "approvals": self.source.approvals}
        if self.source.step_up:
            needs["step_up"] = True
        if self.source.escalate_after:
            needs |= {"escalate_to": self.source.escalate_to, "after": format_duration(self.source.escalate_after)}
        return needs

    def plain(self) -> dict[str, Any]:
        entry: dict[str, Any] = {"code": self.code, "outcome": self.outcome, "explanation": self.explanation}
        entry |= {key: value for key in ("name", "error", "figures", "halts") if (value := getattr(self, key))}
        return {**entry, **self.requirement} if self.outcome == "review" else entry


PROPOSED_AGAIN = Verdict("proposed-again", REVIEW, "A person proposed it again, and that is always reviewed.")


@dataclass(frozen=True)
class Decision:
    verdicts: tuple[Verdict, ...]
    comment: str = ""
    """The reviewer's comment, if this repeats a proposal that they recently denied."""

    @cached_property
    def outcome(self) -> VerdictOutcome:
        """The strictest verdict wins, in any order."""
        return max({verdict.source.outcome for verdict in self.verdicts if verdict.source}, key=STRICTNESS.index)

    @property
    def deciding(self) -> list[Verdict]:
        return [verdict for verdict in self.verdicts if verdict.outcome == self.outcome]

    @property
    def requirements(self) -> list[RequiredReview]:
        """Every review verdict's. Any approver satisfies a built-in verdict, so one counts only where it is alone."""
        if self.outcome != "review":
            return []
        naming = [verdict for verdict in self.deciding if verdict.source is not REVIEW]
        return _distinct(verdict.requirement for verdict in naming or self.deciding)

    @property
    def delay(self) -> timedelta:
        return max(verdict.source.delay for verdict in self.verdicts if verdict.source)

    @property
    def halting_rules(self) -> list[str]:
        return [verdict.name for verdict in self.verdicts if verdict.halts]

    @property
    def reasons(self) -> list[dict[str, str]]:
        """The reasons that the agent gets."""
        fallback = _MESSAGES[self.outcome]
        distinct = dict.fromkeys((verdict.code, verdict.message or fallback) for verdict in self.deciding)
        return [{"code": code, "message": message} for code, message in distinct]

    @property
    def trace(self) -> list[dict[str, Any]]:
        return [verdict.plain() for verdict in self.verdicts]


def _distinct(requirements: Iterable[RequiredReview]) -> list[RequiredReview]:
    """In order, less those that another already implies."""
    by_items = {tuple(needs.items()): needs for needs in requirements}
    asked = [by_items[items] for items in sorted(by_items)]
    return [needs for needs in asked if not any(other is not needs and _implies(other, needs) for other in asked)]


def people_needed(requirements: Iterable[RequiredReview]) -> dict[str, int]:
    """For each group, the largest number asked of it. No person counts for two groups, so these add up."""
    largest: dict[str, int] = {}
    for needs in requirements:
        largest[needs["group"]] = max(needs["approvals"], largest.get(needs["group"], 0))
    return largest


def stricter_of(old: list[RequiredReview], new: list[RequiredReview]) -> list[RequiredReview]:
    """What both ask for. The default group gives way to as many people of named groups, or moving an amount to a
    lower band would ask for more people.
    """

    def without_redundant_default(own: list[RequiredReview], other: list[RequiredReview]) -> list[RequiredReview]:
        theirs = people_needed(other)
        if DEFAULT_REVIEWERS in theirs or sum(theirs.values()) < sum(people_needed(own).values()):
            return own
        return [needs for needs in own if needs["group"] != DEFAULT_REVIEWERS or needs.get("step_up")]

    added = [needs for needs in without_redundant_default(new, old) if not any(_implies(had, needs) for had in old)]
    return _distinct([*without_redundant_default(old, new), *added]) if added else old


def _implies(one: RequiredReview, other: RequiredReview) -> bool:
    same_people = "after" not in one or all(one.get(key) == other.get(key) for key in ("escalate_to", "after"))
    as_strict = one["approvals"] >= other["approvals"] and one.get("step_up", False) >= other.get("step_up", False)
    return one["group"] == other["group"] and as_strict and same_people
