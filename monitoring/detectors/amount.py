"""The geometric mean of a tool's latest amounts, which one large amount hardly moves, against the usual one."""

import math

from core import money
from monitoring.detectors import figures
from monitoring.detectors.base import Chart, Evidence, Extent, Observation, Point
from monitoring.detectors.baseline import patience
from monitoring.detectors.memory import Track, ids, key_of
from policies.engine.monitors import Amount

_FEWEST = 8
_STANDARD_ERRORS = 4.0
_LEAST_SPREAD = 0.25


def judge(track: Track, seen: Observation, spec: Amount) -> Evidence | None:
    if not seen.amount:
        return None
    key, size = key_of(f"{seen.tool} {seen.currency}"), round(math.log(seen.amount), 4)
    stream = track.stream(key)
    baseline = stream.baseline
    is_ready = baseline.known.count >= spec.learn_from
    stream.note(size, seen.action, spec.actions)
    if seen.code != "deny":
        lesson = {"all": 1, "sum": size, "squares": size * size}
        baseline.hold(lesson, seen.at, behind=spec.actions, seconds=patience(is_ready))
    sizes = [figure for figure, _ in stream.recent]
    if not is_ready or len(sizes) < min(_FEWEST, spec.actions):
        return None
    learnt = baseline["sum"] / baseline["all"]
    spread = math.sqrt(max(baseline["squares"] / baseline["all"] - learnt**2, _LEAST_SPREAD**2))
    error = spread * math.sqrt(1 / len(sizes) + 1 / baseline["all"])
    usual, typical = max(learnt, track.allowance(key, seen.at)), sum(sizes) / len(sizes)
    if size <= usual or typical - usual < max(math.log(spec.factor), _STANDARD_ERRORS * error):
        return None

    def major(size: float) -> float:
        return round(math.exp(size)) / 10.0 ** money.EXPONENTS.get(seen.currency, 0)

    name, currency = figures.named(seen.tool), seen.currency[:3]
    points = tuple(Point(label, major(mean), major(usual)) for label, mean in figures.in_groups(sizes))
    return Evidence(
        f"Its last {len(sizes)} amounts for {name} were typically {currency} {major(typical):,.2f}, "
        f"against {currency} {major(usual):,.2f} usually.",
        Chart(f"Typical amount of {name}", points, currency),
        ids(mark for mark in stream.recent if mark[0] > usual),
        {key: typical},
        extent=Extent(typical, enough=min(_FEWEST, spec.actions)),
    )


def lacks(track: Track, spec: Amount) -> str:
    return figures.lacking_amounts([it.baseline.known.count for it in track.streams.values()], spec.learn_from)
