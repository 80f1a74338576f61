"""The four charts of the Insight page."""

from collections.abc import Sequence
from datetime import date

from approvals.insight.trends import Tally, overall
from core.text import plural
from secondkey.console.charts import Chart, Series, round_count, round_seconds, spell_count, spell_seconds, spell_share
from secondkey.console.periods import Period


def trend_charts(period: Period, parts: Sequence[Tally]) -> list[Chart]:
    steps = [start.date() for start in period.starts]
    whole = overall(parts)
    return [draw(steps, parts, whole) for draw in (_volume, _share_allowed, _waits, _expiry)]


def _counts(parts: Sequence[Tally], name: str) -> list[str]:
    return [spell_count(getattr(part, name)) for part in parts]


def _volume(steps: list[date], parts: Sequence[Tally], whole: Tally) -> Chart:
    kinds = {"Auto-approved": "allowed", "Sent to people": "held", "Denied by policy": "denied"}
    unjudged = whole.proposed - whole.judged
    summary = f"{whole.allowed:,} auto-approved, {whole.held:,} sent to people, {whole.denied:,} denied by policy"
    return Chart(
        key="volume",
        title="Volume",
        figure=plural(whole.proposed, "action"),
        summary=summary + (f", {unjudged:,} not judged." if unjudged else "."),
        steps=steps,
        series=[Series(name, kind, [getattr(part, kind) for part in parts]) for name, kind in kinds.items()],
        spell=spell_count,
        round_up=round_count,
        columns={name: _counts(parts, kind) for name, kind in ({"Proposed": "proposed"} | kinds).items()},
    )


def _share_allowed(steps: list[date], parts: Sequence[Tally], whole: Tally) -> Chart:
    shares = [part.share_allowed for part in parts]
    return Chart(
        key="share",
        title="Share auto-approved",
        figure=spell_share(whole.share_allowed),
        summary=f"{whole.allowed:,} of the {plural(whole.judged, 'action')} that policy judged.",
        steps=steps,
        series=[Series("Auto-approved", "allowed", shares)],
        spell=spell_share,
        round_up=lambda _: 1,
        columns={"Judged": _counts(parts, "judged"), "Share auto-approved": list(map(spell_share, shares))},
    )


def _waits(steps: list[date], parts: Sequence[Tally], whole: Tally) -> Chart:
    medians = [part.median_wait for part in parts]
    summary = (
        f"The median of {plural(len(whole.waits), 'decision')}. "
        f"Nine in ten took {spell_seconds(whole.long_wait)} or less."
    )
    return Chart(
        key="waits",
        title="Time to decision",
        figure=spell_seconds(whole.median_wait),
        summary=summary if whole.waits else "People decided nothing that was proposed in this period.",
        steps=steps,
        series=[Series("Median", "waited", medians)],
        spell=spell_seconds,
        round_up=round_seconds,
        columns={
            "Decided": [spell_count(len(part.waits)) for part in parts],
            "Median": list(map(spell_seconds, medians)),
            "Nine in ten within": [spell_seconds(part.long_wait) for part in parts],
        },
    )


def _expiry(steps: list[date], parts: Sequence[Tally], whole: Tally) -> Chart:
    summary = (
        f"{spell_share(whole.share_expired)} of the {plural(whole.held, 'action')} sent to people ran out of time."
    )
    return Chart(
        key="expiry",
        title="Expiry",
        figure=f"{whole.expired:,} expired",
        summary=summary if whole.held else "Nothing was sent to people in this period.",
        steps=steps,
        series=[Series("Expired", "expired", [part.expired for part in parts])],
        spell=spell_count,
        round_up=round_count,
        columns={"Sent to people": _counts(parts, "held"), "Expired": _counts(parts, "expired")},
    )
