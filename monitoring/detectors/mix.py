"""One tool's share of the latest actions, against its usual share."""

from monitoring.detectors import probability, wording
from monitoring.detectors.base import AlertChart, Detection, Measurement, Observation
from monitoring.detectors.baseline import hold_seconds
from monitoring.detectors.memory import DetectorState, action_ids, key_of
from policies.engine.monitors import Mix


def detect(state: DetectorState, seen: Observation, spec: Mix) -> Detection | None:
    series, key = state.series(), key_of(seen.tool)
    baseline, tool = series.baseline, float(int(key, 16))
    is_ready = baseline.known.count >= spec.learn_from
    series.add(tool, seen.action, spec.actions)
    baseline.hold({key: 1, "all": 1}, seen.at, behind=spec.actions, seconds=hold_seconds(is_ready))
    uses = [sample for sample in series.recent if sample[0] == tool]
    if not is_ready or len(uses) < min(spec.count, spec.actions):
        return None
    usual = probability.usual_share(baseline[key], baseline["all"], state.accepted_level(key, seen.at))
    hits, tries = len(uses), len(series.recent)
    exceeds_factor = hits * (1 - usual) >= spec.factor * usual * (tries - hits)
    if not exceeds_factor or not probability.is_unlikely(hits, tries, usual, spec.count):
        return None
    name = wording.tool_name(seen.tool)
    points = wording.share_points([value == tool for value, _ in series.recent], usual)
    return Detection(
        f"{hits} of its last {tries} actions ({hits / tries:.0%}) were {name}, "
        f"against {wording.per_cent(usual)} usually.",
        AlertChart(f"Share of actions that are {name}", points, "%"),
        action_ids(uses),
        {key: hits / tries},
        measurement=Measurement(hits, trigger_count=min(spec.count, spec.actions)),
    )


def missing_history(state: DetectorState, spec: Mix) -> str:
    return wording.lacking(state.streams[""].baseline.known.count if state.streams else 0, spec.learn_from, "actions")
