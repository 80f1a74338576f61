from collections.abc import Callable
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from approvals.models import Action
from approvals.operations import reviewing
from core.errors import Refusal
from secondkey.console import history as past
from secondkey.console import listings
from secondkey.console.access import ConsoleRequest, console_view
from secondkey.console.cards import Card
from secondkey.console.views.lists import STATE_HEADER

_STATUS_OF_REFUSAL = {"malformed": 400, "forbidden": 403, "conflict": 409, "unavailable": 503}


@require_safe
@console_view
def show(request: ConsoleRequest, action_id: UUID) -> HttpResponse:
    card = _card(request, action_id)
    if request.htmx and request.headers.get(STATE_HEADER) == card.state:
        return HttpResponse(status=204)
    return _page(request, card)


@require_POST
@console_view
def review(request: ConsoleRequest, action_id: UUID) -> HttpResponse:
    def decide() -> None:
        if request.POST.get("arguments"):
            raise reviewing.InvalidReview("This tool's arguments cannot be edited. Deny it, and say what to change.")
        reviewing.review(
            action_id=action_id,
            reviewer=request.user,
            decision=_only(request, "decision"),
            digest=_only(request, "digest"),
            comment=_only(request, "comment"),
        )

    return _carry_out(request, action_id, decide)


@require_POST
@console_view
def settle(request: ConsoleRequest, action_id: UUID) -> HttpResponse:
    def decide() -> None:
        outcome, comment = _only(request, "outcome"), _only(request, "comment")
        reviewing.settle(action_id=action_id, reviewer=request.user, outcome=outcome, comment=comment)

    return _carry_out(request, action_id, decide)


@require_POST
@console_view
def call_off(request: ConsoleRequest, action_id: UUID) -> HttpResponse:
    def decide() -> None:
        reviewing.call_off(action_id=action_id, reviewer=request.user, comment=_only(request, "comment"))

    return _carry_out(request, action_id, decide)


def _only(request: ConsoleRequest, name: str) -> str:
    if len(request.POST.getlist(name)) > 1:
        raise reviewing.InvalidReview(f"The form gave '{name}' more than once.")
    return request.POST.get(name, "")


def _carry_out(request: ConsoleRequest, action_id: UUID, operation: Callable[[], None]) -> HttpResponse:
    action = get_object_or_404(Action, pk=action_id)
    try:
        operation()
    except Refusal as refusal:
        card, status = _card(request, action_id), _STATUS_OF_REFUSAL[refusal.code]
        return _page(request, card, status=status, refusal=refusal.message, draft=request.POST.get("comment", ""))
    return _page(request, _card(request, action_id)) if request.htmx else redirect(action)


def _card(request: ConsoleRequest, action_id: UUID) -> Card:
    return Card(get_object_or_404(Action.objects.select_related("agent"), pk=action_id), request.user)


def _page(request: ConsoleRequest, card: Card, *, status: int = 200, **notes: str) -> HttpResponse:
    context = {"card": card, "is_opened": True, **notes}
    if request.htmx:
        response = render(request, "console/detail.html", context, status=status)
        response["Secondkey-Action"] = str(card.action.pk)
        return response
    in_history = request.GET.get("from") == "history"
    listing = past.history(request) if in_history else listings.queue(request.user, request.GET)
    return render(request, "console/workspace.html", listing | context, status=status)
