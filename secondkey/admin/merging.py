"""A three-way merge of what a form showed, what was typed in it, and what is stored now."""

import re
from collections import defaultdict
from dataclasses import dataclass, replace
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.text import capfirst

from secondkey.admin.snapshots import ItemForms, Snapshot, Values, takes_several, typed_in, widget_of

_MAX_QUOTED = 80
_REPLACES = "You changed it too: saving again puts yours in its place."


@dataclass(frozen=True)
class UnseenChange:
    sentence: str
    caution: str = ""
    """What saving again does to it, if that is not to keep it."""
    stored: str = ""
    """The new value, where it is too long for the sentence."""


@dataclass
class Merge:
    data: QueryDict
    """The stored values, except for those that the person changed."""
    changes: list[UnseenChange]


def merged(item: ItemForms, *, seen: Snapshot, stored: Snapshot, sent: QueryDict) -> Merge:
    values, changes = _merged_fields(item.form, seen.fields, stored.fields, typed_in(item.form, sent))
    merge = Merge(untouched(Snapshot(values), sent), changes)
    for formset in item.formsets:
        _merge_rows(merge, formset, seen, stored, sent)
    changed = [label for label, mark in stored.marks.items() if seen.marks.get(label, mark) != mark]
    merge.changes += [UnseenChange(f"{label} has changed.") for label in changed]
    return merge


def as_new_item(item: ItemForms, seen: Snapshot, sent: QueryDict) -> QueryDict:
    """For the form that adds an item, from the form of one that has been deleted."""
    data = sent.copy()
    data.update(seen.identity)
    for formset in item.formsets:
        rows = [row for row in _rows_in(sent, formset.prefix) if "DELETE" not in row]
        for row in rows:
            row.pop(formset.fk.name, None)
        _put_rows(data, formset.prefix, [], rows)
    return data


def untouched(snapshot: Snapshot, sent: QueryDict) -> QueryDict:
    """What a page that showed this snapshot sends if nothing is typed. Buttons and secrets stay as in `sent`."""
    data = sent.copy()
    for name, values in snapshot.fields.items():
        data.setlist(name, values)
    for prefix, rows in snapshot.rows.items():
        _put_rows(data, prefix, [_row(pk, values) for pk, values in rows.items()], [])
    return data


def _row(pk: str, values: Values) -> QueryDict:
    row = QueryDict(mutable=True)
    for name, value in (values | {"id": [pk]}).items():
        row.setlist(name, value)
    return row


def _merged_fields(form: Any, seen: Values, stored: Values, typed: Values) -> tuple[Values, list[UnseenChange]]:
    values, changes = dict(typed), []
    for name, now in stored.items():
        bound, was, mine = form[name], seen.get(name), typed[name]
        if now in (was, mine):
            continue
        if takes_several(bound):
            before = set(was or ())
            values[name] = sorted((set(now) | (set(mine) - before)) - (before - set(mine)))
            changes.append(_change_of_selection(bound, before, set(now)))
        else:
            values[name] = now if mine == was else mine
            changes.append(_change_of_value(bound, was, now, "" if mine == was else _REPLACES))
    return values, changes


