from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any
from uuid import UUID

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_safe

from approvals.privacy.visibility import Visibility
from approvals.reports.backtests.replay import backtest
from approvals.reports.backtests.reports import BacktestReport
from approvals.reports.insight import approval_patterns, fast_approvals
from approvals.reports.insight.sources import review_sources
from approvals.reports.insight.trends import PeriodCounts, counts_by_period, overall
from core.strict_json import UNSTORABLE, Malformed
from core.text import plural
from secondkey.console import charts, listings
from secondkey.console.charts import BarChart, Linked, Scale, Series, format_seconds, format_share
from secondkey.console.local_time import time_zone_of
from secondkey.console.periods import OFFERED, Period, period_of
from secondkey.signin.access import ConsoleRequest, console_view

_MAX_SHOWN = 50
_APPROVAL_LIST_TITLES = {
    "measured": gettext_lazy("Measured approvals by %(name)s"),
    "unmeasured": gettext_lazy("Approvals by %(name)s that were not measured"),
    "hasty": gettext_lazy("Approved by %(name)s faster than it could be read"),
}
_INPUT_LIST_TITLES = {
    "replayed": gettext_lazy("Replayed in the backtest"),
    "reviewed": gettext_lazy("Replayed in the backtest, and really sent to people"),
    "erased": gettext_lazy("Left out of the backtest: erased"),
    "lacking-facts": gettext_lazy("Left out of the backtest: a fact was not fetched"),
    "lacking-sources": gettext_lazy("Left out of the backtest: a source of origins was erased"),
}
_HISTORY_FILTERS = {
    "proposed": {},
    "allowed": {"policy": "allow"},
    "held": {"policy": "review"},
    "denied": {"policy": "deny"},
    "judged": {"policy": "judged"},
    "unjudged": {"policy": "unjudged"},
    "decided": {"policy": "decided"},
    "expired": {"policy": "review", "status": "expired"},
}
"""For each count of `PeriodCounts`, the filters that list its actions in history."""


@require_safe
@console_view
def overview(request: ConsoleRequest) -> HttpResponse:
    try:
        period = period_of(request)
    except Malformed as refusal:
        return _page(request, "insight_frame", {"fault": refusal.message}, status=400)
    if (kind := request.GET.get("list", "")) in _APPROVAL_LIST_TITLES:
        name = UNSTORABLE.sub("", request.GET.get("reviewer", ""))
        return _actions(
            request,
            period,
            _APPROVAL_LIST_TITLES[kind] % {"name": name},
            fast_approvals.approvals_by(request.visibility, name, kind, period.start),
        )
    parts = counts_by_period(request.visibility, period.starts)
    context = {
        "period": period,
        "charts": _TrendCharts(period, parts, overall(parts)).all() if any(part.proposed for part in parts) else [],
        "habits": approval_patterns.always_approved(request.visibility, period.start),
        "enough_decisions": approval_patterns.ENOUGH_DECISIONS,
        "paces": fast_approvals.reviewer_speeds(request.visibility, period.start),
        "minimum_seconds": fast_approvals.FAST_APPROVAL_SECONDS,
        "characters_per_second": fast_approvals.CHARACTERS_PER_SECOND,
    }
    return _page(request, "insight", context)


@require_safe
@console_view
def show_backtest(request: ConsoleRequest, kind: str, key: str) -> HttpResponse:
    try:
        period = period_of(request)
    except Malformed as refusal:
        return _page(request, "insight_frame", {"fault": refusal.message}, status=400)
    visibility = request.visibility
    source = next((source for source in review_sources(visibility) if (source.kind, source.key) == (kind, key)), None)
    if source is None:
        fault = "The policy has no such band, rule or target that asks for review. It may have changed since."
        return _page(request, "insight_frame", {"fault": fault}, status=404)
    if (listed := request.GET.get("list", "")) == "approved":
        title = _("Approved as proposed: %(source)s") % {"source": source}
        return _actions(request, period, title, approval_patterns.approved_under(visibility, source, period.start))
    tools = None if visibility.sees_all else visibility.tools
    report = backtest(source.loosened(visibility.policy), since=period.start, tools=tools)
    if listed in _INPUT_LIST_TITLES:
        return _actions(request, period, str(_INPUT_LIST_TITLES[listed]), _inputs(visibility, listed, report, period))
    if counted := report.counts.get(listed):
        page = Paginator(counted.shifts, listings.PAGE_SIZE).get_page(request.GET.get("page"))
        found = {"listed": listed, "page": page, "total": counted.total}
        return _page(request, "insight_changes", {"period": period, "source": source} | found)
    context = {
        "period": period,
        "source": source,
        "report": report,
        "overruled": report.overruled[:_MAX_SHOWN],
        "changes": report.changes[:_MAX_SHOWN],
        "changes_count": report.changed - report.overruled_count,
    }
    return _page(request, "insight_backtest", context)


def _inputs(visibility: Visibility, kind: str, report: BacktestReport, period: Period) -> list[UUID]:
    """What a backtest replayed or left out, newest first."""
    if kind == "lacking-facts":
        return report.without_facts[::-1]
    if kind == "lacking-sources":
        return report.without_sources[::-1]
    if kind == "erased":
        return report.without_content[::-1]
    actions = visibility.actions.filter(judged_at__gte=period.start, erased_at=None)
    if kind == "reviewed":
        actions = actions.filter(reviewed=True)
    left_out = {*report.without_facts, *report.without_sources}
    return [pk for pk in actions.order_by("-judged_at", "-pk").values_list("pk", flat=True) if pk not in left_out]


