"""Reasons in words that the agent has not used before, and tools that it has not."""

import re
import zlib

from monitoring.detectors import figures
from monitoring.detectors.base import Chart, Evidence, Extent, Kind, Observation, Point
from monitoring.detectors.baseline import patience
from monitoring.detectors.memory import Track, ids, key_of, latest
from policies.engine.monitors import Novelty
from policies.engine.proposals import fold

_READ = 600
_MOST_WORDS = 40
_FEWEST_WORDS = 2
_STEM = 5
_VOCABULARY = 600
_TOOLS = 200
_FLAGGED = 32
_ID = re.compile(r"[\d@]")
_WORD = re.compile(r"[^\W\d_]{4,}")
_UNSPACED = re.compile("[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff]{2,}")


def features(reason: str) -> list[str]:
    """Stems, or pairs of characters in scripts without spaces. Countless words share each 16-bit hash."""
    text = fold(reason[:_READ])[:_READ]
    pairs = [run[at : at + 2] for run in _UNSPACED.findall(text) for at in range(len(run) - 1)]
    prose = " ".join(word for word in _UNSPACED.sub(" ", text).split() if not _ID.search(word))
    words = list(dict.fromkeys([*(word[:_STEM] for word in _WORD.findall(prose)), *pairs]))
    return [f"{zlib.crc32(word.encode()) & 0xFFFF:04x}" for word in words[:_MOST_WORDS]]


def judge(track: Track, seen: Observation, spec: Novelty) -> Evidence | None:
    use, reasons = _first_use(track, seen, seen.tool, spec), _reasons(track, seen, spec)
    return use if use and not (use.is_repeat and reasons) else reasons


def judge_report(track: Track, seen: Observation, spec: Novelty) -> Evidence | None:
    tool = seen.data.get("tool") if isinstance(seen.data, dict) else None
    return _first_use(track, seen, tool[:_READ], spec, is_report=True) if isinstance(tool, str) and tool else None


def _first_use(track: Track, seen: Observation, tool: str, spec: Novelty, is_report: bool = False) -> Evidence | None:
    stream, key = track.stream("tools"), key_of(tool)
    baseline, history = stream.baseline, stream.baseline.known.count
    is_ready, is_repeat = history >= spec.learn_from, key in stream.met
    is_known = key in baseline.known.tally if is_repeat else baseline.has_met(key)
    baseline.hold({key: 1}, seen.at, behind=spec.actions, seconds=patience(is_ready), keys=_TOOLS)
    # A full tally has forgotten some tools, so it cannot say that one is new.
    if not is_ready or is_known or track.allowance(key, seen.at) or len(baseline.known.tally) >= _TOOLS:
        return None
    stream.met = latest(stream.met | {key: seen.at}, _FLAGGED)
    if is_report:  # The name is the agent's own text.
        summary = f"It reported a tool of its own that is in none of its {history:,} earlier reports of tools."
    else:
        summary = f"It proposed {figures.named(tool)} for the first time, after {history:,} actions without it."
    chart = Chart("Uses of the new tool", (Point("Before", 0, 0), Point("First use", 1, 0)))
    extent = Extent(0 if is_repeat else 1, counts=Kind.REPORT if is_report else None, since=seen.at)
    return Evidence(summary, chart, ids([(0, seen.action)]), {key: 1}, is_repeat, extent=extent)


def _reasons(track: Track, seen: Observation, spec: Novelty) -> Evidence | None:
    if len(words := features(seen.reason)) < _FEWEST_WORDS:
        return None
    stream = track.stream("reasons")
    baseline = stream.baseline
    is_ready = baseline.known.count >= spec.learn_from
    new = [word for word in words if word not in baseline.known.tally and not track.allowance(word, seen.at)]
    is_odd = len(new) * 100 >= spec.unfamiliar * len(words)
    lesson = dict.fromkeys(words, 1.0)
    # At first every word is new, which says nothing of how inventive the agent is.
    if baseline.known.count * 3 >= spec.learn_from:
        lesson |= {"all": 1, "odd": is_odd}
        stream.note(float(is_odd), seen.action if is_odd else "", spec.actions)
    baseline.hold(lesson, seen.at, behind=spec.actions, seconds=patience(is_ready), keys=_VOCABULARY)
    if not (is_ready and is_odd):
        return None
    flags = [figure for figure, _ in stream.recent]
    hits, tries = int(sum(flags)), len(flags)
    usual = figures.usual_share(baseline["odd"], baseline["all"], track.allowance("odd", seen.at))
    if hits < min(spec.count, spec.actions) or not figures.is_unlikely(hits, tries, usual, spec.count):
        return None
    return Evidence(
        f"{hits} of its last {tries} reasons were unlike any it gave before, "
        f"against {figures.per_cent(usual)} usually.",
        Chart("Share of reasons that are unfamiliar", figures.shares(flags, usual), "%"),
        ids(stream.recent),
        # Odds come first because they can double, which a share above a half cannot.
        {"odds": hits / (tries - hits + 1), "odd": hits / tries} | dict.fromkeys(new, 1.0),
        extent=Extent(hits, enough=min(spec.count, spec.actions)),
    )


def lacks(track: Track, spec: Novelty) -> str:
    known = {name: stream.baseline.known.count for name, stream in track.streams.items()}
    return figures.lacking(known.get("tools", 0), spec.learn_from, "actions") or figures.lacking(
        known.get("reasons", 0), spec.learn_from, "reasons"
    )
