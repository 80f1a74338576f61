"""The card of a flood, and decisions on many actions at once."""

from collections import Counter
from datetime import UTC, datetime
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from agents.models import Agent, Scope
from approvals.lifecycle import bulk_review, follow_up
from approvals.lifecycle.reviewing import MAX_COMMENT_LENGTH, InvalidReview
from approvals.operations import proposing_again
from approvals.privacy.permissions import UserPermissions
from approvals.reports import floods
from core import clock
from core.errors import Refusal
from core.text import plural
from secondkey.base.forms.navigation import with_filters
from secondkey.console import charts, listings
from secondkey.console.views.form_values import single_value
from secondkey.console.views.panes import STATUS_OF_REFUSAL, pane
from secondkey.signin.access import ConsoleRequest, console_view


@require_safe
@console_view
def flood(request: ConsoleRequest, agent: str, tool: str) -> HttpResponse:
    return _flood_page(request, _flooding_agent(request, agent, tool), tool)


def _flooding_agent(request: ConsoleRequest, agent: str, tool: str) -> Agent:
    if not (request.visibility.sees_tool(tool) or floods.Flood(agent, tool, request.visibility).actions.exists()):
        raise Http404
    return get_object_or_404(request.visibility.agents, name=agent)


def _flood_page(request: ConsoleRequest, agent: Agent, tool: str, status: int = 200, **extra: Any) -> HttpResponse:
    found, now = floods.Flood(agent.name, tool, request.visibility), clock.now()
    found.count, spreads = found.actions.count(), floods.amount_distributions(found)
    oldest = list(
        listings.listed(request.visibility)
        .filter(pk__in=found.actions)
        .order_by("created_at", "pk")[: bulk_review.MOST_APPROVED_AT_ONCE]
    )
    decidable = [it for it in oldest if request.visibility.can_decide(it)]
    context = {
        "flood": found,
        "as_of": now,
        "spreads": [(spread, charts.flood_histogram(spread.amounts)) for spread in spreads],
        "outliers": floods.outliers_of(found, spreads),
        "subjects": found.actions.exclude(subject="").values("subject").distinct().count(),
        "first": oldest[0] if oldest else None,
        "approvable": [it for it in decidable if bulk_review.fit_for_bulk(it) and agent.owner_id != request.user.pk],
        "may_deny": bool(decidable)
        or (found.count > len(oldest) and UserPermissions(request.visibility).may_halt(Scope.TOOL, tool)),
        "card": {"max_comment": MAX_COMMENT_LENGTH},
    }
    return pane(request, reverse("flood", args=[agent.name, tool]), "console/flood.html", context | extra, status)


@require_POST
@console_view
def decide_flood(request: ConsoleRequest, agent: str, tool: str) -> HttpResponse:
    flooding_agent = _flooding_agent(request, agent, tool)
    try:
        decision, comment = single_value(request, "decision"), single_value(request, "comment")
        if decision == "approve":
            result = bulk_review.approve_listed(
                reviewer=request.user, digests=_listed_digests(request), comment=comment
            )
        elif decision in ("deny", "deny-and-halt"):
            halt = decision == "deny-and-halt"
            result = bulk_review.deny_all(
                agent=flooding_agent,
                tool=tool,
                reviewer=request.user,
                comment=comment,
                halt=halt,
                as_of=_as_of(request),
            )
        else:
            raise InvalidReview("The decision must be 'approve', 'deny' or 'deny-and-halt'.")
    except Refusal as refusal:
        extra = {"refusal": refusal.message, "draft": request.POST.get("comment", "")}
        return _flood_page(request, flooding_agent, tool, STATUS_OF_REFUSAL[refusal.code], **extra)
    _report(request, "Approved" if decision == "approve" else "Denied", result)
    if decision == "deny-and-halt":
        messages.success(request, _("%(agent)s is halted.") % {"agent": agent})
    is_left = decision == "approve" and floods.Flood(agent, tool, request.visibility).actions.exists()
    return redirect(with_filters(request, reverse("flood", args=[agent, tool]) if is_left else reverse("queue")))


def _as_of(request: ConsoleRequest) -> datetime | None:
    seconds = single_value(request, "as_of")
    try:
        return datetime.fromtimestamp(float(seconds), UTC) if seconds else None
    except (ValueError, OverflowError, OSError):
        raise InvalidReview("`as_of` is a time in Unix seconds.") from None


def _listed_digests(request: ConsoleRequest) -> dict[UUID, str]:
    try:
        pairs = (item.split(":") for item in request.POST.getlist("item"))
        digests = {UUID(action_id): digest for action_id, digest in pairs}
    except ValueError:
        raise InvalidReview("Each item is an action's id and its digest, with a colon between.") from None
    visible = request.visibility.actions.filter(pk__in=digests)
    if len(digests) <= bulk_review.MOST_APPROVED_AT_ONCE and visible.count() < len(digests):
        raise InvalidReview("One of these actions does not exist.")
    return digests


@require_POST
@console_view
def decide_attention(request: ConsoleRequest) -> HttpResponse:
    operations = {
        "again": ("Proposed again", proposing_again.propose_again),
        "dismiss": ("Dismissed", follow_up.dismiss),
    }
    try:
        verb, operation = operations[request.POST.get("decision", "")]
        chosen = [UUID(text) for text in request.POST.getlist("action")]
    except (KeyError, ValueError):
        return HttpResponse("Expected a decision of 'again' or 'dismiss', and actions' ids.", "text/plain", 400)
    result = bulk_review.BulkResult()
    for action_id in (
        request.visibility.actions.filter(pk__in=chosen).order_by("created_at").values_list("pk", flat=True)
    ):
        try:
            if operation(action_id=action_id, reviewer=request.user):
                result.done += 1
            else:
                result.refusals.append(_("It was already off the list."))
        except Refusal as refusal:
            result.refusals.append(refusal.message)
    _report(request, verb, result)
    return redirect(with_filters(request, reverse("attention")))


def _report(request: ConsoleRequest, verb: str, result: bulk_review.BulkResult) -> None:
    if result.done:
        messages.success(request, f"{verb}: {plural(result.done, 'action')}.")
    elif not result.refusals:
        messages.warning(request, "No action was ticked, so nothing was done.")
    for cause, count in Counter(result.refusals).most_common():
        messages.warning(request, f"Left {plural(count, 'action')} alone. {cause}")
