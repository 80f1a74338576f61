"""All the detectors over a whole fleet, with what they remember."""

import hashlib
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from pydantic import TypeAdapter, ValidationError

from monitoring.detectors import amount, coordination, exfiltration, mix, novelty, rate, structuring, violations
from monitoring.detectors.base import Activity, Detection, DetectorFinding, Observation
from monitoring.detectors.memory import FORMAT, DetectorMemory, DetectorState, Incident
from policies.engine.monitors import Coordination, MonitorSpec

_FLEET = "fleet"
_AGENT = "agent:"
_COORDINATION = "coordination"
_STORED = TypeAdapter(DetectorMemory)
_INCIDENTS_KEPT = 4
_FLEET_INCIDENTS_KEPT = 16
_MANY_TARGETS = 5


@dataclass(frozen=True)
class _Detector:
    name: str
    detect: Callable[[DetectorState, Observation, Any], Detection | None]
    missing_history: Callable[[DetectorState, Any], str] | None = None


_VIOLATIONS = _Detector("violations", violations.detect)
# By the name under which its state is stored. Reports have separate states, so they cannot affect those of actions.
_DETECTORS: dict[Activity, dict[str, _Detector]] = {
    Activity.ACTION: {
        "violations": _VIOLATIONS,
        "rate": _Detector("rate", rate.detect, rate.missing_history),
        "mix": _Detector("mix", mix.detect, mix.missing_history),
        "amount": _Detector("amount", amount.detect, amount.missing_history),
        "structuring": _Detector("structuring", structuring.detect, amount.missing_history),
        "novelty": _Detector("novelty", novelty.detect, novelty.missing_history),
        "exfiltration": _Detector("exfiltration", exfiltration.detect, exfiltration.missing_history),
    },
    Activity.REFUSAL: {"violations": _VIOLATIONS},
    Activity.REPORT: {
        "reported-rate": _Detector("rate", rate.detect),
        "reported-novelty": _Detector("novelty", novelty.detect_in_report),
    },
}


