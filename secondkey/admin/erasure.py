"""Erasing one person's data: a form, a preview of all that it would erase, a confirmation of that, and the outcome."""

import secrets
from contextlib import suppress
from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods

from core.errors import Refusal
from core.locks import Busy
from policies.versions import current_policy
from secondkey.admin.base import actor_of, page
from secondkey.admin.fields import NameList, TextList
from secondkey.base.forms.store import EncryptedEntry
from secondkey.maintenance.erasure import on_request
from secondkey.maintenance.erasure.finding import plan_for
from secondkey.maintenance.erasure.plans import ErasurePlan, ErasureRequest
from secondkey.maintenance.erasure.subjects import subject_kinds


class ErasureForm(forms.Form):
    kind = forms.ChoiceField(
        label="Kind of subject", required=False, choices=lambda: [(it, it) for it in subject_kinds(current_policy())]
    )
    subject = forms.CharField(label="Subject's id", required=False)
    mentions = TextList(
        required=False,
        help_text=gettext_lazy("One on each line: a name, an address, a telephone or document number, an order's id."),
    )
    actions = NameList(label="Single actions", required=False, help_text="Their ids, one on each line.")

    def clean_actions(self) -> list[UUID]:
        try:
            return [UUID(word) for word in self.cleaned_data["actions"]]
        except ValueError:
            raise forms.ValidationError("An action's id is the last part of its page's address.") from None

    def plan(self, near: list[str]) -> ErasurePlan | None:
        if not self.is_valid():
            return None
        typed = self.cleaned_data
        subject = (typed["kind"], typed["subject"]) if typed["subject"] else None
        wanted = ErasureRequest(subject, typed["actions"], typed["mentions"], set(near))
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
    if request.method != "POST":
        return _start_or_outcome(request)
    form = ErasureForm(request.POST)
    plan, refusal = form.plan(request.POST.getlist("near")), ""
    if plan and "seen" in request.POST:
        try:
            return _erase(request, form, plan)
        except Refusal as error:
            refusal = error.message
    response = _page(
        request,
        form,
        plan=plan,
        refusal=refusal,
        counts=plan and on_request.ErasedCounts.of(plan),
        warning=plan and on_request.loosening_warning(plan),
        notice=plan and on_request.records_notice(plan),
    )
    response.status_code = 409 if refusal else 200
    return response


def _page(request: HttpRequest, form: ErasureForm, **context: Any) -> HttpResponse:
    return page(request, "erasure", title="Erase personal data", form=form, **context)


def _start_or_outcome(request: HttpRequest) -> HttpResponse:
    token = request.GET.get("outcome")
    typed, outcome = (token and EncryptedEntry(request, f"erasure {token}").get()) or ({}, None)
    return _page(request, ErasureForm(initial=typed), outcome=outcome, is_expired=bool(token and not outcome))


def _erase(request: HttpRequest, form: ErasureForm, plan: ErasurePlan) -> HttpResponse:
    if plan.is_empty:
        messages.info(request, "Nothing was done: all of this that can be erased already is.")
        return redirect("admin:erasure")
    if request.POST["seen"] != plan.digest:
        raise Refusal("Nothing was erased, since what this reaches has changed. Read the preview again.")
    try:
        outcome = on_request.carry_out(plan, actor=actor_of(request), force="force" in request.POST)
    except on_request.LoosensPolicy:
        raise Refusal("Nothing was erased. Wait until policy no longer needs these, or tick the box.") from None
    except Refusal:
        message = "The database was busy, so the erasure is not complete. Preview it again, and confirm what is left."
        raise Refusal(message) from None
    messages.success(request, f"Erased {outcome.counts}.")
    get_token(request)  # The entry belongs to the CSRF secret, so the browser must have one.
    token, typed = secrets.token_hex(16), {name: request.POST.get(name, "") for name in form.fields}
    with suppress(Busy):  # The erasure is done, and must not be reported as a failure.
        EncryptedEntry(request, f"erasure {token}").set((typed, outcome))
    return redirect(f"{reverse('admin:erasure')}?outcome={token}")
