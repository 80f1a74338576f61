"""All the detectors over a whole fleet, with what they remember."""

from collections.abc import Mapping
from typing import Any

from monitoring.detectors.base import Finding, Observation
from policies.engine.monitors import MonitorSpec


class Watch:
    def __init__(self, memories: Mapping[str, Any]) -> None:
        """`memories` is all that `changed` has ever given, each name with its latest value."""

    def observe(self, observation: Observation, monitors: Mapping[str, MonitorSpec]) -> list[Finding]:
        """Each agent's observations come in order; different agents' may be a moment out of order."""
        return []

    def loosened(self, agent: str, at: float) -> None:
        """A person lifted its halt or its supervision. Its incidents end, and only new evidence starts another."""

    def false_alarm(self, incident: str, at: float) -> None:
        """A person found this behaviour to be fine. The incident ends, and the baselines may learn from it."""

    def changed(self) -> dict[str, Any]:
        """The memories that changed since the last call, as JSON."""
        return {}

    def readiness(self, agent: str, monitors: Mapping[str, MonitorSpec]) -> dict[str, str]:
        """For each detector that knows too little of this agent to judge it, a sentence on what it lacks."""
        return {}


def memory_names(agent: str) -> list[str]:
    """The memories that `readiness` reads."""
    return []
