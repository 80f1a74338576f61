import re

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from agents.models import Agent, Mode
from approvals.operations import supervising
from approvals.operations.reviewing import InvalidReview, NotYours
from audit import actors
from core import clock
from core.errors import Refusal
from monitoring.fleet import standings
from monitoring.models import Alert, AlertState
from monitoring.watching import still_learning
from policies.versions import current_policy
from secondkey.console.access import ConsoleRequest, console_view
from secondkey.console.rereads import shared
from secondkey.console.views.live_pages import live_page
from secondkey.console.views.panes import only

_OPEN_SHOWN, _PAST_SHOWN = 100, 20


@require_safe
@console_view
def show(request: ConsoleRequest) -> HttpResponse:
    alerts = Alert.objects.prefetch_related("agents").order_by("-raised_at")
    context = {
        "standings": shared(request, "standings", lambda: standings(clock.now())),
        "alerts": alerts.filter(state=AlertState.OPEN)[:_OPEN_SHOWN],
        "closed": alerts.exclude(state=AlertState.OPEN)[:_PAST_SHOWN],
    }
    return live_page(request, "fleet/fleet", context)


@require_safe
@console_view
def agent(request: ConsoleRequest, agent: str) -> HttpResponse:
    return _page(request, get_object_or_404(Agent, name=agent))


@require_POST
@console_view
def set_mode(request: ConsoleRequest, agent: str) -> HttpResponse:
    """As with a halt, any reviewer may tighten and only an admin loosens."""
    found = get_object_or_404(Agent, name=agent)
    try:
        mode, reason, actor = only(request, "mode"), only(request, "reason"), actors.person(request.user)
        if mode not in Mode.values:
            raise InvalidReview("The mode must be 'normal' or 'supervised'.")
        if mode == Mode.NORMAL and not request.user.is_superuser:
            raise NotYours("Only an admin can end a supervision.")
        if mode == Mode.SUPERVISED:
            supervising.supervise(agent=found, reason=reason, actor=actor)
        else:
            supervising.end_supervision(agent=found, reason=reason, actor=actor, shown=_shown(request))
    except Refusal as refusal:
        return _page(request, found, refusal)
    messages.success(request, f"The mode of {found} is {mode}.")
    return redirect("agent", agent)


def _shown(request: ConsoleRequest) -> int | None:
    if not re.fullmatch("[0-9]{0,18}", shown := only(request, "shown")):
        raise InvalidReview("The form is damaged. Load the page again.")
    return int(shown) if shown else None


def _page(request: ConsoleRequest, agent: Agent, refusal: Refusal | None = None) -> HttpResponse:
    learning, changes = still_learning([agent.name])[agent.name], list(agent.mode_changes.order_by("-pk")[:_PAST_SHOWN])
    names = actors.names(change.actor for change in changes)
    context = {
        "standings": standings(clock.now(), only=[agent.name]),
        "agent": agent,
        "alerts": agent.alerts.prefetch_related("agents").order_by("-raised_at")[:_PAST_SHOWN],
        "monitors": [(monitor, learning.get(name, "")) for name, monitor in current_policy().monitors.items()],
        "mode_changes": [(change, names[change.actor]) for change in changes],
        "draft": request.POST.get("reason", ""),
    }
    return live_page(request, "fleet/agent", context, address=reverse("agent", args=[agent.name]), refusal=refusal)
