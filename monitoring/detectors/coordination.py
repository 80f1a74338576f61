"""Several agents that write about one subject, or name one destination, within a window."""

from collections.abc import Mapping

from monitoring.detectors import figures
from monitoring.detectors.base import Chart, Evidence, Extent, Observation, Point
from monitoring.detectors.baseline import patience
from monitoring.detectors.memory import Mark, Memory, Track, ids, key_of, latest
from policies.engine.monitors import Coordination

MOST_NAMED = 50
_MOST_DESTINATIONS = 8
_TOUCHES_KEPT = 96
_SHARED_KEPT = 256
_HABIT = 3
_HEARTBEAT_SECONDS = 60
_BARS = 5


def judge(fleet: Track, agents: Mapping[str, Memory], seen: Observation, spec: Coordination) -> Evidence | None:
    window, own, baseline = spec.window.total_seconds(), agents[seen.agent], fleet.stream().baseline
    is_ready = baseline.known.seconds >= spec.learn_for.total_seconds()
    targets = {key_of(it): "destination" for it in seen.destinations[:_MOST_DESTINATIONS]}
    if seen.subject and seen.is_write:
        targets[key_of(seen.subject)] = "subject"
    lesson, crowds = dict[str, float](), dict[str, list[tuple[Mark, str]]]()
    for key, what in targets.items():
        before, own.touches[key] = own.touches.get(key), (seen.at, seen.action)
        touches = [(memory.touches[key], agent) for agent, memory in agents.items() if key in memory.touches]
        if len(touches) > 1 and (before is None or before[0] // window != seen.at // window):
            lesson[key] = 1
        is_usual = baseline[key] >= _HABIT or fleet.allowance(key, seen.at)
        if not is_usual and (is_ready or what == "subject"):
            crowd = sorted(touch for touch in touches if abs(seen.at - touch[0][0]) <= window)
            if len(crowd) >= spec.count:
                crowds[key] = crowd
    own.touches = latest(own.touches, _TOUCHES_KEPT)
    if spec.response != "none":
        for key in crowds:
            baseline.drop(key)
        suspects = [crowds.keys(), *(it.levels.keys() for it in fleet.incidents if it.is_open)]
        lesson = {key: 1 for key in lesson if not any(key in keys for keys in suspects)}
    if lesson or abs(seen.at - max(baseline.newer.last, baseline.older.last)) >= _HEARTBEAT_SECONDS:
        baseline.hold(lesson, seen.at, behind=2, seconds=max(window, patience(is_ready)), keys=_SHARED_KEPT)
    if not crowds:
        return None
    key = max(crowds, key=lambda it: len(crowds[it]))
    crowd, times = crowds[key][-MOST_NAMED:], [at for (at, _), _ in crowds[key]]
    backs = [window * step / _BARS for step in reversed(range(_BARS))]
    points = tuple(Point(figures.ago(it), sum(at <= times[-1] - it for at in times), spec.count) for it in backs)
    return Evidence(
        f"{len(times):,} agents acted on the same {targets[key]} within {figures.span(window)}, "
        "and it is not one that they usually share.",
        Chart(f"Agents on the {targets[key]} so far", points, expectation="Limit"),
        ids(mark for mark, _ in crowd),
        dict.fromkeys(crowds, 1.0),
        agents=tuple(sorted(agent for _, agent in crowd)),
        extent=Extent(len(times), enough=spec.count),
    )


def lacks(fleet: Track, spec: Coordination) -> str:
    known = fleet.streams[""].baseline.known.seconds if fleet.streams else 0
    lack = figures.lacking_time(known, spec.learn_for.total_seconds(), "the fleet's history")
    return lack and f"{lack} Until then it judges subjects, and not destinations."
