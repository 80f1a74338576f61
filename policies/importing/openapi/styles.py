"""A path, a query, a header and a form carry only text: how a value is written there, and which values can be."""

from typing import Any

from core.strict_json import MAX_DEPTH
from policies.engine.schemas import Schema, parts_at, types_of
from policies.importing.openapi.conversion import drop_property
from policies.importing.openapi.operations import text
from policies.importing.schemas import Unconvertible

JSON = {"style": "json"}
_SCALARS = ("string", "number", "integer", "boolean")
# The first is the default.
_STYLES = {
    "path": ("simple", "label", "matrix"),
    "query": ("form", "spaceDelimited", "pipeDelimited", "deepObject"),
    "header": ("simple",),
}


def styled(schema: Schema, written: dict[str, Any], place: str) -> tuple[dict[str, Any], dict[str, Any]]:
    """The schema of the values that can be sent, and their entry for `request.styles`, which is empty if none is due.

    `written` is a parameter, or the encoding of a form's field, which has the styles of a query.
    """
    style = written.get("style", _STYLES[place][0])
    if style not in _STYLES[place]:
        raise Unconvertible(f"The style '{text(style)}' is not one that OpenAPI has for a {place}.")
    flat = narrowed(schema, depth=MAX_DEPTH if style == "deepObject" else 1)
    if flat is None or "$defs" in flat:
        raise Unconvertible(f"Its values cannot be written in the {style} style.")
    types = types_of(parts_at(flat, ()))
    explode = written.get("explode", style == "form") in (True, "true")
    if place == "path":
        is_plain = style == "simple" and types <= {"string", "integer"}
    else:
        is_plain_list = place == "header" or (explode and style != "deepObject")
        is_plain = "object" not in types and ("array" not in types or is_plain_list)
    if is_plain:
        return flat, {}
    return flat, {"style": style} | (
        {} if style == "deepObject" or explode == (style == "form") else {"explode": explode}
    )


def narrowed(schema: Schema, *, depth: int) -> dict[str, Any] | None:
    """The schema that takes only its values with no null, and at most `depth` levels. None if it has no such values."""
    if schema is False:
        return None
    result = {} if schema is True else dict(schema)
    if "$ref" in result or result.get("x-format") == "binary":
        return None
    declared = result.get("type") or ("object" if "properties" in result else "array" if "items" in result else None)
    if not declared and (keywords := [it for it in ("anyOf", "oneOf") if it in result]):
        for keyword in keywords:
            result[keyword] = [it for branch in result[keyword] if (it := narrowed(branch, depth=depth))]
        if result.keys() <= {keywords[0], "description"} and len(result[keywords[0]]) == 1:
            return dict(result.pop(keywords[0])[0] | result)
        return result if all(result[keyword] for keyword in keywords) else None
    names = [declared] if isinstance(declared, str) else declared or _SCALARS
    kept = [name for name in names if name in _SCALARS]
    is_list = depth and "array" in names and "prefixItems" not in result
    if is_list and (items := narrowed(result.get("items", True), depth=depth - 1)):
        kept.append("array")
        result["items"] = items
    if depth and "object" in names and _narrow_members(result, depth - 1):
        kept.append("object")
    return result | {"type": kept if len(kept) > 1 else kept[0]} if kept else None


def narrow_others(schema: dict[str, Any], depth: int) -> None:
    """The members of an object that it does not list."""
    has_members = any(part.get("properties") for part in parts_at(schema, ()))
    if not has_members or schema.get("additionalProperties", False) is not False:
        schema["additionalProperties"] = narrowed(schema.get("additionalProperties", True), depth=depth) or False


def _narrow_members(schema: dict[str, Any], depth: int) -> bool:
    """False if no object is left."""
    narrow_others(schema, depth)
    if "properties" in schema:
        schema["properties"] = {name: narrowed(it, depth=depth) for name, it in schema["properties"].items()}
        for name in [name for name, it in schema["properties"].items() if it is None]:
            if name in schema.get("required", ()):
                return False
            drop_property(schema, name)
    return any(part.get("properties") or part.get("additionalProperties") for part in parts_at(schema, ()))
