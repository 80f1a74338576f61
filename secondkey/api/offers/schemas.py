"""A tool's schema in the subset that providers and frameworks take. It only guides the model, and validates nothing."""

import math
import re
from contextlib import suppress
from typing import Any

from core.strict_json import NUMBER_BOUND
from policies.engine.schemas import Schema, resolve, walk
from secondkey.api.offers.merging import (
    Plain,
    as_json,
    both,
    distinct,
    either,
    flattened,
    noted,
    with_properties_of,
    without,
)
from secondkey.api.offers.names import ArgumentNames

_MAX_INLINED = 50_000
"""Characters, or twice the schema's own if that is more. An offer may have twice as many."""
_PER_SCHEMA = 20
"""Characters that even an empty schema counts for."""
_DEPTHS = (24, 16, 12, 8, 6, 4, 3, 2, 1)
_MAX_REPEATS = 2
_LEFT_OUT = "Its details are left out."
_FOR_TYPE = {
    "string": ("minLength", "maxLength", "pattern", "format", "contentEncoding", "contentMediaType"),
    "number": ("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"),
    "array": ("items", "minItems", "maxItems", "uniqueItems"),
    "object": ("properties", "required", "additionalProperties", "minProperties", "maxProperties"),
}
_FOR_TYPE["integer"] = _FOR_TYPE["number"]
_TYPED = {keyword for keywords in _FOR_TYPE.values() for keyword in keywords}
_COPIED = {"title", "description", "deprecated", *_TYPED} - {"items", "properties", "required", "additionalProperties"}
_TOLD = {"not": "Must not fit", "contains": "Must have an item that fits", "propertyNames": "Each key must fit"}
_TYPE_OF = {str: "string", int: "integer", float: "number", bool: "boolean", list: "array", dict: "object"}
_UNCOMMON_PATTERN = re.compile(r"\\[pPzk1-9]|\\[xu]\{|\(\?[<=!]|\[:")
"""Look-around, back-references, and syntax that Python's `re` lacks. A provider may refuse a schema that has them."""


class _TooLarge(Exception):
    pass


class _Room:
    def __init__(self, characters: float) -> None:
        self._left = characters

    def take(self, value: Any) -> None:
        self._left -= len(as_json(value)) + _PER_SCHEMA
        if self._left < 0:
            raise _TooLarge


def offered_schema(root: Schema, names: ArgumentNames) -> tuple[Plain, str]:
    """The schema, as deep as its size allows, and what the tool's description must add to it."""
    size = max(_MAX_INLINED, 2 * len(as_json(root)))
    for depth in _DEPTHS:
        with suppress(_TooLarge):
            return _to_depth(root, names, depth, size)
    return _to_depth(root, names, 0, math.inf)


def _to_depth(root: Schema, names: ArgumentNames, depth: int, size: float) -> tuple[Plain, str]:
    top = flattened(_Converter(root, names, _Room(size)).convert(root, depth))
    for keyword in ("enum", "minProperties", "maxProperties"):
        if keyword in top:
            top = noted(top, f"The arguments must fit {as_json({keyword: top[keyword]})}.")
    kept = {keyword: top[keyword] for keyword in ("properties", "required", "additionalProperties") if keyword in top}
    schema = _finished({"type": ["object"], "properties": {}} | kept, _Room(2 * size))
    for name, true in root.get("properties", {}).items():
        offered = schema["properties"].get(names.offered[name], {})
        if "type" in offered and isinstance(true, dict) and "x-mcp-header" in true:
            offered["x-mcp-header"] = true["x-mcp-header"]
    return schema, top.get("description", "")


