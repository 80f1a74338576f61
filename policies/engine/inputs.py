"""Decision inputs: what the engine needs besides the policy and the proposal."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any

from policies.engine.conditions.lists import Lists
from policies.engine.counters import CounterKey
from policies.engine.verdicts import Verdict

CONTEXT_SPAN = timedelta(hours=24)
CONTEXT_ACTIONS = 50
DENIAL_WINDOW = timedelta(hours=1)
_MAX_SIZE = 20_000
_SIZE_PER_VALUE = 100


def context_entry(tool: str, arguments: Mapping[str, Any] | None) -> dict[str, Any]:
    """An entry of `context.actions`. Arguments that are too large, or were erased, are left out whole, and reading them
    is an error against the agent.
    """
    return {"tool": tool} if arguments is None or are_large(arguments) else {"tool": tool, "args": arguments}


def are_large(arguments: Mapping[str, Any]) -> bool:
    """Every decision reads a whole context under a lock, so an agent must not be able to make it large.

    Actions store the answer, so a higher bound would not apply to those that are already judged.
    """
    size_left, unseen = _MAX_SIZE, list[Any]([arguments])
    while unseen and size_left >= 0:
        value = unseen.pop()
        size_left -= _SIZE_PER_VALUE + (len(value) if isinstance(value, str) else 0)
        if isinstance(value, dict):
            size_left -= sum(map(len, value))
        unseen += value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return size_left < 0


@dataclass(frozen=True)
class Context:
    labels: Sequence[str] = ()
    actions: Sequence[Mapping[str, Any]] = ()
    """The latest that succeeded, oldest first, each with its `tool` and `args`."""
    lists: Lists = field(default_factory=Lists)


@dataclass(frozen=True)
class Origin:
    """One place that a value came from."""

    name: str
    """As a policy writes it, such as `record` or `list:staff`."""
    at: datetime
    tool: str = ""
    path: str = ""
    """For a record, the tool's trusted path. For an approval, its target."""
    action: str = ""
    """The id of the action whose result or approval it is."""
    fact: str = ""
    """For a record that is one of the action's own facts, its name."""

    def plain(self) -> dict[str, str]:
        return {key: value for key, value in vars(self).items() if value and key != "at"}


Origins = Mapping[str, Sequence[Origin]]
"""By value."""


@dataclass(frozen=True)
class DecisionInputs:
    totals: Mapping[CounterKey, int] = field(default_factory=dict)
    """These do not include the proposal itself."""
    context: Context = Context()
    origins: Origins = field(default_factory=dict)
    supervised: bool = False
    denied_comment: str | None = None
    """The comment, which may be empty, of a recent denial of an identical proposal. None if there was no denial."""
    subject_denied: bool = False
    """Whether a person denied a write on the subject within its window."""
    unknown_outcomes: int = 0
    """How many writes with the same `SimilarityKey` have an unknown outcome."""
    hold: Verdict | None = None
    """A review verdict for what must never be approved alone. It is given only if nothing else asks for a person."""

    def total(self, key: CounterKey | None) -> int:
        return self.totals.get(key, 0) if key else 0
