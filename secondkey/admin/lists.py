from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from core.text import plural
from policies.models import ValueList
from policies.queries import live_entries
from policies.versions import current_policy
from secondkey.admin.fields import TextList
from secondkey.admin.policy import PolicyAdmin


def _in_console(item: ValueList) -> int:
    return live_entries(item.name).count()


class ListForm(forms.ModelForm[ValueList]):
    entries = TextList(
        label="Entries in the policy",
        rows=12,
        required=False,
        help_text="One on each line: a value, *@corp.example for the addresses at that domain, or *.corp.example for "
        "URLs on its subdomains. Policy versions keep these for good, so add personal data in the console.",
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["managers"].help_text = "The group that may add and remove entries in the console."

    def clean_entries(self) -> list[str]:
        return sorted(set(self.cleaned_data["entries"]))


@admin.register(ValueList)
class ListAdmin(PolicyAdmin):
    section = "lists"
    form = ListForm
    offers_preview = True
    change_list_template = "admin/list_list.html"
    list_display = ["name", "managers", "in_policy", "in_console", "used_by"]
    list_select_related = ["managers"]
    search_fields = ["name"]

    def get_fields(self, request: HttpRequest, obj: ValueList | None = None) -> Any:
        return ["name", "managers", "entries", *(["in_console", "used_by"] if obj else [])]

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> tuple[str, ...]:
        return (*super().get_readonly_fields(request, obj), "in_console", "used_by")

    @admin.display(description="Entries in the policy")
    def in_policy(self, item: ValueList) -> str:
        return f"{len(item.entries):,}"

    @admin.display(description="Entries in the console")
    def in_console(self, item: ValueList) -> str:
        url = reverse("list", args=[item.name])
        return format_html('{} · <a href="{}">Open in the console</a>', f"{_in_console(item):,}", url)

    @admin.display(description="Used by")
    def used_by(self, item: ValueList) -> str:
        tools = current_policy().tools.values()
        return (
            ", ".join(tool.name for tool in tools if item.name in {*tool.accepted_lists, *tool.lists_read}) or "no tool"
        )

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        deleted, *rest = super().get_deleted_objects(objs, request)
        if count := sum(map(_in_console, objs)):
            deleted.insert(
                0, f"Warning: a later list of this name gets back its {plural(count, 'value')} from the console."
            )
        return deleted, *rest
