"""The share of a tool's latest amounts that lie just under one of its tiers' ceilings, against the usual share."""

from monitoring.detectors import wording
from monitoring.detectors.base import Detection, Observation
from monitoring.detectors.baseline import hold_seconds
from monitoring.detectors.memory import DetectorState, action_ids, key_of
from monitoring.detectors.shares import RecentShare
from policies.engine.monitors import Structuring


def detect(state: DetectorState, seen: Observation, spec: Structuring) -> Detection | None:
    if not seen.amount or not seen.thresholds:
        return None
    key = key_of(f"{seen.tool} {seen.currency}")
    series = state.series(key)
    baseline = series.baseline
    is_ready = baseline.known.count >= spec.learn_from
    is_near = any(ceiling * (100 - spec.margin) <= seen.amount * 100 <= ceiling * 100 for ceiling in seen.thresholds)
    series.add(float(is_near), seen.action if is_near else "", spec.actions)
    if seen.code != "deny":
        baseline.hold({"all": 1, "near": is_near}, seen.at, behind=spec.actions, seconds=hold_seconds(is_ready))
    if not (is_ready and is_near):
        return None
    nears = [value for value, _ in series.recent]
    share = RecentShare(nears, baseline, "near", state.accepted_level(key, seen.at), spec)
    if not share.is_unlikely():
        return None
    what = f"amounts for {wording.tool_name(seen.tool)} were just under a threshold"
    levels = {key: share.hits / share.tries}
    return share.detection(what, "Share of amounts just under a threshold", action_ids(series.recent), levels)
