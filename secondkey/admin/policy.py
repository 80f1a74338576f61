"""The base of the pages that change the policy.

A save writes the rows in a transaction, and the whole policy is checked exactly as a file's would be. If that fails, or
would cancel open actions or disable grants unasked, it is rolled back and the form comes back with the cause. A preview
is such a save that is always rolled back.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import pairwise
from typing import Any, ClassVar

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.html import format_html

from approvals.operations.changing_policy import PolicyChange, Publication, forecast
from audit.models import Event
from core import clock
from core.spec import Problem
from policies.drafts import Draft
from policies.engine.access import why_unreachable
from policies.engine.compiled import Policy
from policies.items import InvalidPolicy, ItemKey, dotted, items_of
from policies.models import PolicyVersion, Source
from policies.versions import current_policy
from secondkey.admin.base import FormShownToAuditors, actor_of, report_publication
from secondkey.admin.fields import SHORT_TEXT
from secondkey.admin.guarded import SEEN, GuardedAdmin
from secondkey.admin.links import would_break
from secondkey.admin.previews import preview_policy
from secondkey.admin.snapshots import Snapshot

_PREVIEW = "_preview"
_CHANGE = "secondkey.policy_change"
_MAX_COMPARED = 20


@dataclass
class PolicyNotSaved(Exception):
    problems: list[Problem]
    would_cancel: int = 0
    would_disable: list[str] = field(default_factory=list)
    draft: Draft | None = None
    """The edited policy, where nothing is wrong with it and only a preview was asked for."""

    @property
    def previewed(self) -> Policy | None:
        return self.draft.policy if self.draft else None

    @cached_property
    def publication(self) -> Publication | None:
        """What saving it would do."""
        return forecast(self.draft) if self.draft else None


def _changing_policy(request: HttpRequest, view: Callable[[], HttpResponse]) -> HttpResponse:
    """Raises `PolicyNotSaved`. A problem names a grant by its tool, since a page lists grants in another order."""
    if request.method != "POST":
        return view()
    change = request.META[_CHANGE] = PolicyChange(actor=actor_of(request), source=Source.ADMIN)
    try:
        response = change.run(view)
    except InvalidPolicy as error:
        problems = []
        for problem in error.problems:
            match problem.path:
                case ("agents", str(agent), "grants", int(index), *rest):
                    tool = change.rows["agents", agent]["grants"][index]["tool"]
                    problems.append(Problem(("agents", agent, "grants", tool, *rest), problem.message))
                case _:
                    problems.append(problem)
        raise PolicyNotSaved(problems) from None
    if change.publication:
        report_publication(request, change.publication)
    return response


def _disabled_grants(before: Policy, after: Policy) -> list[str]:
    """Those that work, and that the edit keeps but puts behind a closed zone."""
    now = clock.now()
    return [
        f"{tool} to {agent}"
        for (agent, tool), grant in sorted(after.grants.items())
        if not (grant.expires_at and grant.expires_at <= now)
        and why_unreachable(after, agent, tool, now)
        and not why_unreachable(before, agent, tool, now)
    ]


def _grants_across(policy: Policy, crossings: set[tuple[str, str]]) -> list[str]:
    return [
        f"{tool} to {agent}"
        for agent, tool in sorted(policy.grants)
        if (policy.agents[agent].zone, policy.tools[tool].connector.zone) in crossings
    ]


def may_cancel(request: HttpRequest, count: int) -> bool:
    """The checkbox covers no more actions than the page counted. A script gives no count."""
    counted = request.POST.get("counted", str(count))
    is_covered = counted.isdecimal() and len(counted) < 12 and count <= int(counted)
    return not count or ("cancel_open_actions" in request.POST and is_covered)


def _may_disable(request: HttpRequest, grants: list[str]) -> bool:
    """The checkbox covers only the grants that the page named. A script, which sends no snapshot, is not asked."""
    named = request.POST.getlist("named_grants", grants) if "disable_grants" in request.POST else []
    return SEEN not in request.POST or set(grants) <= set(named)


class PolicyAdmin(FormShownToAuditors, GuardedAdmin):
    locks = {"policy": True}
    section: ClassVar[str]
    offers_preview: ClassVar[bool] = False
    change_form_template = "admin/policy_form.html"
    formfield_overrides = SHORT_TEXT

    def item_key(self, obj: Any) -> ItemKey:
        return self.section, obj.name

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> tuple[str, ...]:
        # Files, halts and past actions all know an item by its name.
        return (*self.readonly_fields, *(["name"] if obj else []))

    def authors(self, obj: Any, seen: Snapshot, events: QuerySet[Event]) -> Iterator[str]:
        numbers = [event.data["version"] for event in events.filter(kind="policy.published")][-_MAX_COMPARED:]
        versions = PolicyVersion.objects.filter(number__in=[*numbers, *(it - 1 for it in numbers)]).order_by("number")
        items = [(version.actor, items_of(version.document).get(self.item_key(obj))) for version in versions]
        return (actor for (_, before), (actor, after) in pairwise(items) if before != after)

    def changeform_view(
        self, request: HttpRequest, object_id: str | None = None, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        try:
            view = partial(super().changeform_view, request, object_id, form_url, extra_context)
            return _changing_policy(request, view)
        except PolicyNotSaved as rejection:
            request.META["rejection"] = rejection
            return self.render_again(request, object_id)

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        change_of_policy: PolicyChange = request.META[_CHANGE]
        draft = change_of_policy.checked_rows()
        disabled = _disabled_grants(current_policy(), draft.policy)
        if _PREVIEW in request.POST:
            raise PolicyNotSaved([], would_disable=disabled, draft=draft)
        # This leaves out what a stricter verdict ends, which needs no confirmation since it may be urgent.
        cancelled = change_of_policy.publish(draft).cancelled
        if not (may_cancel(request, cancelled) and _may_disable(request, disabled)):
            raise PolicyNotSaved([], would_cancel=cancelled, would_disable=disabled)
        if disabled:
            messages.warning(request, f"These grants now have no effect: {'; '.join(disabled)}.")

    def render_change_form(self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        form, inlines = context["adminform"].form, [inline.formset for inline in context["inline_admin_formsets"]]
        context["offers_preview"] = self.offers_preview
        if rejection := request.META.get("rejection"):
            context["rejection"] = rejection
            if rejection.previewed:
                context["preview"] = preview_policy(rejection.previewed)
            if rejection.problems:
                form.add_error(None, "Nothing was saved.")
            for problem in rejection.problems:
                if problem.path[:2] == self.item_key(form.instance):
                    self.show_problem(Problem(problem.path[2:], problem.message), form, inlines)
                else:
                    form.add_error(None, would_break([problem]))
            context["errors"] = context["errors"] or rejection.problems
        return super().render_change_form(request, context, *args, **kwargs)

    def show_problem(self, problem: Problem, form: Any, inlines: list[Any]) -> None:
        """Beside the field that it concerns. Where a key has parts, their fields are named like `money_amount`."""
        for length in (2, 1, 0):
            name = "_".join(map(str, problem.path[:length]))
            if name in form.fields or not length:
                rest = dotted(problem.path[length:])
                form.add_error(name or None, f"{rest}: {problem.message}" if rest else problem.message)
                return

    def delete_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> HttpResponse:
        try:
            return _changing_policy(request, partial(super().delete_view, request, object_id, extra_context))
        except PolicyNotSaved as rejection:
            messages.error(request, format_html("Nothing was deleted. {}", would_break(rejection.problems)))
            return HttpResponseRedirect(request.path)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        deleted, *rest = super().get_deleted_objects(objs, request)
        zones = {name for section, name in map(self.item_key, objs) if section == "zones"}
        policy = current_policy()
        closed = _grants_across(policy, {crossing for crossing in policy.crossings if crossing[1] in zones})
        return [*(f"Warning: this disables the grant of {it}." for it in closed), *deleted], *rest

    def delete_model(self, request: HttpRequest, obj: Any) -> None:
        super().delete_model(request, obj)
        request.META[_CHANGE].publish()
