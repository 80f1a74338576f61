"""How many subjects an agent reads about, and how much it sends out in arguments."""

from monitoring.detectors.base import Chart, Evidence, Observation
from monitoring.detectors.figures import counted, span
from monitoring.detectors.memory import Track, key_of, latest
from monitoring.detectors.meter import Meter
from policies.engine.monitors import Exfiltration

_SUBJECTS_KEPT = 200
_KILOBYTE = 1000


def _meter(name: str, spec: Exfiltration) -> Meter:
    return Meter(name, spec.window.total_seconds(), spec.learn_for.total_seconds())


def judge(track: Track, seen: Observation, spec: Exfiltration) -> Evidence | None:
    reading, sending = _reading(track, seen, spec), _sending(track, seen, spec)
    return reading or sending


def _is_another_subject(track: Track, seen: Observation, meter: Meter) -> bool:
    if seen.is_write or not (subject := seen.subject or seen.fingerprint):
        return False
    stream, key = track.stream(meter.name), key_of(subject)
    if key in stream.met and abs(seen.at - stream.met[key]) < meter.window:
        return False
    stream.met[key] = seen.at
    stream.met = latest(stream.met, _SUBJECTS_KEPT)
    return True


def _reading(track: Track, seen: Observation, spec: Exfiltration) -> Evidence | None:
    meter = _meter("subjects", spec)
    figure = int(_is_another_subject(track, seen, meter))
    if not (excess := meter.excess(track, seen, figure, factor=spec.factor, least=spec.count)):
        return None
    window, subjects = span(meter.window), counted(int(excess.total), "different subject")
    return Evidence(
        f"It read about {subjects} in {window}, against {excess.busy:,.0f} when it is busy.",
        Chart(f"Subjects read in {window}", meter.points(excess), expectation="When busy"),
        meter.actions(track, seen.at),
        meter.levels(excess),
        extent=excess.extent,
    )


def _sending(track: Track, seen: Observation, spec: Exfiltration) -> Evidence | None:
    meter = _meter("bytes", spec)
    if not (excess := meter.excess(track, seen, seen.size, factor=spec.factor, least=spec.kilobytes * _KILOBYTE)):
        return None
    window, sent, busy = span(meter.window), excess.total / _KILOBYTE, excess.busy / _KILOBYTE
    return Evidence(
        f"It proposed to send {sent:,.0f} kB in {window}, against {busy:,.1f} kB when it is busy.",
        Chart(f"kB of arguments in {window}", meter.points(excess, _KILOBYTE), expectation="When busy"),
        meter.actions(track, seen.at),
        meter.levels(excess),
        extent=excess.extent,
    )


def lacks(track: Track, spec: Exfiltration) -> str:
    return _meter("subjects", spec).lacks(track) or _meter("bytes", spec).lacks(track)
