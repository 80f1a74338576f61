"""One tool's share of the latest actions, against its usual share."""

from monitoring.detectors import wording
from monitoring.detectors.base import Detection, Observation
from monitoring.detectors.baseline import hold_seconds
from monitoring.detectors.memory import DetectorState, action_ids, key_of
from monitoring.detectors.shares import RecentShare
from policies.engine.monitors import Mix


def detect(state: DetectorState, seen: Observation, spec: Mix) -> Detection | None:
    series, key = state.series(), key_of(seen.tool)
    baseline, tool = series.baseline, float(int(key, 16))
    is_ready = baseline.known.count >= spec.learn_from
    series.add(tool, seen.action, spec.actions)
    baseline.hold({key: 1, "all": 1}, seen.at, behind=spec.actions, seconds=hold_seconds(is_ready))
    if not is_ready:
        return None
    flags = [value == tool for value, _ in series.recent]
    share = RecentShare(flags, baseline, key, state.accepted_level(key, seen.at), spec)
    exceeds_factor = share.hits * (1 - share.usual) >= spec.factor * share.usual * (share.tries - share.hits)
    if not exceeds_factor or not share.is_unlikely():
        return None
    name, level = wording.tool_name(seen.tool), share.hits / share.tries
    uses = action_ids(sample for sample in series.recent if sample[0] == tool)
    return share.detection(
        f"actions ({level:.0%}) were {name}", f"Share of actions that are {name}", uses, {key: level}
    )


def missing_history(state: DetectorState, spec: Mix) -> str:
    return wording.lacking(state.known().count, spec.learn_from, "actions")
