"""The base of the pages that change the policy.

A save is tried for real: the rows are written, and the whole policy is checked exactly as a file's would be. If that
fails, or would cancel open actions unasked, it is rolled back and the form comes back with the cause.
"""

from dataclasses import dataclass
from typing import Any, ClassVar

from django import forms
from django.contrib import admin, messages
from django.contrib.auth.models import Group
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect

from approvals.operations.changing_policy import editing_policy, publish
from core.locks import Busy
from core.spec import Problem
from core.strict_json import digest
from core.text import plural
from policies.engine.document import DEFAULT_REVIEWERS
from policies.items import InvalidPolicy, ItemKey, describe, dotted
from policies.models import Outcome, ReviewKeys, Source
from policies.versions import current_items
from secondkey.admin.base import SHORT_TEXT, actor_of

_CONFIRMED = "cancel_open_actions"
_SEEN = "seen"


@dataclass
class Rejection(Exception):
    problems: list[Problem]
    would_cancel: int = 0
    is_stale: bool = False


class ReviewKeysForm(forms.ModelForm[Any]):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        reviewers: Any = self.fields["reviewers"]
        reviewers.empty_label = "(default)"
        reviewers.queryset = Group.objects.order_by("name")
        self.fields["approvals"].required = False
        # With an outcome chosen in advance, a new row left as it is would count as empty and be dropped.
        self.fields["outcome"] = forms.ChoiceField(choices=[("", "Choose…"), *Outcome.choices])
        if not self.instance.pk:
            self.initial = {**self.initial, "outcome": ""}

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if data.get("approvals") is None:
            data["approvals"] = 1
        if data.get("outcome") in (Outcome.ALLOW, Outcome.DENY):
            if ("reviewers" in self.changed_data and data.get("reviewers")) or (
                "approvals" in self.changed_data and data["approvals"] != 1
            ):
                self.add_error("outcome", "Reviewers and approvals count only when the outcome is Review.")
            for field in ReviewKeys._meta.fields:
                if field.name != "outcome":
                    data[field.name] = field.get_default()
        elif not data.get("reviewers"):
            data["reviewers"] = Group.objects.get_or_create(name=DEFAULT_REVIEWERS)[0]
        return data


class PolicyAdmin(admin.ModelAdmin[Any]):
    section: ClassVar[str]
    change_form_template = "admin/policy_form.html"
    formfield_overrides = SHORT_TEXT
    actions = None

    def item_key(self, obj: Any) -> ItemKey:
        return self.section, obj.name

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> tuple[str, ...]:
        # Files, halts and past actions all know an item by its name.
        return (*self.readonly_fields, *(["name"] if obj else []))

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if request.method != "POST":
            return super().changeform_view(request, *args, **kwargs)
        try:
            with editing_policy():
                try:
                    return super().changeform_view(request, *args, **kwargs)
                except Rejection as rejection:
                    request.META["rejection"] = rejection
                    return super().changeform_view(request, *args, **kwargs)
        except Busy as refusal:
            return self._back(request, refusal.message)

    def get_form(self, request: HttpRequest, obj: Any = None, change: bool = False, **kwargs: Any) -> Any:
        form: Any = super().get_form(request, obj, change, **kwargs)
        if "rejection" not in request.META:
            return form

        def clean(self: Any) -> None:
            form.clean(self)
            raise forms.ValidationError("Nothing was saved.")

        return type(form.__name__, (form,), {"clean": clean})

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        if change and request.POST.get(_SEEN, self._fingerprint(obj)) != self._fingerprint(obj):
            raise Rejection([], is_stale=True)
        super().save_model(request, obj, form, change)

    def _fingerprint(self, obj: Any) -> str:
        return digest([current_items().get(self.item_key(obj)), self.state_outside_policy(obj)])

    def state_outside_policy(self, obj: Any) -> Any:
        """Whatever else, as stored, a save from an old copy of the page would put back."""

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        self._publish(request, may_cancel=_CONFIRMED in request.POST)

    def _publish(self, request: HttpRequest, *, may_cancel: bool) -> None:
        try:
            publication = publish(actor=actor_of(request), source=Source.ADMIN)
        except InvalidPolicy as error:
            raise Rejection(error.problems) from None
        if publication.cancelled and not may_cancel:
            raise Rejection([], would_cancel=publication.cancelled)
        if publication.version:
            cancelled = (
                f" It cancelled {plural(publication.cancelled, 'open action')}." if publication.cancelled else ""
            )
            self.message_user(request, f"Policy {publication.version} is in force.{cancelled}", messages.SUCCESS)
        for warning in publication.warnings:
            self.message_user(request, warning, messages.WARNING)

    def render_change_form(
        self,
        request: HttpRequest,
        context: dict[str, Any],
        add: bool = False,
        change: bool = False,
        *args: Any,
        **kwargs: Any,
    ) -> Any:
        form = context["adminform"].form
        if change:
            context["seen"] = request.POST.get(_SEEN) or self._fingerprint(form.instance)
        if rejection := request.META.get("rejection"):
            context["rejection"] = rejection
            for problem in rejection.problems:
                if problem.path[:2] == self.item_key(form.instance):
                    inlines = [inline.formset for inline in context["inline_admin_formsets"]]
                    self.show_problem(Problem(problem.path[2:], problem.message), form, inlines)
                else:
                    form.add_error(None, f"It would break {describe(problem.path)}: {problem.message}")
        return super().render_change_form(request, context, add, change, *args, **kwargs)

    def show_problem(self, problem: Problem, form: Any, inlines: list[Any]) -> None:
        """Beside the field that it concerns. Where a key has parts, their fields are named like `money_amount`."""
        for length in (2, 1, 0):
            field = "_".join(map(str, problem.path[:length]))
            if field in form.fields or not length:
                rest = dotted(problem.path[length:])
                form.add_error(field or None, f"{rest}: {problem.message}" if rest else problem.message)
                return

    def delete_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> HttpResponse:
        if request.method != "POST":
            return super().delete_view(request, object_id, extra_context)
        try:
            with editing_policy():
                return super().delete_view(request, object_id, extra_context)
        except Rejection as rejection:
            return self._back(request, f"Nothing was deleted. It would break {InvalidPolicy(rejection.problems)}")
        except Busy as refusal:
            return self._back(request, refusal.message)

    def delete_model(self, request: HttpRequest, obj: Any) -> None:
        super().delete_model(request, obj)
        self._publish(request, may_cancel=True)  # The page that asked to confirm gave the count.

    def _back(self, request: HttpRequest, message: str) -> HttpResponse:
        self.message_user(request, message, messages.ERROR)
        return HttpResponseRedirect(request.path)
