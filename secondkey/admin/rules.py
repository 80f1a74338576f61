from typing import Any

from django import forms
from django.contrib import admin
from django.utils.html import format_html

from agents.models import Agent
from policies.engine.conditions import VARIABLES
from policies.models import Rule, Tool
from secondkey.admin.base import Text
from secondkey.admin.policy import PolicyAdmin, ReviewKeysForm


def _some_of(noun: str) -> forms.MultipleChoiceField:
    widget = forms.CheckboxSelectMultiple({"class": "choices"})
    return forms.MultipleChoiceField(required=False, widget=widget, help_text=f"With none ticked: every {noun}.")


class RuleForm(ReviewKeysForm):
    tools = _some_of("tool")
    agents = _some_of("agent")
    when = Text(
        required=False,
        widget=forms.Textarea({"rows": 3, "class": "vLargeTextField code", "spellcheck": "false"}),
        help_text=f"CEL, which sees {', '.join(VARIABLES)}. The amount is in minor units. Empty means always.",
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        fields: Any = self.fields
        fields["tools"].choices = Tool.objects.values_list("name", "name")
        fields["agents"].choices = Agent.objects.filter(active=True).values_list("name", "name")

    def clean(self) -> dict[str, Any]:
        # Django would keep the stored list where no box is ticked, because the column has a default.
        self.instance.tools, self.instance.agents = (self.cleaned_data.get(name, []) for name in ("tools", "agents"))
        return super().clean()


@admin.register(Rule)
class RuleAdmin(PolicyAdmin):
    section = "rules"
    form = RuleForm
    fields = ["name", "tools", "agents", "when", "outcome", "reviewers", "approvals", "message"]
    list_display = ["name", "outcome", "on_tools", "for_agents", "condition"]
    list_filter = ["outcome"]
    search_fields = ["name", "when"]

    @admin.display(description="Tools")
    def on_tools(self, rule: Rule) -> str:
        return ", ".join(rule.tools) or "all"

    @admin.display(description="Agents")
    def for_agents(self, rule: Rule) -> str:
        return ", ".join(rule.agents) or "all"

    @admin.display(description="When")
    def condition(self, rule: Rule) -> str:
        return format_html("<code>{}</code>", rule.when) if rule.when else "always"
