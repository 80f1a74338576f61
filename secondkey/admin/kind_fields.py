"""Form fields for a kind's own settings, made from its class so that every kind has a form, whoever wrote it."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from datetime import timedelta
from types import NoneType, UnionType
from typing import Annotated, Any, ClassVar, Literal, Union, get_args, get_origin

from django import forms
from django.utils.html import escape, format_html
from django.utils.translation import gettext as _
from pydantic.fields import FieldInfo

from connectors.kinds.parts import PASSWORD_IN_URL, PLAIN_HTTP
from core import strict_json
from core.durations import format_duration
from core.spec import Spec
from secondkey.admin.fields import JSONObject, JSONValue, MultilineText, TextList, code_area, example


@dataclass(frozen=True)
class KindSetting:
    path: tuple[str, ...]
    info: FieldInfo
    type: Any

    @property
    def name(self) -> str:
        return "_".join(self.path)

    @property
    def default(self) -> Any:
        default = None if self.info.is_required() else self.info.get_default(call_default_factory=True)
        return format_duration(default) if isinstance(default, timedelta) else default

    def value_in(self, settings: Any) -> Any:
        for key in self.path:
            settings = (settings or {}).get(key)
        if self.type is bool and settings is None:
            return self.default
        return None if settings == self.default == [] else settings

    def field(self) -> forms.Field:
        label = self.info.title or " ".join(self.path).replace("_", " ").capitalize()
        is_required = self.info.is_required() and len(self.path) == 1
        about = escape(self.info.description or "")  # Django treats it as markup.
        options: dict[str, Any] = {"label": label, "required": is_required, "help_text": about}
        hint = {"placeholder": self.default} if self.default not in (None, "", [], {}) else {}
        if self.type is bool:
            return forms.BooleanField(label=label, help_text=about, required=False)
        if get_origin(self.type) is Literal:
            others = [(it, it) for it in get_args(self.type) if it != self.default]
            return forms.ChoiceField(choices=[("", self.default or "none"), *others], **options)
        if self.type is int:
            return forms.IntegerField(widget=forms.NumberInput(hint), **options)
        if self.type is float:
            return forms.FloatField(widget=forms.NumberInput(hint), **options)
        if self.type is timedelta:
            return forms.CharField(widget=forms.TextInput(hint), **options)
        if self.type is str and self.info.json_schema_extra == {"format": "textarea"}:
            return MultilineText(widget=code_area(3), **options)
        if self.type is str:
            return forms.CharField(widget=forms.TextInput({"class": "vLargeTextField", **hint}), **options)
        if get_origin(self.type) is list and (lines := _lines_for(_unwrapped(get_args(self.type)[0]))):
            options["help_text"] = f"{about} One on each line."
            field = lines(**options)
            field.widget.attrs["placeholder"] = field.prepare_value(self.default or None) or ""
            return field
        options["help_text"] = f"{about} As JSON.{''.join(map(example, self.info.examples or ()))}"
        return JSONObject(rows=3, **options) if get_origin(self.type) is dict else JSONValue(rows=2, **options)


class _TextLines(TextList):
    """An empty field means the setting's default, so a list with no entry is written `[]`."""

    def prepare_value(self, value: Any) -> Any:
        return "[]" if value == [] else super().prepare_value(value)

    def clean(self, value: Any) -> Any:
        entries = super().clean(value)
        return entries if self.to_python(value) else None


class _NumberLines(_TextLines):
    def entries_in(self, line: str) -> list[Any]:
        try:
            return [strict_json.loads(line.encode())]
        except strict_json.Malformed:
            raise forms.ValidationError(f"{line[:60]} is not a number. Type one on each line.") from None

    def check_entries(self, entries: list[Any]) -> None:
        """The kind's own check names an entry that is not a number."""


def _lines_for(entry: Any) -> type[TextList] | None:
    """The field for a list of this type, unless its entries have parts of their own."""
    if entry in (str, timedelta) or (get_origin(entry) is Literal and all(type(it) is str for it in get_args(entry))):
        return _TextLines
    return _NumberLines if entry in (int, float) else None


def settings_of(spec: type[Spec], skipped: Collection[str] = (), path: tuple[str, ...] = ()) -> Iterator[KindSetting]:
    for key, info in spec.model_fields.items():
        inner = _unwrapped(info.annotation)
        if key in skipped:
            continue
        if isinstance(inner, type) and issubclass(inner, Spec) and not path:
            yield from settings_of(inner, path=(key,))
        else:
            yield KindSetting((*path, key), info, inner)


def _unwrapped(annotation: Any) -> Any:
    parts = [part for part in get_args(annotation) if part is not NoneType]
    origin = get_origin(annotation)
    return (
        _unwrapped(parts[0])
        if origin is Annotated or (origin in (Union, UnionType) and len(parts) == 1)
        else annotation
    )


def _settings_from(settings: Collection[KindSetting], data: Mapping[str, Any]) -> dict[str, Any]:
    """What was typed, as a policy file would have it. An empty field leaves its key out."""
    found: dict[str, Any] = {}
    for setting in settings:
        value = data.get(setting.name)
        if value not in (None, "", {}) and (setting.type is not bool or value != bool(setting.default)):
            (found.setdefault(setting.path[0], {}) if setting.path[1:] else found)[setting.path[-1]] = value
    return found


class SettingsForm(forms.ModelForm[Any]):
    """For a row that keeps its own keys in `settings`."""

    own_settings: ClassVar[list[KindSetting]] = []

    @classmethod
    def with_settings(cls, settings: list[KindSetting], **fields: forms.Field) -> type["SettingsForm"]:
        own = {setting.name: setting.field() for setting in settings}
        return type(cls.__name__, (cls,), {"own_settings": settings, **own, **fields})

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial = {**self.initial, **{it.name: it.value_in(self.instance.settings) for it in self.own_settings}}

    def clean(self) -> dict[str, Any]:
        super().clean()
        self.instance.settings = _settings_from(self.own_settings, self.cleaned_data)
        return self.cleaned_data

    def add_error(self, field: str | None, error: Any) -> None:
        if error == PASSWORD_IN_URL:
            error = format_html(
                'Keep the user and password out of the URL. Choose an auth type, and <a href="{}">{}</a>.',
                "#id_secret",
                "enter them as the credential",
            )
        elif error == PLAIN_HTTP and "allow_plain_http" in self.fields:
            text = _('The credential would cross the network unencrypted. Use https, or tick <a href="{}">{}</a>.')
            error = format_html(text, "#id_allow_plain_http", self.fields["allow_plain_http"].label)
        super().add_error(field, error)
