from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html, format_html_join

from agents.models import Agent
from audit.chains import record_administration
from policies.items import ItemKey
from policies.models import Grant
from secondkey.admin.base import NeverDeleted, actor_of
from secondkey.admin.policy import PolicyAdmin


class GrantInline(admin.TabularInline[Grant, Agent]):
    model = Grant
    fields = ["tool", "created_at"]
    readonly_fields = ["created_at"]
    extra = 0
    verbose_name_plural = "Grants: the only tools that it may propose"


@admin.register(Agent)
class AgentAdmin(PolicyAdmin, NeverDeleted):
    section = "agents"
    inlines = [GrantInline]
    fields = ["name", "description", "owner", "mode", "active", "its_keys"]
    readonly_fields = ["its_keys"]
    list_display = ["name", "owner", "mode", "active", "tools"]
    list_filter = ["active", "mode"]
    search_fields = ["name", "description"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Agent]:
        return super().get_queryset(request).select_related("owner").prefetch_related("grants__tool")

    @admin.display(description="Granted tools")
    def tools(self, agent: Agent) -> str:
        return ", ".join(sorted(grant.tool.name for grant in agent.grants.all())) or "none"

    @admin.display(description="Keys")
    def its_keys(self, agent: Agent) -> str:
        if not agent.pk:
            return "Save the agent first."
        now = timezone.now()
        keys = ((reverse("admin:agents_key_change", args=[key.pk]), key, key.state(now)) for key in agent.keys.all())
        listed = format_html_join("", '<div><a href="{}"><code>{}</code></a> {}</div>', keys)
        address = f"{reverse('admin:agents_key_add')}?agent={agent.pk}"
        return format_html('{}<a class="addlink" href="{}">Create a key</a>', listed, address)

    def state_outside_policy(self, obj: Agent) -> Any:
        return Agent.objects.filter(pk=obj.pk).values_list("mode", flat=True).first()

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        if "mode" in form.changed_data:
            record_administration(
                "agent.mode", actor=actor_of(request), agent=form.instance.pk, mode=form.instance.mode
            )


@admin.register(Grant)
class GrantAdmin(PolicyAdmin):
    fields = ["agent", "tool"]
    list_display = ["tool", "agent", "created_at"]
    list_filter = ["agent", "tool"]
    ordering = ["agent", "tool"]

    def item_key(self, obj: Grant) -> ItemKey:
        return "agents", obj.agent.name

    def get_readonly_fields(self, request: HttpRequest, obj: Grant | None = None) -> tuple[str, ...]:
        return ("agent", "tool") if obj else ()
