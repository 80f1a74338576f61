"""How many actions an agent proposes, or how many events it reports."""

from monitoring.detectors.base import Chart, Evidence, Kind, Observation
from monitoring.detectors.figures import counted, span
from monitoring.detectors.memory import Track
from monitoring.detectors.meter import Meter
from policies.engine.monitors import Rate

_REPORTS_TO_AN_ACTION = 5


def _meter(spec: Rate) -> Meter:
    return Meter("count", spec.window.total_seconds(), spec.learn_for.total_seconds())


def judge(track: Track, seen: Observation, spec: Rate) -> Evidence | None:
    is_report, meter = seen.kind == Kind.REPORT, _meter(spec)
    least = spec.count * (_REPORTS_TO_AN_ACTION if is_report else 1)
    if not (excess := meter.excess(track, seen, 1, factor=spec.factor, least=least)):
        return None
    verb, noun = ("reported", "event") if is_report else ("proposed", "action")
    window = span(meter.window)
    return Evidence(
        f"It {verb} {counted(int(excess.total), noun)} in {window}, against {excess.busy:,.0f} when it is busy.",
        Chart(f"{noun.capitalize()}s {verb} in {window}", meter.points(excess), expectation="When busy"),
        meter.actions(track, seen.at),
        meter.levels(excess),
        extent=excess.extent,
    )


def lacks(track: Track, spec: Rate) -> str:
    return _meter(spec).lacks(track)
