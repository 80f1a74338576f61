from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from agents.models import Agent, Mode, ModeChange, Scope
from approvals.lifecycle import supervising
from approvals.lifecycle.remarks import clean_name, clean_remark
from approvals.lifecycle.reviewing import InvalidReview, NotEligible
from approvals.privacy.permissions import UserPermissions
from audit import actors
from core import clock
from core.errors import Refusal
from monitoring.fleet import APPROVED, DECIDED, agent_statuses, first_hour_of, unreviewed
from monitoring.incidents import alerts_for
from monitoring.models import AlertState
from monitoring.watching import still_learning
from policies.versions import current_policy
from secondkey.console.halting import join_first_few
from secondkey.console.views.counted import actions_page, paginated, rows_page
from secondkey.console.views.form_values import shown_version, single_value
from secondkey.console.views.live_pages import live_page
from secondkey.signin.access import ConsoleRequest, console_view

_OPEN_SHOWN, _PAST_SHOWN = 100, 20


@require_safe
@console_view
def show(request: ConsoleRequest) -> HttpResponse:
    alerts = alerts_for(request.visibility).prefetch_related("agents").order_by("-raised_at")
    context = {
        "agent_statuses": agent_statuses(request.visibility, clock.now()),
        "alerts": alerts.filter(state=AlertState.OPEN)[:_OPEN_SHOWN],
        "closed": alerts.exclude(state=AlertState.OPEN)[:_PAST_SHOWN],
        "closed_count": alerts.exclude(state=AlertState.OPEN).count(),
    }
    return live_page(request, "fleet/fleet", context)


@require_safe
@console_view
def agent(request: ConsoleRequest, agent: str) -> HttpResponse:
    return _page(request, get_object_or_404(request.visibility.agents, name=agent))


@require_POST
@console_view
def set_mode(request: ConsoleRequest, agent: str) -> HttpResponse:
    """As with a halt, someone who decides its actions may tighten, and only an admin loosens."""
    if why_not := UserPermissions(request.visibility).why_not_halt(Scope.AGENT, agent):
        raise PermissionDenied(why_not)
    found = get_object_or_404(request.visibility.agents, name=agent)
    try:
        mode, reason = single_value(request, "mode"), single_value(request, "reason")
        actor = actors.person(request.user)
        if mode not in Mode.values:
            raise InvalidReview("The mode must be 'normal' or 'supervised'.")
        if mode == Mode.NORMAL and not request.user.is_superuser:
            raise NotEligible("Only an admin can end a supervision.")
        if mode == Mode.SUPERVISED:
            is_changed = supervising.supervise(agent=found, reason=reason, actor=actor)
        else:
            shown = shown_version(request)
            is_changed = supervising.end_supervision(agent=found, reason=reason, actor=actor, shown=shown)
    except Refusal as refusal:
        return _page(request, found, refusal)
    _report_mode(request, found, is_changed=is_changed, reason=reason)
    return redirect("agent", agent)


def _report_mode(request: ConsoleRequest, agent: Agent, *, is_changed: bool, reason: str) -> None:
    agent.refresh_from_db()
    last, names = agent.mode_changes.order_by("pk").last(), {"agent": agent.name}
    is_own = is_changed or (last and (last.actor, last.reason) == (actors.person(request.user), clean_remark(reason)))
    if not is_own:
        text = _("Nothing was changed: the mode of %(agent)s was already %(mode)s.")
        messages.warning(request, text % (names | {"mode": agent.mode}))
    elif agent.mode == Mode.SUPERVISED:
        messages.success(request, _("%(agent)s is now supervised: every write of it waits for a person.") % names)
    elif halts := [
        it for it in request.visibility.live_halts() if it.covers(agent=agent.name, tool="", zones=[agent.zone])
    ]:
        text = _("The supervision of %(agent)s has ended. Still halted: %(halts)s.")
        messages.warning(request, text % (names | {"halts": join_first_few(halts)}))
    else:
        messages.success(request, _("The supervision of %(agent)s has ended.") % names)


@require_safe
@console_view
def actions(request: ConsoleRequest, agent: str, which: str) -> HttpResponse:
    found, now = get_object_or_404(request.visibility.agents, name=agent), clock.now()
    own = request.visibility.actions.filter(agent=found)
    recent = own.filter(created_at__gte=first_hour_of(now))
    match which:
        case "approved":
            title, rows = _("Approved by people in the last 24 hours"), recent.filter(APPROVED)
        case "decided":
            title, rows = _("Decided by people in the last 24 hours"), recent.filter(DECIDED)
        case "unreviewed":
            title, rows = _("Unreviewed money in the last 24 hours"), unreviewed(own, now)
        case _:
            raise Http404
    if currency := clean_name(request.GET.get("currency", "")):
        rows = rows.filter(currency=currency)
    ids = rows.order_by("created_at", "pk").values_list("pk", flat=True)
    return actions_page(request, ids, title=title, back=(reverse("agent", args=[agent]), agent))


@require_safe
@console_view
def mode_changes(request: ConsoleRequest, agent: str) -> HttpResponse:
    page = paginated(request, get_object_or_404(request.visibility.agents, name=agent).mode_changes.order_by("-pk"))
    title, back = _("Changes of mode"), (reverse("agent", args=[agent]), agent)
    return rows_page(
        request,
        "fleet/mode_changes",
        page,
        title=title,
        back=back,
        mode_changes=_with_names(request, agent, list(page)),
    )


def _with_names(request: ConsoleRequest, agent: str, changes: list[ModeChange]) -> list[tuple[ModeChange, str]]:
    names = actors.names(change.actor for change in changes)
    return [(request.visibility.with_reason(change, agent), names[change.actor]) for change in changes]


def _page(request: ConsoleRequest, agent: Agent, refusal: Refusal | None = None) -> HttpResponse:
    # Read before the mode, so that the form's version never covers a change that the page does not show.
    changes = _with_names(request, agent.name, list(agent.mode_changes.order_by("-pk")[:_PAST_SHOWN]))
    agent.refresh_from_db()
    learning = still_learning([agent.name])[agent.name] if request.visibility.sees_all_of(agent.name) else {}
    draft = request.POST.get("reason", "")
    is_already_set = request.POST.get("mode") == agent.mode
    alerts = alerts_for(request.visibility).filter(agents=agent)
    context = {
        "may_halt": UserPermissions(request.visibility).may_halt(Scope.AGENT, agent.name),
        "agent_statuses": agent_statuses(request.visibility, clock.now(), only=[agent.name]),
        "agent": agent,
        "alerts": alerts.prefetch_related("agents").order_by("-raised_at")[:_PAST_SHOWN],
        "alert_count": alerts.count(),
        "monitors": [(monitor, learning.get(name, "")) for name, monitor in current_policy().monitors.items()],
        "mode_changes": changes,
        "change_count": agent.mode_changes.count(),
        # A reason that was typed for one button is never shown again beside the opposite one.
        "unsaved" if is_already_set else "draft": draft,
    }
    return live_page(request, "fleet/agent", context, address=reverse("agent", args=[agent.name]), refusal=refusal)
