"""What the engine concludes."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property
from typing import Any, NamedTuple

from core.durations import format_duration
from policies.engine.document import Outcome, ReviewKeys

STRICTNESS: tuple[Outcome, ...] = ("allow", "review", "deny")
REVIEW = ReviewKeys(outcome="review")
DENY = ReviewKeys(outcome="deny")
_MESSAGES = {
    "allow": "Allowed by policy.",
    "review": "Needs a reviewer's approval.",
    "deny": "Denied by policy. Sending it again will not help.",
}


class Verdict(NamedTuple):
    code: str
    source: ReviewKeys | None
    """What gives its outcome and says who reviews. None for a note in the trace that has no say."""
    explanation: str
    """For people. It may name thresholds, totals and facts, so agents never get it."""
    message: str = ""
    """For the agent."""
    name: str = ""
    error: str = ""
    figures: Mapping[str, Any] | None = None
    halts: bool = False

    @property
    def outcome(self) -> Outcome | None:
        return self.source.outcome if self.source else None

    @property
    def requirement(self) -> dict[str, Any]:
        assert self.source
        needs: dict[str, Any] = {"group": self.source.reviewers, "approvals": self.source.approvals}
        if self.source.step_up:
            needs["step_up"] = True
        if self.source.escalate_after:
            needs |= {"escalate_to": self.source.escalate_to, "after": format_duration(self.source.escalate_after)}
        return needs

    def plain(self) -> dict[str, Any]:
        entry: dict[str, Any] = {"code": self.code, "outcome": self.outcome, "explanation": self.explanation}
        entry |= {key: value for key in ("name", "error", "figures", "halts") if (value := getattr(self, key))}
        return entry | (self.requirement if self.outcome == "review" else {})


PROPOSED_AGAIN = Verdict("proposed-again", REVIEW, "A person proposed it again, and that is always reviewed.")


@dataclass(frozen=True)
class Decision:
    verdicts: tuple[Verdict, ...]
    comment: str = ""
    """That of the person whose earlier denial stands."""

    @cached_property
    def outcome(self) -> Outcome:
        """The strictest verdict wins, in any order."""
        return max({verdict.source.outcome for verdict in self.verdicts if verdict.source}, key=STRICTNESS.index)

    @property
    def deciding(self) -> list[Verdict]:
        return [verdict for verdict in self.verdicts if verdict.outcome == self.outcome]

    @property
    def requirements(self) -> list[dict[str, Any]]:
        """Every review verdict's, less those that another already implies."""
        if self.outcome != "review":
            return []
        distinct = {tuple(verdict.requirement.items()) for verdict in self.deciding}
        asked = [dict(items) for items in sorted(distinct)]
        return [needs for needs in asked if not any(other is not needs and _implies(other, needs) for other in asked)]

    @property
    def delay(self) -> timedelta:
        return max(verdict.source.delay for verdict in self.verdicts if verdict.source)

    @property
    def halting_rules(self) -> list[str]:
        return [verdict.name for verdict in self.verdicts if verdict.halts]

    @property
    def reasons(self) -> list[dict[str, str]]:
        """What the agent is told."""
        fallback = _MESSAGES[self.outcome]
        distinct = dict.fromkeys((verdict.code, verdict.message or fallback) for verdict in self.deciding)
        return [{"code": code, "message": message} for code, message in distinct]

    @property
    def trace(self) -> list[dict[str, Any]]:
        return [verdict.plain() for verdict in self.verdicts]


def _implies(one: dict[str, Any], other: dict[str, Any]) -> bool:
    same_people = "after" not in one or all(one[key] == other.get(key) for key in ("escalate_to", "after"))
    as_strict = one["approvals"] >= other["approvals"] and one.get("step_up", False) >= other.get("step_up", False)
    return bool(one["group"] == other["group"] and as_strict and same_people)
