from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from approvals.privacy.permissions import UserPermissions
from approvals.reports.halts import HaltReport
from audit import actors
from core.errors import Refusal
from secondkey.console import halting
from secondkey.console.views.counted import actions_page, own_address, paginated
from secondkey.console.views.live_pages import live_page
from secondkey.signin.access import ConsoleRequest, console_view


@require_safe
@console_view
def overview(request: ConsoleRequest) -> HttpResponse:
    return _overview(request)


@require_POST
@console_view
def start(request: ConsoleRequest) -> HttpResponse:
    try:
        return redirect("halt", halting.start(request).pk)
    except Refusal as refusal:
        return _overview(request, refusal)


@require_safe
@console_view
def show(request: ConsoleRequest, halt_id: int) -> HttpResponse:
    return _page(request, halt_id)


@require_safe
@console_view
def actions(request: ConsoleRequest, halt_id: int, which: str) -> HttpResponse:
    halt = get_object_or_404(request.visibility.halts, pk=halt_id)
    report = HaltReport(halt, request.visibility)
    match which:
        case "in-flight":
            title, actions = _("Already in flight"), report.in_flight
        case "cancelled":
            title, actions = _("Cancelled"), report.stopped
        case "pending":
            title, actions = _("Still pending"), report.pending
        case _:
            raise Http404
    back = reverse("halt", args=[halt_id]), _("Halt on %(halt)s") % {"halt": halt}
    return actions_page(request, actions.ids, title=title, back=back, section="halts")


@require_POST
@console_view
def resume(request: ConsoleRequest, halt_id: int) -> HttpResponse:
    try:
        halting.resume(request, get_object_or_404(request.visibility.halts, pk=halt_id))
    except Refusal as refusal:
        return _page(request, halt_id, refusal)
    return redirect("halt", halt_id)


def _overview(request: ConsoleRequest, refusal: Refusal | None = None) -> HttpResponse:
    visibility = request.visibility
    live = visibility.live_halts()[::-1]
    lifted = paginated(request, visibility.halts.exclude(lifted_at=None).order_by("-lifted_at", "-pk"))
    past = list(map(visibility.halt_shown, lifted))
    names = actors.names(halt.actor for halt in live + past)
    context = halting.form_context(request) | {
        "section": "halts",
        "live": [(halt, names[halt.actor]) for halt in live],
        "lifted": lifted,
        "past": [(halt, names[halt.actor]) for halt in past],
        "may_resume": halting.may_resume(request.user),
    }
    return live_page(
        request, "halting/overview", context, address=own_address(request, reverse("halts")), refusal=refusal
    )


def _page(request: ConsoleRequest, halt_id: int, refusal: Refusal | None = None) -> HttpResponse:
    halt = request.visibility.halt_shown(get_object_or_404(request.visibility.halts, pk=halt_id))
    context = {
        "section": "halts",
        "halt": halt,
        "report": HaltReport(halt, request.visibility),
        "may_halt": UserPermissions(request.visibility).may_halt(halt.scope, halt.name),
        "may_resume": halting.may_resume(request.user),
        "draft": request.POST.get("reason", ""),
    }
    return live_page(request, "halting/halt", context, address=reverse("halt", args=[halt_id]), refusal=refusal)
