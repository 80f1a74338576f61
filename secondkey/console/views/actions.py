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
from approvals.models import Action, ReviewDecision, Status
from approvals.operations import changing_lists, presence, proposing_again
from approvals.privacy import revealing
from approvals.privacy.permissions import UserPermissions
from approvals.privacy.visibility import in_brief
from core.errors import Refusal
from secondkey.console import edits
from secondkey.console.cards import Card
from secondkey.console.value_lists import offers
from secondkey.console.views.action_lists import STATE_HEADER
from secondkey.console.views.form_values import single_value
from secondkey.console.views.panes import STATUS_OF_REFUSAL, pane
from secondkey.signin import second_factor
from secondkey.signin.access import ConsoleRequest, console_view

_MAX_READING_MS = 24 * 3600 * 1000


class FollowUpResult(NamedTuple):
    text: str
    then: UUID | None = None
    """The action to show next, if it is another."""


class DecisionNotice(NamedTuple):
    text: str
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
        return _accepted(request, DecisionNotice(_("Edited, and still waiting"), decided))
    texts: dict[str, str] = {Status.PENDING: _("Your approval is in"), Status.DENIED: _("Denied")}
    if request.POST.get("add_to_list"):
        texts[Status.APPROVED] = _("Approved, and added to the list")
    next_id = _existing(request, request.POST.get("then"), status=Status.PENDING)
    return _accepted(request, DecisionNotice(texts.get(decided.status, _("Approved")), decided), then=next_id)


def _decide(request: ConsoleRequest, card: Card) -> Action:
    action, decision, digest = card.action, single_value(request, "decision"), single_value(request, "digest")
    offered = single_value(request, "add_to_list")
    decision = decision or (ReviewDecision.APPROVE if offered else "")
    comment, stepped_up = single_value(request, "comment"), second_factor.is_fresh(request)
    reading = single_value(request, "reading_ms")
    reading_ms = min(int(reading), _MAX_READING_MS) if reading.isdecimal() and len(reading) < 12 else None
    changes, removed = dict[str, Any](), list[str]()
    if decision == ReviewDecision.APPROVE and single_value(request, "arguments"):
        changes = edits.read_json(single_value(request, "arguments"))
    elif decision == ReviewDecision.APPROVE and digest == action.digest:
        fields = edits.fields_of(card.current_tool, action)
        if unknown := {name for name in request.POST if name.startswith("edit.")} - {field.name for field in fields}:
            raise reviewing.InvalidReview(f"'{min(unknown).removeprefix('edit.')[:80]}' can no longer be edited.")
        changes, removed = edits.read(fields, request.POST)
    if offered and (changes or removed or decision != ReviewDecision.APPROVE):
        raise reviewing.InvalidReview(_("Only an approval with no edits can add to a list."))
    if changes or removed:
        review_input = reviewing.ReviewInput(
            reviewer=request.user, comment=comment, stepped_up=stepped_up, reading_ms=reading_ms
        )
        return editing.edit(
            action_id=action.pk, review_input=review_input, digest=digest, changes=changes, removed=removed
        )
    decide = partial(
        reviewing.review,
        action_id=action.pk,
        decision=decision,
        digest=digest,
        reviewer=request.user,
        comment=comment,
        stepped_up=stepped_up,
        reading_ms=reading_ms,
    )
    if not offered:
        return decide()
    offer = offers.chosen(card, offered, digest)
    return changing_lists.approve_and_add(approve=decide, name=offer.name, values=offer.values, user=request.user)


def _follow_up(operation: Callable[[ConsoleRequest, UUID], FollowUpResult]) -> Callable[..., HttpResponse]:
    """Makes a view that runs the operation and then shows its result."""

    @require_POST
    @console_view
    def view(request: ConsoleRequest, action_id: UUID) -> HttpResponse:
        action = get_object_or_404(in_brief(request.visibility.actions), pk=action_id)
        try:
            result = operation(request, action_id)
        except Refusal as refusal:
            return _refused(request, action_id, refusal)
        return _accepted(request, DecisionNotice(result.text, action), then=result.then)

    return view


@_follow_up
def settle(request: ConsoleRequest, action_id: UUID) -> FollowUpResult:
    outcome, comment = single_value(request, "outcome"), single_value(request, "comment")
    follow_up.settle(action_id=action_id, reviewer=request.user, outcome=outcome, comment=comment)
    return FollowUpResult(_("Settled"))


@_follow_up
def reverse(request: ConsoleRequest, action_id: UUID) -> FollowUpResult:
    follow_up.reverse(action_id=action_id, reviewer=request.user, comment=single_value(request, "comment"))
    return FollowUpResult(_("Marked as reversed"))


@_follow_up
def cancel(request: ConsoleRequest, action_id: UUID) -> FollowUpResult:
    follow_up.cancel_approved(action_id=action_id, reviewer=request.user, comment=single_value(request, "comment"))
    return FollowUpResult(_("Cancelled"))


@_follow_up
def lift(request: ConsoleRequest, action_id: UUID) -> FollowUpResult:
    follow_up.lift_denial(action_id=action_id, reviewer=request.user)
    return FollowUpResult(_("Block lifted"))


@_follow_up
def dismiss(request: ConsoleRequest, action_id: UUID) -> FollowUpResult:
    was_listed = follow_up.dismiss(action_id=action_id, reviewer=request.user)
    return FollowUpResult(_("Dismissed") if was_listed else _("Already off the list"))


@_follow_up
def add_note(request: ConsoleRequest, action_id: UUID) -> FollowUpResult:
    if why_not := UserPermissions(request.visibility).why_no_note(request.visibility.actions.get(pk=action_id)):
        raise reviewing.NotEligible(why_not)
    follow_up.add_note(action_id=action_id, author=request.user, text=single_value(request, "note"))
    return FollowUpResult(_("Note saved"))


@_follow_up
def propose_again(request: ConsoleRequest, action_id: UUID) -> FollowUpResult:
    retry = proposing_again.propose_again(action_id=action_id, reviewer=request.user)
    return FollowUpResult(_("Proposed again"), then=retry.pk)


@require_POST
@partial(console_view, only_reads=True)
def reveal(request: ConsoleRequest, action_id: UUID) -> HttpResponse:
    card = _card(request, action_id)
    try:
        path = single_value(request, "path")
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


def _accepted(request: ConsoleRequest, notice: DecisionNotice, then: UUID | None = None) -> HttpResponse:
    """Shows the notice of what was done, with the same action or the next one."""
    shown = then or notice.action.pk
    is_visible = _existing(request, str(shown))
    if not (request.htmx and is_visible):
        messages.success(request, f"{notice.text}.")
        target = redirect("action", shown) if is_visible else redirect("queue")
        return HttpResponseClientRedirect(target.url) if request.htmx else target
    [decided] = request.visibility.shown([notice.action])
    response = _page(request, _card(request, shown), notice=DecisionNotice(notice.text, decided))
    response["Secondkey-Decided"] = notice.action.get_absolute_url()
    return response


def _refused(request: ConsoleRequest, action_id: UUID, refusal: Refusal) -> HttpResponse:
    typed = {"draft": request.POST.get("comment", ""), "note_draft": request.POST.get("note", "")}
    return _page(request, _card(request, action_id), STATUS_OF_REFUSAL[refusal.code], refusal=refusal.message, **typed)


def _page(request: ConsoleRequest, card: Card, status: int = 200, **context: Any) -> HttpResponse:
    return pane(request, card.action.get_absolute_url(), "console/detail.html", {"card": card, **context}, status)