def _actions(request: ConsoleRequest, period: Period, title: str, action_ids: list[UUID]) -> HttpResponse:
    """For a count that no filter of history matches. The page is not live, since each refresh may be a backtest."""
    page = Paginator(action_ids, listings.PAGE_SIZE).get_page(request.GET.get("page"))
    rows = listings.rows_with_ids(list(page), request.visibility)
    return _page(request, "insight_actions", {"period": period, "title": title, "page": page, "rows": rows})


def _page(request: ConsoleRequest, template: str, context: dict[str, Any], *, status: int = 200) -> HttpResponse:
    frame = listings.overview_counts(request.visibility) | {"section": "insight", "offered_periods": OFFERED}
    with timezone.override(time_zone_of(request)):
        return render(request, f"console/{template}.html", frame | context, status=status)


@dataclass(frozen=True)
class _TrendCharts:
    """The figures, sentences and tables of the four charts on the overview."""

    period: Period
    parts: Sequence[PeriodCounts]
    whole: PeriodCounts

    def all(self) -> list[BarChart]:
        return [self._volume(), self._share_allowed(), self._waits(), self._expiry()]

    def _volume(self) -> BarChart:
        kinds = {"Auto-approved": "allowed", "Sent to people": "held", "Denied by policy": "denied"}
        summary: list[Linked | str] = [self._count("allowed", "{:,} auto-approved")]
        summary += [", ", self._count("held", "{:,} sent to people")]
        summary += [", ", self._count("denied", "{:,} denied by policy")]
        if self.whole.unjudged:
            summary += [", ", self._count("unjudged", "{:,} not judged")]
        figure = self._count("proposed", plural(self.whole.proposed, "action"))
        series = [Series(name, f"bar-{kind}", [getattr(it, kind) for it in self.parts]) for name, kind in kinds.items()]
        columns = {name: self._column(kind) for name, kind in ({"Proposed": "proposed"} | kinds).items()}
        return self._chart("volume", "Volume", figure, [*summary, "."], series, charts.COUNTS, columns)

    def _share_allowed(self) -> BarChart:
        judged = self._count("judged", plural(self.whole.judged, "action"))
        summary = (self._count("allowed"), " of the ", judged, " that policy judged.")
        figure, shares = Linked(format_share(self.whole.share_allowed)), [it.share_allowed for it in self.parts]
        series = [Series("Auto-approved", "bar-allowed", shares)]
        columns = {"Judged": self._column("judged"), "Share auto-approved": [Linked(format_share(it)) for it in shares]}
        return self._chart("share", "Share auto-approved", figure, summary, series, charts.SHARES, columns)

    def _waits(self) -> BarChart:
        summary: list[Linked | str] = ["People decided nothing that was proposed in this period."]
        if self.whole.waits:
            decided = self._count("decided", plural(self.whole.decided, "decision"))
            summary = ["The median of ", decided, f". Nine in ten took {format_seconds(self.whole.long_wait)} or less."]
        figure = Linked(format_seconds(self.whole.median_wait))
        series = [Series("Median", "bar-waited", [it.median_wait for it in self.parts])]
        columns = {
            "Decided": self._column("decided"),
            "Median": [Linked(format_seconds(it.median_wait)) for it in self.parts],
            "Nine in ten within": [Linked(format_seconds(it.long_wait)) for it in self.parts],
        }
        return self._chart("waits", "Time to decision", figure, summary, series, charts.SECONDS, columns)

    def _expiry(self) -> BarChart:
        summary: list[Linked | str] = ["Nothing was sent to people in this period."]
        if self.whole.held:
            held = self._count("held", plural(self.whole.held, "action"))
            summary = [f"{format_share(self.whole.share_expired)} of the ", held, " sent to people ran out of time."]
        figure = self._count("expired", "{:,} expired")
        series = [Series("Expired", "bar-expired", [it.expired for it in self.parts])]
        columns = {"Sent to people": self._column("held"), "Expired": self._column("expired")}
        return self._chart("expiry", "Expiry", figure, summary, series, charts.COUNTS, columns)

    def _chart(
        self,
        key: str,
        title: str,
        figure: Linked,
        summary: Sequence[Linked | str],
        series: list[Series],
        scale: Scale,
        columns: dict[str, list[Linked]],
    ) -> BarChart:
        days = [start.date() for start in self.period.starts]
        description = f"{title} by {self.period.step}, as bars. The table below has the numbers."
        table: dict[str, Sequence[Linked | str | date]] = {"Day" if self.period.step == "day" else "Week from": days}
        newest_first = {heading: cells[::-1] for heading, cells in (table | columns).items()}
        plot, legend = charts.bar_plot(description, days, series, scale), [(it.style, it.name) for it in series]
        return BarChart(key, title, plot, legend, newest_first, figure, summary)

    def _count(self, name: str, text: str = "{:,}", step: int | None = None) -> Linked:
        number = getattr(self.whole if step is None else self.parts[step], name)
        return Linked(text.format(number), self.period.history_url(step, **_HISTORY_FILTERS[name]) if number else "")

    def _column(self, name: str) -> list[Linked]:
        return [self._count(name, step=step) for step in range(len(self.parts))]
