"""One tool's share of the latest actions, against its usual share."""

from monitoring.detectors import figures
from monitoring.detectors.base import Chart, Evidence, Extent, Observation
from monitoring.detectors.baseline import patience
from monitoring.detectors.memory import Track, ids, key_of
from policies.engine.monitors import Mix


def judge(track: Track, seen: Observation, spec: Mix) -> Evidence | None:
    stream, key = track.stream(), key_of(seen.tool)
    baseline, tool = stream.baseline, float(int(key, 16))
    is_ready = baseline.known.count >= spec.learn_from
    stream.note(tool, seen.action, spec.actions)
    baseline.hold({key: 1, "all": 1}, seen.at, behind=spec.actions, seconds=patience(is_ready))
    uses = [mark for mark in stream.recent if mark[0] == tool]
    if not is_ready or len(uses) < min(spec.count, spec.actions):
        return None
    usual = figures.usual_share(baseline[key], baseline["all"], track.allowance(key, seen.at))
    hits, tries = len(uses), len(stream.recent)
    has_the_odds = hits * (1 - usual) >= spec.factor * usual * (tries - hits)
    if not has_the_odds or not figures.is_unlikely(hits, tries, usual, spec.count):
        return None
    name = figures.named(seen.tool)
    points = figures.shares([figure == tool for figure, _ in stream.recent], usual)
    return Evidence(
        f"{hits} of its last {tries} actions ({hits / tries:.0%}) were {name}, "
        f"against {figures.per_cent(usual)} usually.",
        Chart(f"Share of actions that are {name}", points, "%"),
        ids(uses),
        {key: hits / tries},
        extent=Extent(hits, enough=min(spec.count, spec.actions)),
    )


def lacks(track: Track, spec: Mix) -> str:
    return figures.lacking(track.streams[""].baseline.known.count if track.streams else 0, spec.learn_from, "actions")
