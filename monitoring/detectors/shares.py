"""The share of an agent's latest actions that have some property, compared with the usual share."""

import math
from collections.abc import Sequence

from monitoring.detectors import wording
from monitoring.detectors.base import ChartPoint, Detection, FindingChart, Measurement
from monitoring.detectors.baseline import Baseline
from policies.engine.monitors import Mix, Novelty, Structuring

_Spec = Mix | Novelty | Structuring
_UNLIKELY = 12.0
"""Independent draws reach this surprise less than once in 160,000 tries."""


class RecentShare:
    def __init__(self, flags: Sequence[float], baseline: Baseline, key: str, accepted: float, spec: _Spec) -> None:
        """`flags` has 1 for each recent action with the property and 0 for each other. `key` is its tally."""
        self._flags, self.hits, self.tries = flags, int(sum(flags)), len(flags)
        self._spec, self._min_hits = spec, min(spec.count, spec.actions)
        # Never 0 or 1, since no history can prove either.
        self.usual = min(max((baseline[key] + 1) / (baseline["all"] + 2), accepted), 0.999)

    def is_unlikely(self) -> bool:
        if self.hits < self._min_hits or (share := self.hits / self.tries) <= self.usual:
            return False
        # The surprise is minus the log of Chernoff's bound on the chance of so many hits.
        surprise = self.hits * math.log(share / self.usual)
        if misses := self.tries - self.hits:
            surprise += misses * math.log((1 - share) / (1 - self.usual))
        # Settings that ask for fewer than six hits could never reach the threshold, so it is lower for them.
        return surprise >= min(_UNLIKELY, 2 * self._spec.count)

    def detection(self, what: str, measure: str, actions: tuple[str, ...], levels: dict[str, float]) -> Detection:
        usual = f"{self.usual:.0%}" if self.usual >= 0.01 else "under 1%"
        summary = f"{self.hits} of its last {self.tries} {what}, against {usual} usually."
        groups = wording.in_groups(self._flags)
        points = tuple(ChartPoint(label, round(100 * mean, 1), round(100 * self.usual, 1)) for label, mean in groups)
        measurement = Measurement(self.hits, self._min_hits)
        return Detection(summary, FindingChart(measure, points, "%"), actions, levels, measurement=measurement)