class _Converter:
    """Gives schemas with offered names, a list as their `type`, and no reference or combination but `anyOf`."""

    def __init__(self, root: Schema, names: ArgumentNames, room: _Room) -> None:
        self._root, self._names, self._room = root, names, room
        self._open = ["#"]

    def convert(self, schema: Schema, depth: int) -> Plain:
        if not isinstance(schema, dict):
            return {}
        if depth < 0 and walk(schema)[1:]:
            return both(_values(schema), _stub(schema, _LEFT_OUT))
        result = _values(schema) | self._members(schema, depth - 1)
        result = self._with_items(result, schema, depth - 1)
        if "$ref" in schema:
            result = both(result, self._referenced(schema["$ref"], depth))
        for part in schema.get("allOf", ()):
            result = both(result, self.convert(part, depth - 1))
        for keyword in ("anyOf", "oneOf"):
            if options := [self.convert(it, depth - 1) for it in schema.get(keyword, ()) if it is not False]:
                result = both(result, either(options))
        result = self._with_conditions(result, schema, depth - 1)
        if "properties" in result or "required" in result:
            result = flattened(result)
        if schema.get("unevaluatedProperties") is False and "properties" in result:
            result = {"additionalProperties": False} | result
        return result

    def _members(self, schema: Plain, depth: int) -> Plain:
        result: Plain = {}
        if "properties" in schema:
            given = {name: self.convert(it, depth) for name, it in schema["properties"].items() if it is not False}
            result["properties"] = {
                self._name(name): it if self._name(name) == name else noted(it, f"Also called {as_json(name)}.")
                for name, it in given.items()
            }
        if "required" in schema:
            result["required"] = list(map(self._name, schema["required"]))
        others = schema.get("additionalProperties", schema.get("unevaluatedProperties") or None)
        if "patternProperties" in schema:
            result["additionalProperties"] = True
        elif others is not None:
            result["additionalProperties"] = others and (self.convert(others, depth) or True)
        return result

    def _with_items(self, result: Plain, schema: Plain, depth: int) -> Plain:
        first, rest = [self.convert(it, depth) for it in schema.get("prefixItems", ())], schema.get("items")
        if rest is False:
            result = result | {"maxItems": len(first)}
        if items := first + ([self.convert(rest, depth)] if rest else []):
            result = result | {"items": either(items)}
        return noted(result, f"Its first items, in order: {', '.join(map(_brief, first))}.") if first else result

    def _with_conditions(self, result: Plain, schema: Plain, depth: int) -> Plain:
        """Providers have no keywords for these."""
        inner = {key: self.convert(schema[key], depth) for key in (*_TOLD, "if", "then", "else") if key in schema}
        dependent = {
            self._name(name): self.convert(it, depth) for name, it in schema.get("dependentSchemas", {}).items()
        }
        notes = [f"{words} {_brief(inner[keyword])}." for keyword, words in _TOLD.items() if keyword in inner]
        if "if" in inner:
            notes.append(", ".join(f"{key} {_brief(inner[key])}" for key in ("if", "then", "else") if key in inner))
        notes += [f"With {name}, it must fit {_brief(it)}." for name, it in dependent.items()]
        for name, needed in schema.get("dependentRequired", {}).items():
            notes.append(f"With {self._name(name)}, also give {', '.join(map(self._name, needed))}.")
        for pattern, it in schema.get("patternProperties", {}).items():
            notes.append(f"A key that matches {pattern} takes {_brief(self.convert(it, depth))}.")
        for note in notes:
            result = noted(result, note)
        branches = [*(inner[key] for key in ("if", "then", "else") if key in inner), *dependent.values()]
        return with_properties_of(result, list(map(flattened, branches)))

    def _referenced(self, reference: str, depth: int) -> Plain:
        target = resolve(reference, self._root)
        if not isinstance(target, dict):
            return {}
        if depth <= 0 or self._open.count(reference) >= _MAX_REPEATS:
            return _stub(target, "Its details are not repeated here." if depth > 0 else _LEFT_OUT)
        self._room.take(without(target, "$defs", "definitions"))
        self._open.append(reference)
        converted = self.convert(target, depth - 1)
        self._open.pop()
        return converted

    def _name(self, name: str) -> str:
        return self._names.offered.get(name, name)


