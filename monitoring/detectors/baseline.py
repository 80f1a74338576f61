"""What is usual for an agent. New values are held back first, so that the start of an attack is not learnt as usual."""

from collections.abc import Mapping
from dataclasses import dataclass, field

HOLD_SECONDS = 3600.0
_HALVE_AFTER = 2000
_MAX_HELD = 256


@dataclass(slots=True)
class Statistics:
    count: int = 0
    first: float = 0.0
    last: float = 0.0
    tally: dict[str, float] = field(default_factory=dict)

    @property
    def seconds(self) -> float:
        return self.last - self.first

    def add(self, tally: Mapping[str, float], count: int, first: float, last: float) -> None:
        self.first = min(self.first, first) if self.count else first
        self.last = max(self.last, last)
        self.count += count
        for key, value in tally.items():
            self.tally[key] = self.tally.get(key, 0.0) + value

    def trim(self, most: int) -> None:
        if len(self.tally) > most:
            self.tally = dict(sorted(self.tally.items(), key=lambda it: (-it[1], it[0]))[:most])


@dataclass(slots=True)
class Baseline:
    """Values go into `newer`, move to `older`, and are then added to `known`. Only `known` is used for detection."""

    known: Statistics = field(default_factory=Statistics)
    older: Statistics = field(default_factory=Statistics)
    newer: Statistics = field(default_factory=Statistics)
    unhalved: int = 0
    """How many values were learnt since `known` was last halved, which makes old values count for less."""

    def __getitem__(self, key: str) -> float:
        return self.known.tally.get(key, 0.0)

    def hold(self, tally: Mapping[str, float], at: float, *, behind: int, seconds: float, keys: int = 128) -> None:
        """It is learnt after at least `behind` more values and `seconds`. Only the `keys` largest tallies are kept."""
        self.newer.add(tally, 1, at, at)
        if len(self.newer.tally) > _MAX_HELD:
            self.newer.trim(_MAX_HELD * 3 // 4)
        if self.newer.count >= behind and self.newer.seconds >= seconds:
            self._learn(self.older, keys)
            self.older, self.newer = self.newer, Statistics()

    def _learn(self, held: Statistics, keys: int) -> None:
        if not held.count:
            return
        if self.unhalved >= _HALVE_AFTER:
            self.known.tally = {key: round(value / 2, 4) for key, value in self.known.tally.items()}
            self.unhalved = 0
        self.known.add(held.tally, held.count, held.first, held.last)
        self.known.trim(keys)
        self.unhalved += held.count

    def has_seen(self, key: str) -> bool:
        return key in self.known.tally or key in self.older.tally or key in self.newer.tally

    def drop(self, key: str) -> None:
        self.older.tally.pop(key, None)
        self.newer.tally.pop(key, None)

    def drop_held(self) -> None:
        if self.older.count or self.newer.count:
            self.older, self.newer = Statistics(), Statistics()


def hold_seconds(is_ready: bool) -> float:
    """A baseline that is not ready detects nothing, so it need not hold values back."""
    return HOLD_SECONDS if is_ready else 0.0
