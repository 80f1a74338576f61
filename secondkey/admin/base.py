"""What several admin pages share."""

import json
from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.auth.models import User
from django.db import models
from django.http import HttpRequest
from django.template.response import TemplateResponse

from audit import actors
from core import strict_json


def actor_of(request: HttpRequest) -> str:
    assert isinstance(request.user, User)
    return actors.person(request.user)


def show_once(site: admin.AdminSite, request: HttpRequest, **context: str) -> TemplateResponse:
    """A page for a secret. A message would be kept in a cookie or the session until it was read."""
    return TemplateResponse(request, "admin/shown_once.html", site.each_context(request) | context)


class NeverDeleted(admin.ModelAdmin[Any]):
    actions = None

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class ReadOnly(NeverDeleted):
    show_full_result_count = False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class Text(forms.CharField):
    """Browsers send line ends as CRLF, which would make every save look like a change."""

    def to_python(self, value: Any) -> str | None:
        return (super().to_python(value) or "").replace("\r\n", "\n")


SHORT_TEXT: dict[type[models.Field[Any, Any]], dict[str, Any]] = {
    models.TextField: {"form_class": Text, "widget": forms.Textarea({"rows": 2, "class": "vLargeTextField"})}
}


class JSONObject(forms.CharField):
    def __init__(self, *, rows: int, **options: Any) -> None:
        widget = forms.Textarea({"rows": rows, "class": "vLargeTextField code", "spellcheck": "false"})
        super().__init__(widget=widget, **options)

    def prepare_value(self, value: Any) -> Any:
        return json.dumps(value, indent=2, ensure_ascii=False) if isinstance(value, dict) and value else value or ""

    def clean(self, value: Any) -> dict[str, Any]:
        try:
            parsed = strict_json.loads((super().clean(value) or "{}").encode())
        except strict_json.Malformed as refusal:
            raise forms.ValidationError(refusal.message.replace("The body", "This")) from None
        if not isinstance(parsed, dict):
            raise forms.ValidationError("Expected a JSON object, in braces.")
        return parsed

    def has_changed(self, initial: Any, data: Any) -> bool:
        try:
            return bool(self.clean(data) != (initial or {}))
        except forms.ValidationError:
            return True
