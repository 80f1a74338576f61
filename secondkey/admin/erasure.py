"""Erasing one person's data: a form, a preview of all that it reaches, and a confirmation of that preview."""

from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods

from core.errors import Refusal
from core.text import plural
from policies.versions import current_policy
from secondkey.admin.base import actor_of, page
from secondkey.admin.fields import Lines, Words
from secondkey.erasure import on_request
from secondkey.erasure.finding import Plan, Wanted, plan_for, subject_kinds


class ErasureForm(forms.Form):
    kind = forms.ChoiceField(label="Kind of subject", required=False)
    subject = forms.CharField(label="Subject's id", required=False)
    mentions = Lines(
        required=False,
        help_text="One on each line: a name, an e-mail address, an order's id. They find what has no subject.",
    )
    actions = Words(label="Single actions", required=False, help_text="Their ids, one on each line.")

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        fields: Any = self.fields
        fields["kind"].choices = [(kind, kind) for kind in subject_kinds(current_policy())]

    def clean_actions(self) -> list[UUID]:
        try:
            return [UUID(word) for word in self.cleaned_data["actions"]]
        except ValueError:
            raise forms.ValidationError("An action's id is the last part of its page's address.") from None

    def plan(self) -> Plan | None:
        if not self.is_valid():
            return None
        typed = self.cleaned_data
        subject = (typed["kind"], typed["subject"]) if typed["subject"] else None
        wanted = Wanted(subject, typed["actions"], typed["mentions"])
        try:
            if not (wanted.subject or wanted.actions or wanted.mentions):
                raise Refusal("Give a subject's id, a mention or an action.")
            return plan_for(wanted)
        except Refusal as refusal:
            self.add_error(None, refusal.message)
            return None


@require_http_methods(["GET", "HEAD", "POST"])
def show(request: HttpRequest) -> HttpResponse:
    """Even the preview is a POST, which keeps the person out of addresses and access logs."""
    form = ErasureForm(request.POST if request.method == "POST" else None)
    plan, refusal = form.plan(), ""
    if plan and "seen" in request.POST and not (refusal := _erase(request, plan)):
        return redirect("admin:erasure")
    context = {"form": form, "plan": plan, "refusal": refusal, "tally": plan and on_request.Tally.of(plan)}
    warning = on_request.window_warning(plan.counts_until) if plan and plan.counts_until else ""
    response = page(request, "erasure", title="Erase personal data", warning=warning, **context)
    response.status_code = 409 if refusal else 200
    return response


def _erase(request: HttpRequest, plan: Plan) -> str:
    if plan.is_empty:
        messages.info(request, "Nothing was done: all of this that can be erased already is.")
        return ""
    if request.POST["seen"] != plan.digest:
        return "Nothing was erased, since what this reaches has changed. Read the preview again."
    try:
        tally, kept = on_request.carry_out(plan, actor=actor_of(request), force="force" in request.POST)
    except on_request.StillCounted:
        return "Nothing was erased. Wait until policy no longer counts these, or tick the box."
    except Refusal:
        return "The database was busy, so the erasure is not complete. Preview it again, and confirm what is left."
    messages.success(request, f"Erased {tally}.")
    if kept:
        listed = ", ".join(str(it.id) for it in kept)
        messages.warning(request, f"{plural(len(kept), 'action')} cannot be erased yet: {listed}. Ask again later.")
    return ""
