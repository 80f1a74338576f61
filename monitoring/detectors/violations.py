"""Refusals and policy denials, counted over a window."""

from bisect import bisect_left

from monitoring.detectors.base import Activity, ChartPoint, Detection, FindingChart, Measurement, Observation
from monitoring.detectors.memory import PAUSE, DetectorState, action_ids
from monitoring.detectors.wording import ago, duration
from policies.engine.monitors import Violations

NOT_ITS_FAULT = ("halted", "queue-full")
_KEPT = 200
_LINKED = 100
_BARS = 5


def detect(state: DetectorState, seen: Observation, spec: Violations) -> Detection | None:
    if not (seen.code not in NOT_ITS_FAULT if seen.kind == Activity.REFUSAL else seen.code == "deny"):
        return None
    series, window, most = state.series(), spec.window.total_seconds(), max(spec.count, _KEPT)
    series.add(seen.at, seen.action, most)
    samples, linked = series.recent, max(spec.count, _LINKED)
    if len(samples) > linked:
        samples[-linked - 1] = samples[-linked - 1][0], ""
    del samples[: bisect_left(samples, (seen.at - window, ""))]
    if len(samples) < spec.count:
        return None
    offsets = [window * step / _BARS for step in reversed(range(_BARS))]
    points = tuple(
        ChartPoint(ago(offset), bisect_left(samples, (seen.at - offset, "\uffff")), spec.count) for offset in offsets
    )
    many = f"{'At least ' if len(samples) == most else ''}{len(samples):,} of its requests"
    verb = "was" if len(samples) == 1 else "were"
    return Detection(
        f"{many} {verb} refused or denied in {duration(window)}; the limit is {spec.count:,}.",
        FindingChart("Refusals and denials so far", points, expectation="Limit"),
        action_ids(samples[-linked:]),
        ends_after=max(window, PAUSE),
        measurement=Measurement(
            len(samples), trigger_count=spec.count, counted_kind=Activity.REFUSAL, since=samples[0][0]
        ),
    )
