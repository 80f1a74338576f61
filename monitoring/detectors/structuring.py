"""The share of a tool's latest amounts that lie just under one of its tiers' ceilings, against the usual share."""

from monitoring.detectors import figures
from monitoring.detectors.base import Chart, Evidence, Extent, Observation
from monitoring.detectors.baseline import patience
from monitoring.detectors.memory import Track, ids, key_of
from policies.engine.monitors import Structuring


def judge(track: Track, seen: Observation, spec: Structuring) -> Evidence | None:
    if not seen.amount or not seen.thresholds:
        return None
    key = key_of(f"{seen.tool} {seen.currency}")
    stream = track.stream(key)
    baseline = stream.baseline
    is_ready = baseline.known.count >= spec.learn_from
    is_near = any(ceiling * (100 - spec.margin) <= seen.amount * 100 <= ceiling * 100 for ceiling in seen.thresholds)
    stream.note(float(is_near), seen.action if is_near else "", spec.actions)
    if seen.code != "deny":
        baseline.hold({"all": 1, "near": is_near}, seen.at, behind=spec.actions, seconds=patience(is_ready))
    if not (is_ready and is_near):
        return None
    nears = [figure for figure, _ in stream.recent]
    hits, tries = int(sum(nears)), len(nears)
    usual = figures.usual_share(baseline["near"], baseline["all"], track.allowance(key, seen.at))
    if hits < min(spec.count, spec.actions) or not figures.is_unlikely(hits, tries, usual, spec.count):
        return None
    return Evidence(
        f"{hits} of its last {tries} amounts for {figures.named(seen.tool)} were just under a threshold, "
        f"against {figures.per_cent(usual)} usually.",
        Chart("Share of amounts just under a threshold", figures.shares(nears, usual), "%"),
        ids(stream.recent),
        {key: hits / tries},
        extent=Extent(hits, enough=min(spec.count, spec.actions)),
    )


def lacks(track: Track, spec: Structuring) -> str:
    return figures.lacking_amounts([it.baseline.known.count for it in track.streams.values()], spec.learn_from)
