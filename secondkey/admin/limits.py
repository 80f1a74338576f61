from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest

from core import money
from core.text import plural
from policies.engine.document import SCOPES
from policies.engine.schemas import always_present
from policies.models import Counts, Limit, OutcomeChoice, Tool
from policies.versions import current_policy
from secondkey.admin.fields import SuggestingInput, checkbox_list
from secondkey.admin.policy import PolicyAdmin
from secondkey.admin.review_keys import REVIEW_KEYS, ReviewKeysForm


def _totals_on_offer() -> list[str]:
    tools = (tool for tool in current_policy().document.tools if tool.money)
    return [*SCOPES, *sorted({f"args.{name}" for tool in tools for name in always_present(tool.parameters)})]


class LimitForm(ReviewKeysForm):
    outcomes = (OutcomeChoice.REVIEW, OutcomeChoice.DENY)
    tools = checkbox_list(
        "They share one total. With none ticked: every tool.", lambda: Tool.objects.values_list("name", flat=True)
    )
    per = forms.CharField(
        widget=SuggestingInput(_totals_on_offer),
        help_text="Each agent, subject or zone has a total of its own, and all is one total for everyone. "
        "With a path such as args.order_id, each value of that argument has one.",
    )
    max_amount = forms.CharField(
        label="Most money",
        required=False,
        widget=forms.TextInput({"class": "vTextField", "spellcheck": "false"}),
        help_text="Give this or a count. Either major units, as in 1000.00, or a path in a fact, as in "
        "facts.order.body.total. A path needs no currency.",
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        fields: Any = self.fields
        fields["window"].help_text = "It slides, and is written like 1h or 30d. With a path in Per, empty is for ever."
        fields["currency"].widget.attrs |= {"class": "", "size": 4}

    def clean_currency(self) -> str:
        return str(self.cleaned_data["currency"]).upper()


@admin.register(Limit)
class LimitAdmin(PolicyAdmin):
    section = "limits"
    form = LimitForm
    offers_preview = True
    fieldsets = [
        (None, {"fields": ["name", "tools", "counts", "per", "window"]}),
        ("At most", {"fields": ["max_count", "max_amount", "currency"]}),
        ("An action that would go over", {"fields": ["outcome", *REVIEW_KEYS]}),
    ]
    list_display = ["name", "at_most", "per", "window", "on_tools", "outcome"]
    list_filter = ["per", "outcome"]
    search_fields = ["name"]

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        """The exposure page links here with the tools that need a limit."""
        return super().get_changeform_initial_data(request) | {"tools": request.GET.get("tools", "").split(",")}

    @admin.display(description="At most")
    def at_most(self, limit: Limit) -> str:
        if limit.max_amount.startswith("facts."):
            most = limit.max_amount
        elif limit.max_count is None:
            most = money.format_money(money.parse_amount(limit.max_amount, limit.currency), limit.currency)
        else:
            most = plural(limit.max_count, "action")
        return f"{most} unreviewed" if limit.counts == Counts.UNREVIEWED else most

    @admin.display(description="Tools")
    def on_tools(self, limit: Limit) -> str:
        return ", ".join(limit.tools) or "all"
