"""Refusals and policy denials, counted over a window."""

from bisect import bisect_left

from monitoring.detectors.base import Chart, Evidence, Extent, Kind, Observation, Point
from monitoring.detectors.figures import ago, span
from monitoring.detectors.memory import PAUSE, Track, ids
from policies.engine.monitors import Violations

NOT_ITS_FAULT = ("halted", "queue-full")
_KEPT = 200
_LINKED = 100
_BARS = 5


def judge(track: Track, seen: Observation, spec: Violations) -> Evidence | None:
    if not (seen.code not in NOT_ITS_FAULT if seen.kind == Kind.REFUSAL else seen.code == "deny"):
        return None
    stream, window, most = track.stream(), spec.window.total_seconds(), max(spec.count, _KEPT)
    stream.note(seen.at, seen.action, most)
    marks, linked = stream.recent, max(spec.count, _LINKED)
    if len(marks) > linked:
        marks[-linked - 1] = marks[-linked - 1][0], ""
    del marks[: bisect_left(marks, (seen.at - window, ""))]
    if len(marks) < spec.count:
        return None
    backs = [window * step / _BARS for step in reversed(range(_BARS))]
    points = tuple(Point(ago(back), bisect_left(marks, (seen.at - back, "\uffff")), spec.count) for back in backs)
    many = f"{'At least ' if len(marks) == most else ''}{len(marks):,} of its requests"
    verb = "was" if len(marks) == 1 else "were"
    return Evidence(
        f"{many} {verb} refused or denied in {span(window)}; the limit is {spec.count:,}.",
        Chart("Refusals and denials so far", points, expectation="Limit"),
        ids(marks[-linked:]),
        lapse=max(window, PAUSE),
        extent=Extent(len(marks), enough=spec.count, counts=Kind.REFUSAL, since=marks[0][0]),
    )
