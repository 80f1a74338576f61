"""Form fields for the values that a policy holds."""

import json
from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from typing import Any

from django import forms
from django.db import models
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from pydantic import TypeAdapter, ValidationError

from agents.models import Zone
from core import strict_json
from core.spec import DEFAULT_ZONE, problems_of
from policies.engine.document import Instant

_MAX_QUOTED = 60
_EXAMPLE_WIDTH = 72


class MultilineText(forms.CharField):
    """Browsers send line ends as CRLF, which would make every save look like a change."""

    def to_python(self, value: Any) -> str | None:
        return (super().to_python(value) or "").replace("\r\n", "\n")


SHORT_TEXT: dict[type[models.Field[Any, Any]], dict[str, Any]] = {
    models.TextField: {"form_class": MultilineText, "widget": forms.Textarea({"rows": 2, "class": "vLargeTextField"})}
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


def example(value: Any, title: str = "") -> SafeString:
    """For the help text of a field that is typed as JSON."""
    return format_html(
        '<div class="example">{}<pre tabindex="0">{}</pre></div>', title or _("For example:"), _short_json(value)
    )


def _short_json(value: Any, indent: str = "") -> str:
    """An object takes several lines only if it is too long for one."""
    line = json.dumps(value, ensure_ascii=False)
    if len(line) <= _EXAMPLE_WIDTH or not isinstance(value, dict):
        return line
    inner = indent + "  "
    members = ",\n".join(f"{inner}{json.dumps(key)}: {_short_json(it, inner)}" for key, it in value.items())
    return f"{{\n{members}\n{indent}}}"


class TextList(forms.CharField):
    """A list of texts, one on each line. An entry that a bare line cannot hold is written as a JSON string."""

    def __init__(self, *, rows: int = 3, **options: Any) -> None:
        super().__init__(widget=code_area(rows), **options)

    def prepare_value(self, value: Any) -> Any:
        return "\n".join(map(self._line_of, value)) if isinstance(value, list) else value

    def clean(self, value: Any) -> Any:
        text = super().clean(value)
        if text.startswith("["):
            return self._json_list(text)
        entries = []
        for line in filter(None, map(str.strip, text.splitlines())):
            if line.startswith("["):
                entries += self._json_list(line)
            elif line.startswith('"'):
                entries.append(_parsed(line, _("%(text)s is not one entry in double quotes. Type one on each line.")))
            else:
                entries += self.entries_in(line)
        return entries

    def has_changed(self, initial: Any, data: Any) -> bool:
        try:
            return bool(self.clean(data) != self.clean(self.prepare_value(initial)))
        except forms.ValidationError:
            return True

    def entries_in(self, line: str) -> list[Any]:
        return [line]

    def _line_of(self, entry: Any) -> str:
        if not isinstance(entry, str):
            return json.dumps(entry)
        is_plain = entry.isprintable() and entry == entry.strip() and entry[:1] not in ("", '"', "[")
        if is_plain and self.entries_in(entry) == [entry]:
            return entry
        return json.dumps(entry, ensure_ascii=not entry.isprintable())

    def _json_list(self, text: str) -> list[Any]:
        fault = _(
            "%(text)s is not a JSON list. Type one entry on each line, with no brackets or commas. "
            "Put an entry that starts with [ in double quotes."
        )
        entries: list[Any] = _parsed(text, fault)
        self.check_entries(entries)
        return entries

    def check_entries(self, entries: list[Any]) -> None:
        for entry in entries:
            if not isinstance(entry, str):
                shown = {"entry": json.dumps(entry)[:_MAX_QUOTED]}
                raise forms.ValidationError(_("The list holds %(entry)s, which is not text."), params=shown)


def _parsed(text: str, fault: str) -> Any:
    try:
        return strict_json.loads(text.encode())
    except strict_json.Malformed:
        raise forms.ValidationError(fault, params={"text": text[:_MAX_QUOTED]}) from None


class NameList(TextList):
    """A list of names or paths. None holds a comma or a space, so those end an entry as a line's end does."""

    def entries_in(self, line: str) -> list[Any]:
        return line.replace(",", " ").split()

    def clean(self, value: Any) -> list[str]:
        return sorted(set(super().clean(value)))


class InstantField(forms.Field):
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


def checkbox_list(help_text: str, names: Callable[[], Iterable[str]] = list) -> forms.MultipleChoiceField:
    widget = forms.CheckboxSelectMultiple({"class": "choices"})
    return forms.MultipleChoiceField(
        choices=lambda: [(name, name) for name in names()], required=False, widget=widget, help_text=help_text
    )


def zone_choices() -> list[tuple[str, str]]:
    names = dict.fromkeys([DEFAULT_ZONE, *Zone.objects.values_list("name", flat=True)])
    return [(name, name) for name in names]
