"""Folds `allOf` into one schema. Two parts that describe the same inner object would each be closed to the other."""

from typing import Any

from policies.engine.schemas import Schema

# Keywords that are read together, so that those of two schemas cannot be mixed.
_KEYWORD_GROUPS = (
    {"if", "then", "else"},
    {"prefixItems", "items"},
    {"contains", "minContains", "maxContains"},
    {"patternProperties", "additionalProperties"},
)
_UNEVALUATED_KEYWORDS = {"unevaluatedProperties", "unevaluatedItems"}


def merged(own: Schema, parts: list[Schema]) -> Schema:
    """A schema that means `own` and all of `parts`. What cannot be folded in stays under `allOf`."""
    if own is False or any(part is False for part in parts):
        return False
    result: dict[str, Any] = {} if own is True else dict(own)
    unmerged = [*result.pop("allOf", ())]
    for part in parts:
        if part is True:
            continue
        has_siblings = len(parts) > 1 or result.keys() - {"description"}
        if (has_siblings and _UNEVALUATED_KEYWORDS & part.keys()) or (both := _folded(result, part)) is None:
            unmerged.append(part)
        else:
            result = both
    if unmerged:
        result["allOf"] = [*result.get("allOf", ()), *unmerged]
    return result


def _folded(first: dict[str, Any], second: dict[str, Any]) -> dict[str, Any] | None:
    if _merge_changes_meaning(first, second):
        return None
    result = dict(first)
    for keyword, value in second.items():
        if keyword not in result:
            result[keyword] = value
        elif keyword == "properties":
            ours = first[keyword]
            result[keyword] = ours | {
                name: merged(ours[name], [it]) if name in ours else it for name, it in value.items()
            }
        elif keyword == "items":
            result[keyword] = merged(first[keyword], [value])
        elif keyword == "required":
            result[keyword] = list(dict.fromkeys([*first[keyword], *value]))
        elif keyword == "enum" and (
            shared := [it for it in _listed(first[keyword]) if repr(it) in map(repr, _listed(value))]
        ):
            result[keyword] = shared
        elif keyword == "type" and (shared := [it for it in _listed(first[keyword]) if it in _listed(value)]):
            if {"number", "integer"} <= {*map(str, _listed(first[keyword]) + _listed(value))}:
                return None
            result[keyword] = shared if len(shared) > 1 else shared[0]
        elif keyword not in ("description", "x-format") and repr(first[keyword]) != repr(value):
            return None  # Compared by repr, since 1 == True in Python.
    return result


def _listed(types: Any) -> list[Any]:
    return types if isinstance(types, list) else [types]


def _merge_changes_meaning(first: dict[str, Any], second: dict[str, Any]) -> bool:
    for group in _KEYWORD_GROUPS:
        ours, theirs = group & first.keys(), group & second.keys()
        if ours and theirs and ours != theirs:
            return True
    for one, other in ((first, second), (second, first)):
        is_closed = one.get("additionalProperties", True) is not True
        if is_closed and other.get("properties", {}).keys() - one.get("properties", {}).keys():
            return True
    return False
