from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from core import money
from core.text import plural
from policies.models import Counts, Limit, OutcomeChoice, Per, Tool
from secondkey.admin.fields import checkbox_list
from secondkey.admin.policy import PolicyAdmin
from secondkey.admin.review_keys import REVIEW_KEYS, ReviewKeysForm


class LimitForm(ReviewKeysForm):
    outcomes = (OutcomeChoice.REVIEW, OutcomeChoice.DENY)
    tools = checkbox_list(
        "They share one total. With none ticked: every tool.", lambda: Tool.objects.values_list("name", flat=True)
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        fields: Any = self.fields
        fields["per"].choices = [("", "Choose…"), *Per.choices]
        fields["per"].help_text = "Each agent, subject or zone has a total of its own. All is one total for everyone."
        fields["max_amount"].widget.attrs |= {"class": "amount", "inputmode": "decimal"}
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
        if limit.max_count is None:
            most = money.format_money(money.parse_amount(limit.max_amount, limit.currency), limit.currency)
        else:
            most = plural(limit.max_count, "action")
        return f"{most} unreviewed" if limit.counts == Counts.UNREVIEWED else most

    @admin.display(description="Tools")
    def on_tools(self, limit: Limit) -> str:
        return ", ".join(limit.tools) or "all"
