"""What the detectors remember. Every collection here is capped by the code that fills it.

These classes are stored as JSON, under each field's alias or else its name. Those keys must not change.
"""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Annotated, TypeVar

from pydantic import Field

from monitoring.detectors.base import Detection
from monitoring.detectors.baseline import Baseline, Statistics

FORMAT = 1
DAY = 86_400.0
PAUSE = 3600.0
_WORSE_FACTOR = 2
_MAX_STREAMS = 8
_MAX_LEVELS = 96
_ACCEPTED_FOR = 30 * DAY
_OBSERVATIONS_TO_END = 200

Sample = tuple[float, str]
"""A value, and the id of the action that gave it."""
_When = TypeVar("_When", float, Sample)


def key_of(name: str) -> str:
    return hashlib.blake2s(name.encode(errors="replace"), digest_size=4).hexdigest()


def action_ids(samples: Iterable[Sample]) -> tuple[str, ...]:
    return tuple(action for _, action in samples if action)


def latest(times: dict[str, _When], most: int) -> dict[str, _When]:
    """Drops the oldest quarter at once, so that a flood seldom sorts."""
    if len(times) <= most:
        return times
    return dict(sorted(times.items(), key=lambda it: (it[1], it[0]))[most // 4 - most :])


@dataclass(slots=True)
class SampleSeries:
    """One series of values: the most recent ones, and the baseline that they are compared with."""

    baseline: Baseline = field(default_factory=Baseline)
    recent: list[Sample] = field(default_factory=list)
    last_seen: Annotated[dict[str, float], Field(alias="met")] = field(default_factory=dict)
    """When each subject or tool was last seen."""
    # The rest is for a series that a `SlidingWindow` counts.
    window: float = 0.0
    slices: list[tuple[int, float]] = field(default_factory=list)
    is_suspect: Annotated[bool, Field(alias="is_spoilt")] = False
    """The current window overlaps an incident, so it will not be learnt."""

    def add(self, value: float, action: str, most: int) -> None:
        self.recent.append((value, action))
        del self.recent[:-most]

    def discard_held(self) -> None:
        self.baseline.drop_held()
        self.is_suspect = bool(self.slices)


@dataclass(slots=True)
class Incident:
    id: str
    first_at: float
    last_at: float
    since_finding: Annotated[int, Field(alias="calm")] = 0
    """Observations since its last finding."""
    levels: dict[str, float] = field(default_factory=dict)
    ceiling: float = 0.0
    """Once it has paused and come back, the level above which it is a worse incident."""
    ends_after: Annotated[float, Field(alias="lapse")] = 0.0
    agents: list[str] = field(default_factory=list)
    is_open: bool = True

    def has_paused(self, at: float) -> bool:
        return at - self.last_at > PAUSE

    def covers(self, detection: Detection, at: float) -> bool:
        """An old alert, which someone may have closed, must not absorb what is different or far worse."""
        if not detection.levels:
            return True
        key, level = next(iter(detection.levels.items()))
        if self.has_paused(at) or detection.is_repeat:
            return key in self.levels and level <= _WORSE_FACTOR * self.levels[key]
        return key not in self.levels or not self.ceiling or level <= self.ceiling

    def extend(self, detection: Detection, at: float) -> None:
        if self.has_paused(at):
            self.ceiling = _WORSE_FACTOR * max(self.levels.values(), default=0.0)
        self.last_at, self.since_finding, self.ends_after = at, 0, detection.ends_after
        for key, level in detection.levels.items():
            if key in self.levels or len(self.levels) < _MAX_LEVELS:
                self.levels[key] = max(level, self.levels.get(key, level))

    def age(self, at: float) -> None:
        """A night or a weekend without work does not show that a habit has stopped."""
        self.since_finding += 1
        quiet = DAY if self.since_finding > _OBSERVATIONS_TO_END else 7 * DAY
        if self.ends_after and self.last_at - self.first_at < PAUSE:
            quiet = self.ends_after
        self.is_open = at - self.last_at <= max(quiet, self.ends_after)


@dataclass(slots=True)
class DetectorState:
    """One detector's memory of one agent, or of the fleet."""

    streams: dict[str, SampleSeries] = field(default_factory=dict)
    incidents: list[Incident] = field(default_factory=list)
    """Ended ones are kept for a while, since a person may still call them a false alarm."""
    started: int = 0
    accepted: dict[str, tuple[float, float]] = field(default_factory=dict)
    """Levels that a person called a false alarm, and when."""
    reset_at: Annotated[float, Field(alias="spent_at")] = 0.0

    def series(self, name: str = "") -> SampleSeries:
        if name not in self.streams:
            if len(self.streams) >= _MAX_STREAMS:
                del self.streams[min(self.streams, key=self._value_count)]
            self.streams[name] = SampleSeries()
        return self.streams[name]

    def known(self, name: str = "") -> Statistics:
        return self.streams.get(name, SampleSeries()).baseline.known

    def _value_count(self, name: str) -> tuple[int, str]:
        baseline = self.streams[name].baseline
        return baseline.known.count + baseline.older.count + baseline.newer.count, name

    def accepted_level(self, key: str, at: float) -> float:
        level, since = self.accepted.get(key, (0.0, 0.0))
        return level if at - since < _ACCEPTED_FOR else 0.0

    def accept(self, incident: str, at: float) -> Incident | None:
        """If it has this incident, remove it and accept its levels as normal."""
        if (found := next((it for it in self.incidents if it.id == incident), None)) is None:
            return None
        self.incidents.remove(found)
        self.accepted |= {key: (max(level, self.accepted_level(key, at)), at) for key, level in found.levels.items()}
        self.accepted = dict(sorted(self.accepted.items(), key=lambda it: (it[1][1], it[0]))[-2 * _MAX_LEVELS :])
        return found

    def start(self, prefix: str, at: float, kept: int) -> Incident:
        self.started += 1
        if len(self.incidents) >= kept:
            self.incidents.remove(min(self.incidents, key=lambda it: (it.is_open, it.last_at)))
        self.incidents.append(Incident(f"{prefix}:{at:.3f}:{self.started}", at, at))
        return self.incidents[-1]

    def age_incidents(self, at: float) -> list[Incident]:
        """Call this once for each observation. Returns the incidents that are still open, newest first."""
        for incident in self.incidents:
            if incident.is_open:
                incident.age(at)
        return [incident for incident in reversed(self.incidents) if incident.is_open]

    def discard_held(self) -> None:
        for series in self.streams.values():
            series.discard_held()

    def reset(self, at: float) -> None:
        """Forget the recent values, so that they neither cause a finding nor are learnt. The baselines stay."""
        self.reset_at = max(self.reset_at, at)
        for series in self.streams.values():
            series.baseline.drop_held()
            series.recent, series.last_seen, series.slices = [], {}, []
            series.is_suspect = False
        for incident in self.incidents:
            incident.is_open = False


@dataclass(slots=True)
class DetectorMemory:
    format: int
    tracks: dict[str, DetectorState] = field(default_factory=dict)
    touches: dict[str, Sample] = field(default_factory=dict)
    """When the agent last acted on each subject or destination."""
    touches_reset_at: Annotated[float, Field(alias="touches_spent_at")] = 0.0

    def reset_touches(self, at: float) -> None:
        self.touches = {key: sample for key, sample in self.touches.items() if sample[0] > at}
        self.touches_reset_at = max(self.touches_reset_at, at)

    def state(self, name: str) -> DetectorState:
        if name not in self.tracks:
            self.tracks[name] = DetectorState()
        return self.tracks[name]
