"""Joining schemas that have no references. The result may accept more than they did, and says so in its description."""

import json
from collections.abc import Iterable
from typing import Any

Plain = dict[str, Any]

_MAX_NOTE = 500


def as_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def noted(schema: Plain, note: str) -> Plain:
    note = note if len(note) <= _MAX_NOTE else f"{note[:_MAX_NOTE]}…"
    return schema | {"description": f"{schema.get('description', '')}\n{note}".strip()}


def distinct(values: Iterable[Any]) -> list[Any]:
    return list({as_json(value): value for value in values}.values())


def without(schema: Plain, *keywords: str) -> Plain:
    return {keyword: value for keyword, value in schema.items() if keyword not in keywords}


def properties_of(schemas: Iterable[Plain]) -> dict[str, list[Any]]:
    """For each name, what those that declare it say of it."""
    found: dict[str, list[Any]] = {}
    for schema in schemas:
        for name, it in schema.get("properties", {}).items():
            found.setdefault(name, []).append(it)
    return found


def both(first: Plain, second: Plain) -> Plain:
    """As `allOf`. Where they disagree, the first counts."""
    if "anyOf" in first and "anyOf" in second:
        second = flattened(second)
    joined = second | first
    for keyword in first.keys() & second.keys():
        ours, theirs = first[keyword], second[keyword]
        if keyword == "properties":
            joined[keyword] = ours | {name: both(ours.get(name, {}), it) for name, it in theirs.items()}
        elif keyword == "items":
            joined[keyword] = both(ours, theirs)
        elif keyword == "required":
            joined[keyword] = list(dict.fromkeys(ours + theirs))
        elif keyword in ("type", "enum"):
            allowed = set(map(as_json, theirs))
            joined[keyword] = [it for it in ours if as_json(it) in allowed] or ours
        elif keyword == "description" and theirs not in ours:
            joined[keyword] = f"{ours}\n{theirs}"
    return joined


def either(options: Iterable[Plain]) -> Plain:
    """As `anyOf`."""
    options = list[Plain](distinct(options))
    first, *others = options
    if not others:
        return first
    if all("enum" in it and it.get("type") == first.get("type") for it in options):
        return first | {"enum": distinct(value for it in options for value in it["enum"])}
    return {"anyOf": options}


def with_properties_of(schema: Plain, options: list[Plain]) -> Plain:
    """What any of them declares may be given too."""
    own = schema.get("properties", {})
    if added := {name: either(found) for name, found in properties_of(options).items() if not own.get(name)}:
        schema = schema | {"properties": own | added}
    is_open = any(it.get("additionalProperties", False) is not False for it in options)
    return {"additionalProperties": True} | schema if is_open else schema


def flattened(schema: Plain) -> Plain:
    """With no `anyOf`: the properties of all its options, and which of them go together."""
    if "anyOf" not in schema:
        return schema
    options = [flattened(it) for it in schema["anyOf"]]
    schema = with_properties_of(without(schema, "anyOf"), options)
    shared = set.intersection(*(set(it.get("required", ())) for it in options))
    always = [name for name in options[0].get("required", ()) if name in shared]
    forms = distinct(map(_form, options))
    schema = both(schema, {"required": always} if always else {})
    return noted(schema, f"Give one of these sets, where ? is optional: {' or '.join(forms)}") if forms[1:] else schema


def _form(option: Plain) -> str:
    required: Plain = {name: {} for name in option.get("required", ())}
    fields = []
    for name, it in (required | option.get("properties", {})).items():
        value = f" = {as_json(it['enum'][0])}" if len(it.get("enum", ())) == 1 else ""
        fields.append(f"{name}{'?' * (name not in required)}{value}")
    return f"({', '.join(fields)})"
