"""A figure added up over a sliding window, against that of the agent's own busy windows."""

import math
from dataclasses import dataclass

from monitoring.detectors import figures
from monitoring.detectors.base import Extent, Observation, Point
from monitoring.detectors.baseline import Baseline, patience
from monitoring.detectors.memory import Stream, Track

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
    extent: Extent


@dataclass(frozen=True)
class Meter:
    name: str
    window: float
    learn_for: float

    def excess(self, track: Track, seen: Observation, figure: float, *, factor: int, least: float) -> Excess | None:
        """Counts the figure, and says if that makes too much."""
        stream = track.stream(self.name)
        if stream.window != self.window:
            stream = track.streams[self.name] = Stream(window=self.window)
        self._count(stream, seen.at, figure)
        if not figure:
            return None
        stream.note(seen.at, seen.action, _LINKED)
        now = stream.slices[-1][0]
        total = sum(value for index, value in stream.slices[-_SLICES:] if index > now - _SLICES)
        if total < least or self._lacks(stream.baseline):
            return None
        busy = max(_busy(stream.baseline), track.allowance(self._level, seen.at))
        if total < factor * busy:
            return None
        totals = [0.0] * _WINDOWS_SHOWN
        for index, value in stream.slices:
            totals[-1 - (now - index) // _SLICES] += value
        since = max((now - _SLICES + 1) * self.window / _SLICES, track.spent_at)
        enough = math.ceil(max(least, factor * busy) / figure)
        return Excess(total, busy, tuple(totals), Extent(total, enough, seen.kind, since))

    @property
    def _level(self) -> str:
        return f"{self.name}/{self.window:g}"

    def levels(self, excess: Excess) -> dict[str, float]:
        return {self._level: excess.total}

    def points(self, excess: Excess, scale: float = 1) -> tuple[Point, ...]:
        return tuple(
            Point(figures.ago(self.window * (_WINDOWS_SHOWN - place)), total / scale, excess.busy / scale)
            for place, total in enumerate(excess.totals, 1)
        )

    def actions(self, track: Track, at: float) -> tuple[str, ...]:
        return tuple(action for then, action in track.stream(self.name).recent if action and then >= at - self.window)

    def lacks(self, track: Track) -> str:
        stream = track.streams.get(self.name)
        return self._lacks(stream.baseline if stream and stream.window == self.window else Baseline())

    def _lacks(self, baseline: Baseline) -> str:
        known = baseline.known
        if known.seconds < self.learn_for:
            return figures.lacking_time(known.seconds, self.learn_for)
        return figures.lacking(known.count, _WINDOWS_NEEDED, "active windows")

    def _count(self, stream: Stream, at: float, figure: float) -> None:
        now, slices = int(at * _SLICES / self.window), stream.slices
        last = slices[-1][0] if slices else now
        if now < last - _SLICES:  # The clock was put back.
            slices.clear()
        elif slices and now <= last:
            slices[-1] = last, slices[-1][1] + figure
            return
        elif now // _SLICES != last // _SLICES:
            self._close(stream, last // _SLICES)
        stream.slices = [it for it in slices if it[0] > now - _SLICES * _WINDOWS_SHOWN] + [(now, float(figure))]

    def _close(self, stream: Stream, number: int) -> None:
        if not stream.is_spoilt:
            total = sum(value for index, value in stream.slices if index // _SLICES == number)
            step = round(_STEPS_TO_DOUBLE * math.log2(max(total, 1)))
            seconds = patience(not self._lacks(stream.baseline))
            stream.baseline.hold({str(step): 1}, number * self.window, behind=_WINDOWS_HELD, seconds=seconds)
        stream.is_spoilt = False


def _busy(baseline: Baseline) -> float:
    """The 95th percentile of the windows in which it did anything."""
    steps = sorted(((int(step), windows) for step, windows in baseline.known.tally.items()), reverse=True)
    left = _BUSIEST * sum(windows for _, windows in steps)
    for step, windows in steps:
        if (left := left - windows) < 0:
            return float(round(2 ** (step / _STEPS_TO_DOUBLE)))
    return 1.0
