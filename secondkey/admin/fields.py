"""Form fields for the values that a policy holds."""

import json
from datetime import UTC, datetime
from typing import Any

from django import forms
from django.db import models
from pydantic import TypeAdapter, ValidationError

from agents.models import Zone
from core import strict_json
from core.spec import DEFAULT_ZONE, problems_of
from policies.engine.document import Instant


class Text(forms.CharField):
    """Browsers send line ends as CRLF, which would make every save look like a change."""

    def to_python(self, value: Any) -> str | None:
        return (super().to_python(value) or "").replace("\r\n", "\n")


SHORT_TEXT: dict[type[models.Field[Any, Any]], dict[str, Any]] = {
    models.TextField: {"form_class": Text, "widget": forms.Textarea({"rows": 2, "class": "vLargeTextField"})}
}


def code_area(rows: int, **attributes: str) -> forms.Textarea:
    return forms.Textarea({"rows": rows, "class": "vLargeTextField code", "spellcheck": "false", **attributes})


class JSONValue(forms.CharField):
    def __init__(self, *, rows: int, **options: Any) -> None:
        super().__init__(widget=code_area(rows), **options)

    def prepare_value(self, value: Any) -> Any:
        if value is None or value == {} or isinstance(value, str):
            return value or ""
        return json.dumps(value, indent=2 if isinstance(value, dict) else None, ensure_ascii=False)

    def clean(self, value: Any) -> Any:
        try:
            return strict_json.loads((super().clean(value) or "{}").encode())
        except strict_json.Malformed as refusal:
            raise forms.ValidationError(refusal.message.replace("The body", "This")) from None

    def has_changed(self, initial: Any, data: Any) -> bool:
        try:
            return bool(self.clean(data) != (initial or {}))
        except forms.ValidationError:
            return True


class JSONObject(JSONValue):
    def clean(self, value: Any) -> dict[str, Any]:
        if not isinstance(parsed := super().clean(value), dict):
            raise forms.ValidationError("Expected a JSON object, in braces.")
        return parsed


class Words(forms.CharField):
    """A list of names, typed with commas or spaces between them."""

    def prepare_value(self, value: Any) -> Any:
        return ", ".join(value) if isinstance(value, list) else value

    def clean(self, value: Any) -> list[str]:
        return sorted(set(super().clean(value).replace(",", " ").split()))

    def has_changed(self, initial: Any, data: Any) -> bool:
        return super().has_changed(self.prepare_value(initial), data)


class Moment(forms.Field):
    """Typed as in a policy file. Django's own field wants a time with every date, and drops parts of a second."""

    widget = forms.TextInput({"size": 19, "placeholder": "never"})

    def prepare_value(self, value: Any) -> Any:
        if not isinstance(value, datetime):
            return value
        return value.astimezone(UTC).replace(tzinfo=None).isoformat(" ").removesuffix(" 00:00:00")

    def to_python(self, value: Any) -> datetime | None:
        text = (value or "").strip()
        try:
            return TypeAdapter(Instant).validate_python(text) if text else None
        except ValidationError as error:
            raise forms.ValidationError(problems_of(error)[0].message) from None


def some_of(help_text: str) -> forms.MultipleChoiceField:
    widget = forms.CheckboxSelectMultiple({"class": "choices"})
    return forms.MultipleChoiceField(required=False, widget=widget, help_text=help_text)


def zone_choices() -> list[tuple[str, str]]:
    names = dict.fromkeys([DEFAULT_ZONE, *Zone.objects.values_list("name", flat=True)])
    return [(name, name) for name in names]