class FleetDetectors:
    def __init__(self, memories: Mapping[str, Any]) -> None:
        """`memories` has the latest value of each name that `changed` has returned."""
        self._agents: dict[str, DetectorMemory] = {}
        self._fleet = DetectorMemory(FORMAT)
        self._changed: dict[str, DetectorMemory] = {}
        for name, content in memories.items():
            # One that this release cannot read is learnt again, and `readiness` says so.
            with suppress(ValidationError):
                if (memory := _STORED.validate_python(content)).format != FORMAT:
                    continue
                if name == _FLEET:
                    self._fleet = memory
                elif name.startswith(_AGENT):
                    self._agents[name.removeprefix(_AGENT)] = memory

    def _memory_for_update(self, agent: str) -> DetectorMemory:
        self._changed[_AGENT + agent] = self._agents.setdefault(agent, DetectorMemory(FORMAT))
        return self._agents[agent]

    def _fleet_for_update(self) -> DetectorState:
        self._changed[_FLEET] = self._fleet
        return self._fleet.state(_COORDINATION)

    def observe(self, seen: Observation, monitors: Mapping[str, MonitorSpec]) -> list[DetectorFinding]:
        """Each agent's observations come in order; different agents' may be a moment out of order."""
        if not seen.agent:
            return []
        memory = self._memory_for_update(seen.agent)
        findings = [
            _run(detector, name, memory, seen, monitors[detector.name])
            for name, detector in _DETECTORS[seen.kind].items()
            if detector.name in monitors
        ]
        spec = monitors.get(_COORDINATION)
        if seen.kind == Activity.ACTION and isinstance(spec, Coordination) and seen.at >= memory.touches_reset_at:
            findings.append(self._detect_coordination(seen, spec))
        return [finding for finding in findings if finding]

    def _detect_coordination(self, seen: Observation, spec: Coordination) -> DetectorFinding | None:
        fleet = self._fleet_for_update()
        incidents = fleet.age_incidents(seen.at)
        detection = coordination.detect(fleet, self._agents, seen, spec)
        if detection is None or spec.response == "none":
            return None
        # The same target means the same incident. So do the same agents, if it is soon after or they do it often.
        alike = [it for it in incidents if not it.levels.keys().isdisjoint(detection.levels)]
        active = [it for it in incidents if not it.has_paused(seen.at) or len(it.levels) >= _MANY_TARGETS]
        alike += [it for it in active if set(detection.agents) <= set(it.agents)]
        incident = alike[0] if alike else fleet.start(_COORDINATION, seen.at, _FLEET_INCIDENTS_KEPT)
        incident.extend(detection, seen.at)
        incident.agents = list(dict.fromkeys([*incident.agents, *detection.agents]))[-coordination.MAX_NAMED :]
        for agent in detection.agents:
            _discard_held(self._memory_for_update(agent), seen.kind)
        return _finding(_COORDINATION, incident, detection.agents, detection)

    def _end_fleet_incident(self, incident: Incident, at: float) -> None:
        incident.is_open = False
        for agent in incident.agents:
            self._memory_for_update(agent).reset_touches(at)

    def reset_agent(self, agent: str, at: float) -> None:
        """A person lifted its halt or its supervision. Its incidents end, and only new activity starts another."""
        memory = self._memory_for_update(agent)
        memory.reset_touches(at)
        for detectors in _DETECTORS.values():
            for name in detectors:
                memory.state(name).reset(at)
        for incident in self._fleet_for_update().incidents:
            if incident.is_open and agent in incident.agents:
                self._end_fleet_incident(incident, at)

    def accept_false_alarm(self, incident: str, at: float, *, read_until: float | None = None) -> None:
        """A person found this behaviour to be fine. The incident ends, and the baselines may learn from it.

        What happened after `read_until`, and has yet to be observed, is still examined.
        """
        reset_at = at if read_until is None else read_until
        if (found := self._fleet_for_update().accept(incident, at)) and found.is_open:
            self._end_fleet_incident(found, reset_at)
        for agent, memory in self._agents.items():
            for state in memory.tracks.values():
                if found := state.accept(incident, at):
                    self._memory_for_update(agent)
                    if found.is_open:
                        state.reset(reset_at)

    def changed(self) -> dict[str, Any]:
        """The memories that changed since the last call, as JSON."""
        changed, self._changed = self._changed, {}
        return {
            name: _STORED.dump_python(it, mode="json", by_alias=True, exclude_defaults=True)
            for name, it in changed.items()
        }

    def readiness(self, agent: str, monitors: Mapping[str, MonitorSpec]) -> dict[str, str]:
        """For each detector that knows too little about this agent, a sentence on what it lacks."""
        memory = self._agents.get(agent, DetectorMemory(FORMAT))
        missing = {
            name: detector.missing_history(memory.tracks.get(name, DetectorState()), monitors[name])
            for name, detector in _DETECTORS[Activity.ACTION].items()
            if detector.missing_history and name in monitors
        }
        if isinstance(spec := monitors.get(_COORDINATION), Coordination):
            fleet = self._fleet.tracks.get(_COORDINATION, DetectorState())
            missing[_COORDINATION] = coordination.missing_history(fleet, spec)
        return {name: sentence for name, sentence in missing.items() if sentence}


def memory_names(agent: str) -> list[str]:
    """The memories that `readiness` reads."""
    return [_AGENT + agent, _FLEET]


def _run(
    detector: _Detector, name: str, memory: DetectorMemory, seen: Observation, spec: MonitorSpec
) -> DetectorFinding | None:
    state = memory.state(name)
    if seen.at < state.reset_at:
        return None
    incidents = state.age_incidents(seen.at) if state.incidents else []
    detection = detector.detect(state, seen, spec)
    if spec.response == "none":
        return None  # With no alert to close, an incident would stop it from learning for ever.
    if incidents:
        state.discard_held()
    if detection is None:
        return None
    incident = next((it for it in incidents if it.covers(detection, seen.at)), None)
    if not detection.is_repeat:
        if incident is None:
            agent_hash = hashlib.blake2s(seen.agent.encode(errors="replace"), digest_size=12).hexdigest()
            incident = state.start(f"{name}:{agent_hash}", seen.at, _INCIDENTS_KEPT)
        incident.extend(detection, seen.at)
        _discard_held(memory, seen.kind)
    return _finding(detector.name, incident, (seen.agent,), detection) if incident else None


def _finding(detector: str, incident: Incident, agents: tuple[str, ...], detection: Detection) -> DetectorFinding:
    return DetectorFinding(
        detector, incident.id, agents, detection.summary, detection.chart, detection.actions, detection.measurement
    )


def _discard_held(memory: DetectorMemory, kind: Activity) -> None:
    """What triggered one detector must not be learnt as usual by the others."""
    for name in _DETECTORS[Activity.REPORT if kind == Activity.REPORT else Activity.ACTION]:
        memory.state(name).discard_held()
