from typing import Any

from django.contrib import admin
from django.utils.html import format_html

from agents.models import Agent
from policies.engine.conditions import VARIABLES
from policies.models import Rule, Tool
from secondkey.admin.fields import MultilineText, checkbox_list, code_area
from secondkey.admin.policy import PolicyAdmin
from secondkey.admin.review_keys import REVIEW_KEYS, ReviewKeysForm


class RuleForm(ReviewKeysForm):
    tools = checkbox_list("With none ticked: every tool.", lambda: Tool.objects.values_list("name", flat=True))
    agents = checkbox_list(
        "With none ticked: every agent.", lambda: Agent.objects.filter(active=True).values_list("name", flat=True)
    )
    when = MultilineText(
        required=False,
        widget=code_area(3),
        help_text=f"CEL, such as amount > minor(200.00). It sees {', '.join(VARIABLES['rule'])}. "
        "The amount is in minor units, and minor() turns a number or decimal text into those. "
        "The subject is lower-cased. Empty means always.",
    )

    def clean(self) -> dict[str, Any]:
        # Django would keep the stored list where no box is ticked, because the column has a default.
        self.instance.tools, self.instance.agents = (self.cleaned_data.get(name, []) for name in ("tools", "agents"))
        return super().clean()


@admin.register(Rule)
class RuleAdmin(PolicyAdmin):
    section = "rules"
    form = RuleForm
    offers_preview = True
    fieldsets = [
        (None, {"fields": ["name", "tools", "agents", "when"]}),
        ("When it matches", {"fields": ["outcome", "message", "halt", "shadow"]}),
        ("Review and delay", {"fields": REVIEW_KEYS}),
    ]
    list_display = ["name", "its_outcome", "on_tools", "for_agents", "condition"]
    list_filter = ["outcome", "shadow"]
    search_fields = ["name", "when"]

    @admin.display(description="Outcome", ordering="outcome")
    def its_outcome(self, rule: Rule) -> str:
        return rule.get_outcome_display() + (" and halt" if rule.halt else "") + (" (in shadow)" if rule.shadow else "")

    @admin.display(description="Tools")
    def on_tools(self, rule: Rule) -> str:
        return ", ".join(rule.tools) or "all"

    @admin.display(description="Agents")
    def for_agents(self, rule: Rule) -> str:
        return ", ".join(rule.agents) or "all"

    @admin.display(description="When")
    def condition(self, rule: Rule) -> str:
        return format_html("<code>{}</code>", rule.when) if rule.when else "always"
