"""What goes into the detectors, and what comes out."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any


class Kind(StrEnum):
    ACTION = auto()
    """Policy judged a proposal, whatever it said."""
    REFUSAL = auto()
    """A proposal, or a request for a token, made no action."""
    REPORT = auto()
    """An event of a run: the agent's own account."""


@dataclass(frozen=True)
class Observation:
    kind: Kind
    at: float
    """In Unix seconds."""
    agent: str
    tool: str = ""
    """Empty if the policy has no such tool."""
    code: str = ""
    """A refusal's code, a report's type, or an action's outcome: allow, review, deny, or unchecked (no facts)."""
    action: str = ""
    is_write: bool = False
    amount: int | None = None
    currency: str = ""
    thresholds: tuple[int, ...] = ()
    """The ceilings of the tool's bands in this currency."""
    subject: str = ""
    """Masked, as are the next two."""
    destinations: tuple[str, ...] = ()
    fingerprint: str = ""
    size: int = 0
    """Of its arguments, in bytes."""
    reason: str = ""
    data: Any = None
    """A report's."""


@dataclass(frozen=True)
class Point:
    label: str
    observed: float
    expected: float


@dataclass(frozen=True)
class Chart:
    measure: str
    points: tuple[Point, ...]
    """Oldest first."""
    unit: str = ""
    """Empty for a count, % for a percentage, or a currency's code for major units."""
    expectation: str = "Expected"


@dataclass(frozen=True)
class Extent:
    """How much a finding rests on. It plays no part in detecting."""

    level: float = 0.0
    """How bad it is. An alert keeps the words and the chart of its worst finding."""
    enough: int = 1
    """How many observations like this would trip the detector with no earlier ones."""
    counts: Kind | None = None
    """Set by a detector that counts these over time. All that the agent did `since` is then part of the incident."""
    since: float = 0.0


@dataclass(frozen=True)
class Finding:
    detector: str
    incident: str
    """The same for every finding of one incident."""
    agents: tuple[str, ...]
    summary: str
    """For people. It holds figures and the names of tools, and nothing that an agent wrote."""
    chart: Chart | None = None
    actions: tuple[str, ...] = ()
    extent: Extent = Extent()


@dataclass(frozen=True)
class Evidence:
    """What a detector makes of one observation, before it is assigned to an incident."""

    summary: str
    chart: Chart
    actions: tuple[str, ...]
    levels: Mapping[str, float] = field(default_factory=dict)
    """What becomes normal if a person calls it a false alarm. The first is the one that tripped the detector."""
    is_repeat: bool = False
    """It adds its actions to an incident, but neither starts nor prolongs one."""
    agents: tuple[str, ...] = ()
    """Where it is about more than the one observed."""
    lapse: float = 0.0
    """If set, an incident that was brief ends after this many seconds without a finding."""
    extent: Extent = Extent()
