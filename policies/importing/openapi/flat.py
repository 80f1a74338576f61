"""A path, a query and a form carry only text, so the schemas of their values are narrowed to what text can say."""

from typing import Any

from policies.engine.schemas import Schema

SCALARS = ("string", "number", "integer", "boolean")
PATH_TYPES = ("string", "integer")


def narrowed(schema: Schema, types: tuple[str, ...], *, lists: bool) -> dict[str, Any] | None:
    """The schema that takes only those of its values that have these types. None if it has no such values."""
    if schema is False:
        return None
    result = {} if schema is True else dict(schema)
    if "$ref" in result or result.get("x-format") == "binary":
        return None
    has_alternatives = False
    for keyword in ("anyOf", "oneOf"):
        if keyword in result:
            result[keyword] = [it for branch in result[keyword] if (it := narrowed(branch, types, lists=lists))]
            if not result[keyword]:
                return None
            has_alternatives = True
    if has_alternatives and "type" not in result:
        return result
    declared = result.get("type") or ("object" if "properties" in result else "array" if "items" in result else None)
    names = [declared] if isinstance(declared, str) else declared or types
    kept = [name for name in names if name in types]
    if "number" in names and "number" not in types and "integer" not in kept:
        kept.append("integer")
    is_plain_list = lists and "array" in names and "prefixItems" not in result
    if is_plain_list and (items := narrowed(result.get("items", True), types, lists=False)):
        kept.append("array")
        result["items"] = items
    return result | {"type": kept if len(kept) > 1 else kept[0]} if kept else None


def repeats_lists(serialisation: dict[str, Any]) -> bool:
    """Whether a list is written as a=1&a=2, as the http kind writes it."""
    style = serialisation.get("style", "form")
    return style != "deepObject" and serialisation.get("explode", style == "form") is True
