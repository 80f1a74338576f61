"""All the detectors over a whole fleet, with what they remember."""

import hashlib
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from pydantic import TypeAdapter, ValidationError

from monitoring.detectors import mix, violations
from monitoring.detectors.base import Evidence, Finding, Kind, Observation
from monitoring.detectors.memory import FORMAT, Memory, Track
from policies.engine.monitors import MonitorSpec

_FLEET = "fleet"
_STORED = TypeAdapter(Memory)
_INCIDENTS_KEPT = 3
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
        "mix": _Detector("mix", mix.judge, mix.lacks),
    },
    Kind.REFUSAL: {"violations": _VIOLATIONS},
    Kind.REPORT: {},
}


class Watch:
    def __init__(self, memories: Mapping[str, Any]) -> None:
        """`memories` is all that `changed` has ever given, each name with its latest value."""
        self._memories: dict[str, Memory] = {}
        self._changed: set[str] = set()
        for name, content in memories.items():
            # One that this release cannot read is learnt again, and `readiness` says so.
            with suppress(ValidationError):
                if (memory := _STORED.validate_python(content)).format == FORMAT:
                    self._memories[name] = memory

    def _changing(self, name: str) -> Memory:
        self._changed.add(name)
        if name not in self._memories:
            self._memories[name] = Memory(FORMAT)
        return self._memories[name]

    def observe(self, observation: Observation, monitors: Mapping[str, MonitorSpec]) -> list[Finding]:
        """Each agent's observations come in order; different agents' may be a moment out of order."""
        if not observation.agent:
            return []
        seen = _within_bounds(observation)
        memory = self._changing(_name_of(seen.agent))
        findings = [
            finding
            for name, detector in _DETECTORS[seen.kind].items()
            if (spec := monitors.get(detector.name)) and (finding := _run(detector, name, memory, seen, spec))
        ]
        if findings:
            # What gave one detector away is no lesson for the others.
            for name in _DETECTORS[Kind.REPORT if seen.kind == Kind.REPORT else Kind.ACTION]:
                memory.track(name).spoil()
        return findings

    def loosened(self, agent: str, at: float) -> None:
        """A person lifted its halt or its supervision. Its incidents end, and only new evidence starts another."""
        memory = self._changing(_name_of(agent))
        for detectors in _DETECTORS.values():
            for name in detectors:
                memory.track(name).spend(_time(at))

    def false_alarm(self, incident: str, at: float) -> None:
        """A person found this behaviour to be fine. The incident ends, and the baselines may learn from it."""
        at = _time(at)
        tracks = [(name, track) for name, memory in self._memories.items() for track in memory.tracks.values()]
        for name, track in tracks:
            for found in [it for it in track.incidents if it.id == incident]:
                self._changed.add(name)
                track.accept(found.levels, at)
                track.incidents.remove(found)
                if found.is_open:
                    track.spend(at)

    def changed(self) -> dict[str, Any]:
        """The memories that changed since the last call, as JSON."""
        names, self._changed = sorted(self._changed), set()
        return {name: _STORED.dump_python(self._memories[name], mode="json", exclude_defaults=True) for name in names}

    def readiness(self, agent: str, monitors: Mapping[str, MonitorSpec]) -> dict[str, str]:
        """For each detector that knows too little of this agent to judge it, a sentence on what it lacks."""
        tracks = self._memories.get(_name_of(agent), Memory(FORMAT)).tracks
        lacks = {
            name: detector.lacks(tracks.get(name, Track()), monitors[name])
            for name, detector in _DETECTORS[Kind.ACTION].items()
            if detector.lacks and name in monitors
        }
        return {name: sentence for name, sentence in lacks.items() if sentence}


def memory_names(agent: str) -> list[str]:
    """The memories that `readiness` reads."""
    return [_name_of(agent), _FLEET]


def _name_of(agent: str) -> str:
    return f"agent:{agent}"


def _time(at: float) -> float:
    return min(float(at), _LAST_SECOND) if at > 0 else 0.0


def _within_bounds(seen: Observation) -> Observation:
    if 0 <= seen.at <= _LAST_SECOND and 0 <= seen.size <= _LARGEST and 0 <= (seen.amount or 0) <= _LARGEST:
        return seen
    amount = seen.amount and min(max(seen.amount, 0), _LARGEST)
    return replace(seen, at=_time(seen.at), size=min(max(seen.size, 0), _LARGEST), amount=amount)


def _run(detector: _Detector, name: str, memory: Memory, seen: Observation, spec: MonitorSpec) -> Finding | None:
    track = memory.track(name)
    if seen.at < track.spent_at:
        return None
    incident = track.incidents[-1] if track.incidents and track.incidents[-1].is_open else None
    if incident:
        incident.age(seen.at)
        incident = incident if incident.is_open else None
    evidence = detector.judge(track, seen, spec)
    if spec.response == "none":
        return None  # Nobody could call its incident false, so it would never learn again.
    if incident:
        track.spoil()
    if evidence is None or (evidence.is_repeat and incident is None):
        return None
    if incident is None:
        whose = hashlib.blake2s(seen.agent.encode(errors="replace"), digest_size=12).hexdigest()
        incident = track.start(f"{name}:{whose}", seen.at, _INCIDENTS_KEPT)
    incident.goes_on(seen.at, evidence.levels)
    return Finding(detector.name, incident.id, (seen.agent,), evidence.summary, evidence.chart, evidence.actions)
