"""The geometric mean of a tool's latest amounts, which one large amount hardly moves, against the usual one."""

import math

from core import money
from monitoring.detectors import wording
from monitoring.detectors.base import ChartPoint, Detection, FindingChart, Measurement, Observation
from monitoring.detectors.baseline import hold_seconds
from monitoring.detectors.memory import DetectorState, action_ids, key_of
from policies.engine.monitors import Amount, Structuring

_MIN_AMOUNTS = 8
_STANDARD_ERRORS = 4.0
_MIN_SPREAD = 0.25


def detect(state: DetectorState, seen: Observation, spec: Amount) -> Detection | None:
    if not seen.amount:
        return None
    key, size = key_of(f"{seen.tool} {seen.currency}"), round(math.log(seen.amount), 4)
    series = state.series(key)
    baseline = series.baseline
    is_ready = baseline.known.count >= spec.learn_from
    series.add(size, seen.action, spec.actions)
    if seen.code != "deny":
        tally = {"all": 1, "sum": size, "squares": size * size}
        baseline.hold(tally, seen.at, behind=spec.actions, seconds=hold_seconds(is_ready))
    sizes = [value for value, _ in series.recent]
    if not is_ready or len(sizes) < min(_MIN_AMOUNTS, spec.actions):
        return None
    learnt = baseline["sum"] / baseline["all"]
    spread = math.sqrt(max(baseline["squares"] / baseline["all"] - learnt**2, _MIN_SPREAD**2))
    error = spread * math.sqrt(1 / len(sizes) + 1 / baseline["all"])
    usual, typical = max(learnt, state.accepted_level(key, seen.at)), sum(sizes) / len(sizes)
    if size <= usual or typical - usual < max(math.log(spec.factor), _STANDARD_ERRORS * error):
        return None

    def major(size: float) -> float:
        return round(math.exp(size)) / 10.0 ** money.EXPONENTS.get(seen.currency, 0)

    name, currency = wording.tool_name(seen.tool), seen.currency[:3]
    points = tuple(ChartPoint(label, major(mean), major(usual)) for label, mean in wording.in_groups(sizes))
    return Detection(
        f"Its last {len(sizes)} amounts for {name} were typically {currency} {major(typical):,.2f}, "
        f"against {currency} {major(usual):,.2f} usually.",
        FindingChart(f"Typical amount of {name}", points, currency),
        action_ids(sample for sample in series.recent if sample[0] > usual),
        {key: typical},
        measurement=Measurement(typical, trigger_count=min(_MIN_AMOUNTS, spec.actions)),
    )


def missing_history(state: DetectorState, spec: Amount | Structuring) -> str:
    counts = [series.baseline.known.count for series in state.streams.values()]
    missing = wording.lacking(min(counts, default=0), spec.learn_from, "amounts")
    return f"{missing[:-1]} for its rarest tool and currency." if missing and len(counts) > 1 else missing
