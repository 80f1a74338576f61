"""Tallies of what is usual, which learn only what has waited a while without being found out."""

from collections.abc import Mapping
from dataclasses import dataclass, field

HOLD_SECONDS = 3600.0
_HALVE_AFTER = 2000
_MOST_HELD = 256


@dataclass(slots=True)
class Lesson:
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
    known: Lesson = field(default_factory=Lesson)
    older: Lesson = field(default_factory=Lesson)
    newer: Lesson = field(default_factory=Lesson)
    unhalved: int = 0

    def __getitem__(self, key: str) -> float:
        return self.known.tally.get(key, 0.0)

    def hold(self, tally: Mapping[str, float], at: float, *, behind: int, seconds: float, keys: int = 128) -> None:
        """It is learnt once at least `behind` more have come, over at least `seconds`. Only the largest `keys` stay."""
        self.newer.add(tally, 1, at, at)
        if len(self.newer.tally) > _MOST_HELD:
            self.newer.trim(_MOST_HELD * 3 // 4)
        if self.newer.count >= behind and self.newer.seconds >= seconds:
            self._learn(self.older, keys)
            self.older, self.newer = self.newer, Lesson()

    def _learn(self, lesson: Lesson, keys: int) -> None:
        if not lesson.count:
            return
        if self.unhalved >= _HALVE_AFTER:
            self.known.tally = {key: round(value / 2, 4) for key, value in self.known.tally.items()}
            self.unhalved = 0
        self.known.add(lesson.tally, lesson.count, lesson.first, lesson.last)
        self.known.trim(keys)
        self.unhalved += lesson.count

    def has_met(self, key: str) -> bool:
        return key in self.known.tally or key in self.older.tally or key in self.newer.tally

    def drop(self, key: str) -> None:
        self.older.tally.pop(key, None)
        self.newer.tally.pop(key, None)

    def drop_held(self) -> None:
        if self.older.count or self.newer.count:
            self.older, self.newer = Lesson(), Lesson()


def patience(is_ready: bool) -> float:
    """A baseline that cannot judge yet has no run-up to wait out."""
    return HOLD_SECONDS if is_ready else 0.0