def _values(schema: Plain) -> Plain:
    """The keywords that hold no schema."""
    result = {keyword: value for keyword, value in schema.items() if keyword in _COPIED}
    if types := schema.get("type"):
        result["type"] = [types] if isinstance(types, str) else types
    values: Plain = {keyword: schema[keyword] for keyword in ("enum", "examples", "default") if keyword in schema}
    values |= {many: [schema[one]] for one, many in (("const", "enum"), ("example", "examples")) if one in schema}
    # LangChain would follow a reference even there.
    return result | {keyword: value for keyword, value in values.items() if '"$ref"' not in as_json(value)}


def _stub(schema: Plain, note: str) -> Plain:
    stub = _values({"type": schema.get("type", "object" if "properties" in schema else None)})
    return noted(stub | {"additionalProperties": True} if "object" in stub.get("type", ()) else stub, note)


def _brief(schema: Plain) -> str:
    def short(value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        return {
            key: it[0] if key == "type" and isinstance(it, list) and len(it) == 1 else short(it)
            for key, it in value.items()
        }

    return as_json(short(schema))


def _finished(schema: Plain, room: _Room) -> Plain:
    """Each schema gets one type or `anyOf`, each array `items`, and each required name a property."""
    room.take([without(schema, "anyOf", "items", "properties", "additionalProperties"), *schema.get("properties", ())])
    if "anyOf" in schema:
        shared = {keyword: it for keyword, it in schema.items() if keyword in {"type", "enum", *_TYPED}}
        options = [_finished(both(it, shared), room) for it in schema["anyOf"]]
        return without(schema, *shared) | {"anyOf": [it for one in options for it in _options_of(one)]}
    types = schema.get("type") or _implied_types(schema)
    if types[1:]:
        options = [_finished(_as_type(schema, it), room) for it in types]
        return without(schema, "type", "enum", *_TYPED) | {"anyOf": options}
    schema = schema | ({"type": types[0]} if types else {})
    if types == ["array"] or "items" in schema:
        schema["items"] = _finished(schema.get("items", {}), room)
    if "properties" in schema or "required" in schema:
        properties = schema.get("properties", {})
        unlisted: Plain = {name: {} for name in schema.get("required", ()) if name not in properties}
        schema["properties"] = {name: _finished(it, room) for name, it in (properties | unlisted).items()}
    if isinstance(schema.get("additionalProperties"), dict):
        schema["additionalProperties"] = _finished(schema["additionalProperties"], room)
    values = schema.get("enum", ())
    if "enum" in schema and not (types == ["string"] and values and all(it and isinstance(it, str) for it in values)):
        # Gemini takes only text that is not empty.
        schema = noted(without(schema, "enum"), f"One of: {', '.join(map(as_json, values)) or '(none)'}.")
    if _UNCOMMON_PATTERN.search(schema.get("pattern", "")):
        schema = noted(without(schema, "pattern"), f"Must match {schema['pattern']}")
    # No number that large can be sent, and some providers cannot read one.
    return without(schema, *(it for it in _FOR_TYPE["number"] if abs(schema.get(it, 0)) >= NUMBER_BOUND))


def _options_of(schema: Plain) -> list[Plain]:
    options: list[Plain] = schema["anyOf"] if schema.keys() == {"anyOf"} else [schema]
    return options


def _implied_types(schema: Plain) -> list[str]:
    if "enum" in schema:
        return distinct(_TYPE_OF.get(type(value), "null") for value in schema["enum"])
    return ["object"] if schema.keys() & {"properties", "required"} else ["array"] if "items" in schema else []


def _as_type(schema: Plain, name: str) -> Plain:
    option = {"type": [name]} | {keyword: schema[keyword] for keyword in _FOR_TYPE.get(name, ()) if keyword in schema}
    if "enum" in schema and name != "null":
        option["enum"] = [it for it in schema["enum"] if it is not None and isinstance(it, str) == (name == "string")]
    return option
