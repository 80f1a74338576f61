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
from approvals.reports.insight import fast_approvals, habits
from approvals.reports.insight.sources import review_sources
from approvals.reports.insight.trends import counts_by_period
from core.strict_json import UNSTORABLE, Malformed
from secondkey.console import listings
from secondkey.console.local_time import time_zone_of
from secondkey.console.periods import OFFERED, Period, period_of
from secondkey.console.trend_charts import trend_charts
from secondkey.signin.access import ConsoleRequest, console_view

_MOST_SHOWN = 50
_PACES = {
    "measured": gettext_lazy("Measured approvals by %(name)s"),
    "unmeasured": gettext_lazy("Approvals by %(name)s that were not measured"),
    "hasty": gettext_lazy("Approved by %(name)s faster than it could be read"),
}
_INPUTS = {
    "replayed": gettext_lazy("Replayed in the backtest"),
    "reviewed": gettext_lazy("Replayed in the backtest, and really sent to people"),
    "erased": gettext_lazy("Left out of the backtest: erased"),
    "lacking-facts": gettext_lazy("Left out of the backtest: a fact was not fetched"),
}


@require_safe
@console_view
def overview(request: ConsoleRequest) -> HttpResponse:
    try:
        period = period_of(request)
    except Malformed as refusal:
        return _page(request, "insight_frame", {"fault": refusal.message}, status=400)
    if (kind := request.GET.get("list", "")) in _PACES:
        name = UNSTORABLE.sub("", request.GET.get("reviewer", ""))
        return _actions(
            request,
            period,
            _PACES[kind] % {"name": name},
            fast_approvals.approvals_by(request.visibility, name, kind, period.start),
        )
    parts = counts_by_period(request.visibility, period.starts)
    context = {
        "period": period,
        "charts": trend_charts(period, parts) if any(part.proposed for part in parts) else [],
        "habits": habits.always_approved(request.visibility, period.start),
        "enough_decisions": habits.ENOUGH_DECISIONS,
        "paces": fast_approvals.paces(request.visibility, period.start),
        "glance_seconds": fast_approvals.FAST_APPROVAL_SECONDS,
        "characters_per_second": fast_approvals.CHARACTERS_PER_SECOND,
    }
    return _page(request, "insight", context)


@require_safe
@console_view
def loosening(request: ConsoleRequest, kind: str, key: str) -> HttpResponse:
    try:
        period = period_of(request)
    except Malformed as refusal:
        return _page(request, "insight_frame", {"fault": refusal.message}, status=400)
    visibility = request.visibility
    gate = next((gate for gate in review_sources(visibility) if (gate.kind, gate.key) == (kind, key)), None)
    if gate is None:
        fault = (
            "The policy has no such band or rule that asks for review. It may have changed since this link was made."
        )
        return _page(request, "insight_frame", {"fault": fault}, status=404)
    if (listed := request.GET.get("list", "")) == "approved":
        title = _("Approved as proposed: %(gate)s") % {"gate": gate}
        return _actions(request, period, title, habits.approved_under(visibility, gate, period.start))
    tools = None if visibility.sees_all else visibility.tools
    report = backtest(gate.loosened(visibility.policy), since=period.start, tools=tools)
    if listed in _INPUTS:
        return _actions(request, period, str(_INPUTS[listed]), _inputs(visibility, listed, report, period))
    if counted := report.counts.get(listed):
        page = Paginator(counted.shifts, listings.PAGE_SIZE).get_page(request.GET.get("page"))
        found = {"listed": listed, "page": page, "total": counted.total}
        return _page(request, "insight_changes", {"period": period, "gate": gate} | found)
    context = {
        "period": period,
        "gate": gate,
        "report": report,
        "overruled": report.overruled[:_MOST_SHOWN],
        "changes": report.changes[:_MOST_SHOWN],
        "changes_count": report.changed - report.overruled_count,
    }
    return _page(request, "insight_backtest", context)


def _inputs(visibility: Visibility, kind: str, report: BacktestReport, period: Period) -> list[UUID]:
    """What a backtest replayed or left out, newest first."""
    if kind == "lacking-facts":
        return report.without_facts[::-1]
    if kind == "erased":
        return report.without_content[::-1]
    actions = visibility.actions.filter(judged_at__gte=period.start, erased_at=None)
    if kind == "reviewed":
        actions = actions.filter(reviewed=True)
    left_out = set(report.without_facts)
    return [pk for pk in actions.order_by("-judged_at", "-pk").values_list("pk", flat=True) if pk not in left_out]


def _actions(request: ConsoleRequest, period: Period, title: str, action_ids: list[UUID]) -> HttpResponse:
    """The rows of a count that no filter of history can find."""
    page = Paginator(action_ids, listings.PAGE_SIZE).get_page(request.GET.get("page"))
    actions = listings.listed(request.visibility).in_bulk(list(page))
    rows = listings.rows_of([actions[action_id] for action_id in page], request.visibility)
    return _page(request, "insight_actions", {"period": period, "title": title, "page": page, "rows": rows})


def _page(request: ConsoleRequest, template: str, context: dict[str, Any], *, status: int = 200) -> HttpResponse:
    frame = listings.overview_counts(request.visibility) | {"section": "insight", "offered_periods": OFFERED}
    with timezone.override(time_zone_of(request)):
        return render(request, f"console/{template}.html", frame | context, status=status)
