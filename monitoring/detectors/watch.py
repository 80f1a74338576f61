"""All the detectors over a whole fleet, with what they remember."""

import hashlib
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from pydantic import TypeAdapter, ValidationError

from monitoring.detectors import amount, coordination, exfiltration, mix, novelty, rate, structuring, violations
from monitoring.detectors.base import Evidence, Finding, Kind, Observation
from monitoring.detectors.memory import FORMAT, Incident, Memory, Track
from policies.engine.monitors import Coordination, MonitorSpec

_FLEET = "fleet"
_AGENT = "agent:"
_COORDINATION = "coordination"
_STORED = TypeAdapter(Memory)
_INCIDENTS_KEPT = 4
_FLEET_INCIDENTS_KEPT = 16
_TARGETS_OF_A_HABIT = 5
_LARGEST = 10**18
_LAST_SECOND = 1e11


@dataclass(frozen=True)
class _Detector:
    name: str
    judge: Callable[[Track, Observation, Any], Evidence | None]
    lacks: Callable[[Track, Any], str] | None = None


_VIOLATIONS = _Detector("violations", violations.judge)
# By the name of its track. Reports have tracks of their own, so nothing in them bears on how actions are judged.
_DETECTORS: dict[Kind, dict[str, _Detector]] = {
    Kind.ACTION: {
        "violations": _VIOLATIONS,
        "rate": _Detector("rate", rate.judge, rate.lacks),
        "mix": _Detector("mix", mix.judge, mix.lacks),
        "amount": _Detector("amount", amount.judge, amount.lacks),
        "structuring": _Detector("structuring", structuring.judge, structuring.lacks),
        "novelty": _Detector("novelty", novelty.judge, novelty.lacks),
        "exfiltration": _Detector("exfiltration", exfiltration.judge, exfiltration.lacks),
    },
    Kind.REFUSAL: {"violations": _VIOLATIONS},
    Kind.REPORT: {
        "reported-rate": _Detector("rate", rate.judge),
        "reported-novelty": _Detector("novelty", novelty.judge_report),
    },
}


class Watch:
    def __init__(self, memories: Mapping[str, Any]) -> None:
        """`memories` is all that `changed` has ever given, each name with its latest value."""
        self._agents: dict[str, Memory] = {}
        self._fleet = Memory(FORMAT)
        self._changed: dict[str, Memory] = {}
        for name, content in memories.items():
            # One that this release cannot read is learnt again, and `readiness` says so.
            with suppress(ValidationError):
                if (memory := _STORED.validate_python(content)).format != FORMAT:
                    continue
                if name == _FLEET:
                    self._fleet = memory
                elif name.startswith(_AGENT):
                    self._agents[name.removeprefix(_AGENT)] = memory

    def _changing(self, agent: str) -> Memory:
        if agent not in self._agents:
            self._agents[agent] = Memory(FORMAT)
        self._changed[_AGENT + agent] = self._agents[agent]
        return self._agents[agent]

    def _changing_fleet(self) -> Track:
        self._changed[_FLEET] = self._fleet
        return self._fleet.track(_COORDINATION)

    def observe(self, observation: Observation, monitors: Mapping[str, MonitorSpec]) -> list[Finding]:
        """Each agent's observations come in order; different agents' may be a moment out of order."""
        if not observation.agent:
            return []
        seen = _within_bounds(observation)
        memory = self._changing(seen.agent)
        findings = [
            _run(detector, name, memory, seen, monitors[detector.name])
            for name, detector in _DETECTORS[seen.kind].items()
            if detector.name in monitors
        ]
        spec = monitors.get(_COORDINATION)
        if seen.kind == Kind.ACTION and isinstance(spec, Coordination) and seen.at >= memory.touches_spent_at:
            findings.append(self._converging(seen, spec))
        return [finding for finding in findings if finding]

    def _converging(self, seen: Observation, spec: Coordination) -> Finding | None:
        fleet = self._changing_fleet()
        incidents = fleet.still_open(seen.at)
        evidence = coordination.judge(fleet, self._agents, seen, spec)
        if evidence is None or spec.response == "none":
            return None
        # Others on the same target are the same incident. So are the same agents on another, soon after or by habit.
        alike = [it for it in incidents if not it.levels.keys().isdisjoint(evidence.levels)]
        lively = [it for it in incidents if not it.has_paused(seen.at) or len(it.levels) >= _TARGETS_OF_A_HABIT]
        alike += [it for it in lively if set(evidence.agents) <= set(it.agents)]
        incident = alike[0] if alike else fleet.start(_COORDINATION, seen.at, _FLEET_INCIDENTS_KEPT)
        incident.goes_on(evidence, seen.at)
        incident.agents = list(dict.fromkeys([*incident.agents, *evidence.agents]))[-coordination.MOST_NAMED :]
        for agent in evidence.agents:
            _spoil(self._changing(agent), seen.kind)
        return _finding(_COORDINATION, incident, evidence.agents, evidence)

    def _disperse(self, incident: Incident, at: float) -> None:
        incident.is_open = False
        for agent in incident.agents:
            self._changing(agent).spend_touches(at)

    def loosened(self, agent: str, at: float) -> None:
        """A person lifted its halt or its supervision. Its incidents end, and only new evidence starts another."""
        memory, at = self._changing(agent), _time(at)
        memory.spend_touches(at)
        for detectors in _DETECTORS.values():
            for name in detectors:
                memory.track(name).spend(at)
        for incident in self._changing_fleet().incidents:
            if incident.is_open and agent in incident.agents:
                self._disperse(incident, at)

    def false_alarm(self, incident: str, at: float, *, read_until: float | None = None) -> None:
        """A person found this behaviour to be fine. The incident ends, and the baselines may learn from it.

        What happened after `read_until`, and has yet to be observed, is still judged.
        """
        at = _time(at)
        spent_at = at if read_until is None else _time(read_until)
        if (found := self._changing_fleet().excuse(incident, at)) and found.is_open:
            self._disperse(found, spent_at)
        for agent, memory in self._agents.items():
            for track in memory.tracks.values():
                if found := track.excuse(incident, at):
                    self._changing(agent)
                    if found.is_open:
                        track.spend(spent_at)

    def changed(self) -> dict[str, Any]:
        """The memories that changed since the last call, as JSON."""
        changed, self._changed = self._changed, {}
        return {name: _STORED.dump_python(it, mode="json", exclude_defaults=True) for name, it in changed.items()}

    def readiness(self, agent: str, monitors: Mapping[str, MonitorSpec]) -> dict[str, str]:
        """For each detector that knows too little of this agent to judge it, a sentence on what it lacks."""
        tracks = self._agents.get(agent, Memory(FORMAT)).tracks
        lacks = {
            name: detector.lacks(tracks.get(name, Track()), monitors[name])
            for name, detector in _DETECTORS[Kind.ACTION].items()
            if detector.lacks and name in monitors
        }
        if isinstance(spec := monitors.get(_COORDINATION), Coordination):
            lacks[_COORDINATION] = coordination.lacks(self._fleet.tracks.get(_COORDINATION, Track()), spec)
        return {name: sentence for name, sentence in lacks.items() if sentence}


