"""A tool's `targets`, `addresses_in` and `trusted`, as a row of checkboxes for each path.

Each checkbox has a value of its own, a path or a path with an origin, so that two admins' edits merge as selections do.
"""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django import forms
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from approvals.reports.likely_records import likely_records
from core.strict_json import UNSTORABLE
from core.text import plural
from policies.engine.compiled import Policy
from policies.engine.document import APPROVED, LIST, RECORD, REQUEST
from policies.engine.origins.verdicts import in_words
from policies.likely_targets import arguments_of

_ORIGINS = (REQUEST, RECORD, APPROVED)


@dataclass(frozen=True)
class Row:
    path: str
    is_suggested: bool = False
    hint: str = ""
    samples: Sequence[str] = ()


def _tick(*path_and_origin: str) -> str:
    return json.dumps(path_and_origin, ensure_ascii=False)


def _ticked(ticks: Iterable[str]) -> dict[str, list[str]]:
    """Each ticked path with its origins. Those of a path that is not ticked are hidden, and count for nothing."""
    read = [_read_tick(tick) for tick in ticks]
    found: dict[str, list[str]] = {path: [] for path, *origin in read if not origin}
    for path, *origin in read:
        if path in found:
            found[path] += (it for it in origin if it not in found[path])
    return found


def _read_tick(tick: str) -> list[str]:
    try:
        match json.loads(tick):
            case [str(), str()] | [str()] as texts if not UNSTORABLE.search("".join(texts)):
                return list(texts)
    except (ValueError, RecursionError):
        pass
    raise forms.ValidationError("This is not a choice that the page offers. Open the page again.")


class PathRows(forms.Widget):
    """It ends with a row for paths that are typed, which come back as rows like the others."""

    allow_multiple_selected = True
    use_fieldset = True

    def __init__(self, *, other: str, example: str) -> None:
        super().__init__()
        self.other, self.example = other, example
        self.origins: list[str] = []
        self.rows: Callable[[], list[Row]] = list
        self.stored: Mapping[str, list[str]] = {}

    @property
    def choices(self) -> Iterator[tuple[str, str]]:
        """The words for each stored tick, and for those beside it."""
        for path, accepted in self.stored.items():
            yield _tick(path), path
            yield from ((_tick(path, it), f"{path} from {in_words(it)}") for it in (*_ORIGINS, *accepted))

    def format_value(self, value: Any) -> Any:
        return value or []

    def value_from_datadict(self, data: Any, files: Any, name: str) -> list[str]:
        ticks = list(data.getlist(name))
        for path in filter(None, map(str.strip, data.get(f"{name}-other", "").split(","))):
            ticks += [_tick(path), *(_tick(path, origin) for origin in data.getlist(f"{name}-other-origins"))]
        return list(dict.fromkeys(ticks))

    def value_omitted_from_data(self, data: Any, files: Any, name: str) -> bool:
        """A script that knows nothing of these fields must not clear them."""
        return name not in data and f"{name}-other" not in data

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        try:
            ticked = _ticked(value or ())
        except forms.ValidationError:
            ticked = dict(self.stored)
        rows = {it.path: it for it in self.rows()}
        rows |= {path: Row(path) for path in (*self.stored, *ticked) if path not in rows}
        ordered = sorted(rows.values(), key=lambda row: (row.path not in self.stored, not row.is_suggested))
        context = {
            "name": name,
            "id": (attrs or {}).get("id"),
            "widget": self,
            "rows": [self._shown(row, ticked.get(row.path)) for row in ordered],
            "origins": [(it, in_words(it), False) for it in self.origins],
        }
        return SafeString(render_to_string("admin/path_rows.html", context))

    def _shown(self, row: Row, accepted: list[str] | None) -> dict[str, Any]:
        offered = dict.fromkeys([*self.origins, *(accepted or ())])
        origins = [(_tick(row.path, it), in_words(it), it in (accepted or ())) for it in offered]
        return {"row": row, "tick": _tick(row.path), "is_ticked": accepted is not None, "origins": origins}


class PathsField(forms.Field):
    """A list of paths."""

    widget: PathRows

    def __init__(self, *, other: str, example: str, **options: Any) -> None:
        super().__init__(required=False, widget=PathRows(other=other, example=example), **options)

    def show(self, stored: Any) -> list[str]:
        """Gives the field's initial value."""
        self.widget.stored = stored if isinstance(stored, dict) else {path: [] for path in stored}
        stored = self.widget.stored
        return [*map(_tick, stored), *(_tick(path, it) for path, origins in stored.items() for it in origins)]

    def clean(self, value: Any) -> Any:
        return sorted(_ticked(value))

    def has_changed(self, initial: Any, data: Any) -> bool:
        return set(initial or ()) != set(data)


class OriginsField(PathsField):
    """Paths, each with the origins that it accepts. What stays keeps its order."""

    def clean(self, value: Any) -> Any:
        ticked, stored = _ticked(value), self.widget.stored
        return {path: _in_order(ticked[path], stored.get(path, [])) for path in _in_order(list(ticked), list(stored))}


def _in_order(wanted: list[str], stored: list[str]) -> list[str]:
    return [*(it for it in stored if it in wanted), *(it for it in wanted if it not in stored)]


def offer_rows(fields: Mapping[str, Any], policy: Policy, tool: str) -> None:
    """The rows are made when the page is drawn, by which time a refused save has released the policy lock."""
    targets, texts, trusted = (fields[name].widget for name in ("targets", "addresses_in", "trusted"))
    targets.origins = texts.origins = [*_ORIGINS, *(LIST + name for name in policy.lists)]
    if tool not in policy.tools:
        return
    arguments = arguments_of(policy.tools[tool].spec)
    targets.rows = lambda: [Row(it.path, it.is_target, it.description) for it in arguments]
    texts.rows = lambda: [Row(it.path, it.is_free_text) for it in arguments if it.may_be_text]
    trusted.rows = lambda: [
        Row(it.path, True, f"{plural(it.used, 'value')} later used as a target." if it.used else "", it.samples)
        for it in likely_records(policy, tool)
    ]
