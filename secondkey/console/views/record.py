"""The printable record of one action, with each of its audit events verified."""

from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from approvals.reports import verification
from approvals.reports.halts import show_halts
from audit import actors
from audit.chains import mac_before
from audit.verification import is_intact
from core import clock
from secondkey.console import action_history
from secondkey.console.origins.summary import OriginSummary
from secondkey.signin.access import ConsoleRequest, console_view


@require_safe
@console_view
def show(request: ConsoleRequest, action_id: UUID) -> HttpResponse:
    actions = request.visibility.actions.select_related("agent", "key", "policy_version")
    action = get_object_or_404(actions, pk=action_id)
    events = action_history.events_of(action)
    intact = [event for event in events if is_intact(event, mac_before(event.chain, event.seq))]
    fault = verification.faults_in([action]) and verification.verify_under_lock(action.pk)
    if intact == events:
        texts = action_history.describe(events)
    else:  # A tampered event may hold anything, so only kinds are shown.
        texts = [event.kind for event in events]
        fault = fault or "Some of its events are not as they were written."
    show_halts([action])
    names, masking = actors.names(event.actor for event in intact), request.visibility.masking(action)
    context = {
        "action": masking.action,
        "events": [(it, text, names.get(it.actor), it in intact) for it, text in zip(events, texts, strict=True)],
        "origins": OriginSummary(action, masking, request.visibility, has_request=bool(action.token_id)),
        "fault": fault,
        "revisions": masking.revisions,
        "reviews": [(it, masking.text(it.comment)) for it in action.reviews.select_related("reviewer")],
        "notes": [(it, masking.text(it.text)) for it in action.notes.select_related("author")],
        "now": clock.now(),
    }
    return render(request, "console/record.html", context)
