"""What an admin form showed. It is sent in a hidden field, so that a save can be compared with what is stored by then.

A snapshot is read from the form itself, and so covers exactly what a save can overwrite. It never holds a secret.
"""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

from django import forms
from django.core import signing
from django.forms.formsets import DELETION_FIELD_NAME
from django.forms.widgets import ChoiceWidget
from django.http import QueryDict

from core.strict_json import digest

Values = dict[str, list[str]]
"""By a field's name, what a browser sends for it."""

_SALT = "secondkey.admin.snapshots"


@dataclass(frozen=True)
class Snapshot:
    fields: Values = field(default_factory=dict)
    rows: dict[str, dict[str, Values]] = field(default_factory=dict)
    """By an inline's prefix, and then by each row's id."""
    marks: dict[str, str] = field(default_factory=dict)
    """By label, a version of what matters to a save and is in no field, such as a credential."""
    row_names: dict[str, str] = field(default_factory=dict, compare=False)
    identity: dict[str, str] = field(default_factory=dict, compare=False)
    """The item's read-only columns, which still name it after it is deleted."""
    position: int = field(default=0, compare=False)
    """The length of the administration chain. Later events say who changed something."""

    @property
    def version(self) -> str:
        """The same for two snapshots that are equal, which their signed forms need not be."""
        return digest([self.fields, self.rows, self.marks])

    def signed(self) -> str:
        return signing.Signer(salt=_SALT).sign_object(asdict(self), compress=True)

    @classmethod
    def read(cls, signed: str) -> "Snapshot | None":
        try:
            return cls(**signing.Signer(salt=_SALT).unsign_object(signed))
        except signing.BadSignature:
            return None


@dataclass(frozen=True)
class ItemForms:
    """An item's form and its inlines, unbound."""

    form: Any
    formsets: Sequence[Any]

    def snapshot(self, **more: Any) -> Snapshot:
        rows = {
            it.prefix: {str(row.instance.pk): _initial_values(row) for row in it.initial_forms} for it in self.formsets
        }
        names = {
            f"{it.prefix}-{row.instance.pk}": str(row.instance) for it in self.formsets for row in it.initial_forms
        }
        return Snapshot(_initial_values(self.form), rows, row_names=names, **more)


def widget_of(bound: forms.BoundField) -> Any:
    """Without the wrapper that the admin puts around a relation's."""
    return getattr(bound.field.widget, "widget", bound.field.widget)


def takes_several(bound: forms.BoundField) -> bool:
    return bool(getattr(widget_of(bound), "allow_multiple_selected", False))


def typed_in(form: Any, data: QueryDict) -> Values:
    """What was sent for the fields of this form, comparable with a snapshot."""
    return {
        it.name: _normalised(it, widget_of(it).value_from_datadict(data, {}, it.name)) for it in _compared_fields(form)
    }


def _compared_fields(form: Any) -> Iterator[forms.BoundField]:
    for bound in form:
        is_bookkeeping = form.prefix and (bound.is_hidden or bound.name == DELETION_FIELD_NAME)
        if not is_bookkeeping and not isinstance(widget_of(bound), forms.PasswordInput | forms.FileInput):
            yield bound


def _initial_values(form: Any) -> Values:
    values = {}
    for bound in _compared_fields(form):
        widget, value = widget_of(bound), bound.value()
        if not isinstance(widget, forms.CheckboxInput | ChoiceWidget):
            value = widget.format_value(value)
        elif isinstance(bound.field, forms.ModelChoiceField):
            pass  # Its value is always one of its choices, and listing those is a query for each row.
        elif isinstance(widget, forms.Select) and not takes_several(bound):
            offered = [str(choice) for choice, _ in widget.choices]
            value = value if str(value) in offered else next(iter(offered), "")  # As a browser does.
        values[bound.name] = _normalised(bound, value)
    return values


def _normalised(bound: forms.BoundField, value: Any) -> list[str]:
    if isinstance(widget_of(bound), forms.CheckboxInput):
        return ["on"] if value else []
    if takes_several(bound):
        return sorted(map(str, value or ()))
    return ["" if value is None else str(value).replace("\r\n", "\n").strip()]
