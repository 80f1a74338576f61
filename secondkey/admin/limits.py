from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest

from core import money
from core.text import plural
from policies.models import Counts, Limit, OutcomeChoice, Tool
from secondkey.admin.fields import checkbox_list
from secondkey.admin.policy import PolicyAdmin
from secondkey.admin.review_keys import REVIEW_KEYS, ReviewKeysForm

_ONE_LINE = forms.TextInput({"class": "vTextField", "spellcheck": "false", "autocapitalize": "none"})


class LimitForm(ReviewKeysForm):
    outcomes = (OutcomeChoice.REVIEW, OutcomeChoice.DENY)
    tools = checkbox_list(
        "They share one total. With none ticked: every tool.", lambda: Tool.objects.values_list("name", flat=True)
    )
    per = forms.CharField(
        widget=_ONE_LINE,
        help_text="Type agent, subject, zone or a path such as args.order_id, and each has a total of its own. "
        "Type all for one total for everyone.",
    )
    max_amount = forms.CharField(
        label="Most money",
        required=False,
        widget=_ONE_LINE,
        help_text="Give this or a count. Either major units, as in 1000.00, or a path in a fact, as in "
        "facts.order.body.total. A path needs no currency.",
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        fields: Any = self.fields
        fields["window"].help_text = "It slides, and is written like 1h or 30d. A limit per value may have none."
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
