"""What goes into the detectors, and what comes out."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any


class Activity(StrEnum):
    ACTION = auto()
    """Policy judged a proposal, with any outcome."""
    REFUSAL = auto()
    """A proposal or a request for a token was refused, so there is no action."""
    REPORT = auto()
    """An event that the agent reported about its run."""


@dataclass(frozen=True)
class Observation:
    kind: Activity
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
    """The data of a report."""


@dataclass(frozen=True)
class ChartPoint:
    label: str
    observed: float
    expected: float


@dataclass(frozen=True)
class FindingChart:
    measure: str
    points: tuple[ChartPoint, ...]
    """Oldest first."""
    unit: str = ""
    """Empty for a count, % for a percentage, or a currency's code for major units."""
    expectation: str = "Expected"


@dataclass(frozen=True)
class Measurement:
    """The size of a finding. Alerts use it, and detection does not."""

    level: float = 0.0
    """How bad it is. An alert keeps the summary and the chart of its worst finding."""
    trigger_count: int = 1
    """How many observations like this would trigger the detector with no earlier ones."""
    counted_kind: Activity | None = None
    """Set by a detector that counts these over time. All that the agent did `since` is then part of the incident."""
    since: float = 0.0


@dataclass(frozen=True)
class DetectorFinding:
    detector: str
    incident: str
    """The same for every finding of one incident."""
    agents: tuple[str, ...]
    summary: str
    """For people. It holds figures and the names of tools, and nothing that an agent wrote."""
    chart: FindingChart | None = None
    actions: tuple[str, ...] = ()
    measurement: Measurement = Measurement()


@dataclass(frozen=True)
class Detection:
    """What a detector found in one observation, before it is assigned to an incident."""

    summary: str
    chart: FindingChart
    actions: tuple[str, ...]
    levels: Mapping[str, float] = field(default_factory=dict)
    """What becomes normal if a person calls it a false alarm. The first is the one that triggered the detector."""
    is_repeat: bool = False
    """It adds its actions to an incident, but neither starts nor prolongs one."""
    agents: tuple[str, ...] = ()
    """Set if it is about more agents than the one observed."""
    ends_after: float = 0.0
    """If set, an incident that was brief ends after this many seconds without a finding."""
    measurement: Measurement = Measurement()
