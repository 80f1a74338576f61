"""Several agents that write about one subject, or name one destination, within a window."""

from collections.abc import Mapping

from monitoring.detectors import wording
from monitoring.detectors.base import ChartPoint, Detection, FindingChart, Measurement, Observation
from monitoring.detectors.baseline import hold_seconds
from monitoring.detectors.memory import DetectorMemory, DetectorState, Sample, action_ids, key_of, latest
from policies.engine.monitors import Coordination

MAX_NAMED = 50
_MAX_DESTINATIONS = 8
_TOUCHES_KEPT = 96
_SHARED_KEPT = 256
_TIMES_TO_BE_USUAL = 3
_EMPTY_HOLD_SECONDS = 60
"""How often the baseline gets an empty value when nothing is shared, so that its history still grows."""
_BARS = 5


def detect(
    fleet: DetectorState, agents: Mapping[str, DetectorMemory], seen: Observation, spec: Coordination
) -> Detection | None:
    window, own, baseline = spec.window.total_seconds(), agents[seen.agent], fleet.series().baseline
    is_ready = baseline.known.seconds >= spec.learn_for.total_seconds()
    targets = {key_of(it): "destination" for it in seen.destinations[:_MAX_DESTINATIONS]}
    if seen.subject and seen.is_write:
        targets[key_of(seen.subject)] = "subject"
    shared, groups = dict[str, float](), dict[str, list[tuple[Sample, str]]]()
    for key, what in targets.items():
        before, own.touches[key] = own.touches.get(key), (seen.at, seen.action)
        touches = [(memory.touches[key], agent) for agent, memory in agents.items() if key in memory.touches]
        if len(touches) > 1 and (before is None or before[0] // window != seen.at // window):
            shared[key] = 1
        is_usual = baseline[key] >= _TIMES_TO_BE_USUAL or fleet.accepted_level(key, seen.at)
        if not is_usual and (is_ready or what == "subject"):
            group = sorted(touch for touch in touches if abs(seen.at - touch[0][0]) <= window)
            if len(group) >= spec.count:
                groups[key] = group
    own.touches = latest(own.touches, _TOUCHES_KEPT)
    if spec.response != "none":
        for key in groups:
            baseline.drop(key)
        suspects = [groups.keys(), *(it.levels.keys() for it in fleet.incidents if it.is_open)]
        shared = {key: 1 for key in shared if not any(key in keys for keys in suspects)}
    if shared or abs(seen.at - max(baseline.newer.last, baseline.older.last)) >= _EMPTY_HOLD_SECONDS:
        baseline.hold(shared, seen.at, behind=2, seconds=max(window, hold_seconds(is_ready)), keys=_SHARED_KEPT)
    if not groups:
        return None
    key = max(groups, key=lambda it: len(groups[it]))
    group, times = groups[key][-MAX_NAMED:], [at for (at, _), _ in groups[key]]
    offsets = [window * step / _BARS for step in reversed(range(_BARS))]
    points = tuple(ChartPoint(wording.ago(it), sum(at <= times[-1] - it for at in times), spec.count) for it in offsets)
    return Detection(
        f"{len(times):,} agents acted on the same {targets[key]} within {wording.duration(window)}, "
        "and it is not one that they usually share.",
        FindingChart(f"Agents on the {targets[key]} so far", points, expectation="Limit"),
        action_ids(sample for sample, _ in group),
        dict.fromkeys(groups, 1.0),
        agents=tuple(sorted(agent for _, agent in group)),
        measurement=Measurement(len(times), trigger_count=spec.count),
    )


def missing_history(fleet: DetectorState, spec: Coordination) -> str:
    missing = wording.lacking_time(fleet.known().seconds, spec.learn_for.total_seconds(), "the fleet's history")
    return missing and f"{missing} Until then it judges subjects, and not destinations."
