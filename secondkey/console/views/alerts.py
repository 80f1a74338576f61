from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST, require_safe

from approvals.models import Action
from audit import actors
from core import clock
from core.errors import Refusal
from monitoring import alerts, verifying
from monitoring.fleet import standings
from monitoring.models import Alert
from policies.engine.monitors import MONITORS
from secondkey.console.access import ConsoleRequest, console_view
from secondkey.console.alert_charts import AlertChart
from secondkey.console.views.live_pages import live_page
from secondkey.console.views.panes import only


@require_safe
@console_view
def show(request: ConsoleRequest, alert_id: int) -> HttpResponse:
    return _page(request, alert_id)


@require_POST
@console_view
def close(request: ConsoleRequest, alert_id: int) -> HttpResponse:
    alert = get_object_or_404(Alert, pk=alert_id)
    try:
        alerts.close(alert_id=alert_id, state=only(request, "state"), note=only(request, "note"), user=request.user)
    except Refusal as refusal:
        return _page(request, alert_id, refusal)
    return redirect(alert)


def _page(request: ConsoleRequest, alert_id: int, refusal: Refusal | None = None) -> HttpResponse:
    alert = get_object_or_404(Alert, pk=alert_id)
    names = list(alert.agents.values_list("name", flat=True))
    actions = Action.objects.filter(pk__in=alert.actions).select_related("agent").order_by("-created_at")
    context = {
        "alert": alert,
        "about": MONITORS[alert.detector].about if alert.detector in MONITORS else "",
        "chart": AlertChart(alert.chart) if alert.chart.get("points") else None,
        "standings": standings(clock.now(), only=names),
        "actions": actions.only("headline", "status", "amount", "currency", "created_at", "agent__name"),
        "is_breach": alert.detector == verifying.DETECTOR,
        "teaches": alert.detector in MONITORS and alert.detector != "violations",
        "is_cut": len(alert.actions) == alerts.MOST_LINKED,
        "closer": actors.name(alert.closed_by) if alert.closed_by else "",
        "cannot_close": alerts.why_not_close(alert, request.user),
        "draft": request.POST.get("note", ""),
    }
    return live_page(request, "fleet/alert", context, address=alert.get_absolute_url(), refusal=refusal)
