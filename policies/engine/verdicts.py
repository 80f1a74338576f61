"""What the engine concludes."""

from dataclasses import dataclass, field
from typing import Any

from policies.engine.document import DEFAULT_REVIEWERS, Outcome, ReviewKeys

NEEDS_REVIEW = "Needs a reviewer's approval."
_STRICTNESS: tuple[Outcome, ...] = ("allow", "review", "deny")
_MESSAGES = {
    "allow": "Allowed by policy.",
    "review": NEEDS_REVIEW,
    "deny": "Denied by policy. Sending it again will not help.",
}


@dataclass(frozen=True)
class Verdict:
    code: str
    outcome: Outcome | None
    """None for a note in the trace that has no say."""
    explanation: str
    """For people. It may name thresholds and totals, so agents never get it."""
    message: str = ""
    """For the agent."""
    name: str = ""
    error: str = ""
    reviewers: str = DEFAULT_REVIEWERS
    approvals: int = 1
    figures: dict[str, Any] = field(default_factory=dict)

    @classmethod
    def of(cls, code: str, source: ReviewKeys, explanation: str, **details: Any) -> "Verdict":
        return cls(code, source.outcome, explanation, reviewers=source.reviewers, approvals=source.approvals, **details)

    def plain(self) -> dict[str, Any]:
        entry: dict[str, Any] = {"code": self.code, "outcome": self.outcome, "explanation": self.explanation}
        entry |= {key: value for key in ("name", "error", "figures") if (value := getattr(self, key))}
        if self.outcome == "review":
            entry |= {"reviewers": self.reviewers, "approvals": self.approvals}
        return entry


@dataclass(frozen=True)
class Decision:
    verdicts: tuple[Verdict, ...]

    @property
    def outcome(self) -> Outcome:
        """The strictest verdict wins, in any order."""
        return max((verdict.outcome for verdict in self.verdicts if verdict.outcome), key=_STRICTNESS.index)

    @property
    def deciding(self) -> list[Verdict]:
        outcome = self.outcome
        return [verdict for verdict in self.verdicts if verdict.outcome == outcome]

    @property
    def requirements(self) -> dict[str, int]:
        """How many distinct people of each group must approve."""
        needed: dict[str, int] = {}
        for verdict in self.deciding:
            if verdict.outcome == "review":
                needed[verdict.reviewers] = max(verdict.approvals, needed.get(verdict.reviewers, 0))
        return dict(sorted(needed.items()))

    @property
    def reasons(self) -> list[dict[str, str]]:
        """What the agent is told."""
        fallback = _MESSAGES[self.outcome]
        distinct = dict.fromkeys((verdict.code, verdict.message or fallback) for verdict in self.deciding)
        return [{"code": code, "message": message} for code, message in distinct]

    @property
    def trace(self) -> list[dict[str, Any]]:
        return [verdict.plain() for verdict in self.verdicts]
