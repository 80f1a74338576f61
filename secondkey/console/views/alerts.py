from django.conf import settings
from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST, require_safe

from agents.models import Scope
from approvals.lifecycle.remarks import clean_name
from approvals.models import Status
from approvals.privacy.permissions import UserPermissions
from audit import actors
from core import clock
from core.durations import format_duration
from core.errors import Refusal
from monitoring import alerts, capacity, verifying
from monitoring.fleet import agent_statuses
from monitoring.incidents import OUTCOMES, IncidentReport, alerts_for, counted_since
from monitoring.models import Alert, AlertState
from notifications.messages import about_alert
from policies.engine.monitors import MONITORS, Violations
from policies.versions import current_policy
from secondkey.console.charts import alert_chart
from secondkey.console.halting import may_resume
from secondkey.console.listings import rows_with_ids
from secondkey.console.views.counted import actions_page, paginated, rows_page
from secondkey.console.views.form_values import shown_version, single_value
from secondkey.console.views.live_pages import live_page
from secondkey.signin.access import ConsoleRequest, console_view

_ACTIONS_SHOWN, _RUNS_SHOWN = 20, 5


@require_safe
@console_view
def listing(request: ConsoleRequest) -> HttpResponse:
    found, back = alerts_for(request.visibility).prefetch_related("agents"), (reverse("fleet"), _("Fleet"))
    match request.GET.get("state", ""):
        case "open":
            title, found = _("Open alerts"), found.filter(state=AlertState.OPEN)
        case "closed":
            title, found = _("Closed alerts"), found.exclude(state=AlertState.OPEN)
        case "":
            title = _("Alerts")
        case _:
            raise Http404
    if name := _query_values(request, "agent").get("agent"):
        agent = get_object_or_404(request.visibility.agents, name=name)
        found, back = found.filter(agents=agent), (reverse("agent", args=[name]), name)
    page = paginated(request, found.order_by("-raised_at", "-pk"))
    return rows_page(request, "fleet/alerts", page, title=title, back=back, alerts=page)


@require_safe
@console_view
def show(request: ConsoleRequest, alert_id: int) -> HttpResponse:
    return _page(request, alert_id)


@require_safe
@console_view
def actions(request: ConsoleRequest, alert_id: int) -> HttpResponse:
    alert = get_object_or_404(alerts_for(request.visibility), pk=alert_id)
    filters = _query_values(request, "tool", "status", "currency")
    found = IncidentReport(alert, request.visibility).actions(**_query_values(request, "cause")).filter(**filters)
    if outcome := request.GET.get("outcome", ""):
        if outcome not in OUTCOMES:
            raise Http404
        found = found.filter(status__in=OUTCOMES[outcome])
    ids = found.order_by("created_at", "pk").values_list("pk", flat=True)
    filtered_by = ", ".join(filter(None, [*filters.values(), outcome]))
    title = f"{_('Actions')} ({filtered_by})" if filtered_by else _("Actions")
    return actions_page(request, ids, title=title, back=_back_to(alert))


@require_safe
@console_view
def refusals(request: ConsoleRequest, alert_id: int) -> HttpResponse:
    alert = get_object_or_404(alerts_for(request.visibility), pk=alert_id)
    found = IncidentReport(alert, request.visibility).refusals().filter(**_query_values(request, "tool", "cause"))
    page = paginated(request, found.select_related("agent").order_by("at", "pk"))
    return rows_page(request, "fleet/refusals", page, title=_("Refused requests"), back=_back_to(alert))


@require_safe
@console_view
def runs(request: ConsoleRequest, alert_id: int) -> HttpResponse:
    alert = get_object_or_404(alerts_for(request.visibility), pk=alert_id)
    page = paginated(request, IncidentReport(alert, request.visibility).runs)
    return rows_page(request, "fleet/runs", page, title=_("Runs"), back=_back_to(alert), runs=page)


def _query_values(request: ConsoleRequest, *names: str) -> dict[str, str]:
    """An empty value asks for rows that have none."""
    return {name: clean_name(request.GET.get(name, "")) for name in names if name in request.GET}


def _back_to(alert: Alert) -> tuple[str, str]:
    return alert.get_absolute_url(), _("Alert: %(detector)s") % {"detector": alert.detector}


@require_POST
@console_view
def close(request: ConsoleRequest, alert_id: int) -> HttpResponse:
    alert = get_object_or_404(alerts_for(request.visibility), pk=alert_id)
    try:
        state, note = single_value(request, "state"), single_value(request, "note")
        ongoing = bool(single_value(request, "ongoing"))
        unread = alerts.close(
            alert_id=alert_id, state=state, note=note, user=request.user, shown=shown_version(request), ongoing=ongoing
        )
    except Refusal as refusal:
        return _page(request, alert_id, refusal)
    text = _("Acknowledged.") if state == AlertState.ACKNOWLEDGED else _("Closed as a false alarm.")
    if unread:
        also = ngettext("That covers %d more request of the same.", "That covers %d more requests of the same.", unread)
        text += f" {also % unread}"
    messages.success(request, f"{text} {_('No halt or supervision was lifted.')}")
    return redirect(alert)


def _limit_of(alert: Alert) -> str:
    if not isinstance(spec := current_policy().monitors.get(alert.detector), Violations):
        return ""
    return _("The limit is %(count)d in %(window)s.") % {"count": spec.count, "window": format_duration(spec.window)}


def _page(request: ConsoleRequest, alert_id: int, refusal: Refusal | None = None) -> HttpResponse:
    alert = get_object_or_404(alerts_for(request.visibility), pk=alert_id)
    names, report = list(alert.agents.values_list("name", flat=True)), IncidentReport(alert, request.visibility)
    authority = UserPermissions(request.visibility)
    latest = report.actions().order_by("-created_at", "-pk").values_list("pk", flat=True)[:_ACTIONS_SHOWN]
    context = {
        "alert": alert,
        "report": report,
        "outcomes": list(OUTCOMES),
        "about": about_alert(alert.detector),
        "limit": _limit_of(alert),
        "chart": alert_chart(alert.chart) if alert.chart.get("points") else None,
        "agent_statuses": agent_statuses(request.visibility, clock.now(), only=names),
        "rows": rows_with_ids(list(latest), request.visibility),
        "action_count": sum(map(report.count_of, Status.values)),
        "counts": {status: report.count_of(status) for status in Status.values},
        "runs": report.runs[:_RUNS_SHOWN],
        "is_about_capacity": alert.detector in capacity.DETECTORS,
        "is_embedded": settings.EMBEDDED,
        "is_breach": alert.detector == verifying.DETECTOR,
        "learns_false_alarms": alert.detector in MONITORS and alert.detector != "violations",
        "closer": actors.name(alert.closed_by) if alert.closed_by else "",
        "unread": counted_since(alert, alert.closed_version) if alert.closed_by else 0,
        "cannot_close": alerts.why_not_close(alert, request.user),
        "haltable": [name for name in names if authority.may_halt(Scope.AGENT, name)],
        "may_resume": may_resume(request.user),
        "is_ongoing": isinstance(refusal, alerts.AlertChanged) or "ongoing" in request.POST,
        "draft": request.POST.get("note", ""),
    }
    return live_page(request, "fleet/alert", context, address=alert.get_absolute_url(), refusal=refusal)
