from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple
from uuid import UUID

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from approvals.lifecycle import editing, follow_up, reviewing
from approvals.models import Action, Decision, Status
from approvals.operations import presence, proposing_again
from approvals.privacy import revealing
from approvals.privacy.authority import Authority
from approvals.privacy.visibility import in_brief
from core.errors import Refusal
from secondkey.console import edits
from secondkey.console.cards import Card
from secondkey.console.views.lists import STATE_HEADER
from secondkey.console.views.panes import STATUS_OF_REFUSAL, only, pane
from secondkey.signin import second_factor
from secondkey.signin.access import ConsoleRequest, console_view

_LONGEST_READING_MS = 24 * 3600 * 1000


class Done(NamedTuple):
    words: str
    then: UUID | None = None
    """The action to show next, if it is another."""


class Receipt(NamedTuple):
    words: str
    action: Action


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
    card = _card(request, action_id)
    try:
        decided = _decide(request, card)
    except Refusal as refusal:
        return _refused(request, action_id, refusal)
    # An edit that still waits for others stays on screen, since its author may not have expected that.
    if decided.revision != card.action.revision and decided.status == Status.PENDING:
        return _accepted(request, Receipt(_("Edited, and still waiting"), decided))
    words = {Status.PENDING: _("Your approval is in"), Status.DENIED: _("Denied")}.get(
        Status(decided.status), _("Approved")
    )
    following = _existing(request, request.POST.get("then"), status=Status.PENDING)
    return _accepted(request, Receipt(words, decided), then=following)


def _decide(request: ConsoleRequest, card: Card) -> Action:
    action, decision, digest = card.action, only(request, "decision"), only(request, "digest")
    reading = only(request, "reading_ms")
    said: dict[str, Any] = {
        "reviewer": request.user,
        "comment": only(request, "comment"),
        "stepped_up": second_factor.is_fresh(request),
        "reading_ms": min(int(reading), _LONGEST_READING_MS) if reading.isdecimal() and len(reading) < 12 else None,
    }
    changes, removed = dict[str, Any](), list[str]()
    if decision == Decision.APPROVE and only(request, "arguments"):
        changes = edits.read_json(only(request, "arguments"))
    elif decision == Decision.APPROVE and digest == action.digest:
        fields = edits.fields_of(card.tool_now, action)
        if stray := {name for name in request.POST if name.startswith("edit.")} - {field.name for field in fields}:
            raise reviewing.InvalidReview(f"'{min(stray).removeprefix('edit.')[:80]}' can no longer be edited.")
        changes, removed = edits.read(fields, request.POST)
    if changes or removed:
        review_input = reviewing.ReviewInput(**said)
        return editing.edit(
            action_id=action.pk, review_input=review_input, digest=digest, changes=changes, removed=removed
        )
    return reviewing.review(action_id=action.pk, decision=decision, digest=digest, **said)


def _follow_up(operation: Callable[[ConsoleRequest, UUID], Done]) -> Callable[..., HttpResponse]:
    """A view that carries something out. It then says what it did."""

    @require_POST
    @console_view
    def view(request: ConsoleRequest, action_id: UUID) -> HttpResponse:
        action = get_object_or_404(in_brief(request.visibility.actions), pk=action_id)
        try:
            done = operation(request, action_id)
        except Refusal as refusal:
            return _refused(request, action_id, refusal)
        return _accepted(request, Receipt(done.words, action), then=done.then)

    return view


@_follow_up
def settle(request: ConsoleRequest, action_id: UUID) -> Done:
    outcome, comment = only(request, "outcome"), only(request, "comment")
    follow_up.settle(action_id=action_id, reviewer=request.user, outcome=outcome, comment=comment)
    return Done(_("Settled"))


@_follow_up
def reverse(request: ConsoleRequest, action_id: UUID) -> Done:
    follow_up.reverse(action_id=action_id, reviewer=request.user, comment=only(request, "comment"))
    return Done(_("Marked as reversed"))


@_follow_up
def call_off(request: ConsoleRequest, action_id: UUID) -> Done:
    follow_up.cancel_approved(action_id=action_id, reviewer=request.user, comment=only(request, "comment"))
    return Done(_("Cancelled"))


@_follow_up
def lift(request: ConsoleRequest, action_id: UUID) -> Done:
    follow_up.lift_denial(action_id=action_id, reviewer=request.user)
    return Done(_("Block lifted"))


@_follow_up
def dismiss(request: ConsoleRequest, action_id: UUID) -> Done:
    was_listed = follow_up.dismiss(action_id=action_id, reviewer=request.user)
    return Done(_("Dismissed") if was_listed else _("Already off the list"))


@_follow_up
def add_note(request: ConsoleRequest, action_id: UUID) -> Done:
    if excuse := Authority(request.visibility).why_no_note(request.visibility.actions.get(pk=action_id)):
        raise reviewing.NotEligible(excuse)
    follow_up.add_note(action_id=action_id, author=request.user, text=only(request, "note"))
    return Done(_("Note saved"))


@_follow_up
def propose_again(request: ConsoleRequest, action_id: UUID) -> Done:
    retry = proposing_again.propose_again(action_id=action_id, reviewer=request.user)
    return Done(_("Proposed again"), then=retry.pk)


@require_POST
@partial(console_view, only_reads=True)
def reveal(request: ConsoleRequest, action_id: UUID) -> HttpResponse:
    card = _card(request, action_id)
    try:
        path = only(request, "path")
        values = revealing.reveal(visibility=request.visibility, action=card.action, path=path)
    except Refusal as refusal:
        return _refused(request, action_id, refusal)
    return _page(request, card, revealed={"path": path, "values": values})


@require_POST
@console_view
def viewing(request: ConsoleRequest) -> HttpResponse:
    opened, left = (_existing(request, request.POST.get(name)) for name in ("action", "left"))
    presence.note_viewing(request.user, opened, left=left)
    return HttpResponse(status=204)


def _existing(request: ConsoleRequest, action_id: str | None, **conditions: Any) -> UUID | None:
    try:
        return (
            request.visibility.actions.filter(pk=action_id, **conditions).values_list("pk", flat=True).first()
            if action_id
            else None
        )
    except ValidationError:
        return None


def _card(request: ConsoleRequest, action_id: UUID) -> Card:
    return Card(get_object_or_404(request.visibility.actions.select_related("agent"), pk=action_id), request)


def _accepted(request: ConsoleRequest, receipt: Receipt, then: UUID | None = None) -> HttpResponse:
    """Says what was done, and shows the action, or the one that comes next."""
    shown = then or receipt.action.pk
    is_in_sight = _existing(request, str(shown))
    if not (request.htmx and is_in_sight):
        messages.success(request, f"{receipt.words}.")
        onward = redirect("action", shown) if is_in_sight else redirect("queue")
        return HttpResponseClientRedirect(onward.url) if request.htmx else onward
    [decided] = request.visibility.shown([receipt.action])
    response = _page(request, _card(request, shown), receipt=Receipt(receipt.words, decided))
    response["Secondkey-Decided"] = receipt.action.get_absolute_url()
    return response


def _refused(request: ConsoleRequest, action_id: UUID, refusal: Refusal) -> HttpResponse:
    typed = {"draft": request.POST.get("comment", ""), "note_draft": request.POST.get("note", "")}
    return _page(request, _card(request, action_id), STATUS_OF_REFUSAL[refusal.code], refusal=refusal.message, **typed)


def _page(request: ConsoleRequest, card: Card, status: int = 200, **notes: Any) -> HttpResponse:
    return pane(request, card.action.get_absolute_url(), "console/detail.html", {"card": card, **notes}, status)
