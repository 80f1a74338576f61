"""A schema of the document, with what OpenAPI adds to JSON Schema, as one that a tool may have."""

from itertools import permutations
from typing import Any

from policies.engine import schemas
from policies.importing.openapi.discriminators import Discriminators
from policies.importing.openapi.numbers import with_width
from policies.importing.openapi.operations import mapped, text
from policies.importing.schemas import converted


def schema_of(foreign: Any, document: dict[str, Any]) -> dict[str, Any]:
    discriminators = Discriminators(document)

    def rewrite(schema: dict[str, Any]) -> dict[str, Any]:
        return _with_bare_pattern(with_width(discriminators.rewritten(schema)))

    whole = converted(foreign, discriminators.root, rewrite=rewrite)
    for _, schema in schemas.walk(whole):
        _allow_overlap(schema)
    return whole


def _allow_overlap(schema: dict[str, Any]) -> None:
    """An open object also matches what is meant for one that requires as much, and `oneOf` would refuse that."""
    objects = [it for it in schema.get("oneOf", ()) if "properties" in mapped(it)]
    if "anyOf" not in schema and any(_may_cover(*pair) for pair in permutations(objects, 2)):
        schema["anyOf"] = schema.pop("oneOf")


def _may_cover(one: dict[str, Any], other: dict[str, Any]) -> bool:
    is_open = one.get("additionalProperties", one.get("unevaluatedProperties")) is not False
    return is_open and set(one.get("required", ())) <= set(other.get("required", ()))


def _with_bare_pattern(schema: dict[str, Any]) -> dict[str, Any]:
    """Some authors write /^a$/, as in JavaScript. Taken as it stands, it would match nothing."""
    pattern = text(schema.get("pattern"))
    return schema | {"pattern": pattern[1:-1]} if pattern.startswith("/^") and pattern.endswith("/") else schema


def drop_read_only(whole: dict[str, Any]) -> None:
    """Such a property belongs to replies, even where it is required."""
    for _, schema in schemas.walk(whole):
        for name in [name for name, inner in schema.get("properties", {}).items() if mapped(inner).get("readOnly")]:
            drop_property(schema, name)
            if name in schema.get("required", ()):
                schema["required"].remove(name)


def drop_property(schema: dict[str, Any], name: str) -> None:
    del schema["properties"][name]
    if schema.get("additionalProperties", False) is not False:
        schema["properties"][name] = False


def allow_null(schema: dict[str, Any]) -> dict[str, Any]:
    if "type" not in schema or schema.keys() & {"const", "not", "if", "allOf", "anyOf", "oneOf", "$ref"}:
        inner = {keyword: value for keyword, value in schema.items() if keyword != "description"}
        branches = inner["anyOf"] if inner.keys() == {"anyOf"} else [inner]
        outer = {keyword: value for keyword, value in schema.items() if keyword == "description"}
        return outer | {"anyOf": [*branches, {"type": "null"}]}
    types = [schema["type"]] if isinstance(schema["type"], str) else schema["type"]
    result = schema | {"type": list(dict.fromkeys([*types, "null"]))}
    return result | {"enum": [*schema["enum"], None]} if None not in schema.get("enum", [None]) else result
