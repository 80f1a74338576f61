from collections.abc import Iterator
from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html, format_html_join

from agents.models import Agent, Mode
from approvals.lifecycle import supervising
from approvals.lifecycle.remarks import clean_remark
from audit import actors
from audit.models import Event
from core import clock
from core.spec import Problem
from policies.items import ItemKey
from policies.models import Grant
from secondkey.admin.base import FormShownToAuditors, NeverDeleted, actor_of
from secondkey.admin.connection_help import connection_help
from secondkey.admin.fields import InstantField, MultilineText, code_area, zone_choices
from secondkey.admin.policy import PolicyAdmin
from secondkey.admin.snapshots import Snapshot


class GrantForm(forms.ModelForm[Grant]):
    when = MultilineText(
        required=False, widget=code_area(2, placeholder="always"), help_text=Grant._meta.get_field("when").help_text
    )
    expires_at = InstantField(
        label="Expires (UTC)", required=False, help_text="Such as 2030-01-31, or 2030-01-31 18:00."
    )


class ReasonField(forms.CharField):
    """Supervising is never refused for the characters or length of its reason."""

    def to_python(self, value: Any) -> str:
        return clean_remark(value or "")


class AgentForm(forms.ModelForm[Agent]):
    zone = forms.ChoiceField(
        choices=zone_choices,
        help_text="It reaches this zone's connectors and, always with review, those of zones that accept this one.",
    )
    mode_reason = ReasonField(
        label="Why the mode changes",
        required=False,
        widget=forms.TextInput({"class": "vLargeTextField"}),
        help_text="Required to end a supervision that a detector began.",
    )

    def clean(self) -> dict[str, Any]:
        super().clean()
        began = supervising.supervision_of(self.instance) if self.instance.pk else None
        is_loosened = began and began.actor == actors.MONITOR and self.cleaned_data.get("mode") == Mode.NORMAL
        if began and is_loosened and not self.cleaned_data.get("mode_reason"):
            self.add_error("mode_reason", f"Say why it may go back to normal. {began.reason}")
        return self.cleaned_data


class GrantInline(FormShownToAuditors, admin.TabularInline[Grant, Agent]):
    model = Grant
    form = GrantForm
    fields = ["tool", "when", "expires_at"]
    ordering = ["tool__name"]
    template = "admin/grants.html"
    extra = 0
    verbose_name_plural = "Grants: the only tools that it may propose"


@admin.register(Agent)
class AgentAdmin(PolicyAdmin, NeverDeleted):
    section = "agents"
    form = AgentForm
    inlines = [GrantInline]
    change_form_template = "admin/agent_form.html"
    fields = ["name", "description", "zone", "context", "owner", "mode", "mode_reason", "active", "its_keys"]
    readonly_fields = ["its_keys"]
    list_display = ["name", "zone", "owner", "mode", "active", "connected", "tools"]
    list_filter = ["active", "mode", "zone"]
    search_fields = ["name", "description"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Agent]:
        return super().get_queryset(request).select_related("owner").prefetch_related("grants__tool", "keys")

    @admin.display(description="Granted tools")
    def tools(self, agent: Agent) -> str:
        return ", ".join(sorted(grant.tool.name for grant in agent.grants.all())) or "none"

    @admin.display(description="Has connected", boolean=True)
    def connected(self, agent: Agent) -> bool:
        return any(key.last_used_at for key in agent.keys.all())

    def render_change_form(self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        if (agent := context["original"]) and agent.active:
            context["help"] = connection_help(agent, request)
        return super().render_change_form(request, context, *args, **kwargs)

    @admin.display(description="Keys")
    def its_keys(self, agent: Agent) -> str:
        if not agent.pk:
            return "Save the agent first."
        now = clock.now()
        keys = ((reverse("admin:agents_key_change", args=[key.pk]), key, key.state(now)) for key in agent.keys.all())
        listed = format_html_join("", '<div><a href="{}"><code>{}</code></a> {}</div>', keys)
        address = f"{reverse('admin:agents_key_add')}?agent={agent.pk}"
        return format_html('{}<a class="addlink" href="{}">Create a key</a>', listed, address)

    def marks(self, obj: Agent) -> dict[str, str]:
        """A supervision that ended and began again leaves the mode as it was."""
        return {"Its supervision": str(obj.mode_changes.order_by("pk").values_list("pk", flat=True).last())}

    def authors(self, obj: Agent, seen: Snapshot, events: QuerySet[Event]) -> Iterator[str]:
        yield from super().authors(obj, seen, events)
        yield from (event.actor for event in events.filter(kind="agent.mode") if event.data["agent"] == obj.pk)

    def show_problem(self, problem: Problem, form: Any, inlines: list[Any]) -> None:
        match problem.path:
            case ("grants", str(tool), str(field)):
                for row in inlines[0].forms:
                    if str(row.cleaned_data.get("tool", "")) == tool and not row.cleaned_data.get("DELETE"):
                        row.add_error(field, problem.message)
                        return
        super().show_problem(problem, form, inlines)

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        if "mode" in form.changed_data:
            reason = form.cleaned_data["mode_reason"]
            supervising.record_mode(agent=form.instance, reason=reason, actor=actor_of(request))


@admin.register(Grant)
class GrantAdmin(PolicyAdmin):
    form = GrantForm
    fields = ["agent", "tool", "when", "expires_at"]
    list_display = ["tool", "agent", "condition", "expires_at", "created_at"]
    list_filter = ["agent", "tool"]
    ordering = ["agent", "tool"]

    @admin.display(description="When")
    def condition(self, grant: Grant) -> str:
        return format_html("<code>{}</code>", grant.when) if grant.when else "always"

    def show_problem(self, problem: Problem, form: Any, inlines: list[Any]) -> None:
        if problem.path[:2] == ("grants", form.instance.tool.name):
            problem = Problem(problem.path[2:], problem.message)
        super().show_problem(problem, form, inlines)

    def item_key(self, obj: Grant) -> ItemKey:
        return "agents", obj.agent.name

    def get_readonly_fields(self, request: HttpRequest, obj: Grant | None = None) -> tuple[str, ...]:
        return ("agent", "tool") if obj else ()
