"""What the detectors remember. Every collection here is capped by the code that fills it."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TypeVar

from monitoring.detectors.base import Evidence
from monitoring.detectors.baseline import Baseline

FORMAT = 1
DAY = 86_400.0
PAUSE = 3600.0
_WORSE = 2
_MOST_STREAMS = 8
_MOST_LEVELS = 96
_ACCEPTED_FOR = 30 * DAY
_CALM_ACTIONS = 200

Mark = tuple[float, str]
"""A figure, and the id of the action that gave it."""
_When = TypeVar("_When", float, Mark)


def key_of(name: str) -> str:
    return hashlib.blake2s(name.encode(errors="replace"), digest_size=4).hexdigest()


def ids(marks: Iterable[Mark]) -> tuple[str, ...]:
    return tuple(action for _, action in marks if action)


def latest(times: dict[str, _When], most: int) -> dict[str, _When]:
    """Drops the oldest quarter at once, so that a flood seldom sorts."""
    if len(times) <= most:
        return times
    return dict(sorted(times.items(), key=lambda it: (it[1], it[0]))[most // 4 - most :])


@dataclass(slots=True)
class Stream:
    """One series of figures: the latest, which are evidence, and what is usual."""

    baseline: Baseline = field(default_factory=Baseline)
    recent: list[Mark] = field(default_factory=list)
    met: dict[str, float] = field(default_factory=dict)
    """When each of some things was last seen."""
    # The rest is for streams that are counted by time.
    window: float = 0.0
    slices: list[tuple[int, float]] = field(default_factory=list)
    is_spoilt: bool = False

    def note(self, figure: float, action: str, most: int) -> None:
        self.recent.append((figure, action))
        del self.recent[:-most]

    def spoil(self) -> None:
        self.baseline.drop_held()
        self.is_spoilt = bool(self.slices)


@dataclass(slots=True)
class Incident:
    id: str
    first_at: float
    last_at: float
    calm: int = 0
    """Observations since its last finding."""
    levels: dict[str, float] = field(default_factory=dict)
    ceiling: float = 0.0
    """Once it has paused and come back, the level above which it is a worse incident."""
    lapse: float = 0.0
    agents: list[str] = field(default_factory=list)
    is_open: bool = True

    def has_paused(self, at: float) -> bool:
        return at - self.last_at > PAUSE

    def covers(self, evidence: Evidence, at: float) -> bool:
        """An old alert, which someone may have closed, must not swallow what is different or far worse."""
        if not evidence.levels:
            return True
        key, level = next(iter(evidence.levels.items()))
        if self.has_paused(at) or evidence.is_repeat:
            return key in self.levels and level <= _WORSE * self.levels[key]
        return key not in self.levels or not self.ceiling or level <= self.ceiling

    def goes_on(self, evidence: Evidence, at: float) -> None:
        if self.has_paused(at):
            self.ceiling = _WORSE * max(self.levels.values(), default=0.0)
        self.last_at, self.calm, self.lapse = at, 0, evidence.lapse
        for key, level in evidence.levels.items():
            if key in self.levels or len(self.levels) < _MOST_LEVELS:
                self.levels[key] = max(level, self.levels.get(key, level))

    def age(self, at: float) -> None:
        """A night or a weekend without work does not show that a habit has stopped."""
        self.calm += 1
        quiet = DAY if self.calm > _CALM_ACTIONS else 7 * DAY
        if self.lapse and self.last_at - self.first_at < PAUSE:
            quiet = self.lapse
        self.is_open = at - self.last_at <= max(quiet, self.lapse)


@dataclass(slots=True)
class Track:
    """One detector's memory of one agent, or of the fleet."""

    streams: dict[str, Stream] = field(default_factory=dict)
    incidents: list[Incident] = field(default_factory=list)
    """Ended ones stay a while, since a person may yet call them false."""
    started: int = 0
    accepted: dict[str, tuple[float, float]] = field(default_factory=dict)
    """Levels that a person called a false alarm, and when."""
    spent_at: float = 0.0

    def stream(self, name: str = "") -> Stream:
        if name not in self.streams:
            if len(self.streams) >= _MOST_STREAMS:
                del self.streams[min(self.streams, key=self._worth)]
            self.streams[name] = Stream()
        return self.streams[name]

    def _worth(self, name: str) -> tuple[int, str]:
        baseline = self.streams[name].baseline
        return baseline.known.count + baseline.older.count + baseline.newer.count, name

    def allowance(self, key: str, at: float) -> float:
        level, since = self.accepted.get(key, (0.0, 0.0))
        return level if at - since < _ACCEPTED_FOR else 0.0

    def excuse(self, incident: str, at: float) -> Incident | None:
        """If the incident is one of its own, forgets it and accepts what was seen in it."""
        if (found := next((it for it in self.incidents if it.id == incident), None)) is None:
            return None
        self.incidents.remove(found)
        self.accepted |= {key: (max(level, self.allowance(key, at)), at) for key, level in found.levels.items()}
        self.accepted = dict(sorted(self.accepted.items(), key=lambda it: (it[1][1], it[0]))[-2 * _MOST_LEVELS :])
        return found

    def start(self, prefix: str, at: float, kept: int) -> Incident:
        self.started += 1
        if len(self.incidents) >= kept:
            self.incidents.remove(min(self.incidents, key=lambda it: (it.is_open, it.last_at)))
        self.incidents.append(Incident(f"{prefix}:{at:.3f}:{self.started}", at, at))
        return self.incidents[-1]

    def still_open(self, at: float) -> list[Incident]:
        """Call it once for each observation. The newest is first."""
        for incident in self.incidents:
            if incident.is_open:
                incident.age(at)
        return [incident for incident in reversed(self.incidents) if incident.is_open]

    def spoil(self) -> None:
        for stream in self.streams.values():
            stream.spoil()

    def spend(self, at: float) -> None:
        """Nothing from before now is evidence any more, nor will it be learnt."""
        self.spent_at = max(self.spent_at, at)
        for stream in self.streams.values():
            stream.baseline.drop_held()
            stream.recent, stream.met, stream.slices = [], {}, []
            stream.is_spoilt = False
        for incident in self.incidents:
            incident.is_open = False


@dataclass(slots=True)
class Memory:
    format: int
    tracks: dict[str, Track] = field(default_factory=dict)
    touches: dict[str, Mark] = field(default_factory=dict)
    """When the agent last acted on each subject or destination."""
    touches_spent_at: float = 0.0

    def spend_touches(self, at: float) -> None:
        self.touches = {key: mark for key, mark in self.touches.items() if mark[0] > at}
        self.touches_spent_at = max(self.touches_spent_at, at)

    def track(self, name: str) -> Track:
        if name not in self.tracks:
            self.tracks[name] = Track()
        return self.tracks[name]
