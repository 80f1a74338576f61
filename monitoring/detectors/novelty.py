"""Reasons in words that the agent has not used before, and tools that it has not."""

import re
import zlib

from monitoring.detectors import wording
from monitoring.detectors.base import Activity, ChartPoint, Detection, FindingChart, Measurement, Observation
from monitoring.detectors.baseline import hold_seconds
from monitoring.detectors.memory import DetectorState, action_ids, key_of, latest
from monitoring.detectors.shares import RecentShare
from policies.engine.monitors import Novelty
from policies.engine.proposals import fold

_MAX_TEXT_LENGTH = 600
_MAX_WORDS = 40
_MIN_WORDS = 2
_STEM = 5
_VOCABULARY = 600
_TOOLS = 200
_FLAGGED = 32
_ID = re.compile(r"[\d@]")
_WORD = re.compile(r"[^\W\d_]{4,}")
_UNSPACED = re.compile("[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff]{2,}")


def features(reason: str) -> list[str]:
    """Stems, or pairs of characters in scripts without spaces. Countless words share each 16-bit hash."""
    text = fold(reason[:_MAX_TEXT_LENGTH])[:_MAX_TEXT_LENGTH]
    pairs = [run[at : at + 2] for run in _UNSPACED.findall(text) for at in range(len(run) - 1)]
    prose = " ".join(word for word in _UNSPACED.sub(" ", text).split() if not _ID.search(word))
    words = list(dict.fromkeys([*(word[:_STEM] for word in _WORD.findall(prose)), *pairs]))
    return [f"{zlib.crc32(word.encode()) & 0xFFFF:04x}" for word in words[:_MAX_WORDS]]


def detect(state: DetectorState, seen: Observation, spec: Novelty) -> Detection | None:
    use, reasons = _first_use(state, seen, seen.tool, spec), _reasons(state, seen, spec)
    return use if use and not (use.is_repeat and reasons) else reasons


def detect_in_report(state: DetectorState, seen: Observation, spec: Novelty) -> Detection | None:
    tool = seen.data.get("tool") if isinstance(seen.data, dict) else None
    return _first_use(state, seen, tool[:_MAX_TEXT_LENGTH], spec) if isinstance(tool, str) and tool else None


def _first_use(state: DetectorState, seen: Observation, tool: str, spec: Novelty) -> Detection | None:
    series, key = state.series("tools"), key_of(tool)
    baseline, history = series.baseline, series.baseline.known.count
    is_ready, is_repeat = history >= spec.learn_from, key in series.last_seen
    is_known = key in baseline.known.tally if is_repeat else baseline.has_seen(key)
    baseline.hold({key: 1}, seen.at, behind=spec.actions, seconds=hold_seconds(is_ready), keys=_TOOLS)
    # A full tally has forgotten some tools, so it cannot say that one is new.
    if not is_ready or is_known or state.accepted_level(key, seen.at) or len(baseline.known.tally) >= _TOOLS:
        return None
    series.last_seen = latest(series.last_seen | {key: seen.at}, _FLAGGED)
    if is_report := seen.kind == Activity.REPORT:  # The name is the agent's own text.
        summary = f"It reported a tool of its own that is in none of its {history:,} earlier reports of tools."
    else:
        summary = f"It proposed {wording.tool_name(tool)} for the first time, after {history:,} actions without it."
    chart = FindingChart("Uses of the new tool", (ChartPoint("Before", 0, 0), ChartPoint("First use", 1, 0)))
    measurement = Measurement(0 if is_repeat else 1, counted_kind=Activity.REPORT if is_report else None, since=seen.at)
    return Detection(summary, chart, action_ids([(0, seen.action)]), {key: 1}, is_repeat, measurement=measurement)


def _reasons(state: DetectorState, seen: Observation, spec: Novelty) -> Detection | None:
    if len(words := features(seen.reason)) < _MIN_WORDS:
        return None
    series = state.series("reasons")
    baseline = series.baseline
    is_ready = baseline.known.count >= spec.learn_from
    new = [word for word in words if word not in baseline.known.tally and not state.accepted_level(word, seen.at)]
    is_odd = len(new) * 100 >= spec.unfamiliar * len(words)
    tally = dict.fromkeys(words, 1.0)
    # At first every word is new, which says nothing of how much the agent's wording varies.
    if baseline.known.count * 3 >= spec.learn_from:
        tally |= {"all": 1, "odd": is_odd}
        series.add(float(is_odd), seen.action if is_odd else "", spec.actions)
    baseline.hold(tally, seen.at, behind=spec.actions, seconds=hold_seconds(is_ready), keys=_VOCABULARY)
    if not (is_ready and is_odd):
        return None
    flags = [value for value, _ in series.recent]
    share = RecentShare(flags, baseline, "odd", state.accepted_level("odd", seen.at), spec)
    if not share.is_unlikely():
        return None
    # Odds come first because they can double, which a share above a half cannot.
    levels = {"odds": share.hits / (share.tries - share.hits + 1), "odd": share.hits / share.tries}
    what, measure = "reasons were unlike any it gave before", "Share of reasons that are unfamiliar"
    return share.detection(what, measure, action_ids(series.recent), levels | dict.fromkeys(new, 1.0))


def missing_history(state: DetectorState, spec: Novelty) -> str:
    tools, reasons = state.known("tools").count, state.known("reasons").count
    return wording.lacking(tools, spec.learn_from, "actions") or wording.lacking(reasons, spec.learn_from, "reasons")
