from typing import Any

from django.http import HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe

from approvals.backtests.replay import backtest
from approvals.insight import habits, haste
from approvals.insight.gates import gates
from approvals.insight.trends import tallies
from core.strict_json import Malformed
from policies.versions import current_policy
from secondkey.console import listings
from secondkey.console.access import ConsoleRequest, console_view
from secondkey.console.local_time import time_zone_of
from secondkey.console.periods import OFFERED, period_of
from secondkey.console.trend_charts import trend_charts

_MOST_SHOWN = 50


@require_safe
@console_view
def overview(request: ConsoleRequest) -> HttpResponse:
    try:
        period = period_of(request)
    except Malformed as refusal:
        return _page(request, "insight_frame", {"fault": refusal.message}, status=400)
    parts = tallies(period.starts)
    context = {
        "period": period,
        "charts": trend_charts(period, parts) if any(part.proposed for part in parts) else [],
        "habits": habits.always_approved(current_policy(), period.start),
        "enough_decisions": habits.ENOUGH_DECISIONS,
        "paces": haste.paces(period.start),
        "glance_seconds": haste.GLANCE_SECONDS,
        "characters_per_second": haste.CHARACTERS_PER_SECOND,
    }
    return _page(request, "insight", context)


@require_safe
@console_view
def loosening(request: ConsoleRequest, kind: str, key: str) -> HttpResponse:
    try:
        period = period_of(request)
    except Malformed as refusal:
        return _page(request, "insight_frame", {"fault": refusal.message}, status=400)
    policy = current_policy()
    gate = next((gate for gate in gates(policy) if (gate.kind, gate.key) == (kind, key)), None)
    if gate is None:
        fault = (
            "The policy has no such band or rule that asks for review. It may have changed since this link was made."
        )
        return _page(request, "insight_frame", {"fault": fault}, status=404)
    report = backtest(gate.loosened(policy), since=period.start)
    context = {
        "period": period,
        "gate": gate,
        "report": report,
        "overruled": report.overruled[:_MOST_SHOWN],
        "changes": report.changes[:_MOST_SHOWN],
        "changes_count": report.changed - report.overruled_count,
    }
    return _page(request, "insight_backtest", context)


def _page(request: ConsoleRequest, template: str, context: dict[str, Any], *, status: int = 200) -> HttpResponse:
    frame = listings.overview_counts() | {"section": "insight", "offered_periods": OFFERED}
    with timezone.override(time_zone_of(request)):
        return render(request, f"console/{template}.html", frame | context, status=status)
