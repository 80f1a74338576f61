"""How many actions an agent proposes, or how many events it reports."""

from core.text import plural
from monitoring.detectors.base import Activity, Detection, Observation
from monitoring.detectors.memory import DetectorState
from monitoring.detectors.sliding_window import SlidingWindow
from monitoring.detectors.wording import duration
from policies.engine.monitors import Rate

_REPORTS_PER_ACTION = 5


def detect(state: DetectorState, seen: Observation, spec: Rate) -> Detection | None:
    is_report, counter = seen.kind == Activity.REPORT, SlidingWindow("count", spec)
    minimum = spec.count * (_REPORTS_PER_ACTION if is_report else 1)
    if not (excess := counter.excess(state, seen, 1, factor=spec.factor, minimum=minimum)):
        return None
    verb, noun = ("reported", "event") if is_report else ("proposed", "action")
    window = duration(counter.window)
    summary = f"It {verb} {plural(int(excess.total), noun)} in {window}, against {excess.busy:,.0f} when it is busy."
    return excess.detection(summary, f"{noun.capitalize()}s {verb} in {window}")


def missing_history(state: DetectorState, spec: Rate) -> str:
    return SlidingWindow("count", spec).missing_history(state)
