"""What the engine is told apart from the proposal itself."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any

from policies.engine.accounts import Account

CONTEXT_SPAN = timedelta(hours=24)
CONTEXT_ACTIONS = 50
DENIAL_STANDS = timedelta(hours=1)


@dataclass(frozen=True)
class Context:
    labels: Sequence[str] = ()
    actions: Sequence[Mapping[str, Any]] = ()
    """The latest that succeeded, oldest first, each with its `tool` and `args`."""


@dataclass(frozen=True)
class Circumstances:
    totals: Mapping[Account, int] = field(default_factory=dict)
    """Without the proposal."""
    context: Context = Context()
    supervised: bool = False
    denied_comment: str | None = None
    """Set, if only to nothing, when a person denied an identical proposal and that denial still stands."""
    subject_denied: bool = False
    """Whether a person denied a write on the subject within its window."""

    def total(self, account: Account | None) -> int:
        return self.totals.get(account, 0) if account else 0
