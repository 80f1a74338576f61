"""One action's whole story, on a page made for paper."""

from dataclasses import dataclass
from uuid import UUID

from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from approvals.models import Action
from approvals.reports import verification
from audit import actors
from audit.chains import mac_before
from audit.corruption import CORRUPT_ROW_ERRORS, in_chunks, readable
from audit.models import Event
from audit.verification import is_intact
from core import clock
from secondkey.console import stories
from secondkey.signin.access import ConsoleRequest, console_view


@dataclass(frozen=True)
class Link:
    place: str
    mac: str
    event: Event | None
    verifies: bool


def _links(action_id: UUID) -> list[Link]:
    events = Event.objects.filter(action_id=action_id).order_by("seq")
    return [
        Link(f"{chain} #{seq}", mac, event, isinstance(seq, int) and is_intact(event, mac_before(chain, seq)))
        for chunk in in_chunks(events, "pk", "chain", "seq", "mac")
        for (_, chain, seq, mac), event in chunk
    ]


@require_safe
@console_view
def show(request: ConsoleRequest, action_id: UUID) -> HttpResponse:
    if not request.visibility.actions.filter(pk=action_id).exists():
        raise Http404
    try:
        return _story(request, action_id)
    except CORRUPT_ROW_ERRORS:
        stored = readable(request.visibility.actions, [action_id])[0]
        if stored and not verification.faults_in([stored]):
            raise
    events = [(it, it.event and it.event.kind, "") for it in _links(action_id)]
    context = {"action": Action(pk=action_id, headline=["Unreadable action"]), "events": events, "now": clock.now()}
    fault = "Its content is not in a form that Secondkey writes."
    return render(request, "console/story.html", context | {"fault": fault, "is_unreadable": True})


def _story(request: ConsoleRequest, action_id: UUID) -> HttpResponse:
    action = get_object_or_404(
        request.visibility.actions.select_related("agent", "key", "policy_version"), pk=action_id
    )
    links = _links(action_id)
    is_sound = all(link.verifies for link in links)
    fault = verification.faults_in([action]) and verification.verify_under_lock(action.pk)
    # Events that do not verify may hold anything, so then each is shown by its kind alone.
    words = [text for _, text in stories.story_of(action)] if is_sound else [it.event and it.event.kind for it in links]
    names = actors.names(link.event.actor for link in links if link.event and link.verifies)
    masking = request.visibility.masking(action)
    context = {
        "action": masking.action,
        "events": [(it, text, it.event and names.get(it.event.actor)) for it, text in zip(links, words, strict=False)],
        "fault": fault or ("" if is_sound else "Some of its events are not as they were written."),
        "revisions": masking.revisions,
        "reviews": [(it, masking.text(it.comment)) for it in action.reviews.select_related("reviewer")],
        "notes": [(it, masking.text(it.text)) for it in action.notes.select_related("author")],
        "now": clock.now(),
    }
    return render(request, "console/story.html", context)
