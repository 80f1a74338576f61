"""The base of the pages that change the policy.

A save is tried for real: the rows are written, and the whole policy is checked exactly as a file's would be. If that
fails, or would cancel open actions unasked, it is rolled back and the form comes back with the cause. A preview
is such a trial that is always rolled back.
"""

from dataclasses import dataclass
from typing import Any, ClassVar

from django import forms
from django.contrib import admin, messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.template.response import TemplateResponse

from approvals.operations.changing_policy import Publication, editing_policy, publish
from core.locks import Busy
from core.spec import Problem
from core.strict_json import digest
from policies.engine.compiled import Policy
from policies.items import InvalidPolicy, ItemKey, describe, dotted, validated
from policies.models import Source
from policies.rows import read_items
from policies.versions import current_items
from secondkey.admin.base import FormShownToAuditors, actor_of, report
from secondkey.admin.fields import SHORT_TEXT
from secondkey.admin.previews import Preview

_CONFIRMED = "cancel_open_actions"
_PREVIEW = "_preview"
_SEEN = "seen"


@dataclass
class Rejection(Exception):
    problems: list[Problem]
    would_cancel: int = 0
    is_stale: bool = False
    previewed: Policy | None = None
    """The edited policy, where nothing is wrong with it and only a preview was asked for."""
    publication: Publication | None = None
    """What saving that would do."""


def _edited_policy() -> Policy:
    """What the rows say now. A problem names a grant by its tool, since grants have no order that a page knows."""
    items = read_items()
    try:
        return Policy(validated(items, in_force=current_items()))
    except InvalidPolicy as error:
        problems = []
        for problem in error.problems:
            match problem.path:
                case ("agents", str(agent), "grants", int(index), *rest):
                    tool = items["agents", agent]["grants"][index]["tool"]
                    problems.append(Problem(("agents", agent, "grants", tool, *rest), problem.message))
                case _:
                    problems.append(problem)
        raise Rejection(problems) from None


class PolicyAdmin(FormShownToAuditors, admin.ModelAdmin[Any]):
    section: ClassVar[str]
    offers_preview: ClassVar[bool] = False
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
                    request.META["rejection"], previewed = rejection, rejection.previewed
                    response = super().changeform_view(request, *args, **kwargs)
                    transaction.set_rollback(True)
        except Busy as refusal:
            return self._back(request, refusal.message)
        if previewed:
            # Only now, with the lock released: no action can move while it is held.
            assert isinstance(response, TemplateResponse)
            assert response.context_data
            response.context_data |= {"preview": Preview(previewed), "errors": None}
        return response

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
        if _PREVIEW in request.POST:
            previewed = _edited_policy()
            raise Rejection([], previewed=previewed, publication=publish(actor=actor_of(request), source=Source.ADMIN))
        self._publish(request, may_cancel=_CONFIRMED in request.POST)

    def _publish(self, request: HttpRequest, *, may_cancel: bool) -> None:
        _edited_policy()  # Finds what `publish` would refuse, in terms that a page can place.
        publication = publish(actor=actor_of(request), source=Source.ADMIN)
        # To tighten policy is never held up by a question, since it may be urgent.
        if publication.cancelled > publication.ended_by_verdict and not may_cancel:
            raise Rejection([], would_cancel=publication.cancelled)
        report(request, publication)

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
        context["offers_preview"] = self.offers_preview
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
