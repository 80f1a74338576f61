"""A total over a sliding window, compared with the totals of the agent's own busy windows."""

import math
from dataclasses import dataclass

from monitoring.detectors import wording
from monitoring.detectors.base import ChartPoint, Measurement, Observation
from monitoring.detectors.baseline import Baseline, hold_seconds
from monitoring.detectors.memory import DetectorState, Series

_SLICES = 10
_WINDOWS_SHOWN = 5
_WINDOWS_HELD = 3
_WINDOWS_NEEDED = 6
_STEPS_TO_DOUBLE = 4
_BUSIEST = 0.05
_LINKED = 30


@dataclass(frozen=True)
class Excess:
    total: float
    busy: float
    totals: tuple[float, ...]
    """Of the last few windows, oldest first."""
    measurement: Measurement


@dataclass(frozen=True)
class SlidingWindow:
    name: str
    window: float
    learn_for: float

    def excess(
        self, state: DetectorState, seen: Observation, value: float, *, factor: int, minimum: float
    ) -> Excess | None:
        """Add the value. Returns the excess if the window's total is now too large."""
        series = state.series(self.name)
        if series.window != self.window:
            series = state.streams[self.name] = Series(window=self.window)
        self._count(series, seen.at, value)
        if not value:
            return None
        series.add(seen.at, seen.action, _LINKED)
        now = series.slices[-1][0]
        total = sum(count for index, count in series.slices[-_SLICES:] if index > now - _SLICES)
        if total < minimum or self._missing_history(series.baseline):
            return None
        busy = max(_busy(series.baseline), state.accepted_level(self._level, seen.at))
        if total < factor * busy:
            return None
        totals = [0.0] * _WINDOWS_SHOWN
        for index, count in series.slices:
            totals[-1 - (now - index) // _SLICES] += count
        since = max((now - _SLICES + 1) * self.window / _SLICES, state.reset_at)
        trigger_count = math.ceil(max(minimum, factor * busy) / value)
        return Excess(total, busy, tuple(totals), Measurement(total, trigger_count, seen.kind, since))

    @property
    def _level(self) -> str:
        return f"{self.name}/{self.window:g}"

    def levels(self, excess: Excess) -> dict[str, float]:
        return {self._level: excess.total}

    def points(self, excess: Excess, scale: float = 1) -> tuple[ChartPoint, ...]:
        return tuple(
            ChartPoint(wording.ago(self.window * (_WINDOWS_SHOWN - number)), total / scale, excess.busy / scale)
            for number, total in enumerate(excess.totals, 1)
        )

    def actions(self, state: DetectorState, at: float) -> tuple[str, ...]:
        return tuple(action for then, action in state.series(self.name).recent if action and then >= at - self.window)

    def missing_history(self, state: DetectorState) -> str:
        series = state.streams.get(self.name)
        return self._missing_history(series.baseline if series and series.window == self.window else Baseline())

    def _missing_history(self, baseline: Baseline) -> str:
        known = baseline.known
        if known.seconds < self.learn_for:
            return wording.lacking_time(known.seconds, self.learn_for)
        return wording.lacking(known.count, _WINDOWS_NEEDED, "active windows")

    def _count(self, series: Series, at: float, value: float) -> None:
        now, slices = int(at * _SLICES / self.window), series.slices
        last = slices[-1][0] if slices else now
        if now < last - _SLICES:  # The clock was put back.
            slices.clear()
        elif slices and now <= last:
            slices[-1] = last, slices[-1][1] + value
            return
        elif now // _SLICES != last // _SLICES:
            self._close(series, last // _SLICES)
        series.slices = [it for it in slices if it[0] > now - _SLICES * _WINDOWS_SHOWN] + [(now, float(value))]

    def _close(self, series: Series, number: int) -> None:
        if not series.is_suspect:
            total = sum(count for index, count in series.slices if index // _SLICES == number)
            step = round(_STEPS_TO_DOUBLE * math.log2(max(total, 1)))
            seconds = hold_seconds(not self._missing_history(series.baseline))
            series.baseline.hold({str(step): 1}, number * self.window, behind=_WINDOWS_HELD, seconds=seconds)
        series.is_suspect = False


def _busy(baseline: Baseline) -> float:
    """The 95th percentile of the windows in which it did anything."""
    steps = sorted(((int(step), windows) for step, windows in baseline.known.tally.items()), reverse=True)
    left = _BUSIEST * sum(windows for _, windows in steps)
    for step, windows in steps:
        if (left := left - windows) < 0:
            return float(round(2 ** (step / _STEPS_TO_DOUBLE)))
    return 1.0
