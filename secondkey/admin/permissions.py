"""The permission review: what each agent may propose, and what it no longer needs."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe

from approvals.operations.revoking_grants import revoke_grant
from approvals.reports.permission_review import IDLE_AFTER, permissions
from core import clock
from core.errors import Refusal
from secondkey.admin.base import actor_of, page, report_publication
from secondkey.console.charts import grants_sparkline


@require_safe
def show(request: HttpRequest) -> HttpResponse:
    now = clock.now()
    found = permissions(now)
    return page(
        request,
        "permissions",
        title="Permission review",
        agents=[(it, grants_sparkline(it.growth, now) if it.growth else None) for it in found],
        could_leak=[it.agent for it in found if it.could_leak],
        untraced=[it.agent for it in found if it.untraced],
        grant_count=sum(len(it.grants) for it in found),
        idle_count=sum(use.is_idle for it in found for use in it.grants),
        idle_days=IDLE_AFTER.days,
    )


@require_POST
def revoke(request: HttpRequest, grant_id: int) -> HttpResponse:
    try:
        grant, publication = revoke_grant(grant_id=grant_id, actor=actor_of(request), seen=request.POST.get("seen"))
    except Refusal as refusal:
        messages.error(request, refusal.message)
    else:
        messages.success(request, f"Agent {grant.agent} may no longer propose {grant.tool}. None that waits will run.")
        report_publication(request, publication)
    return redirect("admin:permissions")