def memory_names(agent: str) -> list[str]:
    """The memories that `readiness` reads."""
    return [_AGENT + agent, _FLEET]


def _time(at: float) -> float:
    return min(float(at), _LAST_SECOND) if at > 0 else 0.0


def _within_bounds(seen: Observation) -> Observation:
    if 0 <= seen.at <= _LAST_SECOND and 0 <= seen.size <= _LARGEST and 0 <= (seen.amount or 0) <= _LARGEST:
        return seen
    bounded = seen.amount and min(max(seen.amount, 0), _LARGEST)
    return replace(seen, at=_time(seen.at), size=min(max(seen.size, 0), _LARGEST), amount=bounded)


def _run(detector: _Detector, name: str, memory: Memory, seen: Observation, spec: MonitorSpec) -> Finding | None:
    track = memory.track(name)
    if seen.at < track.spent_at:
        return None
    incidents = track.still_open(seen.at) if track.incidents else []
    evidence = detector.judge(track, seen, spec)
    if spec.response == "none":
        return None  # Nobody could call its incident false, so it would never learn again.
    if incidents:
        track.spoil()
    if evidence is None:
        return None
    incident = next((it for it in incidents if it.covers(evidence, seen.at)), None)
    if not evidence.is_repeat:
        if incident is None:
            whose = hashlib.blake2s(seen.agent.encode(errors="replace"), digest_size=12).hexdigest()
            incident = track.start(f"{name}:{whose}", seen.at, _INCIDENTS_KEPT)
        incident.goes_on(evidence, seen.at)
        _spoil(memory, seen.kind)
    if incident is None:
        return None
    return _finding(detector.name, incident, (seen.agent,), evidence)


def _finding(detector: str, incident: Incident, agents: tuple[str, ...], evidence: Evidence) -> Finding:
    return Finding(detector, incident.id, agents, evidence.summary, evidence.chart, evidence.actions, evidence.extent)


def _spoil(memory: Memory, kind: Kind) -> None:
    """What gave one detector away is no lesson for the others."""
    for name in _DETECTORS[Kind.REPORT if kind == Kind.REPORT else Kind.ACTION]:
        memory.track(name).spoil()
