"""The four charts of the Insight page."""

from collections.abc import Sequence

from approvals.reports.insight.trends import PeriodCounts, overall
from core.text import plural
from secondkey.console.charts import (
    Chart,
    Linked,
    Series,
    round_count,
    round_seconds,
    spell_count,
    spell_seconds,
    spell_share,
)
from secondkey.console.periods import Period

_FILTERS = {
    "proposed": {},
    "allowed": {"policy": "allow"},
    "held": {"policy": "review"},
    "denied": {"policy": "deny"},
    "judged": {"policy": "judged"},
    "unjudged": {"policy": "unjudged"},
    "decided": {"policy": "decided"},
    "expired": {"policy": "review", "status": "expired"},
}
"""What finds the actions of each count in history."""


def trend_charts(period: Period, parts: Sequence[PeriodCounts]) -> list[Chart]:
    whole = overall(parts)
    return [draw(period, parts, whole) for draw in (_volume, _share_allowed, _waits, _expiry)]


def _count(period: Period, tally: PeriodCounts, name: str, words: str = "{:,}", step: int | None = None) -> Linked:
    number = getattr(tally, name)
    return Linked(words.format(number), period.history_url(step, **_FILTERS[name]) if number else "")


def _counts(period: Period, parts: Sequence[PeriodCounts], name: str) -> list[Linked]:
    return [_count(period, part, name, step=step) for step, part in enumerate(parts)]


def _volume(period: Period, parts: Sequence[PeriodCounts], whole: PeriodCounts) -> Chart:
    kinds = {"Auto-approved": "allowed", "Sent to people": "held", "Denied by policy": "denied"}
    summary: list[Linked | str] = [_count(period, whole, "allowed", "{:,} auto-approved")]
    summary += [", ", _count(period, whole, "held", "{:,} sent to people")]
    summary += [", ", _count(period, whole, "denied", "{:,} denied by policy")]
    if whole.unjudged:
        summary += [", ", _count(period, whole, "unjudged", "{:,} not judged")]
    return Chart(
        key="volume",
        title="Volume",
        figure=_count(period, whole, "proposed", plural(whole.proposed, "action")),
        summary=[*summary, "."],
        steps=[start.date() for start in period.starts],
        series=[Series(name, kind, [getattr(part, kind) for part in parts]) for name, kind in kinds.items()],
        spell=spell_count,
        round_up=round_count,
        columns={name: _counts(period, parts, kind) for name, kind in ({"Proposed": "proposed"} | kinds).items()},
    )


def _share_allowed(period: Period, parts: Sequence[PeriodCounts], whole: PeriodCounts) -> Chart:
    judged = _count(period, whole, "judged", plural(whole.judged, "action"))
    shares = [part.share_allowed for part in parts]
    return Chart(
        key="share",
        title="Share auto-approved",
        figure=Linked(spell_share(whole.share_allowed)),
        summary=[_count(period, whole, "allowed"), " of the ", judged, " that policy judged."],
        steps=[start.date() for start in period.starts],
        series=[Series("Auto-approved", "allowed", shares)],
        spell=spell_share,
        round_up=lambda _: 1,
        columns={"Judged": _counts(period, parts, "judged"), "Share auto-approved": list(map(spell_share, shares))},
    )


def _waits(period: Period, parts: Sequence[PeriodCounts], whole: PeriodCounts) -> Chart:
    medians = [part.median_wait for part in parts]
    decided = _count(period, whole, "decided", plural(whole.decided, "decision"))
    summary = ("The median of ", decided, f". Nine in ten took {spell_seconds(whole.long_wait)} or less.")
    return Chart(
        key="waits",
        title="Time to decision",
        figure=Linked(spell_seconds(whole.median_wait)),
        summary=summary if whole.waits else ["People decided nothing that was proposed in this period."],
        steps=[start.date() for start in period.starts],
        series=[Series("Median", "waited", medians)],
        spell=spell_seconds,
        round_up=round_seconds,
        columns={
            "Decided": _counts(period, parts, "decided"),
            "Median": list(map(spell_seconds, medians)),
            "Nine in ten within": [spell_seconds(part.long_wait) for part in parts],
        },
    )


def _expiry(period: Period, parts: Sequence[PeriodCounts], whole: PeriodCounts) -> Chart:
    held = _count(period, whole, "held", plural(whole.held, "action"))
    summary = (f"{spell_share(whole.share_expired)} of the ", held, " sent to people ran out of time.")
    return Chart(
        key="expiry",
        title="Expiry",
        figure=_count(period, whole, "expired", "{:,} expired"),
        summary=summary if whole.held else ["Nothing was sent to people in this period."],
        steps=[start.date() for start in period.starts],
        series=[Series("Expired", "expired", [part.expired for part in parts])],
        spell=spell_count,
        round_up=round_count,
        columns={"Sent to people": _counts(period, parts, "held"), "Expired": _counts(period, parts, "expired")},
    )
