"""A number in an argument is a double, so 64-bit integers and long decimals may be given as text."""

import re
from collections.abc import Iterator
from typing import Any

from policies.engine.schemas import Schema, parts_at, types_of
from policies.importing.schemas import is_out_of_reach, sentences

_ID = re.compile(r"(^|[_-])(?i:ids?)$|[a-z](Id|ID)s?$")
_COMBINERS = {"allOf", "anyOf", "oneOf"}
_INTEGER = r"^(0|-?[1-9][0-9]{0,19})$"
_DECIMAL = r"^-?(0|[1-9][0-9]{0,39})(\.[0-9]{1,40})?$"
_ADVICE = "If it has more than 15 digits, give it as text, and it is sent as a number with every digit."
# The conversion drops the formats of numbers, and keeps any that it does not know as `x-format`.
_WIDE = "64-bit"


def with_width(foreign: dict[str, Any]) -> dict[str, Any]:
    """Marks an integer that the document says is wider than a double."""
    bounds = [foreign.get(it) for it in ("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum")]
    is_wide = any(map(is_out_of_reach, bounds))
    types = foreign.get("type")
    is_integer = types == "integer" or (isinstance(types, list) and "integer" in types and "string" not in types)
    if is_integer and (is_wide or foreign.get("format") in ("int64", "uint64")):
        return foreign | {"format": _WIDE}
    return foreign


def allow_text(arguments: dict[str, Any]) -> list[str]:
    """Changes the schema of a tool's arguments. Returns the paths for `request.numbers`."""
    return list(_widen([arguments], ()))


def without_marks(schema: dict[str, Any]) -> None:
    if schema.get("x-format") == _WIDE:
        del schema["x-format"]


def _widen(schemas: list[Schema], path: tuple[str, ...]) -> Iterator[str]:
    parts = [part for schema in schemas for part in parts_at(schema, ())]
    for part in parts:
        parts += parts_at(part.get("items"), ())  # A path passes through lists.
    if any("$ref" in part or "prefixItems" in part for part in parts):
        return
    numbers = [part for part in parts if types_of([part]) & {"integer", "number"}]
    # Text that the document allows here must stay text.
    if path and not any(map(_may_be_text, parts)) and any(_may_be_long(part, path[-1]) for part in numbers):
        for part in numbers:
            _add_text(part)
        yield ".".join(path)
    inner: dict[str, list[Schema]] = {}
    for part in parts:
        for name, schema in part.get("properties", {}).items():
            inner.setdefault(name, []).append(schema)
    for name, found in inner.items():
        if name and "." not in name:
            yield from _widen(found, (*path, name))


def _may_be_text(part: dict[str, Any]) -> bool:
    return "string" in types_of([part]) if "type" in part else not part.keys() & {*_COMBINERS, "items"}


def _may_be_long(part: dict[str, Any], name: str) -> bool:
    if part.keys() & {"enum", "const"}:
        return False
    if "number" in types_of([part]):
        return True
    # The conversion has dropped a bound that no double reaches. One that is left keeps the number short.
    is_bounded = part.keys() & {"maximum", "exclusiveMaximum"}
    return not is_bounded and (part.get("x-format") == _WIDE or bool(_ID.search(name)))


def _add_text(part: dict[str, Any]) -> None:
    types = [part["type"]] if isinstance(part["type"], str) else part["type"]
    part["type"] = [*types, "string"]
    part["pattern"] = _DECIMAL if "number" in types else _INTEGER
    part["description"] = sentences(part.get("description", ""), _ADVICE)
