"""A total over a sliding window, compared with the totals of the agent's own busy windows."""

import math
from dataclasses import dataclass

from monitoring.detectors import wording
from monitoring.detectors.base import ChartPoint, Detection, FindingChart, Measurement, Observation
from monitoring.detectors.baseline import Baseline, hold_seconds
from monitoring.detectors.memory import DetectorState, SampleSeries
from policies.engine.monitors import Exfiltration, Rate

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
    windows: dict[str, float]
    """The totals of the last few windows by their labels, oldest first."""
    actions: tuple[str, ...]
    level_key: str
    measurement: Measurement

    def detection(self, summary: str, measure: str, scale: float = 1) -> Detection:
        points = tuple(ChartPoint(label, total / scale, self.busy / scale) for label, total in self.windows.items())
        chart = FindingChart(measure, points, expectation="When busy")
        return Detection(summary, chart, self.actions, {self.level_key: self.total}, measurement=self.measurement)


class SlidingWindow:
    def __init__(self, name: str, spec: Rate | Exfiltration) -> None:
        self.name, self.window, self.learn_for = name, spec.window.total_seconds(), spec.learn_for.total_seconds()

    def excess(
        self, state: DetectorState, seen: Observation, value: float, *, factor: int, minimum: float
    ) -> Excess | None:
        """Add the value. Returns the excess if the window's total is now too large."""
        series = state.series(self.name)
        if series.window != self.window:
            series = state.streams[self.name] = SampleSeries(window=self.window)
        self._count(series, seen.at, value)
        if not value:
            return None
        series.add(seen.at, seen.action, _LINKED)
        now = series.slices[-1][0]
        total = sum(count for index, count in series.slices[-_SLICES:] if index > now - _SLICES)
        if total < minimum or self._missing_history(series.baseline):
            return None
        level_key = f"{self.name}/{self.window:g}"
        busy = max(_busy(series.baseline), state.accepted_level(level_key, seen.at))
        if total < factor * busy:
            return None
        totals = [0.0] * _WINDOWS_SHOWN
        for index, count in series.slices:
            totals[(now - index) // _SLICES] += count
        windows = {wording.ago(self.window * back): totals[back] for back in reversed(range(_WINDOWS_SHOWN))}
        actions = tuple(action for at, action in series.recent if action and at >= seen.at - self.window)
        since = max((now - _SLICES + 1) * self.window / _SLICES, state.reset_at)
        trigger_count = math.ceil(max(minimum, factor * busy) / value)
        return Excess(total, busy, windows, actions, level_key, Measurement(total, trigger_count, seen.kind, since))

    def missing_history(self, state: DetectorState) -> str:
        series = state.streams.get(self.name)
        return self._missing_history(series.baseline if series and series.window == self.window else Baseline())

    def _missing_history(self, baseline: Baseline) -> str:
        known = baseline.known
        if known.seconds < self.learn_for:
            return wording.lacking_time(known.seconds, self.learn_for)
        return wording.lacking(known.count, _WINDOWS_NEEDED, "active windows")

    def _count(self, series: SampleSeries, at: float, value: float) -> None:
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

    def _close(self, series: SampleSeries, number: int) -> None:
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
