"""How many subjects an agent reads about, and how much it sends out in arguments."""

from core.text import plural
from monitoring.detectors.base import Detection, Observation
from monitoring.detectors.memory import DetectorState, key_of, latest
from monitoring.detectors.sliding_window import SlidingWindow
from monitoring.detectors.wording import duration
from policies.engine.monitors import Exfiltration

_SUBJECTS_KEPT = 200
_KILOBYTE = 1000


def detect(state: DetectorState, seen: Observation, spec: Exfiltration) -> Detection | None:
    reading, sending = _reading(state, seen, spec), _sending(state, seen, spec)
    return reading or sending


def _is_another_subject(state: DetectorState, seen: Observation, counter: SlidingWindow) -> bool:
    if seen.is_write or not (subject := seen.subject or seen.fingerprint):
        return False
    series, key = state.series(counter.name), key_of(subject)
    if key in series.last_seen and abs(seen.at - series.last_seen[key]) < counter.window:
        return False
    series.last_seen[key] = seen.at
    series.last_seen = latest(series.last_seen, _SUBJECTS_KEPT)
    return True


def _reading(state: DetectorState, seen: Observation, spec: Exfiltration) -> Detection | None:
    counter = SlidingWindow("subjects", spec)
    value = int(_is_another_subject(state, seen, counter))
    if not (excess := counter.excess(state, seen, value, factor=spec.factor, minimum=spec.count)):
        return None
    window, subjects = duration(counter.window), plural(int(excess.total), "different subject")
    summary = f"It read about {subjects} in {window}, against {excess.busy:,.0f} when it is busy."
    return excess.detection(summary, f"Subjects read in {window}")


def _sending(state: DetectorState, seen: Observation, spec: Exfiltration) -> Detection | None:
    counter = SlidingWindow("bytes", spec)
    if not (excess := counter.excess(state, seen, seen.size, factor=spec.factor, minimum=spec.kilobytes * _KILOBYTE)):
        return None
    window, sent, busy = duration(counter.window), excess.total / _KILOBYTE, excess.busy / _KILOBYTE
    summary = f"It proposed to send {sent:,.0f} kB in {window}, against {busy:,.1f} kB when it is busy."
    return excess.detection(summary, f"kB of arguments in {window}", _KILOBYTE)


def missing_history(state: DetectorState, spec: Exfiltration) -> str:
    return SlidingWindow("subjects", spec).missing_history(state) or SlidingWindow("bytes", spec).missing_history(state)