def _merge_rows(merge: Merge, formset: Any, seen: Snapshot, stored: Snapshot, sent: QueryDict) -> None:
    prefix, noun = formset.prefix, capfirst(formset.model._meta.verbose_name)
    before, now = seen.rows.get(prefix, {}), stored.rows[prefix]
    sent_rows = _rows_in(sent, prefix)
    by_id = {row["id"]: row for row in sent_rows if row.get("id") in before}
    added = [row for row in sent_rows if row.get("id") not in before and "DELETE" not in row]
    earlier_ids, kept = _earlier_ids(before, now), []
    for form in formset.initial_forms:
        pk, name = str(form.instance.pk), f"{noun} “{form.instance}”"
        if pk not in earlier_ids:
            merge.changes.append(UnseenChange(f"{name} was added."))
            kept.append(_row(pk, now[pk]))
            continue
        was = before[earlier_ids[pk]]
        typed = by_id.get(earlier_ids[pk]) or _row(pk, was)
        values, changes = _merged_fields(form, was, now[pk], typed_in(form, typed))
        if "DELETE" in typed:
            values["DELETE"] = ["on"]
            changes = [replace(it, caution="Saving again deletes it.") for it in changes]
        merge.changes += [replace(it, sentence=f"{name}: {it.sentence}") for it in changes]
        kept.append(_row(pk, values))
    for pk in (pk for pk in before if pk not in earlier_ids.values()):
        typed, caution = by_id.get(pk) or _row(pk, before[pk]), ""
        if "DELETE" in typed:
            continue
        if typed_in(formset.empty_form, typed) != before[pk]:
            added.append(typed)
            caution = "You changed it, so it is kept below as a new row: saving again adds it back."
        merge.changes.append(UnseenChange(f"{noun} “{seen.row_names[f'{prefix}-{pk}']}” was deleted.", caution))
    _put_rows(merge.data, prefix, kept, added)


def _earlier_ids(before: dict[str, Values], now: dict[str, Values]) -> dict[str, str]:
    """The id that each stored row had on the page. `apply` gives new ids to tiers that it does not change."""
    earlier = {pk: pk for pk in now if pk in before}
    gone = {pk: values for pk, values in before.items() if pk not in now}
    for pk in (pk for pk in now if pk not in before):
        if same := next((old for old, values in gone.items() if values == now[pk]), None):
            earlier[pk] = same
            del gone[same]
    return earlier


def _rows_in(data: QueryDict, prefix: str) -> list[QueryDict]:
    rows: dict[int, QueryDict] = defaultdict(lambda: QueryDict(mutable=True))
    for key, values in data.lists():
        if found := re.fullmatch(rf"{prefix}-([0-9]{{1,4}})-(\w+)", key):
            rows[int(found[1])].setlist(found[2], values)
    return [rows[index] for index in sorted(rows)]


def _put_rows(data: QueryDict, prefix: str, kept: list[QueryDict], added: list[QueryDict]) -> None:
    for key in [key for key in data if key.startswith(f"{prefix}-")]:
        del data[key]
    data[f"{prefix}-INITIAL_FORMS"], data[f"{prefix}-TOTAL_FORMS"] = str(len(kept)), str(len(kept) + len(added))
    for index, row in enumerate([*kept, *added]):
        for name, values in row.lists():
            if index < len(kept) or name != "id":
                data.setlist(f"{prefix}-{index}-{name}", values)


def _change_of_selection(bound: forms.BoundField, was: set[str], now: set[str]) -> UnseenChange:
    moves = {"added": now - was, "removed": was - now}
    parts = [f"{verb} {', '.join(_labels(bound, sorted(values)))}" for verb, values in moves.items() if values]
    return UnseenChange(f"{bound.label}: {'; '.join(parts)}.")


def _change_of_value(bound: forms.BoundField, was: list[str] | None, now: list[str], caution: str) -> UnseenChange:
    old, new = _describe_value(bound, was or []), _describe_value(bound, now)
    if any(len(text) > _MAX_QUOTED or "\n" in text for text in (old, new)):
        return UnseenChange(f"{bound.label} was changed.", caution, stored=now[0])
    return UnseenChange(f"{bound.label} is now {new}" + ("." if was is None else f" (it was {old})."), caution)


def _describe_value(bound: forms.BoundField, values: list[str]) -> str:
    if isinstance(widget_of(bound), forms.CheckboxInput):
        return "on" if values else "off"
    return f"“{_labels(bound, values)[0]}”" if any(values) else "empty"


def _labels(bound: forms.BoundField, values: list[str]) -> list[str]:
    labels = {str(value): str(label) for value, label in getattr(widget_of(bound), "choices", ())}
    return [labels.get(value, value) for value in values]
